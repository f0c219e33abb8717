// A sketch: its ops, and the strokes that they leave. It follows partygames/sketch/sketch.py.

export const HEIGHT = 1800;
export const WIDE = 3800;
export const GRAIN = 50;
export const SHAPES = ["line", "box", "ellipse"];
export const UNSIZED = 0;
export const MEDIUM = 2;

const HALF = 1900;
const MAX_OPS = 50000;
const RESUME_REACH = 5;
// By size.
const LINE_WIDTHS = [22, 16, 40, 120];
const ERASER_RADII = [2.4, 1.2, 2.4, 4.8]; // In grains.

export function radiusOf({ tool, size, grain }) {
  return tool === "eraser" ? ERASER_RADII[size] * grain : LINE_WIDTHS[size] / 2;
}

function timeOf(op) {
  return op[{ b: 6, x: 4 }[op[0]] ?? 1];
}

export function widthOf(pad) {
  return pad.half ? HALF : WIDE;
}

/** Whenever the table refuses an op that this accepted, it sends the whole pad again. */
export class Sketch {
  constructor(width, oneLine, ops = []) {
    this.width = width;
    this.oneLine = oneLine;
    this.ops = [];
    this.strokes = [];
    this.open = null;
    this.cleared = [];
    this.undone = [];
    for (const op of ops) this.apply(op);
  }

  /** The stroke that may still change. */
  get growing() {
    return this.oneLine ? this.strokes[0] : this.open;
  }

  get looseEnd() {
    return this.oneLine ? this.strokes[0]?.points.at(-1) : undefined;
  }

  get canUndo() {
    return !this.oneLine && this.strokes.length + this.cleared.length > 0;
  }

  get canRedo() {
    return this.undone.length > 0;
  }

  get canClear() {
    return !this.oneLine && this.strokes.length > 0;
  }

  allows(tool) {
    return !this.oneLine || tool === "pen";
  }

  /** Returns whether the op was accepted. */
  apply(op) {
    const [tag, ...fields] = op;
    if (this.ops.length >= MAX_OPS && tag !== "e") return false;
    const { begin, extend, end, undo, redo, clear } = this;
    const method = { b: begin, x: extend, e: end, u: undo, r: redo, c: clear }[tag];
    const accepted = method.apply(this, fields);
    if (accepted) this.ops.push(op);
    return accepted;
  }

  begin(tool, colour, x, y, grain, _time, size = UNSIZED) {
    if (!this.allows(tool)) return false;
    if (this.looseEnd) {
      const gap = Math.hypot(x - this.looseEnd.x, y - this.looseEnd.y);
      if (gap > RESUME_REACH * Math.max(grain, GRAIN)) return false;
      this.open = this.strokes[0];
      this.extend(x, y, false);
      return true;
    }
    const stroke = { tool, colour, grain, size, points: [{ x, y, ruled: false }] };
    this.strokes.push(stroke);
    this.undone = [];
    this.open = tool === "fill" ? null : stroke;
    return true;
  }

  extend(x, y, ruled) {
    const last = this.open?.points.at(-1);
    if (!last || (last.x === x && last.y === y)) return false;
    if (SHAPES.includes(this.open.tool)) this.open.points.length = 1;
    this.open.points.push({ x, y, ruled });
    return true;
  }

  end() {
    const wasOpen = this.open !== null;
    this.open = null;
    return wasOpen;
  }

  undo() {
    if (!this.canUndo) return false;
    this.open = null;
    if (this.strokes.length) {
      this.undone.push(this.strokes.pop());
    } else {
      this.strokes = this.cleared.pop();
      this.undone.push("clear");
    }
    return true;
  }

  redo() {
    if (!this.canRedo) return false;
    const undone = this.undone.pop();
    if (undone === "clear") this.wipe();
    else this.strokes.push(undone);
    return true;
  }

  clear() {
    if (!this.canClear) return false;
    this.open = null;
    this.undone = [];
    this.wipe();
    return true;
  }

  wipe() {
    this.cleared.push(this.strokes);
    this.strokes = [];
  }
}

/** A sketch drawn again. */
export class Replay {
  constructor(original) {
    this.ops = original.ops;
    this.sketch = new Sketch(original.width, original.oneLine);
    this.played = 0;
  }

  get isDone() {
    return this.played >= this.ops.length;
  }

  /** At the pace that it was made. */
  advanceTo(milliseconds) {
    while (!this.isDone && timeOf(this.ops[this.played]) <= milliseconds) this.step();
  }

  advanceToShare(share) {
    while (!this.isDone && this.played < share * this.ops.length) this.step();
  }

  step() {
    this.sketch.apply(this.ops[this.played++]);
  }
}

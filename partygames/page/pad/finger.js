// Turns a finger, a stylus or a mouse into ops, shows them at once, and sends them in batches.

import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { redraw, state, toast } from "../state.js";
import { Contacts } from "./contacts.js";
import { HEIGHT, MEDIUM } from "./sketch.js";

const FINE_GRAIN = 8; // Terminals show so fine a stroke in their finest ink.
const ERASER_GRAIN = 45; // The grain sizes the eraser, which should be a fingertip wide.
const SHORTEST_MOVE = 10;
const BATCH_MS = 25;
const MOST_OPS = 100;

class Finger {
  tool = "pen";
  colour = 0;
  size = MEDIUM;
  pad = "";
  paper = null;
  contacts = new Contacts(this);
  /** Where the pad lay when the pen came down. */
  press = null;
  unsent = [];
  timer = 0;

  get isDown() {
    return this.press !== null;
  }

  get sketch() {
    return state.sketches.get(this.pad);
  }

  /** For the pad's element. Each new sketch starts with the pen. */
  handlers(pad) {
    const round = `${state.frame.game.id}/${pad}`;
    if (round !== this.round) {
      Object.assign(this, { round, pad, tool: "pen", press: null, unsent: [] });
      this.contacts.forget();
      redraw();
    }
    return {
      onpointerdown: (event) => {
        this.paper = event.currentTarget;
        this.contacts.land(event);
      },
      onpointermove: (event) => this.contacts.move(event),
      onpointerup: (event) => this.contacts.leave(event),
      onpointercancel: (event) => this.contacts.drop(event.pointerId),
      // Or the browser takes a quick stroke for a fling, and the next tap for stopping it.
      ontouchstart: (event) => event.preventDefault(),
      oncontextmenu: (event) => event.preventDefault(),
    };
  }

  choose(changes) {
    this.lift();
    Object.assign(this, changes);
  }

  command(tag) {
    this.lift();
    this.emit([tag]);
  }

  down(event) {
    this.lift();
    if (!this.mayDraw()) return;
    const box = this.paper.getBoundingClientRect();
    const [x, y] = this.placeOf(event, box);
    const grain = this.tool === "eraser" ? ERASER_GRAIN : FINE_GRAIN;
    const time = 0; // The table sets it.
    if (this.emit(["b", this.tool, this.colour, x, y, grain, time, this.size])) {
      this.press = { box };
    } else if (this.sketch.looseEnd) {
      toast(tr("It is all one line, so go on from the ring."));
    }
  }

  move(event, isLast = false) {
    if (!this.press) return;
    const shortest = isLast ? 1 : SHORTEST_MOVE;
    const box = this.paper.getBoundingClientRect();
    const hasMoved = ["x", "y", "width"].some((side) => box[side] !== this.press.box[side]);
    if (hasMoved || !this.mayDraw()) {
      this.lift(); // The phone was turned, say. Going on would rule a line across the sketch.
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const [x, y] = this.placeOf(sample, box);
      const last = this.sketch.open?.points.at(-1);
      if (last && Math.hypot(x - last.x, y - last.y) >= shortest) this.emit(["x", x, y, false]);
    }
  }

  lift() {
    if (!this.press) return;
    this.press = null;
    this.emit(["e"]);
    redraw();
  }

  mayDraw() {
    return this.sketch && state.frame?.game?.clock?.running !== false;
  }

  placeOf({ clientX, clientY }, box) {
    const right = (clientX - box.left) / box.width;
    const down = (clientY - box.top) / box.height;
    const isTurned = document.querySelector(".turned") !== null;
    const [x, y] = isTurned ? [down, 1 - right] : [right, down];
    const onto = (share, size) => Math.min(Math.max(Math.round(share * size), 0), size - 1);
    return [onto(x, this.sketch.width), onto(y, HEIGHT)];
  }

  emit(op) {
    if (!(op[0] === "e" || this.mayDraw()) || !this.sketch?.apply(op)) return false;
    this.unsent.push(op);
    if (!this.timer || this.unsent.length >= MOST_OPS || op[0] !== "x") this.flush();
    redraw();
    return true;
  }

  /** The first op goes at once, and those that follow close behind it go together. */
  flush() {
    clearTimeout(this.timer);
    const ops = this.unsent.splice(0);
    this.timer = ops.length ? setTimeout(() => this.flush(), BATCH_MS) : 0;
    if (ops.length) send("Draw", { pad: this.pad, ops });
  }
}

export const finger = new Finger();

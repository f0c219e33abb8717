// A canvas that shows a sketch. Finished strokes are kept as a picture, so a long sketch is quick.

import { paintStroke } from "./paint.js";
import { HEIGHT } from "./sketch.js";

const PAPER = "#ffffff";
const MOST_PIXELS_A_POINT = 2;

export class Easel {
  constructor() {
    this.canvas = document.createElement("canvas");
    this.kept = document.createElement("canvas");
    this.shown = [];
    this.settled = [];
  }

  /** Does nothing unless the sketch or the size has changed. Null shows a blank pad. */
  show(sketch, [width, height] = sizeOnScreen(this.canvas)) {
    const { canvas, kept } = this;
    const shown = [sketch, width, height, sketch?.ops.length];
    if (!width || !height || isSame(shown, this.shown)) return;
    this.shown = shown;
    if (canvas.width !== width || canvas.height !== height) {
      for (const each of [canvas, kept]) Object.assign(each, { width, height });
    }
    if (!sketch) {
      blank(canvas);
      return;
    }
    const count = sketch.strokes.length - (sketch.growing ? 1 : 0);
    const settled = [sketch, width, height, count, sketch.strokes[count - 1]];
    if (!isSame(settled, this.settled)) this.keep(sketch, count);
    this.settled = settled;
    blank(canvas).drawImage(kept, 0, 0);
    if (sketch.growing) paintStroke(scaled(canvas, sketch), sketch, count);
    putPaperBehind(canvas);
  }

  /** Every fill lies under every line, and an eraser rubs out both. */
  keep(sketch, count) {
    const { canvas, kept } = this;
    blank(kept);
    blank(canvas);
    const [fills, lines] = [scaled(kept, sketch), scaled(canvas, sketch)];
    sketch.strokes.slice(0, count).forEach(({ tool }, index) => {
      if (tool === "fill" || tool === "eraser") paintStroke(fills, sketch, index);
      if (tool !== "fill") paintStroke(lines, sketch, index);
    });
    plain(kept).drawImage(canvas, 0, 0);
  }
}

function sizeOnScreen({ clientWidth, clientHeight }) {
  const density = Math.min(devicePixelRatio, MOST_PIXELS_A_POINT);
  return [Math.round(clientWidth * density), Math.round(clientHeight * density)];
}

function isSame(these, those) {
  return these.every((each, at) => each === those[at]);
}

function plain(canvas) {
  const context = canvas.getContext("2d");
  context.resetTransform();
  context.globalCompositeOperation = "source-over";
  return context;
}

function blank(canvas) {
  const context = plain(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  return context;
}

/** A browser that forces dark mode darkens a background, but not what is on a canvas. */
function putPaperBehind(canvas) {
  const context = plain(canvas);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
}

function scaled(canvas, sketch) {
  const context = canvas.getContext("2d");
  context.setTransform(canvas.width / sketch.width, 0, 0, canvas.height / HEIGHT, 0, 0);
  return context;
}

// Strokes on a canvas, in the colours and widths of an exported SVG.

import { marked } from "../kit/translation.js";
import { filledArea, PIXEL, ROWS, STRIDE } from "./fill.js";
import { lineOf } from "./path.js";
import { radiusOf, UNSIZED } from "./sketch.js";

const words = (...lines) => lines.join(" ").split(" ");

// These follow partygames/sketch/paints.py.
export const COLOURS = [
  marked("black"),
  marked("red"),
  marked("orange"),
  marked("yellow"),
  marked("green"),
  marked("cyan"),
  marked("blue"),
  marked("magenta"),
  marked("brown"),
  marked("grey"),
  marked("pink"),
  // Translators: the colour of a paint.
  marked("skin"),
];
export const PAINTS = words(
  "#000000 #d62828 #f07f13 #d9b100 #2b9348 #0fa3b1 #2457d6 #b5179e",
  "#8b5a2b #8c8c8c #f78fb3 #f1c29b",
);
const SOFT_BLACK = "#222222";
const PALE_PAINTS = words("#bdbdbd #f3a6a6 #fbcb9c #f9e98a #a9dcb7 #a3e2e8 #aabff2 #e8a9df");
const SOLID_YELLOW = "#ffd92e";

export function paintOf({ tool, colour, size }) {
  const softer = (tool === "fill" ? PALE_PAINTS : [SOFT_BLACK])[colour];
  if (size === UNSIZED && softer) return softer;
  return tool === "fill" && COLOURS[colour] === "yellow" ? SOLID_YELLOW : PAINTS[colour];
}

const paths = new WeakMap();

/** The stroke at that index. An eraser rubs out whatever that canvas already has. */
export function paintStroke(context, sketch, index) {
  const stroke = sketch.strokes[index];
  const { tool, points } = stroke;
  if (paths.get(stroke)?.end !== points.at(-1)) {
    const path = tool === "fill" ? areaPath(filledArea(sketch, index)) : linePath(lineOf(stroke));
    paths.set(stroke, { path, end: points.at(-1) });
  }
  const { path } = paths.get(stroke);
  context.globalCompositeOperation = tool === "eraser" ? "destination-out" : "source-over";
  if (tool === "fill") {
    context.fillStyle = paintOf(stroke);
    context.fill(path);
  } else {
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = 2 * radiusOf(stroke);
    context.strokeStyle = paintOf(stroke);
    context.stroke(path);
  }
}

function linePath(points) {
  const path = new Path2D();
  path.moveTo(points[0].x - 0.1, points[0].y); // A line of no length would leave no dot.
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** Its rows overlap, or hairlines would show between them. */
function areaPath(area) {
  const path = new Path2D();
  for (let row = 0; row < ROWS; row++) {
    const pixels = area.subarray(row * STRIDE, (row + 1) * STRIDE);
    for (let first = pixels.indexOf(1); first >= 0; ) {
      const end = pixels.indexOf(0, first);
      path.rect((first - 0.5) * PIXEL, (row - 0.5) * PIXEL, (end - first + 1) * PIXEL, 2 * PIXEL);
      first = pixels.indexOf(1, end);
    }
  }
  return path;
}

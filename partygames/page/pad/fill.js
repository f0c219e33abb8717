// What a fill covers, on the grid that every screen uses, so that all agree on which gaps hold.
// It follows fills.py and flood.py in partygames/sketch, which give the reasons.

import { lineOf } from "./path.js";
import { GRAIN, HEIGHT, radiusOf, UNSIZED, WIDE } from "./sketch.js";

export const PIXEL = 10;
export const ROWS = HEIGHT / PIXEL;
export const STRIDE = WIDE / PIXEL + 1; // The spare column keeps a flood from wrapping round.

const { abs, ceil, floor, max, min } = Math;
const OVERLAP = 14.5;
const WIDE_FROM = 1.2;
const SIZE = ROWS * STRIDE;
const AROUND = [1, -1, STRIDE, -STRIDE];
const known = new WeakMap();

/** A byte for each pixel, which is 1 where the fill at that index has put paint. */
export function filledArea({ strokes, width }, index) {
  const fill = strokes[index];
  if (!known.has(fill)) {
    let from = index;
    while (from > 0 && !known.has(strokes[from])) from--;
    const lines = known.get(strokes[from])?.lines.slice() ?? new Uint8Array(SIZE);
    for (const stroke of strokes.slice(from, index)) mark(lines, stroke);
    known.set(fill, { lines, area: flood(lines, width / PIXEL, fill) });
  }
  return known.get(fill).area;
}

function mark(lines, stroke) {
  if (stroke.tool === "fill") return;
  const isEraser = stroke.tool === "eraser";
  const line = lineOf(stroke).map(({ x, y, sharp }) => ({ x: x / PIXEL, y: y / PIXEL, sharp }));
  const radius = (radiusOf(stroke) - (isEraser ? 0 : OVERLAP)) / PIXEL;
  const isWide = isEraser || (stroke.size !== UNSIZED && 2 * radius >= WIDE_FROM);
  line.forEach((point, i) => {
    const before = line[max(i - 1, 0)];
    if (!isEraser) trace(lines, ontoGrid(before), ontoGrid(point));
    if (isWide) sweep(lines, before, point, radius, isEraser ? 0 : 1);
  });
}

function ontoGrid({ x, y, sharp }) {
  const within = (value, most) => min(max(value, 0), most - 0.001);
  return { x: within(x, STRIDE - 1), y: within(y, ROWS), sharp };
}

function trace(lines, a, b) {
  const ink = ({ x, y }) => {
    lines[floor(y) * STRIDE + floor(x)] = 1;
  };
  const [along, across] = abs(b.x - a.x) >= abs(b.y - a.y) ? ["x", "y"] : ["y", "x"];
  const slope = (b[across] - a[across]) / (b[along] - a[along]);
  const base = a[across] + (0.5 - a[along]) * slope;
  const end = ceil(max(a[along], b[along]) - 0.5);
  for (let at = floor(min(a[along], b[along]) + 0.5); at < end; at++) {
    ink({ [along]: at, [across]: base + at * slope });
  }
  if (b.sharp || abs((b.x % 1) - 0.5) + abs((b.y % 1) - 0.5) <= 0.5) ink(b);
}

function sweep(lines, a, b, radius, value) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const span = (p, q, most) => [max(floor(min(p, q) - radius), 0), min(max(p, q) + radius, most)];
  const [left, right] = span(a.x, b.x, STRIDE);
  const [top, bottom] = span(a.y, b.y, ROWS);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = column + 0.5 - a.x;
      const y = row + 0.5 - a.y;
      const t = min(max((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
      if ((x - t * dx) ** 2 + (y - t * dy) ** 2 <= radius ** 2)
        lines[row * STRIDE + column] = value;
    }
  }
}

function flood(lines, columns, { grain, points: [press] }) {
  const cell = max(grain, GRAIN) / PIXEL;
  const [across, down] = [floor(cell / 2) + 1, floor(cell) + 1];
  const free = lines.map((line, at) => at % STRIDE < columns && !line);
  const roomy = roomyPart(free, columns, across, down);
  const area = new Uint8Array(SIZE);

  // A press close to a line means the open space on its own side of that line.
  const untouched = free.slice();
  const seed = take([floor(press.y / PIXEL) * STRIDE + floor(press.x / PIXEL)], untouched, area);
  for (let n = 0; n < across + down && !seed.some((at) => roomy[at]); n++) {
    seed.push(...spread(seed, untouched, area));
  }
  const outside = roomy.slice();
  spreadAllTheWay(take(seed, outside, area), outside, area);

  // This space and the others all flow back, meeting halfway through any gap.
  const left = free.map((isFree, at) => isFree && !area[at] && !outside[at]);
  let [ours, others] = [pixelsOf(area), pixelsOf(outside)];
  for (let n = 0; n < across + down; n++) {
    ours = spread(ours, left, area);
    others = spread(others, left, outside);
  }
  spreadAllTheWay(ours, left, area);
  return area;
}

/** Lines count as a cell thick, and the pad's edge as a wall. */
function roomyPart(free, columns, across, down) {
  const roomy = new Uint8Array(SIZE);
  for (let row = down - 1; row <= ROWS - down; row++) {
    roomy.fill(1, row * STRIDE + across - 1, row * STRIDE + columns - across + 1);
  }
  for (let at = 0; at < SIZE; at++) {
    const column = at % STRIDE;
    if (free[at] || column >= columns) continue;
    const row = floor(at / STRIDE);
    const [first, end] = [max(column - across, 0), min(column + across + 1, columns)];
    for (let near = max(row - down, 0); near <= row + down; near++) {
      roomy.fill(0, near * STRIDE + first, near * STRIDE + end);
    }
  }
  return roomy;
}

function pixelsOf(area) {
  const pixels = [];
  for (let at = 0; at < SIZE; at++) if (area[at]) pixels.push(at);
  return pixels;
}

/** Moves those of the pixels that are in `from` over to `to`, and returns them. */
function take(pixels, from, to, offsets = [0]) {
  const taken = [];
  for (const pixel of pixels) {
    for (const offset of offsets) {
      const at = pixel + offset;
      if (!from[at]) continue;
      from[at] = 0;
      to[at] = 1;
      taken.push(at);
    }
  }
  return taken;
}

function spread(pixels, from, to) {
  return take(pixels, from, to, AROUND);
}

function spreadAllTheWay(pixels, from, to) {
  for (let front = pixels; front.length; ) front = spread(front, from, to);
}

// The points that a stroke's line goes through.
// It follows partygames/sketch/path.py, which gives the reasons.

import { knotsOf } from "./knots.js";
import { SHAPES } from "./sketch.js";

const { PI, abs, hypot, min, max, sqrt } = Math;
const CORNER = (68 * PI) / 180;
const BEND = (24 * PI) / 180;
const LONG_SIDE = 4;
const SHORT_SIDE = 2.3;
const ROUNDNESS = 1.04;
const CHORD = 70;

const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
const lengthOf = ({ x, y }) => hypot(x, y);

export function lineOf(stroke) {
  if (SHAPES.includes(stroke.tool)) return shape(stroke);
  if (stroke.tool === "eraser") return stroke.points;
  const knots = knotsOf(stroke.points, stroke.grain);
  const turns = knots.map((_, i) => turnAt(knots, i));
  const joints = knots.map((_, i) => jointAt(knots, turns, i, stroke.grain));
  return joints.flatMap((joint, i) => (i ? [...curveInto(joints, i), joint] : [joint]));
}

function shape({ tool, points }) {
  const [a, b] = [points[0], points.at(-1)];
  const corner = (x, y) => ({ x, y, sharp: true });
  const [first, last] = [corner(a.x, a.y), corner(b.x, b.y)];
  if (tool === "line" || a.x === b.x || a.y === b.y) return [first, last];
  if (tool === "box") return [first, corner(b.x, a.y), last, corner(a.x, b.y), first];
  const [across, down] = [abs(b.x - a.x) / 2, abs(b.y - a.y) / 2];
  const quarter = 3 + sqrt(across + down) / 4;
  const count = 4 * (quarter % 2 === 0.5 ? Math.floor(quarter) : Math.round(quarter)); // As Python.
  return Array.from({ length: count + 1 }, (_, i) => ({
    x: (a.x + b.x) / 2 + across * Math.sin((2 * PI * (i % count)) / count),
    y: (a.y + b.y) / 2 - down * Math.cos((2 * PI * (i % count)) / count),
  }));
}

function turnAt(knots, i) {
  if (knots[i].sharp) return PI;
  const [a, b] = [minus(knots[i], knots[i - 1]), minus(knots[i + 1], knots[i])];
  return Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

function jointAt(knots, turns, i, grain) {
  const [before, knot, after] = [knots[i - 1], knots[i], knots[i + 1]];
  if (knot.sharp) return knot;
  const turn = abs(turns[i]);
  const [back, on] = [lengthOf(minus(knot, before)), lengthOf(minus(after, knot))];
  const way = turns[i] < 0 || Object.is(turns[i], -0) ? -1 : 1;
  const others = [turns[i - 1] * way, turns[i + 1] * way];
  if (turn > CORNER) {
    const isRing = max(back, on) < SHORT_SIDE * grain && others.some((o) => BEND < o && o < PI);
    return { ...knot, sharp: !isRing };
  }
  const alike = others.filter((other) => BEND / 3 < other && other <= CORNER).length;
  if (!alike && turn > BEND && min(back, on) > LONG_SIDE * grain) return { ...knot, sharp: true };
  if (alike === 2 || !back || !on) return knot;
  const share = back / (back + on);
  const dx = before.x + (after.x - before.x) * share - knot.x;
  const dy = before.y + (after.y - before.y) * share - knot.y;
  return hypot(dx, dy / 2) > 0.6 * grain ? knot : { x: knot.x + dx / 2, y: knot.y + dy / 2 };
}

/** The points between a joint and the one before it. */
function curveInto(joints, i) {
  const [a, b] = [joints[i - 1], joints[i]];
  const chord = minus(b, a);
  const length = lengthOf(chord);
  if ((a.sharp && b.sharp) || length < CHORD) return [];
  let leave = a.sharp ? null : handle(chord, minus(a, joints[i - 2]));
  const arrive = b.sharp ? mirrored(leave, chord) : handle(chord, minus(joints[i + 1], b));
  leave ??= mirrored(arrive, chord);
  const count = Math.floor(min(length / CHORD, 3 + sqrt(length) / 5)) + 1;
  return Array.from({ length: count - 1 }, (_, n) => {
    const t = (n + 1) / count;
    const along = (axis) =>
      a[axis] +
      t * t * (3 - 2 * t) * chord[axis] +
      t * (1 - t) * ((1 - t) * leave[axis] - t * arrive[axis]);
    return { x: along("x"), y: along("y") };
  });
}

function handle(chord, neighbour) {
  const direction = { x: chord.x + neighbour.x, y: chord.y + neighbour.y };
  const length = ROUNDNESS * min(lengthOf(chord), 2 * lengthOf(neighbour));
  const scale = length / (lengthOf(direction) || Infinity);
  return { x: direction.x * scale, y: direction.y * scale };
}

function mirrored(vector, chord) {
  const scale = (2 * (vector.x * chord.x + vector.y * chord.y)) / lengthOf(chord) ** 2;
  return { x: chord.x * scale - vector.x, y: chord.y * scale - vector.y };
}

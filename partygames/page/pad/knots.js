// Where the hand really went, for a pointer that reports whole cells.
// It follows partygames/sketch/knots.py, which gives the reasons.

const FAR = { dx: 0, dy: 0 };

const same = (a, b) => a.dx === b.dx && a.dy === b.dy;
const isDiagonal = ({ dx, dy }) => dx !== 0 && dy !== 0;
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function knotsOf(points, grain) {
  const steps = points.map((point, i) => (i ? stepBetween(points[i - 1], point, grain) : FAR));
  return points.flatMap((_, i) => knotsAt(points, steps, i));
}

function stepBetween(a, b, grain) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (b.ruled || Math.abs(dx) > 2.5 * grain || Math.abs(dy) > 3 * grain) return FAR;
  return { dx: Math.sign(dx), dy: Math.sign(dy) };
}

function knotsAt(points, steps, i) {
  const point = points[i];
  const { x, y } = point;
  if (i === 0) return [{ x, y, sharp: true }];
  const next = points[i + 1];
  const [into, out] = [steps[i], steps[i + 1] ?? FAR];
  const isLevel = same(into, out) && !into.dy;
  const crest = isLevel ? crestAt(steps, i) : null;
  const knots = [];
  if (into !== FAR && (isDiagonal(into) || (!same(steps[i - 1], into) && !same(into, out)))) {
    knots.push(between(points[i - 1], point));
  }
  if (!next || point.ruled || next.ruled) {
    knots.push({ x, y, sharp: true });
  } else if (into === FAR || out === FAR || into.dx * out.dx < 0 || into.dy * out.dy < 0) {
    knots.push({ x, y });
  } else if (crest !== null) {
    knots.push({ x: x + (next.x - x) * crest, y });
  } else if (!isDiagonal(into) && !isDiagonal(out) && inRuns(steps, i, 2)) {
    if (inRuns(steps, i, 3) || (same(into, out) && into.dy)) knots.push({ x, y });
    else if (!same(into, out)) knots.push(between(points[i - 1], point), between(point, next));
  }
  return knots;
}

function crestAt(steps, i) {
  for (let span = 2; span <= 5; span++) {
    const [back, on] = [Math.floor(span / 2), Math.ceil(span / 2)];
    if (back < i && i < steps.length - on - 1) {
      const isRun = steps.slice(i - back + 1, i + on + 1).every((step) => same(step, steps[i]));
      if (isRun && steps[i - back].dy * steps[i + on + 1].dy < 0) return (on - back) / 2;
    }
  }
  return null;
}

function inRuns(steps, i, length) {
  return (
    length <= i &&
    i < steps.length - length &&
    steps.slice(i - length + 1, i + 1).every((step) => same(step, steps[i])) &&
    steps.slice(i + 1, i + length + 1).every((step) => same(step, steps[i + 1]))
  );
}

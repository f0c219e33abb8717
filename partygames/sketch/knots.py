"""Where the hand really went, guessed from a mouse that reports whole cells.

The middle of a cell says little, but the moment the pointer crosses into the next row or column
is exact. So a slow stroke is reduced to those crossings, and its staircase disappears.
"""

from collections.abc import Sequence
from typing import NamedTuple

from partygames.sketch.sketch import Point

REACH = 4  # a point's knots depend on this many points to either side

Step = tuple[int, int]  # the signs of a move to a nearby cell
FAR: Step = (0, 0)  # any other move


class Knot(NamedTuple):
    x: float
    y: float
    sharp: bool = False  # known to be an end or a corner


def step_between(a: Point, b: Point, grain: int) -> Step:
    dx, dy = b.x - a.x, b.y - a.y
    if b.ruled or abs(dx) > 2.5 * grain or abs(dy) > 3 * grain:
        return FAR
    return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)


def knots_at(points: Sequence[Point], steps: Sequence[Step], i: int) -> list[Knot]:
    """The knots on the way into point i and around it. `steps[i]` leads into point i."""
    point = points[i]
    if i == 0:
        return [Knot(point.x, point.y, True)]
    last = i == len(points) - 1
    into, out = steps[i], FAR if last else steps[i + 1]
    knots = []
    if into != FAR and (all(into) or steps[i - 1] != into != out):
        knots.append(_between(points[i - 1], point))
    if last or point.ruled or points[i + 1].ruled:
        knots.append(Knot(point.x, point.y, True))
    elif FAR in (into, out) or into[0] * out[0] < 0 or into[1] * out[1] < 0:
        knots.append(Knot(point.x, point.y))
    elif into == out and not into[1] and (offset := _crest(steps, i)) is not None:
        knots.append(Knot(point.x + (points[i + 1].x - point.x) * offset, point.y))
    elif not all(into) and not all(out) and _in_runs(steps, i, 2):
        if _in_runs(steps, i, 3) or (into == out and into[1]):
            # A square corner; or deep in a run, which a far-off step must not tilt.
            knots.append(Knot(point.x, point.y))
        elif into != out:
            # Short runs at right angles are what a small circle looks like in cells.
            knots += [_between(points[i - 1], point), _between(point, points[i + 1])]
    return knots


def _between(a: Point, b: Point) -> Knot:
    return Knot((a.x + b.x) / 2, (a.y + b.y) / 2)


def _crest(steps: Sequence[Step], i: int) -> float | None:
    """If point i is midway along a short level run that tops or bottoms a curve: how far on,
    in steps, the exact middle is. Without a knot there, small curves would come out flattened."""
    for back, on in ((1, 1), (1, 2), (2, 2), (2, 3)):
        if back < i < len(steps) - on - 1:
            before, *run, after = steps[i - back : i + on + 2]
            if before[1] * after[1] < 0 and run.count(steps[i]) == len(run):
                return (on - back) / 2
    return None


def _in_runs(steps: Sequence[Step], i: int, length: int) -> bool:
    """Whether this many equal steps lead into point i, and as many lead out."""
    return (
        length <= i < len(steps) - length
        and steps[i - length + 1 : i + 1].count(steps[i]) == length
        and steps[i + 1 : i + length + 1].count(steps[i + 1]) == length
    )

"""Where the hand really went, guessed from a mouse that reports whole cells.

The middle of a cell says little, but the moment the pointer crosses into the next row or column
is exact. So a slow stroke is reduced to those crossings, and its staircase disappears.
"""

from collections.abc import Sequence
from typing import NamedTuple

from partygames.sketch.sketch import Point

REACH = 3  # a point's knots depend on this many points to either side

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
    """The knots on the way into point i and on it. `steps[i]` leads into point i."""
    point = points[i]
    if i == 0:
        return [Knot(point.x, point.y, True)]
    last = i == len(points) - 1
    before, into = steps[i - 1], steps[i]
    out = FAR if last else steps[i + 1]
    knots = []
    if into != FAR and (all(into) or before != into != out):
        previous = points[i - 1]
        knots.append(Knot((previous.x + point.x) / 2, (previous.y + point.y) / 2))
    if last or point.ruled or points[i + 1].ruled:
        knots.append(Knot(point.x, point.y, True))
    elif FAR in (into, out) or _is_landmark(steps, i):
        knots.append(Knot(point.x, point.y))
    return knots


def _is_landmark(steps: Sequence[Step], i: int) -> bool:
    into, out = steps[i], steps[i + 1]
    if into[0] * out[0] < 0 or into[1] * out[1] < 0:
        return True  # the hand turned back
    if all(into) or all(out) or steps[i - 1] != into or steps[i + 2 : i + 3] != [out]:
        return False
    if into != out:
        return True  # a level run meets an upright one
    # Deep inside a run. Marking it keeps a far-off step from tilting the whole run.
    return into[0] == 0 or (steps[i - 2] == into and steps[i + 3 : i + 4] == [out])

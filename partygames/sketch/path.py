"""The line that a stroke follows on the canvas, in short pieces.

Pieces are the unit of repainting: when a stroke grows, only its last few are replaced.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, copysign, cos, hypot, pi, radians, sin, sqrt
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from partygames.sketch.knots import FAR, REACH, Knot, Step, knots_at, step_between
from partygames.sketch.ops import SHAPES
from partygames.sketch.sketch import Point, Stroke

CORNER = radians(68)  # a sharper turn than this is never rounded
BEND = radians(24)  # a lone turn this sharp between long straight sides is a corner too
LONG_SIDE = 4  # in cell widths
SHORT_SIDE = 2.3
ROUNDNESS = 1.04  # makes eight points on a circle give that circle
CHORD = 70  # canvas units between the points that stand for a curve

XY = tuple[float, float]
T = TypeVar("T")


class Piece(NamedTuple):
    points: tuple[XY, ...]  # starts where the piece before it ended
    sharp: bool  # ends in a corner or an end of the line, which must show


def pieces_of(stroke: Stroke) -> Sequence[Piece]:
    """A piece that is the same object as in an earlier call has the same pieces before it."""
    if stroke.tool in SHAPES:
        return _shape(stroke)
    if stroke not in _paths:
        _paths[stroke] = _Curve(stroke.grain) if stroke.tool == "pen" else _Trail()
    path = _paths[stroke]
    path.follow(stroke.points)
    return path.pieces


def _shape(stroke: Stroke) -> list[Piece]:
    (x0, y0, _), (x1, y1, _) = stroke.points[0], stroke.points[-1]
    if stroke.tool == "line" or x0 == x1 or y0 == y1:
        corners: list[XY] = [(x0, y0), (x1, y1)]
    elif stroke.tool == "box":
        corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
    else:
        x, y, across, down = (x0 + x1) / 2, (y0 + y1) / 2, abs(x1 - x0) / 2, abs(y1 - y0) / 2
        count = 4 * round(3 + sqrt(across + down) / 4)
        angles = (2 * pi * (i % count) / count for i in range(count + 1))
        return [Piece(tuple((x + across * sin(a), y - down * cos(a)) for a in angles), False)]
    return [Piece((corners[0],), True), *(Piece(side, True) for side in pairwise(corners))]


class _Trail:
    """Straight from point to point, as the eraser goes."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []

    def follow(self, points: Sequence[Point]) -> None:
        for i in range(len(self.pieces), len(points)):
            self.pieces.append(Piece((points[max(i - 1, 0)][:2], points[i][:2]), True))


class _Curve:
    """A spline through a pen's knots. Each stage redoes only what the stage before changed."""

    def __init__(self, grain: int) -> None:
        self.pieces: list[Piece] = []
        self._grain = grain
        self._steps: list[Step] = [FAR]
        self._knots: list[Knot] = []
        self._first_knot: list[int] = []  # of each point
        self._turns: list[float] = []
        self._joints: list[Knot] = []

    def follow(self, points: Sequence[Point]) -> None:
        seen = len(self._first_knot)
        if seen == len(points):
            return
        start = max(self._add_knots(points, seen) - 1, 0)
        count = len(self._knots)
        self._turns[start:] = map(self._turn, range(start, count))
        start = max(start - 1, 0)
        start = _replace_tail(self._joints, start, [self._joint(i) for i in range(start, count)])
        start = max(start - 1, 0)
        _replace_tail(self.pieces, start, [self._piece(i) for i in range(start, count)])

    def _add_knots(self, points: Sequence[Point], seen: int) -> int:
        steps = self._steps
        for i in range(len(steps), len(points)):
            steps.append(step_between(points[i - 1], points[i], self._grain))
        first = max(seen - REACH, 0)
        start = self._first_knot[first] if seen else 0
        del self._first_knot[first:]
        tail: list[Knot] = []
        for i in range(first, len(points)):
            self._first_knot.append(start + len(tail))
            tail += knots_at(points, steps, i)
        return _replace_tail(self._knots, start, tail)

    def _turn(self, i: int) -> float:
        """The signed angle at a knot; ends and known corners count as turning right round."""
        x, y, sharp = self._knots[i]
        if sharp:
            return pi
        before, after = self._knots[i - 1], self._knots[i + 1]
        ax, ay, bx, by = x - before.x, y - before.y, after.x - x, after.y - y
        return atan2(ax * by - ay * bx, ax * bx + ay * by)

    def _joint(self, i: int) -> Knot:
        """The knot, marked if it is a corner, or else eased towards its neighbours."""
        knot, turn = self._knots[i], self._turns[i]
        x, y, _ = knot
        if knot.sharp:
            return knot
        before, after = self._knots[i - 1], self._knots[i + 1]
        back, on = hypot(x - before.x, y - before.y), hypot(after.x - x, after.y - y)
        # How far each neighbour turns the same way.
        others = [self._turns[j] * copysign(1, turn) for j in (i - 1, i + 1)]
        if abs(turn) > CORNER:
            # A small ring, such as an eye, turns hard all the way round; a corner has arms.
            ring = max(back, on) < SHORT_SIDE * self._grain and any(BEND < o < pi for o in others)
            return Knot(x, y, not ring)
        alike = sum(BEND / 3 < other <= CORNER for other in others)
        if not alike and abs(turn) > BEND and min(back, on) > LONG_SIDE * self._grain:
            return Knot(x, y, True)
        if alike == 2 or not back or not on:
            return knot  # a steady curve, which easing would only shrink
        share = back / (back + on)
        dx = before.x + (after.x - before.x) * share - x
        dy = before.y + (after.y - before.y) * share - y
        # Further off than rounding to cells can explain, the bend is the drawer's own.
        if hypot(dx, dy / 2) > 0.6 * self._grain:
            return knot
        return Knot(x + dx / 2, y + dy / 2)

    def _piece(self, i: int) -> Piece:
        joints = self._joints
        b = joints[i]
        if i == 0:
            return Piece(((b.x, b.y),), True)
        a = joints[i - 1]
        dx, dy = b.x - a.x, b.y - a.y
        length = hypot(dx, dy)
        if (a.sharp and b.sharp) or length < CHORD:
            return Piece(((a.x, a.y), (b.x, b.y)), b.sharp)
        # Handles are complex numbers, so that mirroring one about the chord is a single step.
        start, chord = complex(a.x, a.y), complex(dx, dy)
        leave = 0j if a.sharp else _handle(chord, start - complex(*joints[i - 2][:2]))
        arrive = 0j if b.sharp else _handle(chord, complex(*joints[i + 1][:2]) - start - chord)
        if a.sharp:
            leave = (arrive / chord).conjugate() * chord
        elif b.sharp:
            arrive = (leave / chord).conjugate() * chord
        count = int(length / CHORD) + 1
        points = [(a.x, a.y)]
        for n in range(1, count):
            t = n / count
            at = start + t * t * (3 - 2 * t) * chord + t * (1 - t) * ((1 - t) * leave - t * arrive)
            points.append((at.real, at.imag))
        points.append((b.x, b.y))
        return Piece(tuple(points), b.sharp)


def _handle(chord: complex, neighbour: complex) -> complex:
    """The tangent where two chords meet. A short neighbour bends only the near end."""
    direction = chord + neighbour
    length = ROUNDNESS * min(abs(chord), 2 * abs(neighbour))
    return direction / abs(direction) * length if direction else 0j


def _replace_tail(items: list[T], start: int, tail: list[T]) -> int:
    """Put `tail` at `start`, keeping the leading items that are equal. Returns where they end."""
    same = 0
    for old, new in zip(items[start:], tail, strict=False):
        if old != new:
            break
        same += 1
    items[start + same :] = tail[same:]
    return start + same


_paths: WeakKeyDictionary[Stroke, _Curve | _Trail] = WeakKeyDictionary()

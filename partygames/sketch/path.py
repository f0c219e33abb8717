"""The line that a stroke follows on the canvas, in short pieces.

Pieces are the unit of painting: when a stroke grows, only its last few change.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, copysign, cos, hypot, pi, radians, sin, sqrt
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from partygames.sketch.knots import FAR, REACH, Knot, Step, knots_at, step_between
from partygames.sketch.ops import SHAPES
from partygames.sketch.sketch import Point, Stroke
from partygames.sketch.work import Job, finish

CORNER = radians(68)  # a sharper turn than this is never rounded
BEND = radians(24)  # a lone turn this sharp between long straight sides is a corner too
LONG_SIDE = 4  # in cell widths
SHORT_SIDE = 2.3
ROUNDNESS = 1.04  # makes eight points on a circle give that circle
CHORD = 70  # canvas units between the points that stand for a short curve
POINTS_A_STEP = 32
POINT_COST = 20

XY = tuple[float, float]


class Piece(NamedTuple):
    points: tuple[XY, ...]  # starts where the piece before it ended
    sharp: bool  # ends in a corner or an end of the line, which must show


class Path(Protocol):
    def follow(self) -> Job[None]:
        """Catch up with the stroke. The job may be dropped after any step."""

    def __len__(self) -> int:
        """How many pieces there are."""

    @property
    def settled(self) -> int:
        """How many of them will stay as they are, however the stroke goes on."""

    def piece(self, i: int) -> Piece: ...


def path_of(stroke: Stroke) -> Path:
    if stroke.tool in SHAPES:
        return _Shape(stroke)
    if stroke.tool == "eraser":
        return _Trail(stroke.points)
    if stroke not in _curves:
        _curves[stroke] = _Curve(stroke.points, stroke.grain)
    return _curves[stroke]


def pieces_of(stroke: Stroke) -> list[Piece]:
    path = path_of(stroke)
    finish(path.follow())
    return [path.piece(i) for i in range(len(path))]


class _Shape:
    settled = 0

    def __init__(self, stroke: Stroke) -> None:
        self._pieces = _shape(stroke)

    def follow(self) -> Job[None]:
        yield from ()

    def __len__(self) -> int:
        return len(self._pieces)

    def piece(self, i: int) -> Piece:
        return self._pieces[i]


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

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points

    def follow(self) -> Job[None]:
        yield from ()

    def __len__(self) -> int:
        return len(self._points)

    @property
    def settled(self) -> int:
        return len(self._points)

    def piece(self, i: int) -> Piece:
        return Piece((self._points[max(i - 1, 0)][:2], self._points[i][:2]), True)


class _Curve:
    """A spline through a pen's knots. Each stage redoes only what the stage before changed."""

    def __init__(self, points: Sequence[Point], grain: int) -> None:
        self._all_points = points
        self._grain = grain
        self._points: list[Point] = []  # those followed so far
        self._steps: list[Step] = [FAR]
        self._knots: list[Knot] = []
        self._settled_points = self._settled_knots = 0
        self._turns: list[float] = []
        self._joints: list[Knot] = []

    def follow(self) -> Job[None]:
        while (seen := len(self._points)) < len(self._all_points):
            self._points += self._all_points[seen : seen + POINTS_A_STEP]
            start = max(self._settled_knots - 1, 0)
            self._add_knots()
            count = len(self._knots)
            self._turns[start:] = map(self._turn, range(start, count))
            start = max(start - 1, 0)
            self._joints[start:] = map(self._joint, range(start, count))
            yield POINT_COST * (len(self._points) - seen)

    def __len__(self) -> int:
        return len(self._joints)

    @property
    def settled(self) -> int:
        # A turn looks one knot ahead, a joint one turn, and a piece one joint.
        return max(self._settled_knots - 3, 0)

    def _add_knots(self) -> None:
        points, steps, knots = self._points, self._steps, self._knots
        for i in range(len(steps), len(points)):
            steps.append(step_between(points[i - 1], points[i], self._grain))
        del knots[self._settled_knots :]
        for i in range(self._settled_points, len(points)):
            # No knot looks past a far step.
            if i <= len(points) - REACH or steps[i] == FAR:
                self._settled_points, self._settled_knots = i, len(knots)
            knots += knots_at(points, steps, i)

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

    def piece(self, i: int) -> Piece:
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
        count = int(min(length / CHORD, 3 + sqrt(length) / 5)) + 1  # a long curve is a gentle one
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


_curves: WeakKeyDictionary[Stroke, _Curve] = WeakKeyDictionary()

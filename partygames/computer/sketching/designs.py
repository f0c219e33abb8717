"""The drawings that the computer knows, read from `data/drawings.txt`, which gives the format."""

from cmath import rect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from math import ceil, pi
from pathlib import Path
from typing import NamedTuple

from partygames.sketch.ops import COLOURS

DRAWINGS = Path(__file__).parent / "data" / "drawings.txt"
SPACING = 1.8  # between the points of a curve, in the file's units
BUMP = 0.36  # how high an arch is, for its width


class Spot(NamedTuple):
    at: complex  # x + iy
    is_corner: bool = False


Line = list[Spot]


class Part(NamedTuple):
    """Strokes that belong together, such as two ears."""

    lines: list[Line]
    colour: int
    is_fill: bool


@cache
def designs() -> dict[str, list[Part]]:
    """Each English word's parts, outline first."""
    return parse(DRAWINGS.read_text("utf-8"))


def parse(text: str) -> dict[str, list[Part]]:
    found: dict[str, list[Part]] = {}
    parts: list[Part] = []
    for number, row in enumerate(text.splitlines(), 1):
        if row.startswith(" "):
            try:
                parts.append(_part(row.split(), parts[-1].colour if parts else 0))
            except (ValueError, KeyError, IndexError) as error:
                raise ValueError(f"Line {number} is no part of a drawing: {row.strip()}") from error
        elif row and not row.startswith("#"):
            parts = found[row] = []
    return found


def _part(words: list[str], colour: int) -> Part:
    if words[0] in COLOURS:
        colour = COLOURS.index(words.pop(0))
    is_paired = words[0] == "both"
    kind, *places = words[is_paired:]
    lines = _KINDS[kind]([_spot(place) for place in places])
    if is_paired:
        lines += [[Spot(-at.conjugate(), is_corner) for at, is_corner in line] for line in lines]
    return Part(lines, colour, kind == "fill")


def _spot(place: str) -> Spot:
    x, y = place.removesuffix("!").split(",")
    return Spot(complex(float(x), float(y)), place.endswith("!"))


def _straight(spots: Sequence[Spot]) -> Line:
    return _curve([Spot(spot.at, True) for spot in spots])


def _curve(spots: Sequence[Spot]) -> Line:
    is_loop = spots[0] == spots[-1] and not spots[0].is_corner
    before = spots[-2] if is_loop else Spot(spots[0].at)
    after = spots[1] if is_loop else Spot(spots[-1].at)
    around = [before, *spots, after]
    line = [spots[0]]
    for n, (start, end) in enumerate(pairwise(spots)):
        chord = end.at - start.at
        leave = chord if start.is_corner else _tangent(chord, start.at - around[n].at)
        arrive = chord if end.is_corner else _tangent(chord, around[n + 3].at - end.at)
        count = ceil(abs(chord) / SPACING)
        for t in (step / count for step in range(1, count)):
            bend = t * (1 - t) * ((1 - t) * leave - t * arrive)
            line.append(Spot(start.at + t * t * (3 - 2 * t) * chord + bend))
        line.append(end)
    return line


def _tangent(chord: complex, neighbour: complex) -> complex:
    """It leans to the longer of the two, so that a long side stays straight."""
    direction = chord * abs(chord) + neighbour * abs(neighbour)
    return direction / abs(direction) * min(abs(chord), 2 * abs(neighbour) or abs(chord))


def _bumps(spots: Sequence[Spot]) -> Line:
    knots = [Spot(spots[0].at, True)]
    for (start, _), (end, _) in pairwise(spots):
        for along, out in (0.15, 0.7), (0.5, 1), (0.85, 0.7):
            knots.append(Spot(start + (end - start) * complex(along, -out * BUMP)))
        knots.append(Spot(end, True))
    return _curve(knots)


def _oval(spots: Sequence[Spot]) -> Line:
    (middle, _), (radii, _) = spots
    count = max(8, ceil(pi * (radii.real + radii.imag) / SPACING))
    ring = (rect(1, -pi / 2 - 2 * pi * (step % count) / count) for step in range(count + 1))
    return [Spot(middle + complex(at.real * radii.real, at.imag * radii.imag)) for at in ring]


def _box(spots: Sequence[Spot]) -> Line:
    (a, _), (b, _) = spots
    return _straight([*map(Spot, (a, complex(a.real, b.imag), b, complex(b.real, a.imag), a))])


def _dots(spots: Sequence[Spot]) -> list[Line]:
    return [[Spot(spot.at, True)] for spot in spots]


_KINDS: dict[str, Callable[[Sequence[Spot]], list[Line]]] = {
    "line": lambda spots: [_straight(spots)],
    "curve": lambda spots: [_curve(spots)],
    "bumps": lambda spots: [_bumps(spots)],
    "dashes": lambda spots: [_straight(pair) for pair in zip(spots[::2], spots[1::2], strict=True)],
    "dots": _dots,
    "oval": lambda spots: [_oval(spots)],
    "box": lambda spots: [_box(spots)],
    "fill": _dots,
}

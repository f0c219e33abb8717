"""What the eraser has left of a sketch, for formats that cannot rub anything out."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import dist

from partygames.sketch.areas import Area, Lookup, swept_area
from partygames.sketch.path import XY, pieces_of
from partygames.sketch.sketch import Sketch, Stroke

_STEP = 22  # canvas units between the places where a line is checked


def with_erasures(sketch: Sketch) -> list[tuple[int, Stroke, Area]]:
    """Each line and fill, oldest first: its index, itself, and all that was erased after it."""
    found, erased = [], 0
    for index, stroke in reversed(list(enumerate(sketch.strokes))):
        if stroke.tool == "eraser":
            erased |= swept_area(stroke)
        else:
            found.append((index, stroke, erased))
    return found[::-1]


def stretches(stroke: Stroke, erased: Area) -> list[list[XY]]:
    """The parts of a line that are left. A dot is a single point."""
    pieces = pieces_of(stroke)
    points = [pieces[0].points[0], *(point for piece in pieces for point in piece.points[1:])]
    if erased:
        lookup = Lookup(erased)
        grouped = groupby(_finely(points), key=lambda point: lookup.covers(*point))
        cut = [(gone, list(run)) for gone, run in grouped]
        if any(gone for gone, _ in cut):
            return [run for gone, run in cut if not gone]
    return [points]


def _finely(points: Sequence[XY]) -> Iterator[XY]:
    for (x0, y0), (x1, y1) in pairwise(points):
        count = int(dist((x0, y0), (x1, y1)) / _STEP) + 1
        for n in range(count):
            yield x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
    yield points[-1]

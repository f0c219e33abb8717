"""Strokes as programs send and read them in JSON lines: `[[xs, ys], …]`, in whole canvas units."""

from itertools import groupby
from typing import Any

from partygames.sketch.lines import stretches, with_erasures
from partygames.sketch.ops import HEIGHT, MEDIUM, WIDE, Begin, End, Extend, Op
from partygames.sketch.sketch import MAX_OPS, Sketch

Polylines = list[list[list[int]]]


class BadStrokes(ValueError):
    """Its text names the cause, for whoever sent them."""


def to_ops(strokes: object, width: int = WIDE) -> list[Op]:
    """Black lines of the medium size, straight from point to point. Raises BadStrokes."""
    if not isinstance(strokes, list | tuple):
        raise BadStrokes("strokes must be a list, such as [[[0, 900], [0, 450]]].")
    ops: list[Op] = []
    for number, stroke in enumerate(strokes, 1):
        # A sketch refuses a move to where the pen already is.
        first, *rest = (point for point, _ in groupby(_points(stroke, f"Stroke {number}", width)))
        ops += [Begin("pen", 0, *first, size=MEDIUM), *(Extend(*at, True) for at in rest), End()]
        if len(ops) > MAX_OPS:
            raise BadStrokes(f"These strokes do not fit: a pad takes about {MAX_OPS:,} points.")
    return ops


def to_polylines(sketch: Sketch) -> Polylines:
    """The lines that show, with shapes as outlines. The form has no colour, size or fill."""
    polylines = []
    for _, stroke, erased in with_erasures(sketch):
        for stretch in stretches(stroke, erased) if stroke.tool != "fill" else ():
            rounded = ((_within(x, sketch.width), _within(y, HEIGHT)) for x, y in stretch)
            xs, ys = zip(*(point for point, _ in groupby(rounded)), strict=True)
            polylines.append([list(xs), list(ys)])
    return polylines


def _points(stroke: Any, name: str, width: int) -> list[tuple[int, int]]:
    match stroke:
        case [[*xs], [*ys]]:
            if len(xs) != len(ys):
                raise BadStrokes(f"{name} has {len(xs)} xs and {len(ys)} ys. They must pair up.")
            if not xs:
                raise BadStrokes(f"{name} has no points.")
            for axis, values, end in (("x", xs, width), ("y", ys, HEIGHT)):
                for place, value in enumerate(values, 1):
                    if type(value) is not int or not 0 <= value < end:
                        wanted = f"a whole number from 0 to {end - 1}"
                        raise BadStrokes(f"{name}, point {place}: {axis} must be {wanted}.")
            return list(zip(xs, ys, strict=True))
    raise BadStrokes(f"{name} must be two lists, [xs, ys].")


def _within(value: float, end: int) -> int:
    """A curve may swing a little off the pad."""
    return min(max(round(value), 0), end - 1)

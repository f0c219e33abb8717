"""The lines that a sketch leaves on the pad, whatever tools made them.

Colours and brush sizes are not read. Nor are fills, since a fill has the shape of its outline.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from partygames.computer.sketching.picture import Lines
from partygames.sketch.areas import COLS, PIXEL, ROWS, STRIDE, Area, swept_area
from partygames.sketch.ops import SHAPES
from partygames.sketch.path import pieces_of
from partygames.sketch.sketch import Stroke

# No drawing needs more, and these keep a look at a wild scribble short.
MAX_STROKES = 400
MAX_POINTS = 3000

# A speck is a stray click or a crumb that the eraser missed. Both are shares of the drawing's size.
SPECK = 0.12
FAR_OFF = 0.45

Line = NDArray[np.complex64]


def lines_of(strokes: Sequence[Stroke]) -> list[Line]:
    """In the order drawn, without what was rubbed out."""
    strokes = [stroke for stroke in strokes if stroke.tool != "fill"][-MAX_STROKES:]
    every = sum(len(each.points) for each in strokes if each.tool == "pen") // MAX_POINTS + 1
    latest_first: list[Line] = []
    erased: Area = 0
    for stroke in reversed(strokes):
        if stroke.tool == "eraser":
            erased |= swept_area(stroke)
        else:
            line = _outline(stroke) if stroke.tool in SHAPES else _pen_line(stroke, every)
            latest_first += reversed(_outside(erased, line)) if erased else [line]
    return _without_specks(latest_first[::-1])


def _outline(shape: Stroke) -> Line:
    first, *others = pieces_of(shape)
    points = [*first.points, *(point for piece in others for point in piece.points[1:])]
    return np.array([complex(*point) for point in points], np.complex64)


def _pen_line(stroke: Stroke, every: int) -> Line:
    points = [*stroke.points[:-1:every], stroke.points[-1]]
    line = np.array([complex(point.x, point.y) for point in points], np.complex64)
    return _alone(line).smoothed(np.float32(stroke.grain)).points


def _outside(erased: Area, line: Line) -> list[Line]:
    fine = _alone(line).divided(PIXEL)
    rows = (fine.points.imag // PIXEL).astype(np.intp).clip(0, ROWS - 1)
    bits = rows * STRIDE + (fine.points.real // PIXEL).astype(np.intp).clip(0, COLS - 1)
    area = np.frombuffer(erased.to_bytes(ROWS * STRIDE // 8, "little"), np.uint8)
    kept = area[bits // 8] >> bits % 8 & 1 == 0
    if kept.all():
        return [line]
    left = fine.only(kept)
    return np.split(left.points, np.flatnonzero(left.starts))[1:]


def _alone(line: Line) -> Lines:
    return Lines(line, np.arange(len(line)) == 0, np.zeros(len(line), np.intp))


def _without_specks(lines: list[Line]) -> list[Line]:
    """A speck far from the drawing would shrink the drawing into a corner of the picture."""
    if len(lines) < 2:
        return lines
    middles, sizes = Lines.of([[line] for line in lines]).bounds()
    is_speck = sizes.max(axis=1) < SPECK * sizes.max()
    low = (middles - sizes / 2)[~is_speck].min(axis=0)
    high = (middles + sizes / 2)[~is_speck].max(axis=0)
    distances = np.maximum(low - middles, middles - high).max(axis=1)
    is_stray = is_speck & (distances > FAR_OFF * (high - low).max())
    # Many of them are meant, as rain under a cloud is.
    if is_stray.sum() > 3:
        return lines
    return [line for line, stray in zip(lines, is_stray, strict=True) if not stray]

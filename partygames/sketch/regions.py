"""The areas that fills cover and erasers rub out.

They are worked out on one fixed grid, so every window size and ink agrees on them. An area is an
integer with a bit for each pixel, which lets a flood advance everywhere in one operation.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from weakref import WeakKeyDictionary

from partygames.sketch.ops import GRAIN, HEIGHT, WIDE
from partygames.sketch.path import pieces_of
from partygames.sketch.sketch import Stroke
from partygames.sketch.trace import ERASER_RADIUS, sweep, trace

PIXEL = 10  # canvas units
ROWS = HEIGHT // PIXEL
COLS = WIDE // PIXEL
STRIDE = (COLS // 8 + 1) * 8  # the spare bits keep a flood from wrapping round to the next row

Area = int

# For each fill: its area, and the lines that were on the pad when it was made.
_fills: WeakKeyDictionary[Stroke, tuple[Area, Area]] = WeakKeyDictionary()


class Lookup:
    """An area made quick to probe."""

    def __init__(self, area: Area) -> None:
        self._bytes = area.to_bytes(ROWS * STRIDE // 8, "little")

    def covers(self, x: float, y: float) -> bool:
        bit = _bit(x / PIXEL, y / PIXEL)
        return bool(self._bytes[bit >> 3] >> (bit & 7) & 1)


def filled_area(strokes: Sequence[Stroke], index: int, width: int) -> Area:
    """What the fill at `strokes[index]` covers, given the strokes before it."""
    fill = strokes[index]
    if fill not in _fills:
        lines = _lines_before(strokes, index)
        _fills[fill] = _flood(fill, lines, width), lines
    return _fills[fill][0]


def erased_area(eraser: Stroke) -> Area:
    rows = [0] * ROWS
    for (start, stop), _ in pieces_of(eraser):
        for row, left, right in sweep(start, stop, ERASER_RADIUS * eraser.grain, PIXEL):
            first, end = max(round(left / PIXEL), 0), min(round(right / PIXEL), COLS)
            if 0 <= row < ROWS and first < end:
                rows[row] |= (1 << end) - (1 << first)
    return int.from_bytes(b"".join(row.to_bytes(STRIDE // 8, "little") for row in rows), "little")


def spans(area: Area) -> Iterator[tuple[int, int, int]]:
    """The area as level runs of pixels: row, first column and length."""
    for row in range(ROWS):
        bits = area >> (row * STRIDE) & ((1 << STRIDE) - 1)
        while bits:
            lowest = bits & -bits
            run = bits & ~(bits + lowest)
            yield row, lowest.bit_length() - 1, run.bit_count()
            bits ^= run


def _bit(col: float, row: float) -> int:
    return min(max(int(row), 0), ROWS - 1) * STRIDE + min(max(int(col), 0), COLS - 1)


def _lines_before(strokes: Sequence[Stroke], index: int) -> Area:
    start = next((i for i in range(index - 1, -1, -1) if strokes[i] in _fills), 0)
    lines = _fills[strokes[start]][1] if strokes[start] in _fills else 0
    for stroke in strokes[start:index]:
        if stroke.tool == "eraser":
            lines &= ~erased_area(stroke)
        elif stroke.tool != "fill":
            lines |= _line_area(stroke)
    return lines


def _line_area(stroke: Stroke) -> Area:
    pixels = bytearray(ROWS * STRIDE // 8)
    for points, sharp in pieces_of(stroke):
        for col, row, _, _ in trace([(x / PIXEL, y / PIXEL) for x, y in points], sharp):
            inside = 0 <= col < COLS and 0 <= row < ROWS
            bit = int(row) * STRIDE + int(col) if inside else _bit(col, row)
            pixels[bit >> 3] |= 1 << (bit & 7)
    return int.from_bytes(pixels, "little")


@cache
def _canvas(width: int) -> Area:
    row = (1 << -(-width // PIXEL)) - 1
    return sum(row << (i * STRIDE) for i in range(ROWS))


def _flood(fill: Stroke, lines: Area, width: int) -> Area:
    """Flood between lines made a cell thick, so that gaps too small to see hold."""
    canvas = _canvas(width)
    cell = max(fill.grain, GRAIN) / PIXEL
    across, down = int(cell / 2) + 1, int(cell) + 1
    free = canvas & ~lines
    # The pad's edge is a wall too: a line in the outermost cell looks as if it touched it.
    edge = canvas & ~(canvas << 1 & canvas >> 1 & canvas << STRIDE & canvas >> STRIDE)
    walls = _thicken(lines, across, down, canvas) | _thicken(edge, across - 2, down - 2, canvas)
    roomy = canvas & ~walls
    x, y, _ = fill.points[0]
    seed = 1 << _bit(x / PIXEL, y / PIXEL) & free
    # A press close to a line means the open space on its own side of that line.
    for _ in range(across + down):
        if seed & roomy:
            break
        seed = _spread(seed, free)
    area = _spread_fully(seed & roomy, roomy)
    # This space and the others all flow back up to the lines, meeting halfway through any gap.
    # What the others have not reached by then is a narrow corner or strip of this one.
    outside = roomy & ~area
    area |= seed
    for _ in range(across + down):
        area = _spread(area, free & ~outside)
        outside = _spread(outside, free & ~area)
    return _spread_fully(area, free & ~outside)


def _thicken(area: Area, across: int, down: int, canvas: Area) -> Area:
    for _ in range(across):
        area = (area | area << 1 | area >> 1) & canvas
    for _ in range(down):
        area |= area << STRIDE | area >> STRIDE
    return area


def _spread(area: Area, within: Area) -> Area:
    return (area | area << 1 | area >> 1 | area << STRIDE | area >> STRIDE) & within


def _spread_fully(area: Area, within: Area) -> Area:
    while True:
        grown = _spread(area, within)
        grown |= within & ~(within + grown)  # a carry runs to the end of each row's free stretch
        if grown == area:
            return area
        area = grown

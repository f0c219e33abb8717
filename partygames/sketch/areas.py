"""Parts of the canvas, on one fixed grid, so that every window size and ink agrees on them.

An area is an integer with a bit for each pixel, which lets it grow everywhere in one operation.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from partygames.sketch.ops import HEIGHT, WIDE
from partygames.sketch.path import pieces_of
from partygames.sketch.sketch import Stroke
from partygames.sketch.trace import Grid

PIXEL = 10  # canvas units
ROWS = HEIGHT // PIXEL
COLS = WIDE // PIXEL
STRIDE = (COLS // 8 + 1) * 8  # the spare bits keep a flood from wrapping round to the next row
_ROW_BYTES = STRIDE // 8

Area = int


class Lookup:
    """An area made quick to probe."""

    def __init__(self, area: Area) -> None:
        self._bytes = area.to_bytes(ROWS * _ROW_BYTES, "little")

    def covers(self, x: float, y: float) -> bool:
        bit = bit_at(x, y)
        return bool(self._bytes[bit >> 3] >> (bit & 7) & 1)

    def row(self, row: int) -> int:
        return int.from_bytes(self._bytes[row * _ROW_BYTES : (row + 1) * _ROW_BYTES], "little")


def bit_at(x: float, y: float) -> int:
    """The bit of the pixel nearest to a place on the canvas."""
    return min(max(int(y / PIXEL), 0), ROWS - 1) * STRIDE + min(max(int(x / PIXEL), 0), COLS - 1)


def rows_of(area: Area) -> list[int]:
    return list(map(Lookup(area).row, range(ROWS)))


def from_rows(rows: Iterable[int]) -> Area:
    return int.from_bytes(b"".join([row.to_bytes(_ROW_BYTES, "little") for row in rows]), "little")


def runs(row: int) -> Iterator[tuple[int, int]]:
    """The stretches of set bits in a row: the first of each, and its end."""
    while row:
        lowest = row & -row
        run = row & ~(row + lowest)
        yield lowest.bit_length() - 1, run.bit_length()
        row ^= run


@cache
def whole_canvas(width: int) -> Area:
    return from_rows([(1 << -(-width // PIXEL)) - 1] * ROWS)


def swept_area(stroke: Stroke) -> Area:
    """All that its pen or eraser passed over."""
    rows, grid = [0] * ROWS, Grid(WIDE, range(COLS), range(ROWS))
    for piece in pieces_of(stroke):
        for row, first, end in grid.swept(piece, stroke.radius):
            rows[row] |= (1 << end) - (1 << first)
    return from_rows(rows)

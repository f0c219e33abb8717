"""What the inks have in common: a sheet with a few bytes for each cell, and rubbing it out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from partygames.sketch.glyphs import Pass
from partygames.sketch.path import Piece
from partygames.sketch.trace import sweep, swept_rows
from partygames.sketch.viewport import Cell, Viewport

FILL = 0  # the byte of an ink's cell that holds its fill: the colour plus one, or 0
SOLID = 0x80  # is added to that for a solid fill


@dataclass(slots=True)
class Sheet:
    """Bytes, because copying, comparing and wiping them takes next to no time."""

    cells: bytearray  # row by row; an empty cell is all zeros
    pen: tuple[int, Pass] | None = None  # where the ASCII ink's line is, and how it got there

    def copy(self) -> "Sheet":
        return Sheet(self.cells.copy(), self.pen)


class Brush(ABC):
    """Puts lines on a sheet. `draw` and `erase` return the work that they did."""

    depth: int  # the bytes of a cell

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.row_size = viewport.cols * self.depth
        self._zeros = memoryview(bytes(self.row_size * viewport.rows))

    def blank(self) -> Sheet:
        return Sheet(bytearray(self._zeros))

    @abstractmethod
    def draw(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int: ...

    def lift(self, sheet: Sheet) -> None:
        """End the line."""
        sheet.pen = None

    def set_run(self, sheet: Sheet, row: int, first: int, end: int, byte: int, to: int) -> None:
        """Sets that byte of each cell in a run of columns."""
        start, depth = row * self.row_size + byte, self.depth
        sheet.cells[start + first * depth : start + end * depth : depth] = bytes([to]) * (
            end - first
        )

    def erase(self, sheet: Sheet, piece: Piece, radius: float) -> int:
        view, cells, zeros = self.viewport, sheet.cells, self._zeros
        depth, row_size = self.depth, self.row_size
        rows = swept_rows(piece, radius, view.rows)
        if cells.startswith(zeros[: len(rows) * row_size], rows.start * row_size):
            return 10 + len(rows) * row_size // 20_000
        with memoryview(cells) as target:
            for row, first, end in sweep(piece, radius, view.width, view.cols, view.rows):
                start, size = row * row_size + first * depth, (end - first) * depth
                target[start : start + size] = zeros[:size]
        return 15 + len(rows)


class CellInk(Brush):
    """A brush whose sheet can be shown. A cell has four bytes or eight."""

    depth = 4
    textures: str  # patterns for fills; a solid one has the first, for where there is no colour
    # The bytes that hold a solid fill, each with how far down the cell it is looked for.
    solid_bytes: tuple[tuple[int, float], ...] = ((FILL, 0.5),)

    @abstractmethod
    def look(self, cell: bytes) -> Cell | None:
        """How the lines in a cell look, if it has any."""

    def fill_look(self, cell: bytes) -> Cell | None:
        if (colour := solid_fill(cell)) is not None:
            return self.textures[0], colour, colour
        colour = cell[FILL] - 1
        return None if colour < 0 else (self.textures[colour % len(self.textures)], colour, None)


def solid_fill(cell: bytes, byte: int = FILL) -> int | None:
    """Its colour."""
    return cell[byte] - SOLID - 1 if cell[byte] & SOLID else None

"""The inks that split a cell into dots: half blocks and braille."""

from partygames.sketch.brush import CellInk, Sheet
from partygames.sketch.path import Piece
from partygames.sketch.trace import Grid
from partygames.sketch.viewport import Cell, Viewport

# The middle of a cell lies between two dots. Leaning to one keeps a level line from wavering.
LEAN = 0.3


class BlockInk(CellInk):
    """After its fill, a cell holds the colours of its upper and lower halves, each plus one."""

    textures = "░▒░▒░▒░▒"

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        halves = [row * self.row_size + half for row in range(viewport.rows) for half in (1, 2)]
        self._grid = Grid(viewport.width, range(0, self.row_size, self.depth), halves, (0, LEAN))

    def draw(self, sheet: Sheet, piece: Piece, colour: int) -> int:
        cells, halves, value = sheet.cells, self._grid.squares(piece), colour + 1
        for half in halves:
            cells[half] = value
        return 5 * len(piece.points) + len(halves) // 5

    def look(self, cell: bytes) -> Cell | None:
        _, upper, lower, _ = cell
        if not upper:
            return ("▄", lower - 1, None) if lower else None
        if upper == lower:
            return "█", upper - 1, None
        return "▀", upper - 1, lower - 1 if lower else None


class BrailleInk(CellInk):
    """After its fill, a cell holds its eight dots as bits, and the colour last put in it."""

    # Dots that lie apart, as no line's do.
    textures = "⠡⠌⢁⡈⠅⠨⢂⡐"
    _BITS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)  # row by row

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        # A dot's number is eight times the place of its byte, plus its own place in the cell.
        columns = [8 * (at + 1) + x for at in range(0, self.row_size, self.depth) for x in (0, 1)]
        rows = [8 * row * self.row_size + y for row in range(viewport.rows) for y in (0, 2, 4, 6)]
        self._grid = Grid(viewport.width, columns, rows, (LEAN, LEAN))

    def draw(self, sheet: Sheet, piece: Piece, colour: int) -> int:
        cells, dots, bits = sheet.cells, self._grid.squares(piece), self._BITS
        for dot in dots:
            at = dot >> 3
            cells[at] |= bits[dot & 7]
            cells[at + 1] = colour
        return 5 * len(piece.points) + len(dots) // 3

    def look(self, cell: bytes) -> Cell | None:
        _, dots, colour, _ = cell
        return (chr(0x2800 + dots), colour, None) if dots else None

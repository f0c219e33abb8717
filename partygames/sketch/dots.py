"""The inks that split a cell into dots: half blocks and braille."""

from partygames.sketch.brush import CellInk, Sheet
from partygames.sketch.path import XY, Piece
from partygames.sketch.trace import Grid
from partygames.sketch.viewport import Cell, Viewport

# The middle of a cell lies between two dots. Leaning to one keeps a level line from wavering.
LEAN = 0.3
COLOUR = 3  # the byte of a dotted cell that holds it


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


class DottedInk(CellInk):
    """After its fill, a cell holds two bytes of dots, row by row, and the latest colour."""

    across: int
    down: int
    lean: XY

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        # A dot's number is that of its bit on the sheet.
        starts = range(1, self.row_size, self.depth)
        columns = [8 * start + x for start in starts for x in range(self.across)]
        rows = [
            8 * row * self.row_size + y * self.across
            for row in range(viewport.rows)
            for y in range(self.down)
        ]
        self._grid = Grid(viewport.width, columns, rows, self.lean)

    def draw(self, sheet: Sheet, piece: Piece, colour: int) -> int:
        cells, dots = sheet.cells, self._grid.squares(piece)
        for dot in dots:
            at = dot >> 3
            cells[at] |= 1 << (dot & 7)
            cells[at | COLOUR] = colour
        return 5 * len(piece.points) + len(dots) // 3

    @staticmethod
    def dots(cell: bytes) -> int:
        return cell[1] | cell[2] << 8


class BrailleInk(DottedInk):
    across, down, lean = 2, 4, (LEAN, LEAN)
    # Dots that lie apart, as no line's do.
    textures = "⠡⠌⢁⡈⠅⠨⢂⡐"
    _BITS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)  # in Unicode, row by row

    def look(self, cell: bytes) -> Cell | None:
        dots = self.dots(cell)
        bits = sum(bit for dot, bit in enumerate(self._BITS) if dots >> dot & 1)
        return (chr(0x2800 + bits), cell[COLOUR], None) if dots else None

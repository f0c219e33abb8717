"""The inks that split a cell into dots: half blocks and braille."""

from partygames.sketch.brush import FILL, CellInk, Sheet, solid_fill
from partygames.sketch.path import XY, Piece
from partygames.sketch.trace import Grid
from partygames.sketch.viewport import Cell, Viewport

# The middle of a cell lies between two dots. Leaning to one keeps a level line from wavering.
LEAN = 0.3
COLOUR = 3  # the byte of a dotted cell that holds it
LOWER_FILL = 3  # the byte that holds the solid fill of a lower half block


class BlockInk(CellInk):
    """After its fill, a cell holds the colours of its upper and lower halves, each plus one."""

    textures = "░▒"
    solid_bytes = ((FILL, (0.5 + LEAN) / 2), (LOWER_FILL, (1.5 + LEAN) / 2))

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        halves = [row * self.row_size + half for row in range(viewport.rows) for half in (1, 2)]
        self._grid = Grid(viewport.width, range(0, self.row_size, self.depth), halves, (0, LEAN))

    def draw(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int:
        cells, halves, value = sheet.cells, self._grid.squares(piece), colour + 1
        for half in halves:
            cells[half] = value
        cost = 5 * len(piece.points) + len(halves) // 5
        if self._grid.is_wide(radius):
            for y, first, end in self._grid.swept(piece, radius):
                self.set_run(sheet, y // 2, first, end, 1 + y % 2, value)
                cost += 3
        return cost

    def look(self, cell: bytes) -> Cell | None:
        upper = cell[1] - 1 if cell[1] else solid_fill(cell)
        lower = cell[2] - 1 if cell[2] else solid_fill(cell, LOWER_FILL)
        if upper is None:
            return None if lower is None else ("▄", lower, None)
        if upper != lower:
            return "▀", upper, lower
        return ("█", upper, None) if cell[1] or cell[2] else None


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

    def _draw_thin(self, sheet: Sheet, piece: Piece, colour: int) -> int:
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
    _WITH_DOT = tuple(bytes(dots | 1 << dot for dots in range(256)) for dot in range(8))

    def draw(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int:
        cost = self._draw_thin(sheet, piece, colour)
        if self._grid.is_wide(radius):
            cells, depth = sheet.cells, self.depth
            for y, first, end in self._grid.swept(piece, radius):
                row, start = y // 4, y // 4 * self.row_size + 1
                for side in (0, 1):  # the left dots of those cells, and then the right ones
                    cols = (first + 1 - side) // 2, (end + 1 - side) // 2
                    run = slice(start + cols[0] * depth, start + cols[1] * depth, depth)
                    if cols[0] < cols[1]:
                        cells[run] = cells[run].translate(self._WITH_DOT[y % 4 * 2 + side])
                self.set_run(sheet, row, first // 2, (end + 1) // 2, COLOUR, colour)
                cost += 6
        return cost

    def look(self, cell: bytes) -> Cell | None:
        dots = self.dots(cell)
        bits = sum(bit for dot, bit in enumerate(self._BITS) if dots >> dot & 1)
        return (chr(0x2800 + bits), cell[COLOUR], solid_fill(cell)) if dots else None

"""The inks that split a cell into dots: half blocks and braille."""

from partygames.sketch.journal import Journal
from partygames.sketch.ops import HEIGHT
from partygames.sketch.path import Piece
from partygames.sketch.trace import trace
from partygames.sketch.viewport import Cell, Viewport

# The middle of a cell lies between two dots. Leaning to one keeps a level line from wavering.
LEAN = 0.3


def _dots(piece: Piece, viewport: Viewport, across: int, down: int) -> list[tuple[int, int]]:
    cols, rows = viewport.cols * across, viewport.rows * down
    scale_x, scale_y, lean_x = cols / viewport.width, rows / HEIGHT, LEAN * (across - 1)
    points = [(x * scale_x - lean_x, y * scale_y - LEAN) for x, y in piece.points]
    return [
        (int(x), int(y))
        if 0 <= x < cols and 0 <= y < rows
        else (min(max(int(x), 0), cols - 1), min(max(int(y), 0), rows - 1))
        for x, y, _, _ in trace(points, piece.sharp)
    ]


class BlockInk:
    """A cell holds the colours of its upper and lower halves."""

    textures = "░▒░▒░▒░▒"

    def __init__(self, viewport: Viewport, touched: set[int]) -> None:
        self._viewport = viewport
        self.cells = Journal[tuple[int | None, int | None]](viewport.cols * viewport.rows, touched)

    def draw(self, piece: Piece, colour: int, pen: int | None) -> None:
        for x, y in _dots(piece, self._viewport, 1, 2):
            cell = y // 2 * self._viewport.cols + x
            upper, lower = self.cells.values[cell] or (None, None)
            self.cells.put(cell, (upper, colour) if y % 2 else (colour, lower))

    def look(self, cell: int) -> Cell | None:
        upper, lower = self.cells.values[cell] or (None, None)
        if upper is None:
            return None if lower is None else ("▄", lower, None)
        return ("█", upper, None) if upper == lower else ("▀", upper, lower)


class BrailleInk:
    """A cell holds its eight dots as bits, and the colour that was last put in it."""

    # Dots that lie apart, as no line's do.
    textures = "⠡⠌⢁⡈⠅⠨⢂⡐"
    _BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))

    def __init__(self, viewport: Viewport, touched: set[int]) -> None:
        self._viewport = viewport
        self.cells = Journal[tuple[int, int]](viewport.cols * viewport.rows, touched)

    def draw(self, piece: Piece, colour: int, pen: int | None) -> None:
        added: dict[int, int] = {}
        cols = self._viewport.cols
        for x, y in _dots(piece, self._viewport, 2, 4):
            cell = y // 4 * cols + x // 2
            added[cell] = added.get(cell, 0) | self._BITS[y % 4][x % 2]
        for cell, bits in added.items():
            earlier = self.cells.values[cell]
            self.cells.put(cell, (bits | earlier[0] if earlier else bits, colour))

    def look(self, cell: int) -> Cell | None:
        dots = self.cells.values[cell]
        return (chr(0x2800 + dots[0]), dots[1], None) if dots else None

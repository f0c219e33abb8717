"""The ASCII ink: follows a line from cell to cell and notes how it passes through each."""

from msgspec.structs import replace

from partygames.sketch.glyphs import Pass, glyph
from partygames.sketch.journal import Journal
from partygames.sketch.ops import HEIGHT
from partygames.sketch.path import Piece
from partygames.sketch.trace import trace
from partygames.sketch.viewport import Cell, Viewport

# No character runs along the top of a cell, so a line there is drawn as `_` in the cell above.
LIFT = 0.1
PASSES_KEPT = 3


class AsciiInk:
    """A cell holds the last few passes of a line through it, and the colour of the latest."""

    # What fills a cell in each colour: none is used for lines, so fills read without colour.
    textures = ":#%;&~@$"

    def __init__(self, viewport: Viewport, touched: set[int]) -> None:
        self._viewport = viewport
        self.cells = Journal[tuple[tuple[Pass, ...], int]](viewport.cols * viewport.rows, touched)

    def draw(self, piece: Piece, colour: int, pen: int | None) -> int | None:
        """Go on from the cell `pen`, if the line has begun, and return the cell reached."""
        cols, rows = self._viewport.cols, self._viewport.rows
        scale_x, scale_y = cols / self._viewport.width, rows / HEIGHT
        points = [(x * scale_x, y * scale_y - LIFT) for x, y in piece.points]
        values, put = self.cells.values, self.cells.put
        held = None if pen is None else values[pen]
        others, now = (held[0][:-1], held[0][-1]) if held else ((), None)
        for x, y, dx, dy in trace(points, piece.sharp):
            col, row = int(x), int(y)
            if not (0 <= col < cols and 0 <= row < rows):
                col, row = self._viewport.clamp(col, row)
            cell = row * cols + col
            x, y = x - col - 0.5, y - row - 0.5
            if pen is None or now is None:
                came = None
            elif cell == pen:
                if abs(x) + abs(y) < abs(now.x) + abs(now.y) or not (now.dx or now.dy):
                    now = Pass(now.came, None, x, y, dx, dy, now.sharp)
                continue
            else:
                came = (pen % cols - col, pen // cols - row)
                heading = (now.dx, now.dy) if now.dx or now.dy else (dx, dy)
                went = (-came[0], -came[1])
                left = Pass(now.came, went, now.x, now.y, *heading, now.sharp, dy)
                put(pen, ((*others, left), colour))
            held = values[cell]
            others = held[0][1 - PASSES_KEPT :] if held else ()
            pen, now = cell, Pass(came, None, x, y, dx, dy, False)
        if pen is not None and now is not None:
            put(pen, ((*others, replace(now, sharp=True) if piece.sharp else now), colour))
        return pen

    def look(self, cell: int) -> Cell | None:
        held = self.cells.values[cell]
        return (glyph(held[0]), held[1], None) if held else None

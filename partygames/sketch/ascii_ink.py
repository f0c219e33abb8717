"""The ASCII ink: follows a line from cell to cell and notes how it passes through each."""

import struct
from math import hypot

from msgspec.structs import replace

from partygames.sketch.brush import CellInk, Sheet
from partygames.sketch.glyphs import DOT, Pass, glyph, joined, overlaid
from partygames.sketch.path import Piece
from partygames.sketch.trace import Grid, trace
from partygames.sketch.viewport import Cell, Viewport

# No character runs along the top of a cell, so a line there is drawn as `_` in the cell above.
LIFT = 0.1
# After this many passes a cell keeps its character, which bounds the cost of a dense scribble.
FULL = 12

# The bytes of a cell, after its fill.
COLOUR, CHAR, PASSES, END = 1, 2, 3, 4
# If all that a cell holds is the end of a line: the way it came, its height and its direction.
_END = struct.Struct("4b")
_NO_END = bytes(_END.size)


class AsciiInk(CellInk):
    depth = 8
    # None is used for lines, so fills read without colour.
    textures = ":#%;&~@$"

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        counts = range(PASSES, self.row_size, self.depth)
        rows = range(0, viewport.rows * self.row_size, self.row_size)
        self._grid = Grid(viewport.width, counts, rows, (0, LIFT))

    def draw(self, sheet: Sheet, piece: Piece, colour: int) -> int:
        cells, cols = sheet.cells, self.viewport.cols
        points = self._grid.place(piece)
        x, y = points[0]
        if cells[(int(y) * cols + int(x)) * self.depth + PASSES] == FULL:
            counts = self._grid.squares(piece)
            if min(map(cells.__getitem__, counts), default=0) == FULL:
                self.lift(sheet, colour)
                for at in counts:
                    cells[at + (COLOUR - PASSES)] = colour
                return 7 * len(points) + len(counts) // 4
        samples = trace(points, piece.sharp)
        pen, now = sheet.pen or (0, None)
        for x, y, dx, dy in samples:
            col, row = int(x), int(y)
            cell = row * cols + col
            x, y = x - col - 0.5, y - row - 0.5
            if now is None:
                came = None
            elif cell == pen:
                if abs(x) + abs(y) < abs(now.x) + abs(now.y) or not (now.dx or now.dy):
                    now = Pass(now.came, None, x, y, dx, dy, now.sharp)
                continue
            else:
                came = (pen % cols - col, pen // cols - row)
                heading = (now.dx, now.dy) if now.dx or now.dy else (dx, dy)
                went = (-came[0], -came[1])
                self._mark(
                    cells, pen, Pass(now.came, went, now.x, now.y, *heading, now.sharp, dy), colour
                )
            pen, now = cell, Pass(came, None, x, y, dx, dy, False)
        if now is not None:
            sheet.pen = pen, replace(now, sharp=True) if piece.sharp else now
        return 6 * len(points) + 4 * len(samples)

    def lift(self, sheet: Sheet, colour: int) -> None:
        if sheet.pen:
            self._mark(sheet.cells, *sheet.pen, colour)
        sheet.pen = None

    def look(self, cell: bytes) -> Cell | None:
        return (chr(cell[CHAR]), cell[COLOUR], None) if cell[CHAR] else None

    def _mark(self, cells: bytearray, cell: int, line: Pass, colour: int) -> None:
        at = cell * self.depth
        cells[at + COLOUR] = colour
        passes = cells[at + PASSES]
        if passes == FULL:
            return
        cells[at + PASSES] = passes + 1
        char, under = glyph(line), chr(cells[at + CHAR])
        is_end = (line.came is None) != (line.went is None)
        end = _NO_END
        if not passes or DOT in (char, under):
            if is_end:
                end = _packed(line)
        elif not cells[at + END]:
            char = overlaid(under, char, is_end)
        elif is_end:
            char = glyph(joined(_unpacked(cells, at + END), line))
        else:
            char = overlaid(char, under, True)
        cells[at + CHAR] = ord(char)
        cells[at + END : at + self.depth] = end


def _packed(end: Pass) -> bytes:
    """The end of a line, turned if need be so that the line arrives there."""
    across, down = end.came or end.went or (0, 0)
    scale = (100 if end.came else -100) / (hypot(end.dx, end.dy) or 1)
    way = 1 + 3 * (across + 1) + down + 1
    return _END.pack(way, round(100 * end.y), round(scale * end.dx), round(scale * end.dy))


def _unpacked(cells: bytearray, at: int) -> Pass:
    way, y, dx, dy = _END.unpack_from(cells, at)
    across, down = divmod(way - 1, 3)
    return Pass((across - 1, down - 1), None, 0, y / 100, dx, dy, True)

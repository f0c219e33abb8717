"""The ASCII ink. It follows a line from cell to cell, and also notes the dots that it covers.

Where one line passes by itself, the way it goes picks the character (`glyphs.py`), which keeps
outlines clean. Everywhere else the dots do (`shapes.py`). A brush that is wider than a cell
leaves the heaviest character, so that a line keeps its weight in a large window.
"""

from msgspec.structs import replace

from partygames.sketch.brush import Sheet
from partygames.sketch.dots import COLOUR, DottedInk
from partygames.sketch.glyphs import Pass, glyph
from partygames.sketch.path import XY, Piece
from partygames.sketch.shapes import ACROSS, DOWN, likest
from partygames.sketch.trace import Grid, trace
from partygames.sketch.viewport import Cell, Viewport

# No character runs along the top of a cell, so a line there is drawn as `_` in the cell above.
LIFT = 0.1
ONE_LINE = DOWN  # the most dots that a line leaves by simply passing through a cell
GRAZE = 3  # lines that miss the middle of a cell do not show there with only this many dots
FULL = 8  # after this many passes a cell takes no more ink, which makes a dense scribble cheap
POINT = "*"
HEAVY = "#"

# The bytes of a cell after its dots and colour: a lone line's character, a count of lines, and
# whether a wide brush has covered it.
CHAR, PASSES, COVERED = 4, 5, 6


class AsciiInk(DottedInk):
    depth = 8
    across, down, lean = ACROSS, DOWN, (0, 0.15)  # characters sit a little low in their cells
    # None is used for a lone line, so fills read without colour.
    textures = ":#%;&~@$"

    def __init__(self, viewport: Viewport) -> None:
        super().__init__(viewport)
        counts = range(PASSES, self.row_size, self.depth)
        rows = range(0, viewport.rows * self.row_size, self.row_size)
        self._counts = Grid(viewport.width, counts, rows, (0, LIFT))

    def draw(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int:
        if self._counts.is_wide(radius):
            return self._draw_wide(sheet, piece, colour, radius)
        cells, points = sheet.cells, self._counts.place(piece)
        x, y = points[0]
        if cells[int(y) * self.row_size + int(x) * self.depth + PASSES] == FULL:
            counts = self._counts.squares(piece)
            if min(map(cells.__getitem__, counts), default=0) == FULL:
                self.lift(sheet)
                for at in counts:
                    cells[at + (COLOUR - PASSES)] = colour
                return 7 * len(points) + len(counts) // 4
        return self._draw_thin(sheet, piece, colour) + self._follow(
            sheet, points, piece.sharp, colour
        )

    def lift(self, sheet: Sheet) -> None:
        if sheet.pen:
            self._mark(sheet.cells, *sheet.pen)
        sheet.pen = None

    def look(self, cell: bytes) -> Cell | None:
        if cell[COVERED]:
            return HEAVY, cell[COLOUR], None
        dots = self.dots(cell)
        count = dots.bit_count()
        if not cell[PASSES] and count <= GRAZE:
            return None
        if cell[CHAR] and count <= ONE_LINE:
            return chr(cell[CHAR]), cell[COLOUR], None
        return likest(dots), cell[COLOUR], None

    def _draw_wide(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int:
        # It may be lower than a cell, and miss every middle. So the cells on its way count too.
        counts = self._counts.squares(piece)
        for at in counts:
            sheet.cells[at + (COVERED - PASSES)] = 1
            sheet.cells[at + (COLOUR - PASSES)] = colour
        cost = 10 * len(piece.points) + len(counts) // 3
        for row, first, end in self._counts.swept(piece, radius):
            self.set_run(sheet, row, first, end, COVERED, 1)
            self.set_run(sheet, row, first, end, COLOUR, colour)
            cost += 4
        return cost

    def _follow(self, sheet: Sheet, points: list[XY], sharp: bool, colour: int) -> int:
        """Mark each cell as the line leaves it. The pen holds the one that it is still in."""
        cells, cols = sheet.cells, self.viewport.cols
        samples = trace(points, sharp)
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
                self._mark(cells, pen, Pass(now.came, went, now.x, now.y, *heading, now.sharp))
            cells[cell * self.depth + COLOUR] = colour
            pen, now = cell, Pass(came, None, x, y, dx, dy, False)
        if now is not None:
            sheet.pen = pen, replace(now, sharp=True) if sharp else now
        return 6 * len(points) + 3 * len(samples)

    def _mark(self, cells: bytearray, cell: int, line: Pass) -> None:
        at = cell * self.depth
        passes = cells[at + PASSES]
        if passes < FULL:
            cells[at + PASSES] = passes + 1
        char = glyph(line) if line.came or line.went else POINT
        # Going over a line again leaves it as it was, and a point shows on top of anything.
        if char and (not passes or char in (POINT, chr(cells[at + CHAR]))):
            cells[at + CHAR] = ord(char)
        else:
            cells[at + CHAR] = 0

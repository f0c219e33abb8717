"""A sketch as terminal cells, kept up to date by repainting only what changed."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Literal, NamedTuple, TypeVar, get_args

from partygames.sketch.ascii_ink import AsciiInk
from partygames.sketch.dots import BlockInk, BrailleInk
from partygames.sketch.journal import Journal
from partygames.sketch.ops import HEIGHT
from partygames.sketch.path import Piece, pieces_of
from partygames.sketch.regions import Lookup, filled_area
from partygames.sketch.sketch import Sketch, Stroke
from partygames.sketch.trace import ERASER_RADIUS, sweep
from partygames.sketch.viewport import Cell as Cell
from partygames.sketch.viewport import Position, Viewport

Ink = Literal["ascii", "blocks", "braille"]
INKS: tuple[Ink, ...] = get_args(Ink)
BLANK: Cell = (" ", 0, None)

_INKS: dict[Ink, type[AsciiInk | BlockInk | BrailleInk]] = {
    "ascii": AsciiInk,
    "blocks": BlockInk,
    "braille": BrailleInk,
}

T = TypeVar("T")


class _Checkpoint(NamedTuple):
    lines: int  # the lengths of the two journals
    fills: int
    pen: int | None


class Raster:
    """It starts out showing the sketch as it is; `update` catches up with later ops."""

    def __init__(self, sketch: Sketch, viewport: Viewport, ink: Ink) -> None:
        self.sketch = sketch
        self.viewport = viewport
        self.ink = ink
        self._touched: set[int] = set()
        self._lines = _INKS[ink](viewport, self._touched)
        self._fills = Journal[int](viewport.cols * viewport.rows, self._touched)
        self._rows = [[BLANK] * viewport.cols for _ in range(viewport.rows)]
        self._ops_seen = 0
        # What is painted, with the state before each: every stroke, and the last one's pieces.
        self._strokes: list[Stroke] = []
        self._before_stroke: list[_Checkpoint] = []
        self._growing: Stroke | None = None
        self._pieces: list[Piece] = []
        self._before_piece: list[_Checkpoint] = []
        self._pen: int | None = None
        self.update()

    def row(self, y: int) -> Sequence[Cell]:
        return self._rows[y]

    def update(self) -> set[Position]:
        """Catch up with the sketch, and return the cells whose look changed."""
        if self._ops_seen == len(self.sketch.ops):
            return set()
        self._ops_seen = len(self.sketch.ops)
        strokes = self.sketch.strokes
        kept = _shared_length(self._strokes, strokes)
        if kept < len(self._strokes):
            self._roll_back(self._before_stroke[kept])
            del self._strokes[kept:], self._before_stroke[kept:]
            self._growing = None
        elif self._growing:
            self._paint_pieces(self._growing)
        for index in range(kept, len(strokes)):
            self._paint_stroke(index)
        return self._refresh()

    def _checkpoint(self) -> _Checkpoint:
        return _Checkpoint(len(self._lines.cells), len(self._fills), self._pen)

    def _roll_back(self, checkpoint: _Checkpoint) -> None:
        self._lines.cells.roll_back(checkpoint.lines)
        self._fills.roll_back(checkpoint.fills)
        self._pen = checkpoint.pen

    def _paint_stroke(self, index: int) -> None:
        stroke = self.sketch.strokes[index]
        self._pen = None
        self._strokes.append(stroke)
        self._before_stroke.append(self._checkpoint())
        self._pieces, self._before_piece = [], []
        if stroke.tool == "fill":
            self._growing = None
            self._fill(index, stroke.colour)
        else:
            self._growing = stroke
            self._paint_pieces(stroke)

    def _paint_pieces(self, stroke: Stroke) -> None:
        pieces = pieces_of(stroke)
        kept = _shared_length(self._pieces, pieces)
        if kept < len(self._pieces):
            self._roll_back(self._before_piece[kept])
            del self._pieces[kept:], self._before_piece[kept:]
        for piece in pieces[kept:]:
            self._pieces.append(piece)
            self._before_piece.append(self._checkpoint())
            if stroke.tool == "eraser":
                self._erase(piece, ERASER_RADIUS * stroke.grain)
            else:
                self._pen = self._lines.draw(piece, stroke.colour, self._pen)

    def _fill(self, index: int, colour: int) -> None:
        area = Lookup(filled_area(self.sketch.strokes, index, self.sketch.width))
        viewport = self.viewport
        middles = [viewport.to_canvas(col, 0)[0] for col in range(viewport.cols)]
        for row in range(viewport.rows):
            y = viewport.to_canvas(0, row)[1]
            for col, x in enumerate(middles):
                if area.covers(x, y):
                    self._fills.put(row * viewport.cols + col, colour)

    def _erase(self, piece: Piece, radius: float) -> None:
        cols, rows = self.viewport.cols, self.viewport.rows
        scale = cols / self.viewport.width
        start, end = piece.points
        for row, left, right in sweep(start, end, radius, HEIGHT / rows):
            if 0 <= row < rows:
                first, last = ceil(left * scale - 0.5), floor(right * scale - 0.5)
                for cell in range(row * cols + max(first, 0), row * cols + min(last + 1, cols)):
                    self._lines.cells.put(cell, None)
                    self._fills.put(cell, None)

    def _refresh(self) -> set[Position]:
        changed = set()
        for cell in self._touched:
            look = self._lines.look(cell)
            if look is None:
                colour = self._fills.values[cell]
                look = BLANK if colour is None else (self._lines.textures[colour], colour, None)
            row, col = divmod(cell, self.viewport.cols)
            if self._rows[row][col] != look:
                self._rows[row][col] = look
                changed.add((col, row))
        self._touched.clear()
        return changed


def _shared_length(painted: Sequence[T], current: Sequence[T]) -> int:
    """Both only ever change at the end, so the last shared object settles all before it."""
    length = min(len(painted), len(current))
    while length and painted[length - 1] is not current[length - 1]:
        length -= 1
    return length

"""A sketch as terminal cells, kept up to date by painting only what is new."""

import sys
from collections.abc import Sequence
from itertools import compress, count, repeat
from operator import ne
from typing import Literal, NamedTuple, get_args

from partygames.sketch.ascii_ink import AsciiInk
from partygames.sketch.brush import CellInk
from partygames.sketch.dots import BlockInk, BrailleInk
from partygames.sketch.fills import FillBrush
from partygames.sketch.painter import Painter
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Cell as Cell
from partygames.sketch.viewport import Position, Viewport
from partygames.sketch.work import Job, advance, finish

Ink = Literal["ascii", "blocks", "braille"]
INKS: tuple[Ink, ...] = get_args(Ink)
BLANK: Cell = (" ", 0, None)
SLICE = 8_000  # a limit that keeps an update to about 10 ms
_LOOKS_KEPT = 20_000

_INKS: dict[Ink, type[CellInk]] = {"ascii": AsciiInk, "blocks": BlockInk, "braille": BrailleInk}


class _Row(NamedTuple):
    cells: bytes
    looks: list[Cell]


class Raster:
    """It starts out showing the sketch as it is, or blank if `paint` is false.

    A heavy sketch takes seconds to paint. So in an event loop, make the raster with
    `paint=False`, and call `update(SLICE)` between other work for as long as it `is_behind`.
    """

    def __init__(self, sketch: Sketch, viewport: Viewport, ink: Ink, *, paint: bool = True) -> None:
        self.sketch = sketch
        self.viewport = viewport
        self.ink = ink
        self._ink = _INKS[ink](viewport)
        self._painter = Painter(self._ink, FillBrush(sketch, self._ink).paint)
        self._looks = _Looks(self._ink)
        blank = _Row(bytes(self._ink.row_size), [BLANK] * viewport.cols)
        self._rows = [blank] * viewport.rows
        # Each row as it was before, and where the two differ, so that going back is quick.
        self._earlier: list[tuple[_Row, set[Position]]] = [(blank, set())] * viewport.rows
        self._ops_shown = 0
        if paint:
            self.update()

    @property
    def is_behind(self) -> bool:
        """Whether the sketch has ops that the rows do not show yet."""
        return self._ops_shown != len(self.sketch.ops)

    def row(self, y: int) -> Sequence[Cell]:
        return self._rows[y].looks

    def update(self, limit: int | None = None) -> set[Position]:
        """Catch up with the sketch, and return the cells whose look changed.

        With a `limit`, stop after about that much work (see `work.py`). The rows keep the old
        picture until the new one is painted, and then take it on from the top down.
        """
        changed: set[Position] = set()
        if self.is_behind:
            job = self._catch_up(changed)
            if limit is None:
                finish(job)
            else:
                advance(job, limit)
        return changed

    def _catch_up(self, changed: set[Position]) -> Job[None]:
        strokes, size = self.sketch.strokes, self._ink.row_size
        sheet = yield from self._painter.paint(strokes, len(strokes), self.sketch.growing_stroke)
        for y, row in enumerate(self._rows):
            if not sheet.cells.startswith(row.cells, y * size):
                self._looks.misses = 0
                differences = self._show(y, bytes(sheet.cells[y * size : (y + 1) * size]))
                changed |= differences
                yield (self.viewport.cols + 3 * len(differences)) // 5 + 20 * self._looks.misses
        self._ops_shown = len(self.sketch.ops)

    def _show(self, y: int, cells: bytes) -> set[Position]:
        old = self._rows[y]
        new, differences = self._earlier[y]
        if new.cells != cells:
            codes = memoryview(cells).cast("I" if self._ink.depth == 4 else "Q").tolist()
            new = _Row(cells, list(map(self._looks.__getitem__, codes)))
            differences = set(zip(compress(count(), map(ne, old.looks, new.looks)), repeat(y)))
        self._rows[y], self._earlier[y] = new, (old, differences)
        return differences


class _Looks(dict[int, Cell]):
    """The look of each cell met so far, by its bytes as one number."""

    def __init__(self, ink: CellInk) -> None:
        self._ink = ink
        self.misses = 0

    def __missing__(self, code: int) -> Cell:
        if len(self) == _LOOKS_KEPT:
            self.clear()
        self.misses += 1
        cell = code.to_bytes(self._ink.depth, sys.byteorder)
        look = self[code] = self._ink.look(cell) or self._ink.fill_look(cell) or BLANK
        return look

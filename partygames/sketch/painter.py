"""Paints strokes on a sheet, starting from the furthest point that is still good.

A stroke always lies on the same strokes, whatever is undone, redone or cleared. So a sheet that
was painted up to some stroke is good whenever that stroke is on the pad.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from partygames.sketch.brush import Brush, Sheet
from partygames.sketch.ops import UNSIZED
from partygames.sketch.path import Piece, path_of
from partygames.sketch.sketch import Stroke
from partygames.sketch.work import Job

SHEETS_KEPT = 40
WORTH_KEEPING = 2_000  # less work than this is simply done again


@dataclass(eq=False, slots=True)
class Stage:
    """A sheet with `count` strokes on it, of which the last may be unfinished."""

    sheet: Sheet
    count: int = 0
    stroke: Stroke | None = None  # the last
    steps: int = 0  # how many of its pieces are painted, or of a fill's rows
    is_whole: bool = True
    base: "Stage | None" = None  # the kept stage that this one was painted from
    cost: int = 0  # the work done since that one
    used: int = 0  # when it was last wanted


FillPainter = Callable[[Stage, Stroke], Job[None]]


class Painter:
    """Without `fill`, it leaves fills out."""

    def __init__(self, brush: Brush, fill: FillPainter | None = None) -> None:
        self._brush = brush
        self._fill = fill
        self._stage = Stage(brush.blank())
        self._kept: list[Stage] = []
        self._clock = 0

    def paint(
        self, strokes: Sequence[Stroke], count: int, growing: Stroke | None = None
    ) -> Job[Sheet]:
        """The sheet with the first `count` strokes, to be read before the next call.

        The job may be dropped after any step, and a new one goes on from there.
        """
        self._go_to_furthest(strokes, count)
        while True:
            stage = self._stage
            if stage.stroke and not stage.is_whole:
                for cost in self._paint_stroke(stage, stage.stroke, stage.stroke is growing):
                    stage.cost += cost
                    yield cost
                if stage.stroke is growing:
                    return self._with_loose_end(stage, stage.stroke)
            if stage.count == count:
                return stage.sheet
            if stage.cost >= WORTH_KEEPING:
                self._keep(stage)
                stage = self._go_on_from(stage)
            stage.stroke, stage.steps, stage.is_whole = strokes[stage.count], 0, False
            stage.count += 1

    def _paint_stroke(self, stage: Stage, stroke: Stroke, is_growing: bool) -> Job[None]:
        """As much of the stroke as can no longer change."""
        if stroke.tool != "fill":
            path = path_of(stroke)
            yield from path.follow()
            for index in range(stage.steps, path.settled if is_growing else len(path)):
                cost = self._paint_piece(stage.sheet, stroke, path.piece(index))
                stage.steps += 1
                yield cost
        elif self._fill:
            yield from self._fill(stage, stroke)
        if not is_growing:
            self._brush.lift(stage.sheet)
            stage.is_whole = True
            yield 25

    def _with_loose_end(self, stage: Stage, stroke: Stroke) -> Sheet:
        sheet, path = stage.sheet.copy(), path_of(stroke)
        for index in range(stage.steps, len(path)):
            self._paint_piece(sheet, stroke, path.piece(index))
        self._brush.lift(sheet)
        return sheet

    def _paint_piece(self, sheet: Sheet, stroke: Stroke, piece: Piece) -> int:
        if stroke.tool == "eraser":
            return self._brush.erase(sheet, piece, stroke.radius)
        radius = 0 if stroke.size == UNSIZED else stroke.radius
        return self._brush.draw(sheet, piece, stroke.colour, radius)

    def _go_to_furthest(self, strokes: Sequence[Stroke], count: int) -> None:
        in_hand = self._stage
        good = [
            stage
            for stage in (in_hand, *self._kept)
            if stage.count <= count
            and (not stage.count or strokes[stage.count - 1] is stage.stroke)
        ]
        best = max(good, key=lambda stage: (stage.count, stage.is_whole, stage.steps), default=None)
        if best is in_hand:
            return
        if best:
            self._go_on_from(best)
        else:
            self._stage = Stage(self._brush.blank())
        if in_hand.cost:  # for a redo, or the undoing of a clear
            self._keep(in_hand)

    def _go_on_from(self, kept: Stage) -> Stage:
        kept.used = self._clock
        self._stage = Stage(
            kept.sheet.copy(), kept.count, kept.stroke, kept.steps, kept.is_whole, base=kept
        )
        return self._stage

    def _keep(self, stage: Stage) -> None:
        """Makes room by dropping the stage that saves the least work for its age."""
        self._clock += 1
        stage.used = self._clock
        if len(self._kept) == SHEETS_KEPT:
            dropped = min(self._kept, key=lambda old: old.cost / (self._clock - old.used))
            self._kept.remove(dropped)
            for later in (*self._kept, stage, self._stage):
                if later.base is dropped:
                    later.base = dropped.base
                    later.cost += dropped.cost
        self._kept.append(stage)

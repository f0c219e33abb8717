"""A sketch: the ops it has accepted, and the strokes that they leave on the pad."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple, Self

from partygames.sketch.ops import (
    COLOURS,
    GRAIN,
    HEIGHT,
    MAX_GRAIN,
    MAX_TIME,
    SHAPES,
    THICK,
    TOOLS,
    UNSIZED,
    WIDE,
    Begin,
    Clear,
    End,
    Extend,
    Op,
    Redo,
    Tool,
    Undo,
)

MAX_OPS = 50_000
MAX_FILLS = 300  # a fill costs far more to render than any other op
RESUME_REACH = 5  # in cell widths: how near the end of the one line a press must be to go on
FALSE_START_MS = 3000  # what is drawn this soon after a clear cannot have been guessed yet

# By size.
LINE_WIDTHS = (22, 16, 40, 120)  # in canvas units
ERASER_RADII = (2.4, 1.2, 2.4, 4.8)  # in cell widths: 2.4 is five columns by three rows


class Point(NamedTuple):
    x: int
    y: int
    ruled: bool = False


class Stroke:
    """One use of a tool. Only the last stroke of a sketch ever changes."""

    def __init__(self, begin: Begin) -> None:
        self.tool: Tool = begin.tool
        self.colour = begin.colour
        self.grain = begin.grain
        self.size = begin.size
        self.points = [Point(begin.x, begin.y)]

    @property
    def radius(self) -> float:
        """Of the pen or the eraser, in canvas units."""
        if self.tool == "eraser":
            return ERASER_RADII[self.size] * self.grain
        return LINE_WIDTHS[self.size] / 2

    def extend(self, point: Point) -> bool:
        last = self.points[-1]
        if (point.x, point.y) == (last.x, last.y):
            return False
        if self.tool in SHAPES:
            del self.points[1:]
        self.points.append(point)
        return True


class _Cleared(NamedTuple):
    strokes: list[Stroke]
    at: int  # the index of the op that cleared them


class Sketch:
    """With `one_line`, it takes a single pen stroke, which a press near its end continues."""

    def __init__(self, width: int = WIDE, one_line: bool = False) -> None:
        if not 0 < width <= WIDE:
            raise ValueError(f"A sketch is 1 to {WIDE} units wide, not {width}.")
        self.width = width
        self.one_line = one_line
        self.ops: list[Op] = []
        self._strokes: list[Stroke] = []
        self._cleared: list[_Cleared] = []
        self._undone: list[Stroke | Clear] = []
        self._open: Stroke | None = None
        self._fills = 0

    @classmethod
    def from_ops(cls, ops: Iterable[Op], width: int = WIDE, one_line: bool = False) -> Self:
        sketch = cls(width, one_line)
        for op in ops:
            sketch.apply(op)
        return sketch

    @property
    def strokes(self) -> Sequence[Stroke]:
        """What is on the pad now, oldest first, the open stroke included."""
        return self._strokes

    @property
    def open_stroke(self) -> Stroke | None:
        return self._open

    @property
    def growing_stroke(self) -> Stroke | None:
        """The stroke that may still change: the open one, or the one line, which can be resumed."""
        return self._strokes[0] if self.one_line and self._strokes else self._open

    @property
    def is_blank(self) -> bool:
        """Whether no stroke has put ink down. Ink that was rubbed out still counts."""
        return not _marks(self._strokes)

    @property
    def is_full(self) -> bool:
        return len(self.ops) >= MAX_OPS

    @property
    def can_undo(self) -> bool:
        return not self.one_line and not self.is_full and bool(self._strokes or self._cleared)

    @property
    def can_redo(self) -> bool:
        return not self.is_full and bool(self._undone)

    def ops_worth_keeping(self) -> tuple[Op, ...]:
        """The picture for the gallery; no ops if there is none.

        A guess takes a moment to type. So if the pad was cleared, and has since stayed blank or
        had only a false start, it is the picture from before that.
        """
        strokes, end = self._strokes, len(self.ops)
        for earlier, at in reversed(self._cleared):
            is_brief = self.ops[end - 1].t - self.ops[at].t < FALSE_START_MS
            if _marks(strokes) and not (is_brief and _marks(strokes) < _marks(earlier)):
                break
            strokes, end = earlier, at
        return tuple(self.ops[:end]) if _marks(strokes) else ()

    def allows(self, tool: Tool) -> bool:
        return tool == "pen" if self.one_line else tool in TOOLS

    def apply(self, op: Op) -> bool:
        """Accept the op, or return False and change nothing."""
        if not 0 <= op.t <= MAX_TIME or (self.is_full and not isinstance(op, End)):
            return False
        match op:
            case Extend():
                accepted = self._extend(op)
            case Begin():
                accepted = self._begin(op)
            case End():
                accepted = self._open is not None
                self._open = None
            case Undo():
                accepted = self._undo()
            case Redo():
                accepted = self._redo()
            case Clear():
                accepted = self._clear()
        if accepted:
            self.ops.append(op)
        return accepted

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < HEIGHT

    def _begin(self, op: Begin) -> bool:
        if not (
            self.allows(op.tool)
            and self._holds(op.x, op.y)
            and 0 <= op.colour < len(COLOURS)
            and UNSIZED <= op.size <= THICK
            and 0 < op.grain <= MAX_GRAIN
        ):
            return False
        if self.one_line and self._strokes:
            return self._resume(op)
        if op.tool == "fill":
            if self._fills >= MAX_FILLS:
                return False
            self._fills += 1
        stroke = Stroke(op)
        self._strokes.append(stroke)
        self._undone = []
        self._open = None if op.tool == "fill" else stroke
        return True

    def _resume(self, op: Begin) -> bool:
        line = self._strokes[0]
        end = line.points[-1]
        if hypot(op.x - end.x, op.y - end.y) > RESUME_REACH * max(op.grain, GRAIN):
            return False
        line.extend(Point(op.x, op.y))
        self._open = line
        return True

    def _extend(self, op: Extend) -> bool:
        return (
            self._open is not None
            and self._holds(op.x, op.y)
            and self._open.extend(Point(op.x, op.y, op.ruled))
        )

    def _undo(self) -> bool:
        if not self.can_undo:
            return False
        self._open = None
        if self._strokes:
            self._undone.append(self._strokes.pop())
        else:
            self._strokes = self._cleared.pop().strokes
            self._undone.append(Clear())
        return True

    def _redo(self) -> bool:
        if not self.can_redo:
            return False
        undone = self._undone.pop()
        if isinstance(undone, Stroke):
            self._strokes.append(undone)
        else:
            self._wipe()
        return True

    def _clear(self) -> bool:
        if self.one_line or not self._strokes:
            return False
        self._open = None
        self._undone = []
        self._wipe()
        return True

    def _wipe(self) -> None:
        self._cleared.append(_Cleared(self._strokes, len(self.ops)))
        self._strokes = []


def _marks(strokes: Iterable[Stroke]) -> int:
    return sum(stroke.tool != "eraser" for stroke in strokes)

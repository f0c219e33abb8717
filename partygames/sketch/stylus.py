"""Turns mouse events and keys, given in cells, into ops."""

from collections.abc import Callable
from typing import Literal

from partygames.sketch.ops import (
    COLOURS,
    MEDIUM,
    SIZES,
    Begin,
    Clear,
    End,
    Extend,
    Op,
    Redo,
    Tool,
    Undo,
)
from partygames.sketch.sketch import Sketch, Stroke
from partygames.sketch.viewport import Position, Viewport

LONG_STEPS_PER_HEIGHT = 6

Grip = Literal["button", "latch", "keys"]  # what holds the pen down


class Stylus:
    """`emit` must apply the op to the sketch before it returns, or drop it.

    `shared` is for a pane in which several people's mice arrive as one.
    """

    def __init__(
        self,
        sketch: Sketch,
        viewport: Viewport,
        emit: Callable[[Op], None],
        shared: bool = False,
    ) -> None:
        self.sketch = sketch
        self.viewport = viewport
        self.shared = shared
        self.tool: Tool = "pen"
        self.colour = 0
        self.size = MEDIUM
        self.keyboard = False
        self.latched = False
        self._emit = emit
        # Kept on the canvas, so that a resize leaves the cursor where it was in the drawing.
        self._at = viewport.to_canvas(viewport.cols // 2, viewport.rows // 2)
        self._stroke: Stroke | None = None
        self._grip: Grip = "button"

    @property
    def cursor(self) -> Position:
        return self.viewport.to_cell(*self._at)

    @property
    def down(self) -> bool:
        return self._stroke is not None and self._stroke is self.sketch.open_stroke

    def press(self, col: int, row: int) -> None:
        if not self.viewport.contains(col, row):
            # That button's drag must not carry on a stroke whose release was lost.
            if self._held_by("button"):
                self._end()
            return
        self._point_at(col, row)
        if self.latched:
            self._extend()
            self.lift()
        else:
            self._end()
            self._begin("button")

    def move(self, col: int, row: int, held: bool) -> None:
        if self._held_by("button"):
            if held:
                self._point_at(col, row)
                self._extend()
            elif not self.shared:
                self._end()  # the release was lost
                self._hover(col, row)
        elif self._held_by("latch"):
            self._point_at(col, row)
            self._extend()
        elif not self.down:
            self._hover(col, row)

    def release(self, col: int, row: int) -> None:
        if self._held_by("button"):
            self._point_at(col, row)
            self._extend()
            self._end()

    def toggle_latch(self) -> bool:
        """Make plain movement draw, or stop it. Returns whether the pen is now latched."""
        if self.latched:
            self.lift()
        elif not self.shared and self.tool != "fill":
            self.latched = True
            if self.down:
                self._grip = "latch"
            else:
                self._begin("latch")
        return self.latched

    def step(self, dx: int, dy: int, long: bool = False) -> None:
        """Move the cursor by key; dx and dy are each -1, 0 or 1."""
        rows = max(2, round(self.viewport.rows / LONG_STEPS_PER_HEIGHT)) if long else 1
        # Two columns are as long as one row. Only a short sideways step moves a single column.
        across, down = (2 * dx, dy) if long or dy else (dx, 0)
        col, row = self.cursor
        # A diagonal stops at the edge rather than bend along it.
        fits = self.viewport.contains
        while rows > 1 and dx and dy and not fits(col + across * rows, row + down * rows):
            rows -= 1
        self._at = self.viewport.to_canvas(col + across * rows, row + down * rows)
        self.keyboard = True
        self._extend(ruled=True)

    def toggle_pen(self) -> None:
        """Put the pen down or lift it; anchor or finish a shape; fill."""
        self.keyboard = True
        if self.down or self.latched:
            self.lift()
            return
        if self.sketch.one_line and self.sketch.strokes:
            end = self.sketch.strokes[0].points[-1]
            self._at = end.x, end.y
        self._begin("keys")

    def select(self, tool: Tool) -> bool:
        if not self.sketch.allows(tool):
            return False
        if tool != self.tool:
            self.lift()
            self.tool = tool
        return True

    def set_colour(self, index: int) -> None:
        if not 0 <= index < len(COLOURS):
            raise ValueError(f"There is no colour {index}; they run from 0 to {len(COLOURS) - 1}.")
        if index != self.colour:
            self.colour = index
            self._change_pen()

    def set_size(self, size: int) -> None:
        if size not in SIZES:
            raise ValueError(f"There is no size {size}; they run from {SIZES[0]} to {SIZES[-1]}.")
        if size != self.size:
            self.size = size
            self._change_pen()

    def undo(self) -> None:
        if self.sketch.can_undo:
            self.lift()
            self._emit(Undo())

    def redo(self) -> None:
        if self.sketch.can_redo:
            self.lift()
            self._emit(Redo())

    def clear(self) -> None:
        if self.sketch.strokes and not self.sketch.one_line:
            self.lift()
            self._emit(Clear())

    def lift(self) -> None:
        """End any stroke and let go of the latch."""
        self.latched = False
        self._end()

    def _change_pen(self) -> None:
        """A pen that is down goes on in its new colour or size, but one line keeps its own."""
        if self.down and self.tool == "pen" and not self.sketch.one_line:
            self._end()
            self._begin(self._grip)

    def _held_by(self, grip: Grip) -> bool:
        return self.down and self._grip == grip

    def _point_at(self, col: int, row: int) -> None:
        self._at = self.viewport.to_canvas(col, row)
        self.keyboard = False

    def _hover(self, col: int, row: int) -> None:
        # In a shared pane it may be anybody's mouse, which must not drag the cursor away.
        if self.shared or not self.viewport.contains(col, row):
            return
        self._point_at(col, row)
        if self.latched:  # still waiting to come near the end of the one line
            self._begin("latch")

    def _begin(self, grip: Grip) -> None:
        accepted = len(self.sketch.ops)
        x, y = self.viewport.to_canvas(*self.cursor)
        self._emit(Begin(self.tool, self.colour, x, y, self.viewport.grain, size=self.size))
        self._stroke = self.sketch.open_stroke if len(self.sketch.ops) > accepted else None
        self._grip = grip

    def _extend(self, ruled: bool = False) -> None:
        if self._stroke and self.down and self._stroke.points[-1][:2] != self._at:
            self._emit(Extend(*self._at, ruled))

    def _end(self) -> None:
        if self.down:
            self._emit(End())
        self._stroke = None

"""Drawing on a pad, by mouse or by keys.

No key here is a digit, Enter or `s`, so a slip cannot end a round or show a prompt.
"""

from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.message import Message

from partygames.core.house_rules import Section
from partygames.core.translation import marked, tr
from partygames.sketch.ops import SIZES, TOOLS, Op, Tool
from partygames.sketch.raster import Ink
from partygames.sketch.sketch import Sketch
from partygames.sketch.stylus import Stylus
from partygames.ui.pad.toolbar import TOOL_KEYS, toolbar
from partygames.ui.pad.view import PAINTS, PadView, choose_ink, ink_for, next_ink
from partygames.ui.session import Session
from partygames.ui.widgets.label import Span

_WAYS = {
    "left,h": (-1, 0), "right,l": (1, 0), "up,k": (0, -1), "down,j": (0, 1),
    "y": (-1, -1), "u": (1, -1), "b": (-1, 1), "n": (1, 1),
}  # fmt: skip
_LEFT_BUTTON = 1
_ONE_LINE = marked("One line: the pen only, with no undo.")

GUIDE = Section(
    marked("Drawing"),
    (
        marked(
            "Drag to draw. On a trackpad, m latches the pen down, so that plain movement draws; m "
            "or a click lifts it."
        ),
        marked(
            "By keyboard: the arrows or h j k l move, y u b n go diagonally, and Shift takes long "
            "steps. Space puts the pen down and lifts it. For a line, box or oval, press Space at "
            "one corner and again at the other."
        ),
        marked(
            "c changes the colour, and w the size of the pen and the eraser. i switches this "
            "screen's ink between ASCII, half blocks and braille."
        ),
    ),
)


def _shifted(keys: str) -> str:
    return ",".join(key.upper() if len(key) == 1 else f"shift+{key}" for key in keys.split(","))


class DrawingPad(PadView, can_focus=True):
    DEFAULT_CLASSES = "-drawing"
    BINDINGS = [
        *(Binding(keys, f"step{way}", show=False) for keys, way in _WAYS.items()),
        *(
            Binding(_shifted(keys), f"step{(*way, True)}", show=False)
            for keys, way in _WAYS.items()
        ),
        *(
            Binding(keys, f"tool('{tool}')", label, show=False, key_display=face)
            for tool, (keys, face, label) in TOOL_KEYS.items()
        ),
        Binding("space", "pen", marked("Pen down or up"), show=False),
        Binding("m", "latch", marked("Latch the pen"), show=False),
        Binding("tab", "next_tool", marked("Next tool"), show=False),
        Binding("c", "turn_colour(1)", marked("Next colour"), show=False),
        Binding("C", "turn_colour(-1)", show=False),
        Binding("w", "next_size", marked("Next size"), show=False),
        Binding("z,ctrl+z,backspace", "edit('undo')", marked("Undo a stroke"), show=False),
        Binding("Z,ctrl+y", "edit('redo')", marked("Redo a stroke"), show=False),
        Binding("x", "edit('clear')", marked("Clear the pad"), show=False),
        Binding("i", "ink", marked("Ink"), show=False),
    ]

    class Changed(Message):
        """The toolbar is out of date, and there may be something to tell the picturist."""

        def __init__(self, notice: str = "") -> None:
            super().__init__()
            self.notice = notice

    def __init__(self, session: Session, sketch: Sketch, sent: Callable[[Op], object]) -> None:
        """`sent` hears of each op once it is on the sketch."""
        super().__init__(session)
        self.sketch, self._sent = sketch, sent
        self.is_frozen = False
        self.keeps_the_mouse = False  # A picturist who is not looking will miss the pad.
        self.stylus = Stylus(sketch, self.viewport, self._emit, shared=session.where.in_tmux)

    def on_resize(self) -> None:
        if self.size.area and self.stylus.viewport.cols == 1:  # It has its first real size.
            self.stylus = Stylus(self.sketch, self.viewport, self._emit, self.stylus.shared)
        self.stylus.viewport = self.viewport

    def show(self, sketch: Sketch, hides_ink: bool = False) -> None:
        self.stylus.sketch = sketch
        super().show(sketch, hides_ink)

    def toolbar(self, width: int) -> list[Span]:
        """For a `Label` on a `PadScreen`, which passes its clicks on."""
        session = self.session
        ink = ink_for(session, self.sketch)
        return toolbar(self.stylus, ink, session.depth != "none", session.ascii_only, width)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        if event.button == _LEFT_BUTTON:
            self.capture_mouse()
            self.stylus.press(*self._cell_at(event))
            self._follow()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()
        self.stylus.move(*self._cell_at(event), held=bool(event.button))
        self._follow(toolbar=False)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()
        self.stylus.release(*self._cell_at(event))
        if not self.keeps_the_mouse:
            self.release_mouse()
        self._follow()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # With the mouse captured, it may lie on a button outside the pad.
        event.stop()

    def action_step(self, dx: int, dy: int, long: bool = False) -> None:
        self.stylus.step(dx, dy, long)
        self._follow(toolbar=False)

    def action_pen(self) -> None:
        self.stylus.toggle_pen()
        self._follow()

    def action_tool(self, tool: Tool) -> None:
        self._follow("" if self.stylus.select(tool) else tr(_ONE_LINE))

    def action_next_tool(self) -> None:
        self.action_tool(TOOLS[(TOOLS.index(self.stylus.tool) + 1) % len(TOOLS)])

    def action_colour(self, index: int) -> None:
        self.stylus.set_colour(index % len(PAINTS))
        self._follow()

    def action_turn_colour(self, by: int) -> None:
        self.action_colour(self.stylus.colour + by)

    def action_size(self, size: int) -> None:
        self.stylus.set_size(size)
        self._follow()

    def action_next_size(self) -> None:
        self.action_size(SIZES[(SIZES.index(self.stylus.size) + 1) % len(SIZES)])

    def action_edit(self, edit: str) -> None:
        {"undo": self.stylus.undo, "redo": self.stylus.redo, "clear": self.stylus.clear}[edit]()
        self._follow(tr(_ONE_LINE) if self.sketch.one_line else "")

    def action_latch(self) -> None:
        if self.stylus.shared:
            self._follow(tr("Everybody's mouse arrives as one here. Latch in your own seat."))
        elif self.stylus.toggle_latch():
            self._follow(tr("The pen is latched: moving the mouse draws. Click, or m, to lift it."))
        else:
            self._follow()

    def action_ink(self) -> None:
        notice = next_ink(self.session, self.sketch)
        self._follow(notice if self.session.ascii_only else "")  # The toolbar shows the ink.

    def action_choose_ink(self, ink: Ink) -> None:
        choose_ink(self.session, ink)
        self._follow()

    def _cell_at(self, event: events.MouseEvent) -> tuple[int, int]:
        corner = self.region.offset + self.paper.offset
        return event.screen_x - corner.x, event.screen_y - corner.y

    def _follow(self, notice: str = "", toolbar: bool = True) -> None:
        stylus = self.stylus
        self.move_mark((stylus.cursor, "@" if stylus.down else "+") if stylus.keyboard else None)
        self.catch_up()
        if toolbar:
            self.post_message(self.Changed(notice))

    def _emit(self, op: Op) -> None:
        if not self.is_frozen and self.sketch.apply(op):
            self._sent(op)
        elif self.sketch.is_full:
            self.post_message(self.Changed(tr("The pad is full: it takes no more strokes.")))

"""Drawing on an easel, by mouse or by keys.

No key here is a digit, Enter or `s`, so a slip cannot end a round or show a prompt.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.geometry import Region

from partygames.sketch.ops import TOOLS, Op, Tool
from partygames.sketch.sketch import Sketch
from partygames.sketch.stylus import Stylus
from partygames.sketch.viewport import Viewport
from partygames.ui.kit.keys import ARROWS, Key
from partygames.ui.kit.surface import Action, Surface
from partygames.ui.pad.easel import PAINTS, Easel, ink_key
from partygames.ui.page import Gesture, Page, Section

_TOOLS: dict[Tool, tuple[str, str]] = {
    "pen": (".", "Pen"),
    "line": ("/", "Line"),
    "box": ("[ ]", "Box"),
    "ellipse": ("o", "Oval"),
    "fill": ("=", "Fill"),
    "eraser": ("-", "Erase"),
}
_SHORT = ARROWS | {
    "h": (-1, 0), "l": (1, 0), "k": (0, -1), "j": (0, 1),
    "y": (-1, -1), "u": (1, -1), "b": (-1, 1), "n": (1, 1),
}  # fmt: skip
_LONG = {key.upper() if len(key) == 1 else f"shift+{key}": way for key, way in _SHORT.items()}
_ONE_LINE = "One line: the pen only, with no undo."

GUIDE: Section = (
    "Drawing",
    (
        "Drag to draw. On a trackpad, m latches the pen down, so that plain movement draws; m or "
        "a click lifts it.",
        "By keyboard: the arrows or h j k l move, y u b n go diagonally, and Shift takes long "
        "steps. Space puts the pen down and lifts it. For a line, box or oval, press Space at one "
        "corner and again at the other.",
        "i switches the ink between ASCII, half blocks and braille.",
    ),
)


class Drawing:
    def __init__(self, page: Page, sketch: Sketch, sent: Callable[[Op], object]) -> None:
        """`sent` hears of each op once it is on the sketch."""
        self._page = page
        self._sent = sent
        self.easel = Easel(page.session)
        self.is_frozen = False
        viewport = Viewport.fit(sketch.width, 76, 18)
        self.stylus = Stylus(sketch, viewport, self._emit, shared=page.session.where.in_tmux)

    def take_key(self, key: str) -> bool:
        way = _SHORT.get(key) or _LONG.get(key)
        if way:
            self.stylus.step(*way, long=key in _LONG)
        return way is not None

    def take_mouse(self, gesture: Gesture, x: int, y: int) -> None:
        stylus, paper = self.stylus, self.easel.paper
        before = (stylus.keyboard, stylus.latched, self._page.message)
        if gesture == "press":
            self._page.message = None  # It stands where the toolbar does.
            stylus.press(x - paper.x, y - paper.y)
        elif gesture == "release":
            stylus.release(x - paper.x, y - paper.y)
        else:
            stylus.move(x - paper.x, y - paper.y, held=gesture == "drag")
        self.easel.catch_up()
        if before != (stylus.keyboard, stylus.latched, self._page.message):
            self._page.session.host.touch()

    def pen_keys(self) -> list[Key]:
        """Those that belong in the footer."""
        stylus = self.stylus
        down = "Lift" if stylus.down else "Draw"
        shape = "Finish" if stylus.down else "Corner"
        space = {"pen": down, "eraser": down, "fill": "Fill"}.get(stylus.tool, shape)
        return [
            Key("space", space, stylus.toggle_pen),
            Key("m", "Unlatch" if stylus.latched else "Latch", self._latch, not stylus.shared),
        ]

    def other_keys(self) -> list[Key]:
        """Those that the toolbar shows, and those that only the help page does."""
        keys = [
            *self._tool_keys(),
            Key("c", "Next colour", partial(self._turn_colour, 1)),
            Key("C", "", partial(self._turn_colour, -1)),
            *self._edit_keys(),
            Key("tab", "Next tool", self._next_tool),
            Key("hjkl", "Move, as the arrows do"),
            Key("yubn", "Move diagonally"),
            Key("shift", "With a move: long step"),
        ]
        return [replace(key, in_footer=False) for key in keys]

    def paint(self, surface: Surface, area: Region) -> Region:
        stylus = self.stylus
        stylus.viewport = self.easel.place(area, stylus.sketch)
        mark = "@" if stylus.down else "+"
        self.easel.cursor = (stylus.cursor, mark) if stylus.keyboard else None
        return self.easel.paint(surface, area, stylus.sketch)

    def paint_toolbar(self, surface: Surface, area: Region) -> None:
        look, gap = surface.look, 1 if area.width < 100 else 2
        x = area.x + max(0, (area.width - (80 if gap == 1 else 100)) // 2)
        for tool, key in zip(TOOLS, self._tool_keys(), strict=True):
            if key.live:
                drawn = key.paint(surface, Region(x, area.y, 10, 1), "panel")
                if tool == self.stylus.tool:
                    surface.put(x, area.y, f"{key.face} {key.label}", look.chip("cursor"))
                x = drawn.right + gap
        coloured = look.depth != "none"
        x = surface.put(x, area.y, "c " * coloured, look.text("accent", "panel", bold=True))
        for index, paint in enumerate(PAINTS if coloured else ()):
            swatch = ("●" if index == self.stylus.colour else " ").ljust(gap)
            surface.button(Region(x, area.y, gap, 1), partial(self.stylus.set_colour, index))
            x = surface.put(x, area.y, swatch, look.ink("black", paint, False))
        for key in self._edit_keys():
            if key.live:
                rest = Region(x + gap, area.y, area.right - x - gap, 1)
                x = key.paint(surface, rest, "panel").right

    def _tool_keys(self) -> list[Key]:
        return [
            Key(names, label, partial(self._select, tool), self.stylus.sketch.allows(tool))
            for tool, (names, label) in _TOOLS.items()
        ]

    def _edit_keys(self) -> list[Key]:
        stylus, free = self.stylus, not self.stylus.sketch.one_line

        def edit(action: Action) -> Action:
            return action if free else partial(self._page.warn, _ONE_LINE)

        return [
            Key("z ctrl+z backspace", "Undo", edit(stylus.undo), free),
            Key("Z ctrl+y", "Redo", edit(stylus.redo), free),
            Key("x", "Clear", edit(stylus.clear), free),
            ink_key(self._page),
        ]

    def _select(self, tool: Tool) -> None:
        if not self.stylus.select(tool):
            self._page.warn(_ONE_LINE)

    def _next_tool(self) -> None:
        self._select(TOOLS[(TOOLS.index(self.stylus.tool) + 1) % len(TOOLS)])

    def _turn_colour(self, by: int) -> None:
        self.stylus.set_colour((self.stylus.colour + by) % len(PAINTS))

    def _latch(self) -> None:
        if self.stylus.shared:
            self._page.warn("Everybody's mouse arrives as one here. Latch in your own seat.")
        elif self.stylus.toggle_latch():
            self._page.say("The pen is latched: moving the mouse draws. Click, or m, to lift it.")

    def _emit(self, op: Op) -> None:
        sketch = self.stylus.sketch
        if not self.is_frozen and sketch.apply(op):
            self._sent(op)
        elif sketch.is_full:
            self._page.warn("The pad is full: it takes no more strokes.")
            self._page.session.host.touch()

"""Our colours: as a Textual theme, as styles for painted widgets, and fitted to poor terminals."""

from functools import cache, lru_cache
from typing import Literal

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter
from textual.theme import Theme
from textual.widget import Widget

from partygames.ui.text import as_ascii

Depth = Literal["full", "sixteen", "none"]

# As a ground, and as ink on a dark ground. All are among xterm's 256, so tmux shows the same.
_SHADES = {
    "page": ("#121212", "#121212"),
    "panel": ("#262626", "#262626"),
    "line": ("#585858", "#585858"),
    "plain": ("#e4e4e4", "#eeeeee"),
    "quiet": ("#a8a8a8", "#a8a8a8"),
    "accent": ("#ffd75f", "#ffd75f"),
    "red": ("#d70000", "#ff5f5f"),
    "orange": ("#ff8700", "#ff8700"),
    "yellow": ("#d7af00", "#ffd700"),
    "green": ("#5faf5f", "#87d787"),
    "cyan": ("#5fd7d7", "#5fd7d7"),
    "blue": ("#005fd7", "#5fafff"),
    "magenta": ("#d787d7", "#d787d7"),
    "brown": ("#af5f00", "#af5f00"),
    "grey": ("#808080", "#808080"),
    "pink": ("#ff87af", "#ff87af"),
    "skin": ("#d7af87", "#d7af87"),
    "sand": ("#af875f", "#d7af87"),
    "black": ("#000000", "#ffffff"),
}
RAINBOW = ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")
_DARK = ("page", "panel", "black")
_NEEDS_WHITE = (*_DARK, "red", "blue", "brown", "line")
# Sixteen colours name both text and ground, so that a light terminal reads as well as a dark one.
_SIXTEEN = {
    "#121212": "black", "#262626": "black", "#000000": "black", "#585858": "bright_black",
    "#e4e4e4": "white", "#a8a8a8": "white", "#eeeeee": "bright_white", "#ffffff": "bright_white",
    "#ffd75f": "bright_yellow", "#d70000": "red", "#ff5f5f": "bright_red", "#ff8700": "yellow",
    "#d7af00": "yellow", "#ffd700": "bright_yellow", "#5faf5f": "green", "#87d787": "bright_green",
    "#5fd7d7": "bright_cyan", "#005fd7": "blue", "#5fafff": "bright_blue", "#af875f": "yellow",
    "#d7af87": "yellow", "#d787d7": "bright_magenta", "#af5f00": "yellow",
    "#808080": "bright_black", "#ff87af": "bright_magenta",
}  # fmt: skip
_BRIGHTEST_DARK_GROUND = 0x40


def ground(colour: str) -> str:
    return _SHADES[colour][0]


def ink(colour: str) -> str:
    return _SHADES[colour][1]


def ink_on(colour: str) -> str:
    return "#ffffff" if colour in _NEEDS_WHITE else "#000000"


THEME = Theme(
    name="partygames",
    primary=ink("accent"),
    accent=ink("accent"),
    error=ground("red"),
    foreground=ink("plain"),
    background=ground("page"),
    surface=ground("panel"),
    panel=ground("panel"),
    variables={
        **{f"ink-{name}": ink(name) for name in _SHADES},
        **{f"ground-{name}": ground(name) for name in _SHADES},
        **{f"on-{name}": ink_on(name) for name in _SHADES},
        "block-cursor-background": ground("accent"),
        "block-cursor-foreground": ink_on("accent"),
        "block-cursor-blurred-background": ground("quiet"),
        "block-cursor-blurred-foreground": ink_on("quiet"),
        "input-cursor-background": ground("accent"),
        "input-cursor-foreground": ink_on("accent"),
        "input-selection-background": ground("blue"),
        "footer-key-foreground": ink("accent"),
        "scrollbar": ink("quiet"),
        "scrollbar-background": ground("panel"),
    },
)


@cache
def text(colour: str = "plain", on: str = "page", bold: bool = False) -> Style:
    return Style(color=ink(colour), bgcolor=ground(on), bold=bold or None)


@cache
def solid(colour: str) -> Style:
    return Style(color=ink_on(colour), bgcolor=ground(colour), bold=True)


class TerminalFit(LineFilter):
    """Suits every cell, of borders and scrollbars too, to the terminal's colours and glyphs."""

    def __init__(self, depth: Depth, ascii_only: bool) -> None:
        super().__init__()
        self.depth = depth
        self.ascii_only = ascii_only

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [
            Segment(
                as_ascii(each.text) if self.ascii_only else each.text,
                each.style and _fitted(each.style, self.depth),
            )
            for each in segments
        ]


def fit_of(widget: Widget) -> TerminalFit:
    """The app's, which says what this terminal can show."""
    (fit,) = widget.app.get_line_filters()
    assert isinstance(fit, TerminalFit)
    return fit


@lru_cache(maxsize=1024)
def _fitted(style: Style, depth: Depth) -> Style:
    if depth == "none":
        is_solid = style.bgcolor and max(style.bgcolor.get_truecolor()) > _BRIGHTEST_DARK_GROUND
        return style + Style(color="default", bgcolor="default", reverse=bool(is_solid) or None)
    color, bgcolor = (each and _nearest(each, depth) for each in (style.color, style.bgcolor))
    is_black = depth == "sixteen" and color is not None and color.number == 0
    # Many terminals show bold black as grey.
    return style + Style(color=color, bgcolor=bgcolor, bold=False if is_black else None)


def _nearest(color: Color, depth: Depth) -> Color:
    """Even a true-colour terminal gets a palette number, which takes half the bytes."""
    if depth == "full":
        return color.downgrade(ColorSystem.EIGHT_BIT)
    name = _SIXTEEN.get(color.triplet.hex) if color.triplet else None
    return Color.parse(name) if name else color.downgrade(ColorSystem.STANDARD)

"""Colours by name, for terminals with many colours, sixteen, or none."""

from functools import cache
from typing import Literal

from rich.style import Style

Depth = Literal["full", "sixteen", "none"]

# The full colours are all among xterm's 256, so tmux shows the same. The sixteen name both text
# and ground, so that a light terminal reads as well as a dark one.
_COLOURS = {
    "page": ("#121212", "black"),
    "panel": ("#262626", "black"),
    "paper": ("#262626", "black"),
    "line": ("#585858", "white"),
    "quiet": ("#a8a8a8", "white"),
    "text": ("#eeeeee", "bright_white"),
    "black": ("#000000", "black"),
    "white": ("#ffffff", "bright_white"),
    "card": ("#e4e4e4", "white"),
    "sand": ("#af875f", "yellow"),
    "accent": ("#ffd75f", "bright_yellow"),
    "cursor": ("#ffd700", "bright_green"),
    "red": ("#d70000", "red"),
    "orange": ("#ff8700", "magenta"),
    "yellow": ("#ffd700", "yellow"),
    "green": ("#5faf5f", "green"),
    "cyan": ("#5fd7d7", "cyan"),
    "blue": ("#005fd7", "blue"),
    "magenta": ("#d787d7", "magenta"),
}
# Lighter, for text and ink on a dark ground.
_AS_INK = {
    "red": ("#ff5f5f", "bright_red"),
    "orange": ("#ff8700", "yellow"),
    "yellow": ("#ffd700", "bright_yellow"),
    "green": ("#87d787", "bright_green"),
    "cyan": ("#5fd7d7", "bright_cyan"),
    "blue": ("#5fafff", "bright_blue"),
    "magenta": ("#d787d7", "bright_magenta"),
}
_AS_TEXT = _AS_INK | {"blue": ("#5fafff", "bright_cyan")}  # ANSI blue is hard to read on black.
_DARK_GROUNDS = ("page", "panel", "paper", "black")


class Look:
    def __init__(self, depth: Depth, ascii_only: bool) -> None:
        self.depth = depth
        self.ascii_only = ascii_only

    def text(self, colour: str = "text", on: str = "page", bold: bool = False) -> Style:
        return _style(self.depth, colour, on, bold)

    def chip(self, colour: str, bold: bool = True) -> Style:
        """Readable text on a ground of this colour; reversed where there are no colours."""
        light = colour in ("red", "blue", *_DARK_GROUNDS)
        return _style(self.depth, "white" if light else "black", colour, bold)

    def ink(self, colour: str, on: str | None, bold: bool) -> Style:
        """Both halves of a cell may be ink, and must match the same ink next door."""
        return _style(self.depth, colour, on or "paper", bold, is_ink=True)


@cache
def _style(depth: Depth, colour: str, on: str, bold: bool, is_ink: bool = False) -> Style:
    if depth == "none":
        return Style(bold=bold or None, reverse=on not in _DARK_GROUNDS or None)
    column = 0 if depth == "full" else 1
    lighter = _AS_INK if is_ink else _AS_TEXT
    text = lighter.get(colour, _COLOURS[colour])[column]
    ground = (lighter.get(on, _COLOURS[on]) if is_ink else _COLOURS[on])[column]
    # Many terminals show bold black as grey.
    return Style(color=text, bgcolor=ground, bold=(bold and text != "black") or None)

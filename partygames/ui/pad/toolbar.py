"""The two rows under a pad. Everything on them can be clicked, and they fit in 80 columns."""

from collections.abc import Iterable

from partygames.sketch.ops import SIZES, Tool
from partygames.sketch.raster import Ink
from partygames.sketch.stylus import Stylus
from partygames.ui.pad.view import PAINTS
from partygames.ui.widgets.label import Span

# Its keys, the one that is shown, and its label.
TOOL_KEYS: dict[Tool, tuple[str, str, str]] = {
    "pen": ("full_stop", ".", "Pen"),
    "line": ("slash", "/", "Line"),
    "box": ("left_square_bracket,right_square_bracket", "[", "Box"),
    "ellipse": ("o", "o", "Oval"),
    "fill": ("equals_sign", "=", "Fill"),
    "eraser": ("minus", "-", "Erase"),
}
_EDITS = {"z": "undo", "Z": "redo", "x": "clear"}
_INKS: dict[Ink, str] = {"ascii": "ASCII", "blocks": "blocks", "braille": "braille"}


def toolbar(stylus: Stylus, ink: Ink, has_colour: bool, ascii_only: bool) -> list[Span]:
    spans = []
    for tool, (_, key, label) in TOOL_KEYS.items():
        if stylus.sketch.allows(tool):
            spans += _button(f" {key}", f"{label} ", f"tool('{tool}')", tool == stylus.tool)
    if has_colour:
        spans.append(_key("  c ", "turn_colour(1)"))
        for at, paint in enumerate(PAINTS):
            mark = "● " if at == stylus.colour else "  "
            spans.append(Span(mark, paint, solid=True, action=_click(f"colour({at})")))

    groups = []
    if not stylus.sketch.one_line:
        edits = (_button(key, edit.title(), f"edit('{edit}')") for key, edit in _EDITS.items())
        groups.append(_joined(edits, " "))
    pen = [_button("space", "Lift" if stylus.down and stylus.keyboard else "Draw", "pen")]
    if not stylus.shared:
        pen.append(_button("m", "Latch", "latch", stylus.latched))
    groups.append(_joined(pen, " "))
    dots = zip(SIZES, ".oO" if ascii_only else "·•●", strict=True)
    sizes = (_choice(dot, f"size({size})", size == stylus.size) for size, dot in dots)
    groups.append(_joined([_button("w", "Size", "next_size"), *sizes], " "))
    if not ascii_only:
        inks = (_choice(name, f"choose_ink('{each}')", each == ink) for each, name in _INKS.items())
        groups.append(_joined([[_key("i", "ink")], *inks], " "))
    return [*spans, Span("\n"), *_joined(groups, "  ")]


def _click(action: str) -> str:
    return f"screen.on_pad({action!r})"


def _key(key: str, action: str, is_on: bool = False) -> Span:
    return Span(key, "accent", solid=is_on, bold=True, action=_click(action))


def _choice(label: str, action: str, is_on: bool) -> list[Span]:
    return [Span(label, "accent" if is_on else "", solid=is_on, action=_click(action))]


def _button(key: str, label: str, action: str, is_on: bool = False) -> list[Span]:
    return [_key(key, action, is_on), *_choice(f" {label}", action, is_on)]


def _joined(parts: Iterable[list[Span]], gap: str) -> list[Span]:
    return [span for part in parts for span in (Span(gap), *part)][1:]

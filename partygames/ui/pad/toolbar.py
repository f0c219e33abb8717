"""The two rows under a pad. Everything on them can be clicked, and they fit in 80 columns."""

from collections.abc import Iterable

from partygames.core.translation import marked, tr, tr_in
from partygames.sketch.ops import SIZES, Tool
from partygames.sketch.raster import Ink
from partygames.sketch.stylus import Stylus
from partygames.ui.pad.view import PAINTS
from partygames.ui.widgets.label import Span

# Its keys, the one that is shown, and its label.
TOOL_KEYS: dict[Tool, tuple[str, str, str]] = {
    "pen": ("full_stop", ".", marked("Pen")),
    # Translators: a drawing tool. One short word.
    "line": ("slash", "/", marked("Line")),
    # Translators: a drawing tool. One short word.
    "box": ("left_square_bracket,right_square_bracket", "[", marked("Box")),
    "ellipse": ("o", "o", marked("Oval")),
    # Translators: a drawing tool. One short word.
    "fill": ("equals_sign", "=", marked("Fill")),
    "eraser": ("minus", "-", marked("Erase")),
}
_EDITS = {
    "undo": ("z", marked("Undo")),
    "redo": ("Z", marked("Redo")),
    "clear": ("x", marked("Clear")),
}
_INKS: dict[Ink, str] = {"ascii": "ASCII", "blocks": marked("blocks"), "braille": marked("braille")}


def toolbar(stylus: Stylus, ink: Ink, has_colour: bool, ascii_only: bool) -> list[Span]:
    spans = []
    for tool, (_, key, label) in TOOL_KEYS.items():
        if stylus.sketch.allows(tool):
            spans += _button(f" {key}", tr(label) + " ", f"tool('{tool}')", tool == stylus.tool)
    if has_colour:
        spans.append(_key("  c ", "turn_colour(1)"))
        for at, paint in enumerate(PAINTS):
            mark = "● " if at == stylus.colour else "  "
            spans.append(Span(mark, paint, solid=True, action=_click(f"colour({at})")))

    groups = []
    if not stylus.sketch.one_line:
        edits = (
            _button(key, tr(label), f"edit('{edit}')") for edit, (key, label) in _EDITS.items()
        )
        groups.append(_joined(edits, " "))
    is_down = stylus.down and stylus.keyboard
    pen = [
        _button("space", tr_in("the pen", "Lift") if is_down else tr_in("the pen", "Draw"), "pen")
    ]
    if not stylus.shared:
        pen.append(_button("m", tr_in("the pen", "Latch"), "latch", stylus.latched))
    groups.append(_joined(pen, " "))
    dots = zip(SIZES, ".oO" if ascii_only else "·•●", strict=True)
    sizes = (_choice(dot, f"size({size})", size == stylus.size) for size, dot in dots)
    groups.append(_joined([_button("w", tr("Size"), "next_size"), *sizes], " "))
    if not ascii_only:
        inks = (
            _choice(tr(name), f"choose_ink('{each}')", each == ink) for each, name in _INKS.items()
        )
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

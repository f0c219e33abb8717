"""The two rows under a pad. Everything on them can be clicked."""

from collections.abc import Container, Iterable

from partygames.core.translation import marked, tr, tr_in
from partygames.sketch.ops import SIZES, Tool
from partygames.sketch.raster import Ink
from partygames.sketch.stylus import Stylus
from partygames.ui.pad.view import PAINTS
from partygames.ui.text import fit, key_name
from partygames.ui.widgets.label import Span, width_of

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
_SPARE = ("inks", "redo", "latch")  # What the second row goes without, in this order.
_SHORTENED = range(12, 0, -1)  # The cells of a label, as a last resort.


def toolbar(stylus: Stylus, ink: Ink, has_colour: bool, ascii_only: bool, width: int) -> list[Span]:
    """Each row is the fullest that fits. What is left out keeps its key, and its line in help."""
    tools = (
        _tools(stylus, cells, swatch if has_colour else 0)
        for cells, swatch in ((width, 2), (width, 1), *((cut, 1) for cut in _SHORTENED))
    )
    others = (
        _others(stylus, None if ascii_only else ink, cells, _SPARE[:count])
        for cells, count in (
            *((width, count) for count in range(len(_SPARE) + 1)),
            *((cut, len(_SPARE)) for cut in _SHORTENED),
        )
    )
    return [*_first_to_fit(tools, width), Span("\n"), *_first_to_fit(others, width)]


def _first_to_fit(rows: Iterable[list[Span]], width: int) -> list[Span]:
    return next((row for row in rows if width_of(row) <= width), [])


def _tools(stylus: Stylus, cells: int, swatch: int) -> list[Span]:
    """A label has at most so many `cells`, and a paint has `swatch`."""
    spans = []
    for tool, (_, key, name) in TOOL_KEYS.items():
        if stylus.sketch.allows(tool):
            label = fit(tr(name), cells)
            spans += _button(f" {key}", f"{label} ", f"tool('{tool}')", tool == stylus.tool)
    if swatch:
        spans.append(_key("  c ", "turn_colour(1)"))
        for at, paint in enumerate(PAINTS):
            mark = ("●" if at == stylus.colour else "").ljust(swatch)
            spans.append(Span(mark, paint, solid=True, action=_click(f"colour({at})")))
    return spans


def _others(stylus: Stylus, ink: Ink | None, cells: int, without: Container[str]) -> list[Span]:
    """An ASCII screen has no `ink` to choose."""

    def button(key: str, label: str, action: str, is_on: bool = False) -> list[Span]:
        return _button(key, fit(label, cells), action, is_on)

    groups = []
    if not stylus.sketch.one_line:
        edits = [
            button(key, tr(label), f"edit('{edit}')")
            for edit, (key, label) in _EDITS.items()
            if edit not in without
        ]
        groups.append(_joined(edits, " "))
    is_down = stylus.down and stylus.keyboard
    label = tr_in("the pen", "Lift") if is_down else tr_in("the pen", "Draw")
    pen = [button(key_name("space"), label, "pen")]
    if not stylus.shared and "latch" not in without:
        pen.append(button("m", tr_in("the pen", "Latch"), "latch", stylus.latched))
    groups.append(_joined(pen, " "))
    dots = zip(SIZES, "·•●" if ink else ".oO", strict=True)
    sizes = (_choice(dot, f"size({size})", size == stylus.size) for size, dot in dots)
    groups.append(_joined([button("w", tr("Size"), "next_size"), *sizes], " "))
    if ink and "inks" in without:
        groups.append(button("i", tr(_INKS[ink]), "ink"))
    elif ink:
        inks = (_choice(tr(name), f"choose_ink('{x}')", x == ink) for x, name in _INKS.items())
        groups.append(_joined([[_key("i", "ink")], *inks], " "))
    return _joined(groups, "  ")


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

"""Text in our colours. Players' text is never parsed as markup."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from partygames.ui.text import showable
from partygames.ui.widgets.cached import CachedWidget


class Span(NamedTuple):
    text: str
    colour: str = ""  # With none, the style sheet decides.
    solid: bool = False
    bold: bool = False
    action: str = ""  # Run when it is clicked.


def chip(text: str, colour: str, action: str = "") -> Span:
    return Span(f" {text} ", colour, solid=True, action=action)


def picked_out(message: str, value: str, action: str = "") -> list[Span]:
    """A translated message whose one `{placeholder}` is still empty, with the value in colour."""
    before, *after = re.split(r"\{\w+\}", message, maxsplit=1)
    return [Span(before), Span(value, "accent", bold=not action, action=action), *map(Span, after)]


def content(*spans: Span | str) -> Content:
    return Content("").join(map(_styled, spans))


def on_lines(lines: Iterable[Iterable[Span]]) -> list[Span]:
    return [span for line in lines for span in (Span("\n"), *line)][1:]


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(showable(span.text)) for span in spans)


def set_look(widget: Widget, name: str) -> None:
    """Makes that its one class. Textual would lay the screen out again even if it already is."""
    if not widget.has_class(name):
        widget.set_classes(name)


class Label(Static, CachedWidget):
    """It is written again only when it changes, so that an idle screen writes nothing."""

    auto_links = False

    def __init__(self, *spans: Span | str, id: str | None = None, classes: str = "") -> None:
        super().__init__(content(*spans), id=id, classes=classes, markup=False)
        self._spans = spans

    def show(self, *spans: Span | str) -> None:
        if spans != self._spans:
            self._spans = spans
            sizes = (self.styles.width, self.styles.height)
            self.update(content(*spans), layout=any(size and size.is_auto for size in sizes))


def _styled(span: Span | str) -> Content:
    if isinstance(span, str):
        return Content(showable(span))
    text = Content(showable(span.text))
    if span.solid:
        text = text.stylize(f"bold $on-{span.colour} on $ground-{span.colour}")
    elif span.colour:
        text = text.stylize(f"$ink-{span.colour}")
    if span.bold:
        text = text.stylize("bold")
    return text.stylize(Style.from_meta({"@click": span.action})) if span.action else text

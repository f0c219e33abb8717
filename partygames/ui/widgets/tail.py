"""The last lines of something that grows, such as the chat or the log."""

from collections.abc import Iterable

from partygames.core.presentation import LogLine
from partygames.protocol import Line
from partygames.ui import palette
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.painted import Cells, Painted

Entry = tuple[str, str, int]  # A text, its colour and its indent.


def feed_entries(feed: Iterable[Line]) -> list[Entry]:
    return [(f"{x.author}: {x.text}" if x.author else x.text, x.colour, 0) for x in feed]


def log_entries(log: Iterable[LogLine]) -> list[Entry]:
    return [(line.text, line.colour, 2 if line.indented else 0) for line in log]


class Tail(Painted[list[Entry]]):
    def __init__(self, title: str = "", id: str | None = None) -> None:
        super().__init__(id=id)
        self.border_title = title

    def paint(self, cells: Cells, entries: list[Entry], /) -> None:
        width, height = cells.area.size
        lines = [
            (indent, part, colour)
            for text, colour, indent in entries[-height:]
            for part in wrap(showable(text), max(width - indent, 4), 4)
        ]
        for y, (indent, part, colour) in enumerate(lines[-height:]):
            cells.put(indent, y, part, palette.text(colour))

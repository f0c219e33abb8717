"""The last lines of something that grows, such as the chat or the log."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from partygames.core.presentation import LogLine
from partygames.core.translation import tr
from partygames.protocol import Line
from partygames.ui import palette
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.painted import Cells, Painted

Entry = tuple[str, str, int]  # A text, its colour and its indent.
_BETWEEN = 3  # Columns, where entries share a line.


def feed_entries(feed: Iterable[Line]) -> list[Entry]:
    return [(f"{x.author}: {x.text}" if x.author else x.text, x.colour, 0) for x in feed]


def round_entries(feed: Sequence[Line]) -> list[Entry]:
    """Once a round has guesses, without what was said before the first of them."""
    first = next((at for at, line in enumerate(feed) if line.is_guess), 0)
    return feed_entries(feed[first:])


def log_entries(log: Iterable[LogLine]) -> list[Entry]:
    return [(line.text, line.colour, 2 if line.indented else 0) for line in log]


class Tail(Painted[list[Entry]]):
    runs_on = False  # Entries share a line, so that a few rows hold many short ones.

    def __init__(self, title: str = "", id: str | None = None) -> None:
        """The title is `marked`."""
        super().__init__(id=id)
        self._title = title
        self.border_title = tr(title)

    def follow_language(self) -> None:
        self.border_title = tr(self._title)

    def paint(self, cells: Cells, entries: list[Entry], /) -> None:
        width, height = cells.area.size
        lines: list[list[tuple[int, str, str]]] = []
        free = width  # The next free column of the last line.
        for text, colour, indent in entries if self.runs_on else entries[-height:]:
            for part in wrap(showable(text), max(width - indent, 4), 4):
                if not self.runs_on or free + cell_len(part) > width:
                    lines.append([])
                    free = indent
                lines[-1].append((free, part, colour))
                free += cell_len(part) + _BETWEEN
        for y, line in enumerate(lines[-height:]):
            for x, part, colour in line:
                cells.put(x, y, part, palette.text(colour))

"""The latest of the chat and the announcements."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from partygames.table.messages import Line
from partygames.ui.kit.cells import wrap
from partygames.ui.kit.surface import Span, Surface, row

_NEWS_WIDTH = 62  # What is left beside the clock in the smallest window.


def latest_news(unread: Sequence[Line]) -> tuple[str, str]:
    """A text and its colour: the last announcement, or as much of the last chat as fits a line."""
    *earlier, last = unread
    if not last.author:
        return last.text, "quiet"
    text = f"{last.author}: {last.text}"
    for line in reversed([each for each in earlier if each.author]):
        longer = f"{line.author}: {line.text} · {text}"
        if cell_len(longer) > _NEWS_WIDTH:
            break
        text = longer
    return text, "cyan"


def paint_tail(surface: Surface, area: Region, entries: Sequence[Span]) -> None:
    """The last entries that fit, wrapped."""
    lines = [(part, style) for text, style in entries for part in wrap(text, area.width)]
    for offset, span in enumerate(lines[max(0, len(lines) - area.height) :]):
        surface.line(row(area, offset), [span])


def paint_feed(surface: Surface, area: Region, feed: Sequence[Line]) -> None:
    said, announced = surface.look.text("cyan"), surface.look.text("quiet")
    entries = [(f"{x.author}: {x.text}", said) if x.author else (x.text, announced) for x in feed]
    paint_tail(surface, area, entries)

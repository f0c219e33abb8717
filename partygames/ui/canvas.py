"""The widget that shows a surface, sending the terminal only the cells that changed."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from partygames.ui.kit.surface import Cell, Surface

_SMALLEST_GAP = 6  # Moving the cursor over fewer cells costs more than writing them again.


class Canvas(Widget):
    ALLOW_SELECT = False
    surface: Surface | None = None

    def show(self, surface: Surface) -> None:
        old, self.surface = self.surface, surface
        if old is None or old.area != surface.area:
            self.refresh()
            return
        for y, (before, after) in enumerate(zip(old.rows, surface.rows, strict=True)):
            if before != after:
                self.refresh(*_runs(before, after, y))

    def patch(self, cells: Iterable[tuple[int, int, Cell]]) -> None:
        """Changes single cells without painting the page again."""
        for x, y, cell in cells:
            if self.surface and self.surface.area.contains(x, y):
                self.surface.rows[y][x] = cell
                self.refresh(Region(x, y, 1, 1))

    def render_line(self, y: int) -> Strip:
        if self.surface is None or y >= len(self.surface.rows):
            return Strip.blank(self.size.width, Style())
        runs = groupby(self.surface.rows[y], key=itemgetter(1))
        segments = [Segment("".join(map(itemgetter(0), run)), style) for style, run in runs]
        strip = Strip(segments, self.surface.area.width)
        return strip.adjust_cell_length(self.size.width, Style())


def _runs(before: list[Cell], after: list[Cell], y: int) -> Iterator[Region]:
    changed = [x for x, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]
    start = changed[0]
    for x, following in zip(changed, [*changed[1:], None], strict=True):
        if following is None or following - x > _SMALLEST_GAP:
            ends_wide = x + 1 < len(after) and not after[x + 1][0]
            yield Region(start, y, x + 1 + ends_wide - start, 1)
            start = following or 0

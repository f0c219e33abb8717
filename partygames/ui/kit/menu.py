"""A list with a cursor."""

from collections.abc import Iterator
from functools import partial

from textual.geometry import Region

from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, row


class Menu:
    def __init__(self) -> None:
        self._cursor = 0

    def at(self, count: int) -> int:
        """The cursor, in a list that may have shrunk."""
        return max(0, min(self._cursor, count - 1))

    def go_to(self, index: int) -> None:
        self._cursor = index

    def step(self, by: int, count: int) -> None:
        self._cursor = (self.at(count) + by) % max(count, 1)

    def keys(self, count: int) -> list[Key]:
        return [
            Key("up/down", "Choose", live=count > 1),
            Key("up shift+tab", "", partial(self.step, -1, count)),
            Key("down tab", "", partial(self.step, 1, count)),
        ]

    def rows(self, surface: Surface, area: Region, count: int) -> Iterator[tuple[int, Region]]:
        """Marks the cursor, and yields each item in view with the row to paint it in."""
        first = self.at(count) // max(area.height, 1) * area.height
        for index in range(first, min(count, first + area.height)):
            line = row(area, index - first)
            self.mark(surface, line, index == self.at(count))
            surface.button(line, partial(self.go_to, index))
            yield index, line.shrink((0, 2, 0, 2))
        for more, y, arrow, to in (
            (first > 0, area.y, "▲", first - 1),
            (first + area.height < count, area.bottom - 1, "▼", first + area.height),
        ):
            if more:
                surface.put(area.right - 1, y, arrow, surface.look.text("accent"))
                surface.button(Region(area.right - 2, y, 2, 1), partial(self.go_to, to))

    @staticmethod
    def mark(surface: Surface, line: Region, chosen: bool) -> None:
        if chosen:
            surface.put(line.x, line.y, "▶", surface.look.text("accent", bold=True))

"""A page of lines to scroll through."""

from functools import partial

from textual.geometry import Region

from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Action, Span, Surface, centred, inset, row
from partygames.ui.page import Page
from partygames.ui.session import Session

Line = list[tuple[Span, Action | None]]
_WIDEST = 110


class ReadingPage(Page):
    def __init__(self, session: Session, at_end: bool = False) -> None:
        super().__init__(session)
        self._top = 10**6 if at_end else 0
        self._height = self._furthest = 0

    def lines(self, width: int) -> list[Line]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        screenful = max(1, self._height - 1)
        return [
            Key("up/down", "Scroll", live=self._furthest > 0),
            Key("up", "", partial(self.take_wheel, -1)),
            Key("down", "", partial(self.take_wheel, 1)),
            Key(
                "space pagedown",
                "More",
                partial(self._scroll, screenful),
                self._top < self._furthest,
            ),
            Key("pageup", "Earlier", partial(self._scroll, -screenful), self._top > 0),
        ]

    def last_key(self) -> Key:
        return Key("escape q ? l enter", "Back", self.close)

    def take_wheel(self, rows: int) -> None:
        self._scroll(rows * 2)

    def paint_body(self, surface: Surface, area: Region) -> None:
        area = centred(inset(area, top=1, sides=2), _WIDEST, area.height)
        lines = self.lines(area.width)
        self._height, self._furthest = area.height, max(0, len(lines) - area.height)
        self._scroll(0)
        for offset, line in enumerate(lines[self._top : self._top + area.height]):
            rest = row(area, offset)
            for span, action in line:
                drawn = surface.line(rest, [span])
                rest = rest.shrink((0, 0, 0, drawn.width))
                if action:
                    surface.button(drawn, action)

    def _scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._furthest))

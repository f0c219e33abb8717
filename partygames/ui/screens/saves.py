"""Every unfinished game."""

import time
from functools import partial

from textual.geometry import Region

from partygames.core.text import counted
from partygames.store.games import Saved
from partygames.table.messages import Resume
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Surface, inset
from partygames.ui.page import Page
from partygames.ui.session import Session

_MOST_SAVES = 5000


class SavesPage(Page):
    title = "UNFINISHED GAMES"

    def __init__(self, session: Session, on_home_page: list[Saved]) -> None:
        super().__init__(session)
        assert session.where.store is not None
        self._store = session.where.store
        self._on_home_page = on_home_page
        self._saved = self._store.games.latest(_MOST_SAVES)
        self._menu = Menu()

    def keys(self) -> list[Key]:
        if not self._saved:
            return [self.back_key()]
        saved = self._saved[self._menu.at(len(self._saved))]
        delete = partial(
            self.ask, "Delete this game for good?", "Delete", lambda: self._delete(saved)
        )
        return [
            *self._menu.keys(len(self._saved)),
            Key("enter", "Continue", partial(self.session.send, Resume(saved.id))),
            Key("x", "Delete", delete),
            self.back_key(),
        ]

    def take_wheel(self, rows: int) -> None:
        self._menu.step(rows, len(self._saved))

    def paint_body(self, surface: Surface, area: Region) -> None:
        area = inset(area, top=1, sides=1)
        if not self._saved:
            surface.centre(area, "There is no unfinished game.", self.look.text("quiet"))
        for index, line in self._menu.rows(surface, area, len(self._saved)):
            surface.line(line, [(describe(self.session, self._saved[index]), self.look.text())])

    def _delete(self, saved: Saved) -> None:
        if self._store.locks.is_taken_by_another(saved.id):
            self.warn("That game is open in another console.")
            return
        self._store.games.delete(saved.id)
        self._saved.remove(saved)
        self._on_home_page[:] = self._saved[:1]


def describe(session: Session, saved: Saved) -> str:
    game = session.where.dealer.games.get(saved.game)
    when = "open in another console" if saved.in_use else _ago(time.time() - saved.played_at)
    return f"{game.title if game else saved.game} ({when}), {saved.summary}"


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"

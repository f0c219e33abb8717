"""Every unfinished game."""

import time

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from partygames.core.translation import language, marked, tr, tr_n
from partygames.protocol import Resume
from partygames.store.games import Saved
from partygames.ui.screens.base import BACK, TableScreen
from partygames.ui.screens.dialogs import Question
from partygames.ui.session import Session
from partygames.ui.widgets.label import content

_MOST_SAVES = 5000


class SavesScreen(TableScreen):
    HEADING = marked("UNFINISHED GAMES")
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("enter", "resume", marked("Continue"), priority=True),
        Binding("x", "delete", marked("Delete")),
        BACK,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._store = session.store
        self._saved = self._store.games.latest(_MOST_SAVES)
        self._list, self._language = OptionList(*self._rows()), language()

    def _rows(self) -> list[Content]:
        return [content(describe(self.session, each)) for each in self._saved]

    def show(self) -> None:
        if self._language != language():
            self._language, at = language(), self._list.highlighted
            self._saved = self._store.games.latest(_MOST_SAVES)
            self._list.set_options(self._rows()).highlighted = at

    def compose_body(self) -> ComposeResult:
        yield self._list

    def on_option_list_option_selected(self) -> None:
        self.action_resume()

    def action_resume(self) -> None:
        if self._list.highlighted is not None:
            self.session.send(Resume(self._saved[self._list.highlighted].id))

    def action_delete(self) -> None:
        if (at := self._list.highlighted) is not None:
            self.ask(
                Question(tr("Delete this game for good?"), tr("Delete"), lambda: self._delete(at))
            )

    def _delete(self, at: int) -> None:
        if self._store.games.delete(self._saved[at].id):
            del self._saved[at]
            self._list.remove_option_at_index(at)
        else:
            self.warn(tr("That game is open in another console."))


def describe(session: Session, saved: Saved) -> str:
    game = session.games.get(saved.game)
    when = (
        tr("open in another console")
        if saved.in_use
        else _ago(max(0, time.time() - saved.played_at))
    )
    return f"{tr(game.title) if game else saved.game} ({when}), {saved.summary}"


def _ago(seconds: float) -> str:
    if days := int(seconds / 86400):
        return tr_n("{count} day ago", "{count} days ago", days)
    if hours := int(seconds / 3600):
        return tr_n("{count} hour ago", "{count} hours ago", hours)
    if minutes := int(seconds / 60):
        return tr_n("{count} minute ago", "{count} minutes ago", minutes)
    return tr("just now")

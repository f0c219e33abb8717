"""Any game that has no screen of its own: its actions as a list, and its log."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.game import GameScreen
from partygames.ui.widgets.item_list import ItemList
from partygames.ui.widgets.tail import Tail, log_entries


class PlainGameScreen(GameScreen):
    BINDINGS = [Binding("up", "step(-1)", show=False), Binding("down", "step(1)", show=False)]

    def compose_play(self) -> ComposeResult:
        yield ItemList()
        yield Tail(id="story")

    def show_play(self) -> None:
        shows = self.session.game.shows
        offered = [action for action in shows.actions if not action.typed]
        self.query_one(ItemList).show([(a.label, partial(self.choose, a)) for a in offered])
        self.query_one("#story", Tail).show(log_entries(shows.log))
        if moment := self.session.take_moment():
            self.celebrate(moment)

    def primary(self) -> Item | None:
        run = next((each.chosen for each in self.query(ItemList)), None)
        return Item("Choose", run) if run else None

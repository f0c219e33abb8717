"""Any game that has no screen of its own: its pads, its actions as a list, and its log."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.house_rules import Section
from partygames.core.translation import marked, tr
from partygames.ui.pad.drawing import GUIDE
from partygames.ui.pad.pads import Pads
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.game import GameScreen
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.session import Session
from partygames.ui.widgets.item_list import ItemList
from partygames.ui.widgets.label import Label
from partygames.ui.widgets.tail import Tail, log_entries


class PlainGameScreen(GameScreen, PadScreen):
    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("ctrl+d", "switch_keys", marked("Draw by keys, or type"), priority=True),
        Binding("f3", "ink", marked("Ink"), show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pads = Pads(session)
        self._keys_draw = False  # The mouse always does.

    def compose_play(self) -> ComposeResult:
        yield self._pads
        yield Label(id="toolbar")
        yield ItemList()
        yield Tail(id="story")

    def guide(self) -> Sequence[Section]:
        return [GUIDE, *super().guide()] if self._pads.drawing else super().guide()

    def show_play(self) -> None:
        game = self.session.game
        self._pads.show()
        pad = self._pads.drawing
        self.update_classes({"-has-pads": bool(game.pads), "-draws": pad is not None})
        self.query_one("#toolbar", Label).show(*pad.toolbar(self.play_width) if pad else ())
        if pad:
            pad.can_focus = self._keys_draw  # Or a stroke would take the keys from the line.
        wanted = pad if pad and self._keys_draw else self.line
        if self.focused is not wanted:
            self.set_focus(wanted)
        offered = [action for action in game.shows.actions if not action.typed]
        self.query_one(ItemList).show([(a.label, partial(self.choose, a)) for a in offered])
        self.query_one("#story", Tail).show(log_entries(game.shows.log))
        if moment := self.session.take_moment():
            self.celebrate(moment)

    def take_ink(self) -> None:
        self._pads.catch_up()

    def primary(self) -> Item | None:
        run = next((each.chosen for each in self.query(ItemList)), None)
        return Item(tr("Choose"), run) if run else super().primary()

    def label_switch_keys(self) -> str | None:
        if self._pads.drawing is None:
            return None
        return tr("Type") if self._keys_draw else tr("Draw by keys")

    def action_switch_keys(self) -> None:
        self._keys_draw = not self._keys_draw
        self.follow()

    def label_ink(self) -> str | None:
        return tr("Ink") if self.session.game.pads else None

"""What Telephone's screens share."""

from textual.binding import Binding

from partygames.core.translation import marked
from partygames.games.telephone.board import Board
from partygames.ui.screens.game import GameScreen
from partygames.ui.screens.pad_screen import PadScreen


class TelephoneScreen(GameScreen, PadScreen):
    STYLE_SHEET = "telephone/telephone.tcss"
    BINDINGS = [Binding("f3", "ink", marked("Ink"), show=False)]

    @property
    def board(self) -> Board:
        return self.session.board(Board)

    def wants_side_panel(self) -> bool:
        return False

    def label_offered(self, id_: str) -> str | None:
        action = self.session.action(id_)
        return action.label if action else None

    def action_offered(self, id_: str) -> None:
        if action := self.session.action(id_):
            self.choose(action)

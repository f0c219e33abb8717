"""The end of a round: the picture and the answer together, and from there the roll."""

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.translation import marked, tr
from partygames.games.pictionary.board import Board
from partygames.ui.pad.pads import Pads
from partygames.ui.screens.game import GameScreen
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.label import Label, Span

_BEATS_ON_THE_ANSWER = 15  # Before a win is celebrated over it.


class RevealScreen(GameScreen, PadScreen):
    STYLE_SHEET = "pictionary/pictionary.tcss"
    BINDINGS = [Binding("f3", "ink", marked("Ink"))]

    def compose_play(self) -> ComposeResult:
        yield BigText(id="answer")
        yield Label(id="credit")
        yield Pads(self.session, always_labelled=True)

    def wants_side_panel(self) -> bool:
        return self.session.has_talk

    def show_play(self) -> None:
        frame, game, board = self.session.frame, self.session.game, self.session.board(Board)
        answer = board.answer
        assert answer is not None
        self.set_class(not game.pads, "-paper")
        self.query_one("#answer", BigText).show(answer.text, "accent")
        tonight = tr("Tonight: {score}", score=frame.score)
        score = game.record or (tonight if game.is_over else board.challenge)
        credit = Span(answer.credit, "green" if answer.guessed else "plain", bold=True)
        self.query_one("#credit", Label).show(credit, Span(f"  {score}", "accent"))
        self.query_one(Pads).show()
        if moment := self.session.take_moment():
            self.celebrate(moment, after_beats=_BEATS_ON_THE_ANSWER)

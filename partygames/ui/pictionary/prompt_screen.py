"""The picturist's screen: the prompt, behind the curtain."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Middle

from partygames.core.translation import marked, tr, tr_in
from partygames.games.pictionary.board import Board
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.game import GameScreen
from partygames.ui.widgets.item_list import ItemList
from partygames.ui.widgets.label import Label, Span, on_lines


class PromptScreen(GameScreen):
    STYLE_SHEET = "pictionary/pictionary.tcss"
    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", marked("Choose the second image"), show=False),
    ]

    def compose_play(self) -> ComposeResult:
        with Middle():
            with Center():
                yield Label(id="prompt")
            with Center():
                yield ItemList()
            yield Label(id="small-print")

    def show_play(self) -> None:
        """In ordinary letters: large ones could be read from across the room."""
        board, second = self.session.board(Board), self.session.action("second")
        between = tr_in("on a line of its own, between two things to draw", "and")
        self.query_one("#prompt", Label).show(f"\n\n{between}\n\n".join(board.prompts))
        choices = self.query_one(ItemList)
        choices.display = second is not None
        choices.show(
            [(each.label, partial(self.choose, each)) for each in second.choices] if second else []
        )
        lines = [
            [Span(board.challenge, "accent", bold=True)],
            *([Span(note)] for note in board.notes),
        ]
        self.query_one("#small-print", Label).show(*on_lines(lines))

    def primary(self) -> Item | None:
        if self.session.action("second") and (choices := self.query(ItemList)):
            run = choices.first().chosen
            return Item(tr("Draw this too"), run) if run else None
        return super().primary()

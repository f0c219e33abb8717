"""Between two drawings: the answer, the standings and the choice of a prompt; and the podium."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Middle

from partygames.core.translation import either, marked, tr, with_commas
from partygames.ui.doodle.base import DoodleScreen
from partygames.ui.doodle.standings import Podium, Standings
from partygames.ui.pad.pads import Pads
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.session import Session
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.item_list import ItemList
from partygames.ui.widgets.label import Label, Span

_STILL_BEATS, _SLIDING_BEATS = 6, 10


class ChooseScreen(DoodleScreen):
    """In ordinary letters: large ones could be read from across the room."""

    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", marked("Choose"), key_display="↑↓"),
    ]

    def compose_play(self) -> ComposeResult:
        with Middle(), Center():
            yield ItemList(id="choices")
            yield Label(id="reminder")

    def show_play(self) -> None:
        actions, choices = self.session.game.shows.actions, self.query_one(ItemList)
        choices.show(
            [(f"\n     {a.digit}   {a.label.upper()}\n", partial(self.choose, a)) for a in actions]
        )
        reminder = self.query_one("#reminder", Label)
        reminder.show(*self.board.prompts)
        choices.display, reminder.display = bool(actions), not actions
        self.line.has_a_use = False  # So that a digit picks a prompt, unless some chat is begun.

    def primary(self) -> Item | None:
        run = next((each.chosen for each in self.query(ItemList)), None)
        return Item(tr("Draw this one"), run) if run else None

    def how_to(self) -> str:
        digits = [action.digit for action in self.session.game.shows.actions]
        return tr("Press {keys}.", keys=either(digits)) if digits else tr("Press space to hide it.")


class StandingsScreen(DoodleScreen):
    def compose_play(self) -> ComposeResult:
        yield BigText(id="up-next")
        yield Standings()
        yield Label(id="added")

    def show_play(self) -> None:
        board, shows = self.board, self.session.game.shows
        self.query_one("#up-next", BigText).show(shows.headline.upper(), shows.colour)
        self.query_one(Standings).show(board.standings, 1, 0)
        is_shown = board.own_prompts and self.session.game.own_screen
        added = tr("Your prompts: {prompts}", prompts=with_commas(board.own_prompts))
        self.query_one("#added", Label).show(added if is_shown else "")


class AnswerScreen(DoodleScreen, PadScreen):
    BINDINGS = [Binding("f3", "ink", marked("Ink"))]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._slide = self.animation(self._show_standings)

    def compose_play(self) -> ComposeResult:
        yield BigText(id="solution")
        yield Label(id="solvers")
        with HBox(id="result"):
            yield Pads(self.session)
            yield Standings()

    def wants_side_panel(self) -> bool:
        return self.app.size.width >= 160 and super().wants_side_panel()

    def show_play(self) -> None:
        board = self.board
        self.query_one("#solution", BigText).show(board.answer, "accent")
        credit = Span(board.credit, "green" if board.is_guessed else "plain", bold=True)
        moment = self.session.game.shows.moment
        own = "  " + tr("You: {points}", points=moment.text) if moment else ""
        self.query_one("#solvers", Label).show(credit, Span(own, "accent", bold=True))
        self.query_one(Pads).show()
        if self.session.is_new(f"{self.session.game.id}/{board.turn_id}"):
            beats = range(-_STILL_BEATS, _SLIDING_BEATS)
            self._slide.play(max(0, beat) / _SLIDING_BEATS for beat in beats)
        self._show_standings()

    def _show_standings(self) -> None:
        progress = self._slide.frame
        for standings in self.query(Standings) if self.route_is_current() else ():
            standings.show(self.board.standings, 1 if progress is None else progress, 0)


class PodiumScreen(DoodleScreen):
    def compose_play(self) -> ComposeResult:
        yield Podium()
        yield Standings()
        yield Label(id="record")

    def show_play(self) -> None:
        rows, frame = self.board.standings, self.session.frame
        self.query_one(Podium).show(rows[:3])
        others = self.query_one(Standings)
        others.display = len(rows) > 3
        others.styles.height = min(len(rows) - 3, 6) + 1 if others.display else 0
        others.show(rows, 1, 3)
        tonight = tr("Tonight: {score}", score=frame.score) if frame.score else ""
        self.query_one("#record", Label).show(Span(self.session.game.record or tonight, "accent"))
        if moment := self.session.take_moment():
            self.celebrate(moment)

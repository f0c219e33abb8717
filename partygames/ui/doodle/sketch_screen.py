"""A drawing under way: the pad, the blanks, the clock, the guesses and who has it."""

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.translation import either, marked, tr, tr_n, with_commas
from partygames.ui.doodle.base import DoodleScreen
from partygames.ui.doodle.standings import Standings
from partygames.ui.screens.sketching import SketchingScreen
from partygames.ui.session import Session
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.fanfare import Fanfare
from partygames.ui.widgets.label import Label, Span, chip, width_of
from partygames.ui.widgets.side_panel import SidePanel
from partygames.ui.widgets.turn_banner import TurnBanner

_NAMES_IN_THE_TITLE = 3
_FLOURISH_BEATS = 12


class DoodleSketchScreen(DoodleScreen, SketchingScreen):
    BINDINGS = [Binding("f3", "ink", marked("Ink"))]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._standings = Standings()
        self._flourish = self.animation(self._show_flourish)

    def compose_play(self) -> ComposeResult:
        with HBox(id="hint-row"):
            yield TurnBanner()
            yield BigText(id="blanks")
        yield self._pads
        yield Label(id="toolbar")
        yield Fanfare(id="flourish")

    def on_mount(self) -> None:
        self.query_one(SidePanel).mount(self._standings, before=0)

    @property
    def draws(self) -> bool:
        return self._pads.drawing is not None

    def title_spans(self) -> list[Span]:
        shows = self.session.game.shows
        spans = [chip(shows.headline, shows.colour), *self.badge_spans(), *self.own_seat_spans()]
        names = [each.name for each in self.board.standings if each.status == "solved"]
        have_it = with_commas(names)
        if len(names) > _NAMES_IN_THE_TITLE:
            # Translators: so many players have guessed the drawing.
            have_it = tr_n("{count} has it", "{count} have it", len(names))
        return [*spans, Span(f"  ✓ {have_it}" if names else "", "green", bold=True)]

    def show_play(self) -> None:
        board = self.board
        self._pads.show()
        pad = self._pads.drawing
        self.set_class(self.draws, "-draws")
        self.query_one("#toolbar", Label).show(*pad.toolbar(self.play_width) if pad else ())
        if self.focused is not (pad or self.line):
            self.set_focus(pad or self.line)
        blanks = "".join(" " * 3 if char == " " else char for char in board.blanks)
        self.query_one("#blanks", BigText).show(blanks, "accent")
        self.query_one(TurnBanner).follow(self.session.game.shows)
        self._standings.styles.height = len(board.standings) + 2
        self._standings.show(board.standings, 1, 0)
        if moment := self.session.take_moment():
            self._flourish.play([moment] * _FLOURISH_BEATS)
            self._show_flourish()

    def advice(self) -> list[Span]:
        """The fullest wording that fits on its one row."""
        board = self.board
        blanks = Span(" ".join(board.blanks), "accent", bold=True)
        word = [blanks, Span(f"  ({board.lengths})", "quiet")] if board.blanks else []
        if board.prompts:
            word = [chip(board.prompts[0], "plain" if self.draws else "green")]
        advice, how_to = (
            Span(f"  {self.session.game.shows.advice}"),
            Span(f"  {self.how_to()}", "accent"),
        )
        rows = [[*word, advice, how_to], [*word, how_to], word]
        tight = [blanks._replace(text="".join(board.blanks))]
        return next((row for row in rows if width_of(row) <= self.play_width), tight)

    def _show_flourish(self) -> None:
        for fanfare in self.query("#flourish").results(Fanfare):
            fanfare.display = self._flourish.frame is not None
            if self._flourish.frame:
                fanfare.show(self._flourish.frame, 0)

    def how_to(self) -> str:
        actions = self.session.game.shows.actions
        if near := [each for each in actions if each.digit]:
            return tr("{action}? Press {key}.", action=near[-1].label, key=near[-1].digit)
        digits = sorted(choice.digit for each in actions for choice in each.choices if choice.digit)
        if len(digits) >= 4:
            return tr("Guessed? Press Enter, or their number.")
        return tr("Guessed? Press Enter, or {keys}.", keys=either(digits)) if digits else ""

    def label_ink(self) -> str | None:
        return None if self.draws else tr("Ink")

    def action_enter(self) -> None:
        if not (self.draws and self.line.value):  # What was typed before the turn can wait.
            super().action_enter()

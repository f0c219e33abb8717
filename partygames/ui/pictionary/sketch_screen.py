"""A running round: the pads, the clock and the guesses."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.translation import either, marked, tr
from partygames.games.pictionary.board import Board
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.sketching import SketchingScreen
from partygames.ui.session import Session
from partygames.ui.text import minutes
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.label import Label, Span, chip, width_of
from partygames.ui.widgets.title_bar import WARNING_SECONDS
from partygames.ui.widgets.turn_banner import TurnBanner


class SketchScreen(SketchingScreen):
    STYLE_SHEET = "pictionary/pictionary.tcss"
    BINDINGS = [
        Binding("g", "type_a_guess", marked("Type a guess")),
        Binding("f3", "ink", marked("Ink")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_typing = False  # At a screen that also draws.
        self._was_late = True

    def compose_play(self) -> ComposeResult:
        with HBox(id="clock-row"):
            yield TurnBanner()
            yield BigText(id="big-clock")
        yield self._pads
        yield Label(id="toolbar")

    def wants_side_panel(self) -> bool:
        return self.session.has_talk

    def title_spans(self) -> list[Span]:
        shows = self.session.game.shows
        badges = (Span(f" {each.text} ", each.colour, bold=True) for each in shows.badges)
        return [chip(shows.headline, shows.colour), *badges]

    @property
    def draws(self) -> bool:
        return self._pads.drawing is not None and not self._is_typing

    @property
    def takes_guesses(self) -> bool:
        return not self.draws and super().takes_guesses

    def show_play(self) -> None:
        game, clock = self.session.game, self.session.game.clock
        self._pads.show()
        pad = self._pads.drawing
        self.set_class(self.draws, "-draws")
        self.set_class(not game.pads, "-paper")
        self.query_one("#toolbar", Label).show(*pad.toolbar(self.play_width) if pad else ())
        wanted = pad if self.draws else self.line
        if self.focused is not wanted:
            self.set_focus(wanted)
        self.query_one(TurnBanner).follow(game.shows)
        is_late = bool(clock and clock.seconds and clock.left <= WARNING_SECONDS)
        if is_late and not self._was_late:
            self.app.bell()
        self._was_late = is_late
        seconds = (clock.left if clock.seconds else None) if clock else 0
        shown = "" if seconds is None else minutes(seconds)
        self.query_one("#big-clock", BigText).show(shown, "red" if is_late else "plain")

    def advice(self) -> list[Span]:
        """The fullest wording that fits on its one row."""
        game, board = self.session.game, self.session.board(Board)
        prompts = [chip(prompt, "plain") for prompt in board.prompts]
        marks = [Span(f" {each.text} ", each.colour) for each in board.found]
        if board.challenge and not marks:
            marks = [Span(f" {board.challenge} ", "accent")]
        whole = Span(f" {game.shows.advice}")
        brief = Span(f" {board.brief_advice or game.shows.advice}")
        if marks and game.clock and game.clock.running and not self.primary():
            wordings = [[*marks, whole], marks]
        else:
            wordings = [[*marks, whole], [*marks, brief], [whole], [brief]]
        how_to = Span(f"  {self.how_to()}", "accent")
        rows = [[*prompts, *wording, how_to] for wording in wordings]
        return next((row for row in rows if width_of(row) <= self.play_width), rows[-1][:-1])

    def how_to(self) -> str:
        game = self.session.game
        if game.pause:
            return ""
        if game.curtains and not game.revealed and self.session.frame.kind == "seat":
            return tr("ctrl+s shows the prompt.")
        awards = {action.digit: action.label for action in game.shows.actions if action.digit}
        if awards and (self.draws or not game.pads or self.primary()):
            return self._how_to_award(either(sorted(awards)), [*awards.values()])
        return super().how_to() if self.primary() else ""

    def _how_to_award(self, keys: str, labels: list[str]) -> str:
        if len(labels) > 1 and self.keys_type:
            return tr("Guessed? Press {keys}, then Enter.", keys=keys)
        if len(labels) > 1:
            return tr("Guessed? Press {keys}.", keys=keys)
        if self.keys_type:
            # Translators: {action} is the label of a button, such as "Red got it".
            return tr("{action}? Press {key}, then Enter.", action=labels[0], key=keys)
        # Translators: {action} is the label of a button, such as "Red got it".
        return tr("{action}? Press {key}.", action=labels[0], key=keys)

    def label_ink(self) -> str | None:
        return tr("Ink") if self.session.game.pads and not self.draws else None

    def menu_items(self) -> Iterator[Item]:
        yield from super().menu_items()
        yield Item(tr("Change the ink: ASCII, half blocks or braille"), self.action_ink, "F3")

    def label_type_a_guess(self) -> str | None:
        return tr("Type a guess") if self.draws and self.typed_action else None

    def action_type_a_guess(self) -> None:
        self._is_typing = True
        self.follow()

    def action_enter(self) -> None:
        if not (self.draws and self.line.value):  # What was typed before the round can wait.
            super().action_enter()
        if self._is_typing:
            self._is_typing = False
            self.follow()

    def action_escape(self) -> None:
        if self._is_typing:
            self.take_line()
            self.action_enter()
        else:
            super().action_escape()

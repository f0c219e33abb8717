"""A seat's first screens, and the one that asks for a bigger window."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Middle, Vertical
from textual.widgets import Input

from partygames import protocol as p
from partygames.core.party import NAME_LIMIT
from partygames.core.translation import language, listed, marked, tr
from partygames.remote import tmux
from partygames.ui.screens.base import SMALLEST, TableScreen
from partygames.ui.screens.dialogs import Question
from partygames.ui.screens.languages import language_sign
from partygames.ui.widgets.field import Field
from partygames.ui.widgets.label import Label, Span, chip, on_lines

_LEAVE = Binding("ctrl+c", "app.leave", marked("Leave"), priority=True)


class MessageScreen(TableScreen):
    BINDINGS = [_LEAVE]

    def compose_body(self) -> ComposeResult:
        with Middle(), Center():
            yield Label(id="message")


class WaitingScreen(MessageScreen):
    HEADING = "PARTYGAMES"

    def show(self) -> None:
        text = tr("Finding the table…")
        if self.session.is_lost:
            text = tr(
                "The console has gone away. The game is saved, and this seat reconnects by itself "
                "when the host is back."
            )
        self.query_one("#message", Label).show(text)

    def on_key(self, event: events.Key) -> None:
        """Whoever was typing when the table went finds all of it on the line afterwards."""
        unsent = self.session.unsent
        if event.is_printable and unsent.text:
            unsent.texts[unsent.field] += event.character or ""


class NameScreen(TableScreen):
    HEADING = marked("TAKE A SEAT")
    AUTO_FOCUS = "Field"
    BINDINGS = [
        Binding("enter", "join", marked("Join"), priority=True),
        Binding("escape", "back", marked("Back"), show=False),
        Binding("f4", "app.switch_ascii", marked("Garbled? Use ASCII"), priority=True),
        _LEAVE,
    ]

    def compose_body(self) -> ComposeResult:
        with Middle(), Center(), Vertical(id="card"):
            yield Label(id="question")
            with Center():
                yield Field(NAME_LIMIT)
            yield Label(id="company")
            yield Label(id="language")

    def show(self) -> None:
        frame = self.session.frame
        self.query_one("#question", Label).show(Span(tr("What is your name?"), "accent", bold=True))
        sign = chip(f"F7: {language_sign(self.session)}", "line", "screen.language")
        self.query_one("#language", Label).show(sign)
        here = [each.name for each in frame.people if each.online or not each.has_screen]
        away = [each.name for each in frame.people if each.has_screen and not each.online]
        lines = []
        for ask in frame.asks:
            cancel = chip("Esc: " + tr("Cancel"), "line", "screen.agree(False)")
            lines += [[Span(ask.text, "accent", bold=True)], [cancel], []]
        if here:
            lines.append([Span(tr("Here: {names}", names=listed(here[:12])), "quiet")])
        if away:
            text = tr("Away: {names}. Type yours to ask for it back.", names=listed(away[:8]))
            lines.append([Span(text, "quiet")])
        self.query_one("#company", Label).show(*on_lines(lines))

    def banner(self) -> list[Span]:
        return []  # The card shows the only thing that a stranger can be waiting for.

    def take_news(self, event: p.Refused | p.Rang) -> None:
        if isinstance(event, p.Refused) and event.kind == "name-taken" and self._typed_name():
            question = f"{event.reason} " + tr("Is that you, on a connection that dropped?")
            self.ask(Question(question, tr("Take my seat back"), partial(self.action_join, True)))
        else:
            super().take_news(event)

    def action_back(self) -> None:
        if self.session.frame.asks:
            self.action_agree(False)
        elif self.is_overlay:
            super().action_back()
        else:
            self.app.exit()

    def action_join(self, take_over: bool = False) -> None:
        if name := self._typed_name():
            client = self.session.where.client
            self.session.send(
                p.Hello(name, client=client, take_over=take_over, language=language())
            )
        else:
            self.warn(tr("Type a name first."))

    def _typed_name(self) -> str:
        return self.query_one(Input).value.strip()


class TooSmallScreen(MessageScreen):
    def show(self) -> None:
        text = tr(
            "Please make the window bigger: it is {size}, and the game needs {smallest}.",
            size="{}x{}".format(*self.app.size),
            smallest="{}x{}".format(*SMALLEST),
        )
        # tmux's status line takes one row of each window.
        if self.session.where.in_tmux and (small := self._small_windows()):
            text = tr(
                "This window is too small for everybody's game: {windows}. It needs 80x24.",
                windows=listed(small),
            )
        self.query_one("#message", Label).show(text)

    def _small_windows(self) -> list[str]:
        names = {each.client: each.name for each in self.session.frame.people if each.client}
        return [
            tr("{name}'s, {size}", name=names[client], size=window) if client in names else window
            for client, window in tmux.small_windows(SMALLEST[0], SMALLEST[1] + 1)
        ]

    def label_help(self) -> None:
        """There is no room for it."""

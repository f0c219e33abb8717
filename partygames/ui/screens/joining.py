"""A seat's first screens, and the one that asks for a bigger window."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Middle, Vertical
from textual.widgets import Input

from partygames import protocol as p
from partygames.core.party import NAME_LIMIT
from partygames.core.translation import listed
from partygames.remote import tmux
from partygames.ui.screens.base import SMALLEST, TableScreen
from partygames.ui.screens.dialogs import Question
from partygames.ui.widgets.field import Field
from partygames.ui.widgets.label import Label, Span, chip, on_lines

_LEAVE = Binding("ctrl+c", "app.leave", "Leave", priority=True)


class MessageScreen(TableScreen):
    BINDINGS = [_LEAVE]

    def compose_body(self) -> ComposeResult:
        with Middle(), Center():
            yield Label(id="message")


class WaitingScreen(MessageScreen):
    HEADING = "PARTYGAMES"

    def show(self) -> None:
        text = "Finding the table…"
        if self.session.is_lost:
            text = (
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
    HEADING = "TAKE A SEAT"
    AUTO_FOCUS = "Field"
    BINDINGS = [
        Binding("enter", "join", "Join", priority=True),
        Binding("escape", "back", "Back", show=False),
        Binding("f4", "app.switch_ascii", "Garbled? Use ASCII", priority=True),
        _LEAVE,
    ]

    def compose_body(self) -> ComposeResult:
        with Middle(), Center(), Vertical(id="card"):
            yield Label(Span("What is your name?", "accent", bold=True))
            with Center():
                yield Field(NAME_LIMIT)
            yield Label(id="company")

    def show(self) -> None:
        frame = self.session.frame
        here = [each.name for each in frame.people if each.online or not each.has_screen]
        away = [each.name for each in frame.people if each.has_screen and not each.online]
        lines = []
        for ask in frame.asks:
            cancel = chip("Esc: Cancel", "line", "screen.agree(False)")
            lines += [[Span(ask.text, "accent", bold=True)], [cancel], []]
        if here:
            lines.append([Span(f"Here: {listed(here[:12])}", "quiet")])
        if away:
            lines.append(
                [Span(f"Away: {listed(away[:8])}. Type yours to ask for it back.", "quiet")]
            )
        self.query_one("#company", Label).show(*on_lines(lines))

    def banner(self) -> list[Span]:
        return []  # The card shows the only thing that a stranger can be waiting for.

    def take_news(self, event: p.Refused | p.Rang) -> None:
        if isinstance(event, p.Refused) and event.kind == "name-taken" and self._typed_name():
            question = f"{event.reason} Is that you, on a connection that dropped?"
            self.ask(Question(question, "Take my seat back", partial(self.action_join, True)))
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
            self.session.send(p.Hello(name, client=self.session.where.client, take_over=take_over))
        else:
            self.warn("Type a name first.")

    def _typed_name(self) -> str:
        return self.query_one(Input).value.strip()


class TooSmallScreen(MessageScreen):
    def show(self) -> None:
        needs = "the game needs {}x{}".format(*SMALLEST)
        text = "Please make the window bigger: it is {}x{}, and {}.".format(*self.app.size, needs)
        # tmux's status line takes one row of each window.
        if self.session.where.in_tmux and (small := self._small_windows()):
            text = (
                f"This window is too small for everybody's game: {listed(small)}. It needs 80x24."
            )
        self.query_one("#message", Label).show(text)

    def _small_windows(self) -> list[str]:
        names = {each.client: each.name for each in self.session.frame.people if each.client}
        return [
            f"{names[client]}'s, {window}" if client in names else window
            for client, window in tmux.small_windows(SMALLEST[0], SMALLEST[1] + 1)
        ]

    def label_help(self) -> None:
        """There is no room for it."""

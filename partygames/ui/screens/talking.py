"""A screen with a line to type on. Every letter types, so no stray word is taken for a command."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from partygames import protocol as p
from partygames.ui.screens.base import TableScreen
from partygames.ui.screens.dialogs import Item
from partygames.ui.session import Session
from partygames.ui.widgets.field import TypingLine
from partygames.ui.widgets.label import Label, Span, chip
from partygames.ui.widgets.steady import Across


class TalkingScreen(TableScreen):
    AUTO_FOCUS = "TypingLine"
    BINDINGS = [
        Binding("enter", "enter", "Send", priority=True),
        Binding("ctrl+y", "agree", "Agree", priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.line = TypingLine(p.CHAT_LIMIT, session.typing)

    def compose_line(self) -> ComposeResult:
        yield Label(id="ask")
        with Across(id="line"):
            yield Label(id="line-label")
            yield self.line

    def show_line(self, label: str, placeholder: str, limit: int = p.CHAT_LIMIT) -> None:
        self.query_one("#line-label", Label).show(f"{label}: " if label else "")
        self.line.placeholder, self.line.limit = placeholder, limit
        self.line.set_class(not label, "-unused")
        banner = self.query_one("#ask", Label)
        banner.display = bool(self.session.frame.asks)
        for ask in self.session.frame.asks[-1:]:
            spans = [Span(f"{ask.text} "), chip("Cancel", "line", "screen.agree(False)")]
            if ask.may_answer:
                spans[1:] = [chip("^y Agree", "green", "screen.agree(True)"), Span(" ")]
                spans.append(chip("No", "red", "screen.agree(False)"))
            banner.show(*spans)

    def on_input_changed(self, _event: Input.Changed) -> None:
        if self.route_is_current():
            self.keep_typing()
            self.refresh_bindings()

    def on_screen_resume(self) -> None:
        """A word that began on the curtain, or on the screen before, goes on here."""
        if self.takes_over_typing and self.line.value != self.session.typing:
            self.line.put(self.session.typing)

    @property
    def takes_over_typing(self) -> bool:
        return True

    def keep_typing(self) -> None:
        self.session.typing = self.line.value

    def take_line(self) -> str:
        text = self.line.value.strip()
        self.line.put("")
        self.keep_typing()
        return text

    def chat(self, text: str) -> None:
        if self.session.has_company:
            self.session.send(p.Say(text))
        else:
            self.say("There is nothing to type just now. The keys that work are listed below.")

    def answers(self) -> Iterator[Item]:
        for ask in self.session.frame.asks:
            for yes in (True, False) if ask.may_answer else ():
                send = partial(self.session.send, p.Answer(ask.id, yes))
                yield Item(f"{'Agree' if yes else 'Refuse'}: {ask.text}", send)

    def ways_out(self) -> Iterator[Item]:
        quit_ = partial(self.app.call_later, self.app.run_action, "leave")
        if self.session.frame.kind == "seat":
            yield Item("Step out, and keep my seat", quit_, "^q")
            yield Item("Leave the table for good", partial(self.session.send, p.Goodbye()))
        else:
            yield Item("Quit", quit_, "^q")

    def label_agree(self, *_answer: bool) -> str | None:
        asks = self.session.frame.asks
        return "Agree" if asks and asks[-1].may_answer else ""

    def action_agree(self, yes: bool = True) -> None:
        for ask in self.session.frame.asks[-1:]:
            self.session.send(p.Answer(ask.id, yes))

    def action_enter(self) -> None:
        raise NotImplementedError

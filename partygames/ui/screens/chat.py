"""A screen with a line to type on. Every character types, so no word is taken for a command."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from partygames import protocol as p
from partygames.core.translation import marked, tr
from partygames.ui.screens.base import ONLY_I_SEE, TableScreen
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.languages import language_sign
from partygames.ui.session import Session
from partygames.ui.unsent import PUBLIC
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.field import TypingLine
from partygames.ui.widgets.label import Label


class ChatScreen(TableScreen):
    AUTO_FOCUS = "TypingLine"
    BINDINGS = [
        Binding("enter", "enter", marked("Send"), priority=True),
        Binding("f6", "gallery", marked("Tonight's pictures"), show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.line = TypingLine(p.CHAT_LIMIT, self.keep_typing)

    def compose_line(self) -> ComposeResult:
        with HBox(id="line"):
            yield Label(id="line-label")
            yield self.line

    def show_line(self, label: str, placeholder: str, limit: int = p.CHAT_LIMIT) -> None:
        self.query_one("#line-label", Label).show(f"{label}: " if label else "")
        self.line.placeholder, self.line.limit = placeholder, limit
        self.line.set_class(not label, "-unused")
        self.line.has_a_use = bool(label) or self.session.has_company
        self._follow_unsent()

    def line_field(self) -> str:
        """Which of the session's unsent texts the line shows."""
        return PUBLIC

    def on_input_changed(self, _event: Input.Changed) -> None:
        if self.route_is_current():
            self.refresh_bindings()

    def on_screen_resume(self) -> None:
        """A word that began on the curtain, or on the screen before, goes on here."""
        self.follow()

    def keep_typing(self) -> None:
        if self._has_the_line:
            self.session.unsent.keep(self.line.value, self.session.where.scheduler.now())

    def take_line(self) -> str:
        text = self.line.value.strip()
        self.line.put("")
        return text

    def take_line_to_send(self) -> str:
        """Text that was meant for a private field must not reach the chat by one Enter."""
        if self.session.unsent.is_stray:
            self.session.unsent.accept_stray()
            self.say(
                tr("The game moved on as you typed. Enter sends this anyway, and Esc clears it.")
            )
            return ""
        return self.take_line()

    @property
    def _has_the_line(self) -> bool:
        """The Teams screen has a line too, and may lie over a game's."""
        return [x for x in self.app.screen_stack if isinstance(x, ChatScreen)][-1:] == [self]

    def _follow_unsent(self) -> None:
        unsent, now = self.session.unsent, self.session.where.scheduler.now()
        if self._has_the_line:
            unsent.switch_to(self.line_field(), self.session.presses.is_typing(now), now)
            if self.line.value != unsent.text:
                self.line.put(unsent.text)

    def chat(self, text: str) -> None:
        if self.session.has_company:
            self.session.send(p.Say(text), typed=text)
        else:
            self.say(tr("There is nothing to type just now. The keys that work are listed below."))

    def answers(self) -> Iterator[Item]:
        for ask in self.session.frame.asks:
            for yes in (True, False) if ask.may_answer else ():
                send = partial(self.session.send, p.Answer(ask.id, yes))
                answer = tr("Agree") if yes else tr("Refuse")
                yield Item(f"{answer}: {ask.text}", send)

    def own_items(self) -> Iterator[Item]:
        """For a game's menu, and for the lobby."""
        session = self.session
        if self.label_gallery() is not None:
            yield Item(tr("Tonight's pictures"), self.action_gallery, "F6")
        yield Item(language_sign(session), self.action_language, "F7")
        if not session.where.shared:
            is_shared = session.frame.shared
            label = (
                tr(ONLY_I_SEE) if is_shared else tr("Others can see this screen: show no secret")
            )
            yield Item(label, partial(session.send, p.ShareScreen(not is_shared)))

    def ways_out(self) -> Iterator[Item]:
        quit_ = partial(self.app.call_later, self.app.run_action, "leave")
        if self.session.frame.kind == "seat":
            yield Item(tr("Step out, and keep my seat"), quit_, "^q")
            yield Item(tr("Leave the table for good"), partial(self.session.send, p.Goodbye()))
        else:
            yield Item(tr("Quit"), quit_, "^q")

    def label_gallery(self) -> str | None:
        return None if self.session.frame.kind == "visitor" else tr("Tonight's pictures")

    def action_gallery(self) -> None:
        self.open("tonights_pictures")

    def action_enter(self) -> None:
        raise NotImplementedError

"""The line to type on during a game, which is for a move's text, a guess or chat."""

from typing import Any

from partygames import protocol as p
from partygames.core.presentation import Action
from partygames.core.translation import tr
from partygames.ui.screens.chat import ChatScreen
from partygames.ui.session import Session
from partygames.ui.unsent import PUBLIC

DRAFT_SECONDS = 0.3


class GameLineScreen(ChatScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._mode = 0  # Which of `_modes` the line is in.
        self._draft_move: dict[str, Any] | None = None
        self._draft: p.Draft | None = None  # It has yet to be sent.
        self._drafter = self.alarm(self._send_draft)

    @property
    def typed_action(self) -> Action | None:
        """What Enter does with the line. With none, the line is chat."""
        modes = self._modes()
        return modes[self._mode % len(modes)] if modes else None

    @property
    def next_use(self) -> str | None:
        """What Tab would switch the line to."""
        modes = self._modes()
        if len(modes) < 2:
            return None
        following = modes[(self._mode + 1) % len(modes)]
        return following.label if following else tr("Chat")

    def switch_use(self) -> None:
        self._mode += 1
        self.follow()

    def line_prompt(self) -> tuple[str, str]:
        """The line's label and placeholder, when no typed action has it."""
        return (tr("Say"), tr("type to chat")) if self.session.can_chat else ("", "")

    def line_field(self) -> str:
        """Text is private if it is typed beside a secret, or if the table keeps a draft of it."""
        game, action = self.session.game, self.typed_action
        draft = action.typed.draft if action and action.typed else None
        return f"{game.seat} {action.id} {draft}" if action and (draft or game.revealed) else PUBLIC

    def keep_typing(self) -> None:
        if self._draft_move and self.line.value != self.session.unsent.text:
            self._draft = p.Draft(self._draft_move, self.line.value)
            self._drafter.set(DRAFT_SECONDS)
        super().keep_typing()

    def on_unmount(self) -> None:
        self._send_draft()

    def carry_out(self, option: Action | p.Command) -> None:
        if option.id == "insist":
            self.take_line()
        super().carry_out(option)

    def submit(self, text: str) -> None:
        action = self.typed_action
        if action and action.move:
            self._draft = None  # Of the emptied line.
            self.session.send(p.Play(action.move, text), typed=text)
        else:
            self.chat(text)

    def follow_line(self) -> None:
        action, field = self.typed_action, self.line_field()
        typed = action.typed if action else None
        if field != self.session.unsent.field:
            self._send_draft()
        self._draft_move = typed.draft if typed else None
        if typed:
            unsent = self.session.unsent
            if field != unsent.field and not unsent.texts.get(field):  # It may have been handed in.
                unsent.texts[field] = typed.text
            self.show_line(typed.label, typed.example, typed.limit)
        else:
            self.show_line(*self.line_prompt())

    def _modes(self) -> list[Action | None]:
        """What the line can be for. Tab goes round them."""
        modes: list[Action | None] = [a for a in self.session.game.shows.actions if a.typed]
        return [*modes, None] if self.session.can_chat else modes

    def _send_draft(self) -> None:
        draft, self._draft = self._draft, None
        if draft:
            self.session.send(draft)

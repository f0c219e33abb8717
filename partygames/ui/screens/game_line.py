"""The line to type on during a game, which is for a clue, a guess or chat."""

from partygames import protocol as p
from partygames.core.presentation import Action
from partygames.ui.screens.talking import TalkingScreen
from partygames.ui.session import Session


class GameLineScreen(TalkingScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._mode = 0  # Which of `_modes` the line is in.
        self._typed_for: str | None = None  # The seat, while the line holds something secret.
        self._sent = ""

    @property
    def typed_action(self) -> Action | None:
        """What Enter does with the line. With none, the line is chat."""
        modes = self._modes()
        return modes[self._mode % len(modes)] if modes else None

    @property
    def takes_guesses(self) -> bool:
        """Then even `s` and the digits type."""
        return self.typed_action is not None

    @property
    def takes_over_typing(self) -> bool:
        return not self._is_secret_typing()

    @property
    def next_use(self) -> str | None:
        """What Tab would switch the line to."""
        modes = self._modes()
        if len(modes) < 2:
            return None
        following = modes[(self._mode + 1) % len(modes)]
        return following.label if following else "Chat"

    def switch_use(self) -> None:
        self._mode += 1
        self.follow()

    def line_prompt(self) -> tuple[str, str]:
        """The line's label and placeholder, when no typed action has it."""
        return ("Say", "type to chat") if self.session.can_chat else ("", "")

    def keep_typing(self) -> None:
        if self._is_secret_typing():
            self.session.drafts[self._typed_for] = self.line.value
        else:
            super().keep_typing()

    def take_news(self, event: p.Refused | p.Rang) -> None:
        if isinstance(event, p.Refused) and self._sent and not self.line.value:
            self.line.put(self._sent)  # To be mended, rather than typed again.
        self._sent = ""
        super().take_news(event)

    def carry_out(self, option: Action | p.Command) -> None:
        if option.id == "insist":
            self.take_line()
        super().carry_out(option)

    def submit(self, text: str) -> None:
        action = self.typed_action
        if action and action.move:
            self._sent = text if self._is_secret_typing() else ""
            self.session.send(p.Play(action.move, text))
        else:
            self.chat(text)

    def _modes(self) -> list[Action | None]:
        """What the line can be for. Tab goes round them."""
        modes: list[Action | None] = [a for a in self.session.game.shows.actions if a.typed]
        return [*modes, None] if self.session.can_chat else modes

    def _is_secret_typing(self) -> bool:
        return self._typed_for is not None

    def follow_line(self) -> None:
        session, action = self.session, self.typed_action
        typed_for = session.game.seat if action and session.game.revealed else None
        if typed_for != self._typed_for:
            self._typed_for, self._sent = typed_for, ""
            self.line.put(session.drafts.get(typed_for, "") if typed_for else session.typing)
        if action and action.typed:
            self.show_line(action.typed.label, action.typed.example, action.typed.limit)
        else:
            self.show_line(*self.line_prompt())

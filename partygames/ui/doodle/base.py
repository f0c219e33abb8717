"""What Doodle's screens share."""

from partygames.core.presentation import Action
from partygames.core.translation import tr
from partygames.games.doodle.board import Board
from partygames.ui.screens.game import GameScreen

_OWN_PROMPT = "add-prompt"


class DoodleScreen(GameScreen):
    STYLE_SHEET = "doodle/doodle.tcss"

    @property
    def board(self) -> Board:
        return self.session.board(Board)

    def wants_side_panel(self) -> bool:
        return self.session.has_talk

    def line_prompt(self) -> tuple[str, str]:
        label, placeholder = super().line_prompt()
        may_add = label and self.session.action(_OWN_PROMPT)
        return label, tr("type to chat, or press Tab to add a prompt") if may_add else placeholder

    def line_field(self) -> str:
        """A prompt that is half typed when the next drawing starts must not become a guess."""
        action = self.typed_action
        return _OWN_PROMPT if action and action.id == _OWN_PROMPT else super().line_field()

    def submit(self, text: str) -> None:
        is_prompt = self.line_field() == _OWN_PROMPT
        super().submit(text)
        if is_prompt:
            self.switch_use()

    def _modes(self) -> list[Action | None]:
        """Chat comes before adding a prompt, so that a late guess does not become one."""
        return sorted(super()._modes(), key=lambda mode: bool(mode and mode.id == _OWN_PROMPT))

"""Text that is half typed, or was refused. It outlasts the screen that it was typed on."""

from partygames.ui.presses import TYPING_SECONDS

PUBLIC = ""  # The field for chat and guesses. Each private one has a name, and text of its own.


class Unsent:
    def __init__(self) -> None:
        self.field = PUBLIC  # The one that the line shows.
        self.texts: dict[str, str] = {}
        self.is_stray = False  # Whether the line's text was meant for a field that has gone.
        self._strays_until = float("-inf")

    @property
    def text(self) -> str:
        return self.texts.get(self.field, "")

    def keep(self, text: str, now: float) -> None:
        if text != self.text:
            is_rest_of_a_word = now < self._strays_until
            self.is_stray = bool(text) and (self.is_stray or is_rest_of_a_word)
        self.texts[self.field] = text

    def switch_to(self, field: str, is_typing: bool, now: float) -> None:
        if field != self.field:
            if is_typing and self.text:
                self._strays_until = now + TYPING_SECONDS
            self.field, self.is_stray = field, False

    def accept_stray(self) -> None:
        self.is_stray, self._strays_until = False, float("-inf")

    def give_back(self, field: str, text: str, is_own_screen: bool) -> None:
        """Before whatever has been typed since. Only an own screen shows a private field's text."""
        if field != self.field == PUBLIC and is_own_screen:
            field, self.is_stray = PUBLIC, True
        self.texts[field] = f"{text} {self.texts.get(field, '')}".strip()

    def forget_private(self) -> None:
        self.texts = {PUBLIC: self.texts.get(PUBLIC, "")}

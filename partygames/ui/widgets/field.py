"""Textual's Input, made safe for whatever is pasted into it, and quiet when idle."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input

from partygames.core.text import is_control


class Field(Input):
    def __init__(
        self, limit: int, value: str = "", placeholder: str = "", id: str | None = None
    ) -> None:
        super().__init__(value, placeholder, id=id, select_on_focus=False)
        self.cursor_blink = False
        self.limit = limit

    def replace(self, text: str, start: int, end: int) -> None:
        """Takes what fits, where an Input would refuse the whole of a long paste."""
        room = max(0, self.limit - len(self.value) + abs(end - start))
        spaced = text[: self.limit].replace("\t", " ")
        super().replace("".join(char for char in spaced if not is_control(char))[:room], start, end)

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)


class TypingLine(Field):
    """While it is empty and has no use, its screen's bindings may take a key before it does."""

    def __init__(self, limit: int, edited: Callable[[], None]) -> None:
        """`edited` is called at once, where a message could be overtaken by the next frame."""
        super().__init__(limit)
        self.has_a_use = False
        self._edited = edited

    def watch_value(self) -> None:
        if self.is_mounted:
            self._edited()

    def on_paste(self, event: events.Paste) -> None:
        """An Input would keep only the first line."""
        event.prevent_default()
        event.stop()
        self.replace(" ".join(event.text[: self.limit].splitlines()), *self.selection)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        is_text = (self.has_a_use or bool(self.value)) and key != "space"
        character = "+" if key == "plus" else character  # Textual has no character for that name.
        return is_text and super().check_consume_key(key, character)

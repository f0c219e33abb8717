"""The latest key or click, and whether it only repeats the one before."""

from textual import events
from textual.geometry import Offset

Press = events.Key | events.MouseDown | events.Paste

STILL_SECONDS = 0.5
TYPING_SECONDS = 1.5  # A longer gap than this ends a run of typing.
_WOBBLE = 2  # Columns that a mouse may slide between the halves of a double click.
_HELD_ON_PURPOSE = ("left", "right", "up", "down", "pageup", "pagedown", "tab", "escape")


class Presses:
    def __init__(self) -> None:
        self.was_still = True  # Whether the latest followed a pause.
        self.repeats = 0  # How many like it came just before.
        self.is_mid_word = False  # Whether the key before it was a letter.
        self.has_acted = False  # Whether the table has been asked for something since.
        self._last: str | Offset = ""
        self._last_at = float("-inf")

    @property
    def character(self) -> str:
        """As it was typed, if the latest was one."""
        return self._last if isinstance(self._last, str) and len(self._last) == 1 else ""

    def is_typing(self, now: float) -> bool:
        is_text = isinstance(self._last, str) and (len(self._last) == 1 or self._last == "space")
        return is_text and now - self._last_at < TYPING_SECONDS

    def note(self, event: Press, at: float) -> bool:
        """Returns whether it is doubled, and so was not meant for what the first brought up.

        Enter and a click never count twice. Another key does, unless it has just made a move.
        """
        last, press = self._last, _name(event)
        self.was_still = at - self._last_at >= STILL_SECONDS
        self.repeats = self.repeats + 1 if not self.was_still and _is_same(last, press) else 0
        self.is_mid_word = isinstance(last, str) and len(last) == 1 and not last.isdigit()
        self.has_acted &= self.repeats > 0
        self._last, self._last_at = press, at
        if isinstance(press, Offset) or press == "enter":
            return self.repeats > 0
        return self.has_acted and press not in _HELD_ON_PURPOSE


def _name(event: Press) -> str | Offset:
    if isinstance(event, events.Paste):
        return "paste"
    if isinstance(event, events.MouseDown):
        return event.screen_offset
    return str(event.character) if event.is_printable and event.character != " " else event.key


def _is_same(one: str | Offset, other: str | Offset) -> bool:
    if isinstance(one, Offset) and isinstance(other, Offset):
        return one.y == other.y and abs(one.x - other.x) <= _WOBBLE
    return one == other

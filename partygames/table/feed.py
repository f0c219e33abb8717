"""The chat and the announcements, in the order they came."""

from collections import deque
from collections.abc import Iterable
from itertools import count

from partygames.core.presentation import Remark
from partygames.table.protocol import Line

FEED_KEPT = 30
_REMARKS_KEPT = 500


class Feed:
    def __init__(self) -> None:
        self._lines: deque[tuple[Line, bool]] = deque(maxlen=FEED_KEPT)
        self._numbers = count(1)
        self._remarks: dict[str, int] = {}

    def announce(self, text: str, private: bool = False) -> None:
        """A `private` one speaks of the host's machine, so guests are not sent it."""
        self._lines.append((Line(next(self._numbers), "", text), private))

    def say(self, author: str, text: str) -> None:
        self._lines.append((Line(next(self._numbers), author, text, "cyan"), False))

    def lines(self, is_guest: bool, remarks: Iterable[Remark] = ()) -> tuple[Line, ...]:
        """With the typed guesses that one screen may see, each where it first came."""
        lines = [line for line, private in self._lines if not (private and is_guest)]
        guesses = {r.id: Line(self._number(r.id), r.author, r.text, r.colour) for r in remarks}
        return tuple(sorted([*lines, *guesses.values()], key=lambda line: line.number)[-FEED_KEPT:])

    def _number(self, remark: str) -> int:
        if remark not in self._remarks:
            self._remarks[remark] = next(self._numbers)
            if len(self._remarks) > _REMARKS_KEPT:
                del self._remarks[next(iter(self._remarks))]
        return self._remarks[remark]

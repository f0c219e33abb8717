"""The chat and the announcements, in the order they came."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec import Struct

from partygames.core.party import name_to_show
from partygames.core.presentation import Remark
from partygames.core.sentence import Sentence, Value, sentence
from partygames.protocol import Line

FEED_KEPT = 30
_REMARKS_KEPT = 500


class Entry(Struct, omit_defaults=True):
    number: int
    author: str
    words: Sentence
    private: bool = False  # It speaks of the host's machine, so guests are not sent it.
    secret: str = ""  # Until this is out, only its author and those who know it are sent the line.


class Feed:
    def __init__(self) -> None:
        self.entries: deque[Entry] = deque(maxlen=FEED_KEPT)
        self.for_the_log: list[Sentence] = []  # The game in play takes these.
        self._count = 0
        self._remarks: dict[str, int] = {}

    def announce(self, text: str, /, private: bool = False, **values: Value) -> None:
        self.add("", sentence(text, **values), private)

    def log(self, text: str, /, **values: Value) -> None:
        """Announces it, and puts it in the game's log too."""
        self.announce(text, False, **values)
        self.for_the_log.append(self.entries[-1].words)

    def add(self, author: str, words: Sentence, private: bool = False, secret: str = "") -> None:
        self._count += 1
        self.entries.append(Entry(self._count, author, words, private, secret))

    def bring_back(self, entries: Iterable[Entry]) -> None:
        """From before a restart. Those that have come since follow them."""
        newer = list(self.entries)
        self.entries = deque(entries, FEED_KEPT)
        self._count = max((each.number for each in self.entries), default=0)
        for each in newer:
            self.add(each.author, each.words, each.private, each.secret)

    def lines(
        self, may_read: Callable[[Entry], bool], remarks: Iterable[Remark] = ()
    ) -> tuple[Line, ...]:
        """With the typed guesses that one screen may see, each where it first came."""
        lines = [
            Line(
                each.number,
                str(name_to_show(each.author)),
                str(each.words),
                "cyan" if each.author else "quiet",
            )
            for each in filter(may_read, self.entries)
        ]
        guesses = {
            r.id: Line(self._number(r.id), r.author, r.text, r.colour, True) for r in remarks
        }
        return tuple(sorted([*lines, *guesses.values()], key=lambda line: line.number)[-FEED_KEPT:])

    def _number(self, remark: str) -> int:
        if remark not in self._remarks:
            self._count += 1
            self._remarks[remark] = self._count
            if len(self._remarks) > _REMARKS_KEPT:
                del self._remarks[next(iter(self._remarks))]
        return self._remarks[remark]

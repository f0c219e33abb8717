"""What the table needs from a computer player. It gets what a person in its seat would get."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from partygames.core.deck import Deck
from partygames.core.machine import Move
from partygames.sketch.ops import Op


class Sight(Struct, frozen=True):
    """One look at the game. A computer player remembers nothing from one to the next."""

    view: Any
    seat: str
    options: Any
    elapsed: float = 0.0
    pads: Mapping[str, Sequence[Op]] = {}  # Those that its seat sees.
    own_pad: str | None = None  # The one that it may draw on.
    is_live: bool = True  # People are watching, so it keeps their pace. Not so in `pipe`.
    must_move: bool = False  # However unsure it is.
    deck: Deck = Deck()  # The table's word list, which says nothing of what has been dealt.


class Act(Struct, frozen=True):
    """What it does about that, in this order. It may do nothing yet."""

    ink: tuple[Op, ...] = ()
    remark: str = ""  # Marked, so that each screen gets it in its own language.
    move: Move | None = None
    wait: float = 1.5  # Seconds until its next look.


class Computer(Protocol):
    """Plays any seat of one game."""

    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        """They are left out of its games."""
        return ()

    def drawable(self, words: Sequence[str], language: str) -> Collection[str]:
        return ()

    @abstractmethod
    def act(self, sight: Sight) -> Act:
        """It runs in another thread."""

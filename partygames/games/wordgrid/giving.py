"""Giving a clue: its number, its word under the house rules, and insisting on a doubtful one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from partygames.core.deck import Deck
from partygames.core.machine import DOUBTFUL, Refusal
from partygames.core.text import without_direction_marks
from partygames.core.translation import (
    tr,
)
from partygames.games.wordgrid.clues import judge
from partygames.games.wordgrid.typed_clue import Count, GivenClue


class Offered(Protocol):
    """A game's `clue` move."""

    @property
    def count(self) -> Count: ...

    @property
    def word(self) -> str | None: ...

    @property
    def insist(self) -> bool: ...

    @property
    def meant(self) -> tuple[str, ...]: ...


class ClueRules(Protocol):
    @property
    def strict(self) -> bool: ...

    @property
    def phrases(self) -> bool: ...


class Accepted(NamedTuple):
    clue: GivenClue
    meant: tuple[str, ...]  # Only words that are showing.


def accept(
    clue: Offered, showing: Sequence[str], rules: ClueRules, deck: Deck, to_computer: bool
) -> Accepted | Refusal:
    if isinstance(clue.count, int) and not 0 <= clue.count <= 9:
        return Refusal(tr("A clue's number is 0 to 9, or unlimited."))
    if clue.word is None and to_computer:
        return Refusal(tr("The computer cannot hear you. Type the clue on the key screen."))
    word, fault = clue.word and without_direction_marks(clue.word), None
    if word is not None:
        fault = judge(word, showing, rules.phrases, deck.language, deck.readings_of(showing))
    if fault and fault.kind != DOUBTFUL:
        return fault
    if fault and rules.strict:
        return Refusal(" ".join([fault.reason, tr("The strict house rule refuses that.")]))
    if fault and not clue.insist:
        way_on = tr("You may insist; it is then marked as doubtful.")
        return Refusal(f"{fault.reason} {way_on}", DOUBTFUL)
    word = word and " ".join(word.split())
    meant = tuple(each for each in showing if each in clue.meant)
    return Accepted(GivenClue(word, clue.count, bool(fault), by_computer=bool(meant)), meant)

"""A grid of words as a computer player thinks of it, whatever the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from partygames.games.wordgrid.typed_clue import Count


class Hazard(Enum):
    """What a wrong guess leads to."""

    ENDS_TURN = auto()
    SETS_BACK = auto()  # It also helps a rival, or costs a further turn.
    LOSES_GAME = auto()


@dataclass(frozen=True)
class Key:
    """What a spymaster knows."""

    agents: Sequence[str]  # still to be found
    hazards: Mapping[str, Hazard]  # the other words that the partner may guess
    showing: Sequence[str]  # the words that a clue may not resemble
    own_clues: Sequence[str] = ()
    other_clues: Sequence[str] = ()
    is_last_chance: bool = False  # No further clue is likely.


@dataclass(frozen=True)
class Hint:
    """A clue from the operative's partner."""

    word: str | None  # None when it was spoken.
    count: Count
    by_computer: bool = False


@dataclass(frozen=True)
class Withdrawn:
    """The operative handed the hint before this one back."""


@dataclass(frozen=True)
class Found:
    """An agent that the operative need no longer look for."""

    word: str
    guessed: bool = True  # by this operative, for the latest hint


@dataclass(frozen=True)
class Search:
    """What an operative knows."""

    choices: Sequence[str]  # the words that it may guess
    history: Sequence[Hint | Withdrawn | Found]
    must_guess: bool = False  # It has yet to answer the latest hint.
    is_last_chance: bool = False  # Stopping is as bad as a wrong guess.
    # What else it knows of a word, as an amount to add to its links.
    leanings: Mapping[str, float] = field(default_factory=dict)

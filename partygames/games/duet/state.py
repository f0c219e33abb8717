"""A game of Duet, as a value."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from partygames.core.deck import Deck
from partygames.games.wordgrid.typed_clue import GivenClue

Side = Literal["side-a", "side-b"]  # A side is also a seat.
Identity = Literal["agent", "bystander", "assassin"]
Phase = Literal["clue", "guess", "sudden-death", "over"]
Ending = Literal["agents", "assassin", "sudden-death"]
EventKind = Literal[
    "clue", "guess", "pass", "foul", "timeout", "swap", "rekey", "stumped", "unsure",
    "all-found", "sudden-death",
]  # fmt: skip
Key = dict[Side, tuple[Identity, ...]]

AGENTS = 15
SIDES: tuple[Side, Side] = ("side-a", "side-b")


class Options(Struct, frozen=True):
    turns: Annotated[int, Meta(ge=6, le=11)] = 9
    mistakes: Annotated[int, Meta(ge=0, le=11)] | None = None  # None lets every turn be one.
    ladder: bool = True  # The ladder picks the turns and the mistakes of the next game.
    rung: Annotated[int, Meta(ge=0)] = 0  # The one that it picked, from 1.
    timer: Annotated[int, Meta(ge=0, le=3600)] = 0
    strict: bool = False
    phrases: bool = False
    computer: tuple[str, ...] = ()  # Seats.

    @property
    def mistakes_allowed(self) -> int:
        return self.turns if self.mistakes is None else min(self.mistakes, self.turns)


class Event(Struct, frozen=True, omit_defaults=True):
    """A line of the log."""

    kind: EventKind
    side: Side | None = None  # Who did it. In a foul and in "all-found", the clue-giver.
    clue: GivenClue | None = None
    word: str | None = None  # The card guessed or swapped out.
    identity: Identity | None = None  # On the side of the key that judged the guess.
    new_word: str | None = None
    cost: int = 0  # Of a bystander, in turns.
    meant: tuple[str, ...] = ()  # A secret until the game is over.


class State(Struct, frozen=True):
    options: Options
    seed: str
    deck: Deck
    grid: tuple[int, ...]  # Indexes into the deck.
    key: Key  # What each side sees, and judges its partner's guesses by.
    turns_left: int
    mistakes_left: int
    phase: Phase = "clue"
    turn_id: int = 1
    giver: Side | None = None  # None until the first clue, and once there are no more.
    found: tuple[int, ...] = ()  # Places on the grid.
    marks: tuple[tuple[int, Side], ...] = ()  # Where a side has met a bystander.
    clue: GivenClue | None = None
    guesses_made: int = 0
    any_clue: bool = False
    swapped_out: tuple[int, ...] = ()
    rekeys: int = 0
    ending: Ending | None = None
    log: tuple[Event, ...] = ()

    @property
    def words(self) -> list[str]:
        return [self.deck.texts[index] for index in self.grid]

    @property
    def covered(self) -> set[int]:
        marked_for_both = (at for at, side in self.marks if (at, other(side)) in self.marks)
        return {*self.found, *marked_for_both}

    @property
    def showing(self) -> list[str]:
        covered = self.covered
        return [word for place, word in enumerate(self.words) if place not in covered]

    @property
    def agents_left(self) -> int:
        return AGENTS - len(self.found)

    @property
    def givers(self) -> tuple[Side, ...]:
        """The sides that may give a clue now."""
        if self.phase != "clue":
            return ()
        return (self.giver,) if self.giver else SIDES

    @property
    def guessers(self) -> tuple[Side, ...]:
        """The sides that may guess now."""
        if self.phase == "sudden-death":
            return tuple(side for side in SIDES if self.shows_agents(other(side)))
        return (other(self.giver),) if self.phase == "guess" and self.giver else ()

    def shows_agents(self, side: Side) -> bool:
        """Whether this side of the key still has an agent for the partner to find."""
        return any(who == "agent" and at not in self.found for at, who in enumerate(self.key[side]))


def other(side: Side) -> Side:
    return "side-b" if side == "side-a" else "side-a"


def side_of(seat: str | None) -> Side | None:
    """None for the table, and for a watcher."""
    return next((side for side in SIDES if side == seat), None)

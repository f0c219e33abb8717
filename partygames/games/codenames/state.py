"""A game of Codenames, as a value."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from partygames.core.deck import Deck
from partygames.games.wordgrid.typed_clue import GivenClue

Team = Literal["red", "blue"]
Identity = Literal["red", "blue", "bystander", "assassin"]
Phase = Literal["clue", "guess", "cover", "over"]
Mode = Literal["classic", "three", "coop"]
Level = Literal["easy", "fair", "hard"]
Style = Literal["careful", "bold"]
Ending = Literal["agents", "assassin"]
EventKind = Literal[
    "clue", "guess", "pass", "foul", "cover", "waive", "timeout", "swap", "rekey", "stumped",
    "unsure",
]  # fmt: skip

TEAMS: tuple[Team, Team] = ("red", "blue")
SEATS = ("red-spymaster", "red-operative", "blue-spymaster", "blue-operative")


class Options(Struct, frozen=True):
    mode: Mode = "classic"
    timer: Annotated[int, Meta(ge=0, le=3600)] = 0
    strict: bool = False
    phrases: bool = False
    computer: tuple[str, ...] = ()  # Seats.
    level: Level = "fair"
    style: Style = "careful"


class Event(Struct, frozen=True, omit_defaults=True):
    """A line of the log."""

    kind: EventKind
    team: Team
    clue: GivenClue | None = None
    word: str | None = None  # The card guessed, covered or swapped out.
    identity: Identity | None = None
    new_word: str | None = None
    meant: tuple[str, ...] = ()  # A secret until the game is over.


class State(Struct, frozen=True):
    options: Options
    seed: str
    deck: Deck
    grid: tuple[int, ...]  # Indexes into the deck.
    key: tuple[Identity, ...]
    starts: Team
    turn: Team
    rematches: int = 0
    phase: Phase = "clue"
    turn_id: int = 1
    covered: tuple[int, ...] = ()  # Places on the grid.
    clue: GivenClue | None = None
    guesses_made: int = 0
    any_clue: bool = False
    any_guess: bool = False
    swapped_out: tuple[int, ...] = ()
    rekeys: int = 0
    winner: Team | None = None
    ending: Ending | None = None
    log: tuple[Event, ...] = ()
    key_id: str = "key"  # Names the key to the table, which keeps who has seen it.

    @property
    def words(self) -> list[str]:
        return [self.deck.texts[index] for index in self.grid]

    @property
    def showing(self) -> list[str]:
        return [word for place, word in enumerate(self.words) if place not in self.covered]

    @property
    def guesses_left(self) -> int | None:
        if self.phase != "guess" or self.clue is None or self.clue.count in (0, "unlimited"):
            return None
        return int(self.clue.count) + 1 - self.guesses_made

    def agents_left(self, team: Team) -> int:
        return sum(who == team and at not in self.covered for at, who in enumerate(self.key))


def other(team: Team) -> Team:
    return "blue" if team == "red" else "red"

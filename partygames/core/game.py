"""What the table needs from a game."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, Protocol

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.house_rules import HouseRule, Section, SoloWay
from partygames.core.machine import Machine, Move, Refusal
from partygames.core.presentation import Presentation
from partygames.core.scene import Bench, Scene


class Game(Protocol):
    """A game inherits from this, and writes the abstract methods and any others that it needs.

    Options, states and views are frozen Structs of the game's own. A state has the fields `phase`,
    `turn_id`, `options`, `deck` and `log`.
    """

    name: str
    title: str
    pitch: str
    emblem: tuple[str, ...] = ()  # Up to three short lines of ASCII art.
    guide: tuple[Section, ...] = ()  # The rules in brief.
    word_lists: str  # The family of lists that it deals from: "codenames" or "pictionary".
    min_words: int
    min_players: int
    best_for: tuple[int, ...] = ()  # It is suggested to this many players.
    solo_ways: tuple[SoloWay, ...] = ()
    timers: tuple[int, ...] = ()  # What its option `timer` may be changed to, if it has one.
    all_seats: tuple[str, ...]
    secret_seats: tuple[str, ...] = ()  # Those with one holder at a time.
    machine: Machine[Any]
    options_type: type[Any]
    state_type: type[Any]

    @abstractmethod
    def benches(self, options: Any) -> tuple[Bench, ...]: ...

    @abstractmethod
    def start(self, options: Any, seed: str, deck: Deck, rematches: int = 0) -> Any: ...

    @abstractmethod
    def view(self, state: Any, seat: str, person: str = "") -> Any:
        """What this seat may see. `person` tells apart those who share a seat."""

    @abstractmethod
    def scene(self, state: Any) -> Scene: ...

    @abstractmethod
    def present(self, view: Any, audience: Audience) -> Presentation: ...

    def suit(self, options: Any, players: int) -> Any:
        """The options, with the teams and mode that suit this many. Raises PlayerError."""
        return options

    def next_up(self, options: Any, best: Callable[[str], int | None]) -> Any:
        """The options for these players' next game, given their `best` in a personal contest."""
        return options

    def describe(self, options: Any) -> str:
        """The options, in a few words."""
        return ""

    def house_rules(self, options: Any, players: int) -> Sequence[HouseRule]:
        return ()

    def seats(self, state: Any) -> tuple[str, ...]:
        return self.all_seats

    def shown(self, state: Any, seat: str) -> Sequence[int]:
        """The deck's words that this seat's view shows."""
        return ()

    def read(self, move: Move, text: str) -> Move | Refusal:
        """The move, completed by what was typed for it."""
        return Refusal("That move takes no text.", "malformed")

    def on_reveal(self, state: Any) -> Move | None:
        """The move that deals a secret as its curtain lifts."""
        return None

    def arrange(self, state: Any, move: Move, person: str, seated: Collection[str]) -> Move:
        """The move, with what only the table knows: who made it, and which seats have screens."""
        return move


class Computer(Protocol):
    """Plays any seat of one game."""

    def is_wanted(self, options: Any) -> bool: ...

    def unknown_words(self, words: Sequence[str]) -> Collection[str]: ...

    def choose(self, view: Any, seat: str, options: Any, may_ask: bool) -> Move:
        """With `may_ask`, it may say that it is unsure in place of a move."""

"""What the table needs from a game."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from partygames.core.deck import Deck
from partygames.core.machine import Machine, Move
from partygames.core.scene import Bench, Scene


class Game(Protocol):
    """Options, states and views are frozen Structs of the game's own.

    A state has the fields `phase`, `turn_id`, `options` and `deck`.
    """

    name: str
    title: str
    min_words: int
    min_players: int
    all_seats: tuple[str, ...]
    secret_seats: tuple[str, ...]
    machine: Machine[Any]
    options_type: type[Any]
    state_type: type[Any]
    view_type: type[Any]

    def suit(self, options: Any, players: int) -> Any:
        """The options, with the teams and mode that suit this many. Raises PlayerError."""

    def benches(self, options: Any) -> tuple[Bench, ...]: ...

    def start(self, options: Any, seed: str, deck: Deck, rematches: int = 0) -> Any: ...

    def seats(self, state: Any) -> tuple[str, ...]: ...

    def view(self, state: Any, seat: str, person: str = "") -> Any:
        """What this seat may see. `person` tells apart those who share a seat."""

    def scene(self, state: Any) -> Scene: ...

    def shown(self, state: Any, seat: str) -> Sequence[int]:
        """The deck's words that this seat's view shows."""

    def arrange(self, state: Any, move: Move, person: str, seated: Collection[str]) -> Move:
        """The move, with what only the table knows: who made it, and which seats are taken."""


class Computer(Protocol):
    """Plays any seat of one game."""

    def is_wanted(self, options: Any) -> bool: ...

    def unknown_words(self, words: Sequence[str]) -> Collection[str]: ...

    def choose(self, view: Any, seat: str, options: Any) -> Move: ...

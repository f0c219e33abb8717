"""What the table needs from a game."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.house_rules import Option, Section, SoloWay
from partygames.core.machine import Machine, Move, Phased, Refusal
from partygames.core.party import MOST_PLAYERS
from partygames.core.presentation import Presentation
from partygames.core.recap import Highlight
from partygames.core.scene import Bench, Role, Scene
from partygames.core.sentence import Sentence

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT", bound=Phased)
ViewT = TypeVar("ViewT")

Strokes = list[list[list[int]]]  # As JSON lines have them: [[xs, ys], …].


class Facts(Struct, frozen=True):
    """What only the table knows as a move is made."""

    person: str = ""  # Who made it, if they have a name.
    elapsed: float = 0.0  # On the clock.
    seconds: int = 0  # The clock's whole length, which the host may have changed.
    with_screens: Collection[str] = ()  # The seats that are not played at the console.
    inked: Collection[str] = ()  # The pads that have something on them.


class Game(Protocol[OptionsT, StateT, ViewT]):
    """A game inherits from this, and writes the abstract methods and any others that it needs.

    Options, states and views are frozen Structs of the game's own. A state has the fields `phase`,
    `turn_id`, `options`, `deck` and `log`. Its constant strings are `marked` for translation.
    """

    name: str
    title: str
    pitch: str
    suits_whom: str = ""  # How many people, and for how long, in at most 22 characters.
    emblem: tuple[str, ...] = ()  # Up to three short lines of ASCII art.
    guide: tuple[Section, ...] = ()  # The rules in brief.
    screens: str = ""  # Its package in `ui/` and its file in `page/boards/`, if it has them.
    word_lists: str  # The family of lists that it deals from, such as "codenames".
    computer_lists: str = ""  # The family that takes its place when the computer plays.
    min_words: int
    min_players: int
    max_players: int = MOST_PLAYERS
    best_for: tuple[int, ...] = ()  # It may be suggested to this many players.
    solo_ways: tuple[SoloWay, ...] = ()
    options: tuple[Option, ...] = ()  # Each is a flag of its command, and a row in set-up.
    all_seats: tuple[str, ...]
    lobby_roles: tuple[Role, ...] = ()  # Those that people can choose before the deal.
    pipe_moves: tuple[str, ...] = ()  # Which of "draw" and "wait" `pipe` takes for it.
    machine: Machine[StateT]
    options_type: type[OptionsT]
    state_type: type[StateT]

    @abstractmethod
    def start(self, options: OptionsT, seed: str, deck: Deck, rematches: int = 0) -> StateT: ...

    @abstractmethod
    def view(self, state: StateT, seat: str, person: str = "") -> ViewT:
        """What this seat may see. `person` tells apart those who share a seat."""

    @abstractmethod
    def scene(self, state: StateT) -> Scene: ...

    @abstractmethod
    def present(self, view: ViewT, audience: Audience) -> Presentation: ...

    # Setting up.

    def benches(self, options: OptionsT) -> tuple[Bench, ...]:
        """Its teams. With none, everybody gets a seat of their own."""
        return ()

    def suit(self, options: OptionsT, players: int) -> OptionsT:
        """The options, with the teams, mode or seats that suit this many. Raises PlayerError."""
        return options

    def players_needed(self, options: OptionsT) -> int:
        computers = len(set(getattr(options, "computer", ())))
        return sum(bench.size for bench in self.benches(options)) - computers

    def suits(self, options: OptionsT, players: int) -> bool:
        """Whether house rules that were chosen for another number still hold for this many."""
        return self.players_needed(options) <= players

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        """The options that the command line sets, where one flag bears on another."""
        return flags

    def next_up(self, options: OptionsT, best: Callable[[str], int | None]) -> OptionsT:
        """The options for these players' next game, given their `best` in a personal contest."""
        return options

    def describe(self, options: OptionsT) -> str:
        """The options, in a few words."""
        return ""

    # Playing.

    def seats(self, state: StateT) -> tuple[str, ...]:
        """Those that `pipe` takes."""
        return tuple(seat for role in self.scene(state).roles for seat in (role.seat, *role.also))

    def shown(self, state: StateT, seat: str) -> Sequence[int]:
        """The deck's words that this seat's view shows."""
        return ()

    def read(self, move: Move, text: str) -> Move | Refusal:
        """The move, completed by what was typed for it."""
        return Refusal("That move takes no text.", "malformed")

    def on_reveal(self, state: StateT, seat: str) -> Move | None:
        """The move that this seat makes by asking to see its secret."""
        return None

    def arrange(self, state: StateT, move: Move, facts: Facts) -> Move:
        """The move, with those of the table's facts that the rules need."""
        return move

    def gives_away(self, state: StateT, text: str) -> Move | None:
        """If this text holds the secret prompt, or nearly: the guess that it amounts to."""
        return None

    def name_move(self, before: StateT, after: StateT) -> Sentence | None:
        """What undo would take back, such as "the guess MOON". It must be public."""
        return None

    def take_back(self, before: StateT, after: StateT) -> StateT:
        """The state that undo goes back to. It may note what cannot be unseen."""
        return before

    def pipe_moves_with(self, options: OptionsT) -> tuple[str, ...]:
        return self.pipe_moves

    def highlights(self, state: StateT) -> Iterable[Highlight]:
        """What has happened so far that could win an award at the end of the evening."""
        return ()

    def for_pipe(self, view: ViewT, strokes: Callable[[str], Strokes]) -> object:
        """The view as `pipe` writes it, given each pad's strokes."""
        return view


AnyGame = Game[Any, Any, Any]

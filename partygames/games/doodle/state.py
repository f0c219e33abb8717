"""A game of Doodle, as a value."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from partygames.core.deck import Deck
from partygames.core.machine import Attendance
from partygames.core.scene import MOST_SEATS, PLAYER_SEATS
from partygames.games.drawing.computer_guesses import Level
from partygames.games.drawing.guesses import Precision, Verdict

Phase = Literal["choose", "sketch", "reveal", "over"]
Ending = Literal["guessed", "time", "gave-up", "away"]

USUAL_SECONDS = 80  # Points and hints go by this when the timer is off.
PROMPTS_EACH = 5
MOST_ADDED = 100
LONGEST_PROMPT = 30


class OwnPrompt(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_PROMPT)]
    author: str  # A name, which lasts through a rematch; or the seat of somebody with none.


class Options(Struct, frozen=True):
    people: Annotated[int, Meta(ge=0, le=MOST_SEATS)] = 4
    computer: tuple[str, ...] = ()  # Seats, on top of the people's.
    level: Level = "fair"
    timer: Annotated[int, Meta(ge=0, le=3600)] = USUAL_SECONDS
    rounds: Annotated[int, Meta(ge=1, le=10)] | None = None
    hints: Literal["letters", "length", "none"] = "letters"
    precision: Precision = "fair"
    pause: Annotated[int, Meta(ge=0, le=600)] = 7
    own_prompts: bool = True
    # Those that have yet to be drawn. They are here because a rematch keeps the options.
    added: Annotated[tuple[OwnPrompt, ...], Meta(max_length=MOST_ADDED)] = ()
    record: int | None = None  # The score to beat, for somebody who plays alone.

    @property
    def seats(self) -> tuple[str, ...]:
        return PLAYER_SEATS[: self.people + len(set(self.computer))]

    @property
    def computer_seats(self) -> tuple[str, ...]:
        """Those that it was given or, if fewer people came than that assumed, the last."""
        seats = sorted(self.seats, key=lambda seat: seat in self.computer)
        return tuple(seats[self.people :])

    @property
    def round_count(self) -> int:
        """By default, as many as make about ten turns."""
        return self.rounds or max(1, round(10 / len(self.seats)))

    @property
    def is_alone(self) -> bool:
        return self.people == len(self.computer) == 1


class Prompt(Struct, frozen=True):
    text: str
    index: int | None = None  # In the deck. A player's own prompt has none.


class TypedGuess(Struct, frozen=True):
    number: int
    seat: str
    text: str  # Empty when the computer is stumped.
    verdict: Verdict
    at: float


class Absence(Struct, frozen=True):
    """The drawer has lost their connection."""

    until: float  # The turn then ends.
    has_drawn: bool


class Turn(Struct, frozen=True):
    drawer: str
    choices: tuple[Prompt, ...]
    chosen: int = 0
    hints: int = 0
    guesses: tuple[TypedGuess, ...] = ()
    solved: tuple[str, ...] = ()
    points: dict[str, int] = {}
    absence: Absence | None = None
    ending: Ending | None = None
    answer_shown: bool = False  # The turn had ended, and undo brought it back.

    @property
    def prompt(self) -> Prompt:
        return self.choices[self.chosen]


class Event(Struct, frozen=True, omit_defaults=True):
    """A line of the log. All of it is public."""

    kind: Literal["solved", "drawn", "skipped"]
    seat: str
    points: int = 0
    prompt: str = ""
    seconds: float = 0.0  # That a right guess took.


class State(Struct, frozen=True):
    options: Options
    seed: str
    deck: Deck
    order: tuple[str, ...]  # Those who draw, in each round.
    scores: dict[str, int]  # Every seat has one.
    turn: Turn
    phase: Phase = "choose"
    turn_id: int = 1
    round: int = 1
    used: tuple[int, ...] = ()  # The deck's prompts that have been offered.
    names: dict[str, str] = {}  # By seat, as far as their moves have told them.
    attendance: Attendance = Attendance()
    log: tuple[Event, ...] = ()

    @property
    def people(self) -> list[str]:
        computers = self.options.computer_seats
        return [seat for seat in self.scores if seat not in computers]

    @property
    def guessers(self) -> list[str]:
        """Those who may still guess. Once it is typed at the console, all who are there know it."""
        at_console, turn = self.attendance.at_console, self.turn
        overheard = at_console if any(seat in at_console for seat in turn.solved) else ()
        return [s for s in self.scores if s not in (turn.drawer, *turn.solved, *overheard)]

    @property
    def next_drawer(self) -> str | None:
        at = self.order.index(self.turn.drawer) + 1
        is_last = at == len(self.order) and self.round == self.options.round_count
        return None if is_last else self.order[at % len(self.order)]

    @property
    def is_around_one_screen(self) -> bool:
        """Then nobody can hold up anybody else, and only the drawing is timed."""
        return set(self.people) <= set(self.attendance.at_console)

    def goes_by(self, seat: str) -> set[str]:
        return {seat, self.names.get(seat, seat)}

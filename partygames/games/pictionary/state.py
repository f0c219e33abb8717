"""A game of Pictionary, as a value."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from partygames.core.deck import Deck
from partygames.games.drawing.computer_guesses import Level
from partygames.games.drawing.guesses import Precision, Verdict

Category = Literal["all-play", "difficult", "action", "person-place-animal", "object"]
Phase = Literal["ready", "choose", "study", "sketch", "buzzer", "roll", "over"]
Challenge = Literal["none", "off-hand", "eyes-closed", "one-line", "two-images"]
# How an ALL PLAY is drawn. "together" gives every team a pad of its own.
Form = Literal["together", "one-pad", "race", "paper"]
Recording = Literal["due", "running", "done"]
EventKind = Literal["guessed", "missed", "forfeit", "gave-up", "roll", "redeal", "reshuffle"]

CATEGORIES: tuple[Category, ...] = (
    "all-play",
    "difficult",
    "action",
    "person-place-animal",
    "object",
)
FUN_PHRASE = "fun-phrase"
CHALLENGE_DIE: tuple[Challenge, ...] = (
    "none",
    "none",
    "off-hand",
    "eyes-closed",
    "one-line",
    "two-images",
)
FUN_BONUS = 2
RECORDING_SECONDS = 30


class Options(Struct, frozen=True):
    teams: Annotated[int, Meta(ge=1, le=4)] = 2
    one_picturist: bool = False  # Three players: one draws for both teams.
    squares: Annotated[int, Meta(ge=10, le=60)] = 30
    timer: Annotated[int, Meta(ge=0, le=3600)] = 60
    challenge: bool = False
    paper: bool = False
    all_play: Form = "one-pad"
    precision: Precision = "fair"
    own_turn: bool = False
    computer: tuple[str, ...] = ()  # Guessers' seats.
    level: Level = "fair"


class Roll(Struct, frozen=True):
    die: int
    bonus: int


class TypedGuess(Struct, frozen=True):
    team: int
    text: str  # Empty when the computer is stumped.
    verdict: Verdict
    seat: str
    by: str
    at: float = 0.0  # On the clock.


class Event(Struct, frozen=True, omit_defaults=True):
    """A line of the log. All of it is public."""

    kind: EventKind
    team: int
    prompts: tuple[str, ...] = ()
    roll: Roll | None = None


class Round(Struct, frozen=True):
    """One card, from the deal until it is guessed or given up."""

    number: int
    prompts: tuple[int, ...]  # Indexes into the deck.
    card: tuple[int, ...]  # One for each category; dealt only for Two images.
    fun: bool
    all_play: bool
    form: Form
    teams: tuple[int, ...]  # Who may guess.
    drawing: tuple[int, ...]  # Whose picturists draw; the holder comes first.
    recording: Recording | None = None
    out: tuple[int, ...] = ()
    found: tuple[tuple[int, int], ...] = ()  # Pairs of a team and a prompt's position.
    guesses: tuple[TypedGuess, ...] = ()
    won_by: int | None = None
    answer_shown: bool = False  # The round had ended, and undo brought it back.

    @property
    def playing(self) -> list[int]:
        return [team for team in self.teams if team not in self.out]


class State(Struct, frozen=True):
    options: Options
    seed: str
    deck: Deck
    turn: int
    positions: tuple[int, ...]
    sketches: tuple[int, ...]  # For each team, how far its rotation has gone.
    phase: Phase = "ready"
    turn_id: int = 1
    challenge: Challenge | None = None
    round: Round | None = None
    last_round: Round | None = None
    used: tuple[int, ...] = ()
    deals: int = 0
    cards_played: int = 0
    rolls: int = 0
    last_roll: Roll | None = None
    winner: int | None = None
    log: tuple[Event, ...] = ()

    @property
    def teams(self) -> range:
        return range(1, self.options.teams + 1)

    @property
    def finish(self) -> int:
        return self.options.squares - 1

    @property
    def track(self) -> tuple[Category, ...]:
        return (*(CATEGORIES[at % len(CATEGORIES)] for at in range(self.finish)), "all-play")

    @property
    def category(self) -> Category:
        """Of the square that the holder is on."""
        return self.track[self.positions[self.turn - 1]]

    @property
    def in_play(self) -> Round:
        """The round, in the phases that have one."""
        assert self.round is not None
        return self.round

    @property
    def bonus(self) -> int:
        """What the roll that is due will add."""
        due = self.phase == "roll" and self.last_round is not None and self.last_round.fun
        return FUN_BONUS if due else 0

    def texts(self, indexes: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(self.deck.texts[index] for index in indexes)

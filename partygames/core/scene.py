"""What a game tells the table about the present moment, in terms that fit any game."""

from typing import Literal

from msgspec import Struct

from partygames.core.presentation import Colour


class Bench(Struct, frozen=True):
    """A group of players: one of the evening's teams, or a group that only this game has."""

    title: str
    mark: str
    colour: Colour
    size: int = 2  # The fewest people that it needs.
    is_team: bool = True

    @property
    def label(self) -> str:
        return f"{self.mark} {self.title}"


# A game takes its teams from the front of these, so that each keeps its look all evening.
TEAMS = (
    Bench("Red", "◆", "red"),
    Bench("Blue", "●", "blue"),
    Bench("Green", "▲", "green"),
    Bench("Gold", "■", "yellow"),
)
# Three players: two are a team each, and the third plays for both.
THREE_PLAYERS = (
    Bench("Red", "◆", "red", 1),
    Bench("Blue", "●", "blue", 1),
    Bench("Both teams", "·", "sand", 1, is_team=False),
)


class Role(Struct, frozen=True):
    seat: str
    bench: int
    title: str
    secret: bool = False  # The bench's players take turns at a secret role, one at a time.
    rota: int = 0  # It passes to the next of them when this goes up.
    rotates: bool = False  # It does so during a game, and not only from game to game.
    also: tuple[str, ...] = ()  # Other seat names that mean this role.
    computer: bool = False
    shared: bool = False  # Secret, but held by the whole bench together.

    @property
    def has_one_holder(self) -> bool:
        return self.secret and not self.shared


class Secret(Struct, frozen=True):
    id: str  # It changes when old knowledge is harmless.
    title: str  # As in "see the key".
    holders: tuple[str, ...]  # The seats that may see it, most urgent first.
    dealt: bool = True  # False while it waits to be dealt as the curtain lifts.
    mutes: bool = True  # Whoever knows it may neither chat nor point.


class Timer(Struct, frozen=True):
    """A clock starts afresh whenever `id` changes."""

    id: str
    seconds: int  # 0 counts up and never runs out.
    pauses_for_secret: bool = False  # Time spent behind the curtain is free.


class Pad(Struct, frozen=True):
    id: str
    bench: int
    drawer: str
    viewers: tuple[str, ...]  # The console sees every pad.
    open: bool = True
    half: bool = False  # Shaped to stand beside another.
    one_line: bool = False
    blind: bool = False  # Its drawer should not see the ink.
    replay: bool = False  # Recorded earlier, and shown at the pace it was drawn.


class Exhibit(Struct, frozen=True):
    """The label for a finished pad."""

    pad: str
    prompt: str
    guessed: bool


class Outcome(Struct, frozen=True):
    """A game with no contest counts for the evening's score; the others keep a record each."""

    winner: int | None  # A bench; None when the players lost to the game itself.
    contest: str = ""
    score: int | None = None
    lower_is_better: bool = False
    title: str = ""  # Of the contest.
    personal: bool = False  # Each group of players has a record of its own.


class Scene(Struct, frozen=True):
    summary: str  # Public, for the list of unfinished games.
    roles: tuple[Role, ...]
    waiting: tuple[str, ...] = ()  # The seats that the game waits for.
    secrets: tuple[Secret, ...] = ()  # Most urgent first.
    timer: Timer | None = None
    pads: tuple[Pad, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    outcome: Outcome | None = None
    # When a finished game shows everybody the key that undo would make secret again.
    exposes: Literal["never", "on-request", "at-once"] = "never"

    def role(self, seat: str) -> Role | None:
        return next((role for role in self.roles if seat in (role.seat, *role.also)), None)

    def secret_of(self, seat: str | None) -> Secret | None:
        return next((secret for secret in self.secrets if seat in secret.holders), None)

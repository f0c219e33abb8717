"""What a game tells the table about the present moment, in terms that fit any game."""

from msgspec import Struct


class Bench(Struct, frozen=True):
    """A group of players: a team, or the one who plays for both."""

    title: str
    size: int = 2  # The fewest people that it needs.
    is_team: bool = True


class Role(Struct, frozen=True):
    seat: str
    bench: int
    title: str
    secret: bool = False  # A secret role has one holder at a time.
    rota: int = 0  # Which of the bench's players has a secret role, counted round and round.
    rotates: bool = False  # Whether seated players take turns at it too.
    also: tuple[str, ...] = ()  # Other seat names that mean this role.
    computer: bool = False


class Timer(Struct, frozen=True):
    """A clock starts afresh whenever `id` changes."""

    id: str
    seconds: int  # 0 counts up and never runs out.
    pauses_for_secret: bool = False  # Time spent behind the curtain is free.


class Pad(Struct, frozen=True):
    id: str
    bench: int
    drawer: str
    viewers: tuple[str, ...]  # The table sees every pad.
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
    winner: int | None  # A bench; None when the players lost to the game itself.
    contest: str = ""  # Scores are compared only within one contest.
    score: int | None = None
    lower_is_better: bool = False


class Scene(Struct, frozen=True):
    summary: str  # Public, for the list of unfinished games.
    roles: tuple[Role, ...]
    waiting: tuple[str, ...]  # The seats that the game waits for.
    secret: str | None  # Names the secret in play; it changes when old knowledge is harmless.
    insiders: tuple[str, ...]  # The seats that may see it, or are about to; most urgent first.
    log_length: int
    timer: Timer | None = None
    pads: tuple[Pad, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    outcome: Outcome | None = None

    def role(self, seat: str) -> Role | None:
        return next((role for role in self.roles if seat in (role.seat, *role.also)), None)

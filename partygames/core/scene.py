"""What a game tells the table about the present moment, in terms that fit any game.

One scene serves every reader, so nothing in it is translated yet.
"""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from partygames.core.machine import Move
from partygames.core.presentation import Colour
from partygames.core.sentence import Sentence
from partygames.core.translation import marked


class Bench(Struct, frozen=True):
    """A group of players: one of the evening's teams, or a group that only this game has.

    A game marks its title. In an audience or a frame it is translated, or is the team's own name.
    """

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
    Bench(marked("Red"), "◆", "red"),
    Bench(marked("Blue"), "●", "blue"),
    Bench(marked("Green"), "▲", "green"),
    Bench(marked("Gold"), "■", "yellow"),
)
# Three players: two are a team each, and the third plays for both.
THREE_PLAYERS = (
    Bench(marked("Red"), "◆", "red", 1),
    Bench(marked("Blue"), "●", "blue", 1),
    Bench(marked("Both teams"), "·", "sand", 1, is_team=False),
)
MOST_SEATS = 20  # In a game that gives everybody a seat of their own.
PLAYER_SEATS = tuple(f"player-{number}" for number in range(1, MOST_SEATS + 1))
_PLAYER_COLOURS: tuple[Colour, ...] = ("cyan", "orange", "green", "magenta", "yellow", "blue")


class Role(Struct, frozen=True):
    seat: str
    bench: int | None  # None for one person's own seat, in a game without teams.
    title: str  # Marked.
    secret: bool = False  # The bench's players take turns at a secret role, one at a time.
    rota: int = 0  # It passes to the next of them when this goes up.
    rotates: bool = False  # It does so during a game, and not only from game to game.
    also: tuple[str, ...] = ()  # Other seat names that mean this role.
    computer: bool = False
    shared: bool = False  # Secret, but held by the whole bench together.
    colour: Colour = "accent"  # Where there is no bench to take it from.

    @property
    def takes_turns(self) -> bool:
        return self.secret and not self.shared

    @property
    def has_one_holder(self) -> bool:
        return self.takes_turns or self.bench is None


def a_seat_each(count: int, computer: Collection[str] = ()) -> tuple[Role, ...]:
    """The roles of a game without teams."""
    colours = _PLAYER_COLOURS * MOST_SEATS
    return tuple(
        Role(seat, None, f"Player {at + 1}", computer=seat in computer, colour=colours[at])
        for at, seat in enumerate(PLAYER_SEATS[:count])
    )


class Secret(Struct, frozen=True):
    id: str  # It changes when old knowledge is harmless.
    title: Sentence  # Always the object of a verb, as in "see the key".
    holders: tuple[str, ...]  # The seats that may see it, most urgent first.
    dealt: bool = True  # False while it waits to be dealt as somebody asks to see it.
    # Those who know it may not chat or point, or chat only with each other, or chat freely.
    talk: Literal["muted", "apart", "free"] = "muted"
    # Seeing it ties a person to the role for the whole game, so even their own screen asks once.
    asks_first: bool = False


class Cue(Struct, frozen=True):
    """A move that the table makes once the clock has run this long. It must end its own cue."""

    seconds: float
    move: Move


class Timer(Struct, frozen=True):
    """A clock starts afresh whenever `id` changes. When it runs out, the table sends `Timeout`."""

    id: str
    seconds: int  # 0 counts up and never runs out.
    pauses_for_secret: bool = False  # Time spent behind the curtain is free.
    waits_for: tuple[str, ...] = ()  # It stands still while one of these seats is cut off.
    cues: tuple[Cue, ...] = ()


class Pad(Struct, frozen=True):
    """Its ink is kept for as long as the scene lists it, with or without viewers."""

    id: str
    drawer: str
    viewers: tuple[str, ...]
    public: bool = False  # Watchers, and screens that several people look at, see it too.
    open: bool = True
    half: bool = False  # Shaped to stand beside another.
    one_line: bool = False
    blind: bool = False  # Its drawer should not see the ink.
    replay: bool = False  # Recorded earlier, and shown at the pace it was drawn.
    bench: int | None = None  # The team that it is drawn for.


class Exhibit(Struct, frozen=True):
    """The label for a finished pad. It puts the pad in the gallery, where everybody sees it."""

    pad: str
    prompt: str
    guessed: bool | None = None  # None where nobody was meant to guess it.


class Outcome(Struct, frozen=True):
    """A game with no contest counts for the evening's score; the others keep a record each."""

    winners: tuple[str, ...]  # Seats. A winning role wins for everybody on its bench.
    contest: str = ""
    score: int | None = None
    lower_is_better: bool = False
    title: Sentence = Sentence("")  # Of the contest.
    personal: bool = False  # Each group of players has a record of its own.
    points: dict[str, int] = {}  # By seat. Where there are any, they set the places.


class Scene(Struct, frozen=True):
    summary: Sentence  # Public, for the list of unfinished games.
    roles: tuple[Role, ...]
    waiting: tuple[str, ...] = ()  # The seats that the game waits for.
    at_once: bool = False  # They act side by side. Otherwise a computer lets the first go first.
    secrets: tuple[Secret, ...] = ()  # Most urgent first.
    timer: Timer | None = None
    pads: tuple[Pad, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    outcome: Outcome | None = None
    shows_key: bool = False  # The finished game shows everybody what undo would make secret again.
    led_by_host: bool = False  # The host can move it on in the place of those it waits for.

    def role(self, seat: str) -> Role | None:
        return next((role for role in self.roles if seat == role.seat or seat in role.also), None)

    def secret_of(self, seat: str | None) -> Secret | None:
        return next((secret for secret in self.secrets if seat in secret.holders), None)

    def pad(self, id_: str) -> Pad | None:
        return next((pad for pad in self.pads if pad.id == id_), None)

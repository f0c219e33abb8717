"""All that passes between a screen and the table, in-process or over a socket."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from partygames.core.scene import Bench, Pad, Role
from partygames.sketch.ops import Op
from partygames.store.gallery import Picture
from partygames.table.clock import Dial
from partygames.table.plan import Plan

Short = Annotated[str, Meta(max_length=200)]


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Hello(Message, frozen=True):
    """A seat says who it is. With a `client` alone, it asks for what that tmux client had."""

    name: Short = ""
    seat: Short = ""
    client: Short = ""
    take_over: bool = False  # From a connection of the same name that seems alive.


class Sit(Message, frozen=True):
    """Takes a role or, between games, a bench."""

    seat: Short = ""
    bench: Annotated[int, Meta(ge=0, le=3)] = 0


class Free(Message, frozen=True):
    name: Short


class Play(Message, frozen=True):
    move: dict[str, Any]


class TakeBack(Message, frozen=True):
    """From the table, undoes a move. From a seat, asks for that, or agrees to it."""


class Reveal(Message, frozen=True):
    pass


class Conceal(Message, frozen=True):
    pass


class Summon(Message, frozen=True):
    """The next popup should open on the secret that is due."""


class Pause(Message, frozen=True):
    paused: bool


class TurnHourglass(Message, frozen=True):
    pass


class Point(Message, frozen=True):
    at: Annotated[int, Meta(ge=0, le=999)] | None


class Say(Message, frozen=True):
    text: Short


class Draw(Message, frozen=True):
    pad: Short
    op: Op


class NewGame(Message, frozen=True):
    plan: Plan
    remember: bool = False  # As the table to offer next time.


class Remember(Message, frozen=True):
    """Makes this the table to offer next time, without starting it."""

    plan: Plan


class Rematch(Message, frozen=True):
    game_id: Short  # Two people may ask at once, and should get one game.


class Resume(Message, frozen=True):
    game_id: Short


class Leave(Message, frozen=True):
    pass


class AskPictures(Message, frozen=True):
    pass


Request = (
    Hello | Sit | Free | Play | TakeBack | Reveal | Conceal | Summon | Pause | TurnHourglass
    | Point | Say | Draw | NewGame | Remember | Rematch | Resume | Leave | AskPictures
)  # fmt: skip


class Person(Struct, frozen=True):
    name: str
    bench: int | None
    seat: str | None
    online: bool
    points_at: int | None
    is_visitor: bool
    has_looked: bool  # At the secret in play.


class Place(Struct, frozen=True):
    """A role, and who has it."""

    role: Role
    names: tuple[str, ...]
    holder: str | None  # Who has this secret role on a screen of their own.


class Line(Struct, frozen=True):
    """Chat, or with no author an announcement."""

    number: int
    author: str
    text: str


class Note(Struct, frozen=True):
    """The table's own entry in the log, after that many of the game's."""

    after: int
    text: str


class PadFrame(Struct, frozen=True):
    pad: Pad
    mine: bool  # This screen draws on it.


class GameFrame(Struct, frozen=True):
    name: str
    id: str
    options: dict[str, Any]
    view: Any
    moves: tuple[str, ...]
    benches: tuple[Bench, ...]
    places: tuple[Place, ...]
    waiting: tuple[str, ...]
    curtain: str | None  # The seat whose secret this screen may ask for.
    muted: bool
    clock: Dial | None
    hourglass: Dial | None
    pads: tuple[PadFrame, ...]
    notes: tuple[Note, ...]
    undoable: str | None  # The move that undo would take back.
    undo_asked_by: str | None
    wins: tuple[int, ...]  # This evening's, for each bench.
    played: int
    best: int | None

    def place(self, seat: str) -> Place:
        return next(p for p in self.places if seat in (p.role.seat, *p.role.also))


class Frame(Message, frozen=True):
    """Everything that one screen may show."""

    you: str | None  # Empty for the table's own screen, and None until a seat has a name.
    seat: str | None
    borrows: bool  # It goes behind the curtain only for a visit, as a shared laptop does.
    revealed: bool
    people: tuple[Person, ...]
    feed: tuple[Line, ...]
    plans: dict[str, Plan]
    warning: str | None
    game: GameFrame | None

    @property
    def is_visitor(self) -> bool:
        """A popup that was opened for one look at a secret."""
        return bool(self.you) and self.borrows


class Refused(Message, frozen=True):
    reason: str
    kind: str = "rule"


class Ticked(Message, frozen=True):
    clock: Dial | None
    hourglass: Dial | None


class Rang(Message, frozen=True):
    text: str


class Inked(Message, frozen=True):
    pad: str
    ops: tuple[Op, ...]
    whole: bool = False  # These are all of the pad's ops, not just the latest.


class Pictures(Message, frozen=True):
    pictures: tuple[Picture, ...]


class Dismissed(Message, frozen=True):
    """The table has let go of this seat, which should not come back by itself."""

    reason: str


class Lost(Message, frozen=True):
    """Made by the connection itself: the console is gone, and is being waited for."""


Event = Frame | Refused | Ticked | Rang | Inked | Pictures | Dismissed | Lost

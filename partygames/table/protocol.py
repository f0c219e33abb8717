"""Every request and event that passes between a screen and the table, through any door."""

from math import ceil
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from partygames.core.house_rules import Section
from partygames.core.party import MOST_PLAYERS, MOST_TEAMS, Party
from partygames.core.presentation import Colour, Presentation
from partygames.core.scene import Bench, Pad
from partygames.sketch.ops import Op
from partygames.store.gallery import Picture

CHAT_LIMIT = 120
OPS_AT_ONCE = 200

Short = Annotated[str, Meta(max_length=200)]
BenchNumber = Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


# Requests: coming and going.


class Hello(Message, frozen=True):
    """A screen says who it is. With nothing to go by, it is asked for a name."""

    name: Short = ""
    seat: Short = ""  # A role to keep, while others take turns.
    token: Short = ""
    client: Short = ""  # A tmux client, which gets what it had, or the secret that was summoned.
    take_over: bool = False  # From a connection of the same name that seems alive.


class Goodbye(Message, frozen=True):
    """This person is leaving, and should not be dealt into the next game."""


# Requests: teams and roles. An empty `who` is the asker.


class Sit(Message, frozen=True):
    """Takes a role, or else joins a team, or else just watches."""

    seat: Short = ""
    bench: BenchNumber | None = None
    stay: bool = False  # Keeps the role, while others take turns.
    who: Short = ""


class Rename(Message, frozen=True):
    """At the console, this also gives the host a name."""

    name: Short
    who: Short = ""


class AddPlayer(Message, frozen=True):
    """Somebody who plays at the console."""

    name: Short


class Remove(Message, frozen=True):
    who: Short


class Skip(Message, frozen=True):
    """Passes a secret role to the next of its team."""

    seat: Short


class Lock(Message, frozen=True):
    locked: bool


class Answer(Message, frozen=True):
    """To what somebody has asked."""

    id: int
    yes: bool


class Say(Message, frozen=True):
    text: Short


# Requests: the game in play.


class Play(Message, frozen=True):
    move: dict[str, Any]
    text: Short | None = None  # What was typed for it.


class TakeBack(Message, frozen=True):
    """From the console, undoes a move. From a seat, asks for that, or agrees to it."""


class Reveal(Message, frozen=True):
    """Lifts a curtain: that of `seat`, or the first that this screen has."""

    seat: Short = ""
    move: dict[str, Any] | None = None  # One of the presenter's curtain actions.


class Conceal(Message, frozen=True):
    pass


class Summon(Message, frozen=True):
    """The next tmux popup should open on this seat's curtain."""

    seat: Short = ""


class Pause(Message, frozen=True):
    paused: bool


class TurnHourglass(Message, frozen=True):
    pass


class SetTimer(Message, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=3600)]


class Point(Message, frozen=True):
    at: Annotated[int, Meta(ge=0, le=999)] | None


class Draw(Message, frozen=True):
    pad: Short
    ops: Annotated[tuple[Op, ...], Meta(max_length=OPS_AT_ONCE)]


class AskPictures(Message, frozen=True):
    pass


class AskGuide(Message, frozen=True):
    game: Short


# Requests: from one game to the next.


class Start(Message, frozen=True):
    game: Short
    alone: Short = ""  # One of the game's ways to play alone.


class Rematch(Message, frozen=True):
    game_id: Short  # Two people may ask at once, and should get one game.


class Resume(Message, frozen=True):
    game_id: Short


class PutAway(Message, frozen=True):
    """Leaves the game, saved, for the lobby."""


# Requests: set-up. Each edit holds at once, and is remembered.


class OpenSetUp(Message, frozen=True):
    """This screen's frames should carry this game's set-up; none, if it is empty."""

    game: Short


class SetRules(Message, frozen=True):
    game: Short
    options: dict[str, Any]


class SetLists(Message, frozen=True):
    game: Short
    lists: Annotated[tuple[Annotated[str, Meta(max_length=4096)], ...], Meta(max_length=64)]


class SetLanguage(Message, frozen=True):
    language: Short


class SetPlayers(Message, frozen=True):
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]


class SetTeams(Message, frozen=True):
    party: Party


class NameTeam(Message, frozen=True):
    """Unlike SetTeams, this may come during a game."""

    bench: Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]
    name: Short


class ShareScreen(Message, frozen=True):
    """Whether everybody sees the console, as on a TV."""

    shared: bool


class WorkDoors(Message, frozen=True):
    do: Literal["open", "shut", "new-code", "next-address"]


Request = (
    Hello | Goodbye | Sit | Rename | AddPlayer | Remove | Skip | Lock | Answer | Say
    | Play | TakeBack | Reveal | Conceal | Summon | Pause | TurnHourglass | SetTimer | Point | Draw
    | AskPictures | AskGuide | Start | Rematch | Resume | PutAway
    | OpenSetUp | SetRules | SetLists | SetLanguage | SetPlayers | SetTeams | NameTeam
    | ShareScreen
    | WorkDoors
)  # fmt: skip


# The parts of a frame.


class Command(Struct, frozen=True):
    """Something to press that is the table's, not a game's. It has a request, or `choices`."""

    id: str  # Screens pick its key by this.
    label: str
    request: Request | None = None
    question: str = ""
    choices: tuple["Command", ...] = ()


class Member(Struct, frozen=True):
    name: str
    bench: int | None  # None for a watcher, and for somebody who is not in this game.
    seat: str | None
    note: str  # Such as "away" or "at the console".
    has_screen: bool
    online: bool
    is_host: bool
    client: str = ""  # Their tmux client, which only the console is told.


class Opening(Struct, frozen=True):
    """A row of the lobby: a role, a team, or watching."""

    label: str
    colour: Colour
    names: tuple[str, ...]
    note: str
    yours: bool
    take: Command | None


class Line(Struct, frozen=True):
    """Chat, a typed guess, or with no author an announcement."""

    number: int
    author: str
    text: str
    colour: Colour = "quiet"


class Ask(Struct, frozen=True):
    """Something that waits for a second person's agreement."""

    id: int
    text: str
    may_answer: bool


class Offer(Struct, frozen=True):
    """A game as it would be started now."""

    game: str
    title: str
    pitch: str
    summary: str
    suggested: bool
    start: Command
    alone: tuple[Command, ...]  # Each one's question is its pitch.


class Setting(Struct, frozen=True):
    label: str
    meaning: str
    choices: tuple[Command, ...]
    chosen: int


class SetUp(Struct, frozen=True):
    game: str
    benches: tuple[Bench, ...]
    party: Party
    settings: tuple[Setting, ...]
    lists: tuple[str, ...]  # Those chosen.
    lists_on_offer: tuple[str, ...]
    advice: str  # On the teams, if anything about them needs saying.


class Invitation(Struct, frozen=True):
    """How to get in. A door that is shut has None."""

    code: str
    ssh_port: int | None = None
    ssh_command: str | None = None
    fingerprint: str | None = None
    url: str | None = None  # It holds the code.
    address: str | None = None  # The short one, to type; the page then asks for the code.
    has_other_addresses: bool = False
    notes: tuple[str, ...] = ()


class Dial(Struct, frozen=True):
    """What a clock shows. With 0 `seconds` it never runs out."""

    seconds: int
    elapsed: float
    running: bool

    @property
    def left(self) -> int:
        return max(0, ceil(self.seconds - self.elapsed))


class PadFrame(Struct, frozen=True):
    pad: Pad
    mine: bool  # This screen draws on it.
    picturist: str
    colour: Colour


class Curtain(Struct, frozen=True):
    """A secret that this screen may ask to see."""

    seat: str  # Empty for a finished game's key, which is then shown to everybody.
    secret: str  # As in "see the key".
    reader: str
    colour: Colour
    advice: str
    label: str  # Of the key that opens it.
    is_due: bool = True  # At a console, not while the team in play has a screen of its own.


class GameFrame(Struct, frozen=True):
    name: str
    title: str
    id: str
    shows: Presentation
    seat: str | None  # Whose moves this screen makes.
    role: str  # That, in words.
    your_turn: bool
    curtains: tuple[Curtain, ...]
    revealed: bool
    muted: bool
    clock: Dial | None
    hourglass: Dial | None
    pads: tuple[PadFrame, ...]
    pointers: dict[str, int]  # Who points at which card.
    is_over: bool
    record: str  # Of its contest, once it is over.


class Frame(Message, frozen=True):
    """Everything that one screen may show."""

    kind: Literal["console", "seat", "visitor", "stranger"]  # A stranger has yet to give a name.
    you: str = ""
    is_host: bool = False
    manages: bool = False  # It may set up games, and move and rename other people.
    shared: bool = False  # Everybody sees this screen, so it gets no secret.
    doors_open: bool = False
    benches: tuple[Bench, ...] = ()
    people: tuple[Member, ...] = ()
    openings: tuple[Opening, ...] = ()
    feed: tuple[Line, ...] = ()
    asks: tuple[Ask, ...] = ()
    commands: tuple[Command, ...] = ()
    offers: tuple[Offer, ...] = ()
    set_up: SetUp | None = None
    invitation: Invitation | None = None
    score: str = ""  # The evening's, across games.
    warning: str | None = None
    game: GameFrame | None = None


# The other events.


class Seated(Message, frozen=True):
    """Sent once, to this seat alone. The token gets the seat back."""

    token: str


class Refused(Message, frozen=True):
    reason: str
    kind: str = "rule"
    insist: Command | None = None  # The way to overrule it, if there is one.


class Ticked(Message, frozen=True):
    clock: Dial | None
    hourglass: Dial | None


class Pointed(Message, frozen=True):
    pointers: dict[str, int]


class Rang(Message, frozen=True):
    text: str


class Inked(Message, frozen=True):
    pad: str
    ops: tuple[Op, ...]
    whole: bool = False  # These are all of the pad's ops, not just the latest.


class Pictures(Message, frozen=True):
    pictures: tuple[Picture, ...]


class Guide(Message, frozen=True):
    sections: tuple[Section, ...]


class Dismissed(Message, frozen=True):
    """The table has let go of this connection, which should not come back by itself."""

    reason: str  # Empty after a Goodbye.


class Lost(Message, frozen=True):
    """Made by the connection itself: the table is gone, and is being waited for."""


Event = (
    Frame | Seated | Refused | Ticked | Pointed | Rang | Inked | Pictures | Guide | Dismissed | Lost
)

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
PICTURES_A_PAGE = 6

Short = Annotated[str, Meta(max_length=200)]
BenchNumber = Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Sent(Message, frozen=True, kw_only=True, omit_defaults=True):
    """What every request may carry, so that it counts once, and only in its own moment."""

    number: int = 0  # Counts up. A screen resends it until it is `Done`, and a repeat does nothing.
    moment: Short | None = None  # Of the frame that was showing.


# Requests: coming and going.


class Hello(Sent, frozen=True):
    """A screen says who it is. With nothing to go by, it is asked for a name."""

    name: Short = ""
    seat: Short = ""  # A role to keep, while others take turns.
    token: Short = ""
    client: Short = ""  # A tmux client, which gets what it had, or the secret that was summoned.
    take_over: bool = False  # From a connection of the same name that seems alive.
    session: Short = ""  # Random and secret. The screen's numbers start again with a new one.
    shared: bool = False  # Others may see this screen.
    language: Short = ""  # This screen's. With none, it is English.


class Beat(Sent, frozen=True):
    """Once a screen has sent one, a few seconds without another mean that it is cut off."""


class Speak(Sent, frozen=True):
    """From now on this screen reads this language. Any screen may ask, even before its hello."""

    language: Short


class Goodbye(Sent, frozen=True):
    """This person gives up their seat and their role."""


# Requests: teams and roles. An empty `who` is the asker.


class Sit(Sent, frozen=True):
    """Takes a role, or else joins a team, or else just watches."""

    seat: Short = ""
    bench: BenchNumber | None = None
    stay: bool = False  # Keeps the role, while others take turns.
    who: Short = ""


class Rename(Sent, frozen=True):
    """At the console, this also gives the host a name."""

    name: Short
    who: Short = ""


class AddPlayer(Sent, frozen=True):
    """Somebody who plays at the console."""

    name: Short


class Remove(Sent, frozen=True):
    who: Short


class Skip(Sent, frozen=True):
    """Passes a secret role to the next of its team."""

    seat: Short


class StandIn(Sent, frozen=True):
    """Plays a role that has nobody, as well as their own."""

    seat: Short
    who: Short = ""


class HandOver(Sent, frozen=True):
    """Makes somebody else the host. At the console, an empty name takes hosting back."""

    who: Short


class Lock(Sent, frozen=True):
    locked: bool


class RemoveBigScreens(Sent, frozen=True):
    """Each needs the room code to come back."""


class Answer(Sent, frozen=True):
    """To what somebody has asked."""

    id: int
    yes: bool


class Say(Sent, frozen=True):
    text: Short


# Requests: the game in play.


class Play(Sent, frozen=True):
    move: dict[str, Any]
    text: Short | None = None  # What was typed for it.


class Draft(Sent, frozen=True):
    """Keeps what is half typed in a field that has a draft move."""

    move: dict[str, Any]
    text: Short


class TakeBack(Sent, frozen=True):
    """From the console, undoes a move. From a seat, asks for that, or agrees to it."""


class Reveal(Sent, frozen=True):
    """Shows a secret: that of `seat`, or the first that this screen may see."""

    seat: Short = ""
    move: dict[str, Any] | None = None  # One of the presenter's curtain actions.


class Conceal(Sent, frozen=True):
    pass


class Summon(Sent, frozen=True):
    """The next tmux popup should open on this seat's curtain."""

    seat: Short = ""


class Pause(Sent, frozen=True):
    paused: bool


class TurnHourglass(Sent, frozen=True):
    running: bool = True


class SetTimer(Sent, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=3600)]


class Point(Sent, frozen=True):
    at: Annotated[int, Meta(ge=0, le=999)] | None


class Draw(Sent, frozen=True):
    pad: Short
    ops: Annotated[tuple[Op, ...], Meta(max_length=OPS_AT_ONCE)]


class AskPictures(Sent, frozen=True):
    """For a page of tonight's, newest first."""

    skip: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


class AskGuide(Sent, frozen=True):
    game: Short


# Requests: from one game to the next.


class Start(Sent, frozen=True):
    game: Short
    alone: Short = ""  # One of the game's ways to play alone.


class Rematch(Sent, frozen=True):
    game_id: Short  # Two people may ask at once, and should get one game.


class Resume(Sent, frozen=True):
    game_id: Short


class PutAway(Sent, frozen=True):
    """Leaves the game, saved, for the lobby."""


class EndEvening(Sent, frozen=True):
    """Puts any game away, and begins the finale."""


# Requests: set-up. Each edit holds at once, and is remembered.


class OpenSetUp(Sent, frozen=True):
    """This screen's frames should carry this game's set-up; none, if it is empty."""

    game: Short


class SetRules(Sent, frozen=True):
    game: Short
    options: dict[str, Any]


class SetLists(Sent, frozen=True):
    game: Short
    lists: Annotated[tuple[Annotated[str, Meta(max_length=4096)], ...], Meta(max_length=64)]


class SetLanguage(Sent, frozen=True):
    language: Short


class SetPlayers(Sent, frozen=True):
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]


class SetTeams(Sent, frozen=True):
    party: Party


class NameTeam(Sent, frozen=True):
    """Unlike SetTeams, this may come during a game."""

    bench: Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]
    name: Short


class ShareScreen(Sent, frozen=True):
    """Whether everybody sees this screen, as they do a TV."""

    shared: bool


class ChangeDoors(Sent, frozen=True):
    do: Literal["open", "shut", "new-code", "next-address"]


Request = (
    Hello | Beat | Speak | Goodbye | Sit | Rename | AddPlayer | Remove | Skip | StandIn | HandOver
    | Lock | Answer | Say | Play | Draft | TakeBack | Reveal | Conceal | Summon | Pause
    | TurnHourglass | SetTimer | Point | Draw | AskPictures | AskGuide | Start | Rematch
    | Resume | PutAway | EndEvening | OpenSetUp | SetRules | SetLists | SetLanguage
    | SetPlayers | SetTeams | NameTeam | ShareScreen | ChangeDoors | RemoveBigScreens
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
    take: Command | None
    yours: bool = False


class Line(Struct, frozen=True):
    """Chat, a typed guess, or with no author an announcement."""

    number: int
    author: str
    text: str
    colour: Colour = "quiet"
    is_guess: bool = False


class Ask(Struct, frozen=True):
    """Something that waits for a second person's agreement."""

    id: int
    text: str
    may_answer: bool  # Otherwise it is this screen's own, which it may cancel.
    figure: str = ""  # The number in a claim to a seat, for big lettering.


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
    qr: tuple[str, ...] = ()  # Of `url`: rows of 0 and 1.
    tv_url: str | None = None  # These two are the same for a browser as the big screen.
    tv_address: str | None = None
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

    seat: str
    secret: str  # As in "see the key".
    who: str  # Who may look.
    reader: str  # That, as a sign: "For Ann only".
    colour: Colour
    advice: str
    label: str  # Of the key that opens it.
    is_due: bool = True  # At a console, not while the team in play has a screen of its own.
    is_guesswork: bool = False  # Either of several may be looking, so a screen preselects none.


class GameFrame(Struct, frozen=True):
    name: str
    title: str
    id: str
    screens: str  # The family of screens that `shows` names one of.
    shows: Presentation
    seat: str | None  # Whose moves this screen makes.
    role: str  # That, in words.
    your_turn: bool
    curtains: tuple[Curtain, ...]
    revealed: bool
    own_screen: bool  # It is one person's, so a secret needs no curtain and may stay on it.
    muted: bool
    notice: str  # Why this screen cannot play, or the game cannot go on.
    ways_on: tuple[Command, ...]  # What this screen can do about that.
    pause: str  # Who stopped the clock, or whom it waits for.
    clock: Dial | None
    hourglass: Dial | None
    pads: tuple[PadFrame, ...]
    pointers: dict[str, int]  # Who points at which card.
    is_over: bool
    record: str  # Of its contest, once it is over.


class Frame(Message, frozen=True):
    """Everything that one screen may show."""

    # A stranger has yet to give a name, and a big screen needs none.
    kind: Literal["console", "seat", "visitor", "stranger", "big-screen"]
    moment: str = ""  # It changes whenever what was on offer may no longer mean the same.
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
    score_rows: tuple[str, ...] = ()  # The same, with a row for each team or number of wins.
    has_pictures: bool = False  # Tonight has some to ask for.
    warning: str | None = None
    game: GameFrame | None = None


# The other events.


class Changed(Message, frozen=True):
    """On a wire, in place of each frame after the first: its fields that are not as they were."""

    fields: dict[str, Any]


class Done(Message, frozen=True):
    """This screen's requests, up to this number, have been handled and stored."""

    number: int


class Seated(Message, frozen=True):
    """Sent once, to this seat alone. The token gets the seat back."""

    token: str


class Refused(Message, frozen=True):
    reason: str
    kind: str = "rule"
    insist: Command | None = None  # The way to overrule it, if there is one.
    number: int = 0  # Of the request.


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
    upto: int = 0  # Then, the number of this screen's last request that they take account of.


class Pictures(Message, frozen=True):
    pictures: tuple[Picture, ...]
    skip: int
    total: int


class Guide(Message, frozen=True):
    sections: tuple[Section, ...]


class Dismissed(Message, frozen=True):
    """The table has let go of this connection, which should not come back by itself."""

    reason: str  # Empty after a Goodbye.


class Lost(Message, frozen=True):
    """Made by the connection itself: the table is gone, and is being waited for."""


Event = (
    Frame | Changed | Done | Seated | Refused | Ticked | Pointed | Rang | Inked | Pictures | Guide
    | Dismissed | Lost
)  # fmt: skip

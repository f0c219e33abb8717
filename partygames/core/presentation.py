"""What a screen says and offers. The terminal and the web page only lay it out."""

from typing import Any, Literal

from msgspec import Struct

# Names, not shades: each screen suits them to its theme, and none is the only sign of anything.
Colour = Literal[
    "plain", "quiet", "accent", "red", "orange", "yellow", "green", "cyan", "blue", "magenta",
    "sand", "black",
]  # fmt: skip

LOG_LINES = 200  # A presenter words only the latest events, so that a frame stays small.


class Typed(Struct, frozen=True):
    """The field for a move that takes text, which `Game.read` then reads."""

    label: str
    example: str
    limit: int
    draft: dict[str, Any] | None = None  # The move that keeps half-typed text at the table.
    text: str = ""  # What it has kept.


class Action(Struct, frozen=True, omit_defaults=True):
    """Something to press. It makes a move, or it has `choices`, of which one must be picked."""

    id: str  # Screens pick its key by this.
    label: str
    move: dict[str, Any] | None = None
    choices: tuple["Action", ...] = ()
    question: str = ""  # Asked before the move is made, or above the choices.
    primary: bool = False  # The obvious next step.
    typed: Typed | None = None
    place: int | None = None  # The card that this choice is made on.
    digit: str = ""  # The number that stands for this choice.


class Badge(Struct, frozen=True):
    text: str
    colour: Colour = "plain"
    figure: str = ""  # Its number alone, for big lettering.


class LogLine(Struct, frozen=True, omit_defaults=True):
    text: str
    colour: Colour = "quiet"
    indented: bool = False
    event: int = -1  # Its place in the game's log, by which the table adds who made the move.


class Remark(Struct, frozen=True):
    """A typed guess, shown among the chat."""

    id: str
    author: str
    text: str
    colour: Colour


class Moment(Struct, frozen=True):
    """What has just happened. A screen makes a show of it once, when `id` changes."""

    id: str
    kind: Literal["hit", "miss", "disaster", "win"]
    title: str  # A word or two, for big letters.
    text: str
    colour: Colour
    place: int | None = None


class Presentation(Struct, frozen=True):
    screen: str  # Which of this game's screens lays this out.
    headline: str
    advice: str = ""
    colour: Colour = "plain"
    badges: tuple[Badge, ...] = ()  # The state of play, always in view.
    actions: tuple[Action, ...] = ()
    curtain_actions: tuple[Action, ...] = ()  # Other moves to make as the curtain lifts.
    log: tuple[LogLine, ...] = ()
    remarks: tuple[Remark, ...] = ()
    keeps_room_for_talk: bool = False  # Even at a screen with no company, as the computer talks.
    moment: Moment | None = None
    board: Any = None  # A Struct of the game's own.

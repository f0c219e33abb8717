"""What Telephone's screens lay out."""

from typing import Literal

from msgspec import Struct

from partygames.core.presentation import Colour

REPLAY_SECONDS = 4.0


class Panel(Struct, frozen=True):
    """A phrase or a drawing. With neither, it is about to be shown."""

    caption: str = ""  # Such as "Ann drew".
    colour: Colour = "plain"
    text: str = ""
    pad: str = ""
    laughs: int = 0


class Strip(Struct, frozen=True):
    title: str
    panels: tuple[Panel, ...]


class Worker(Struct, frozen=True):
    name: str
    colour: Colour
    state: Literal["working", "done", "away"]


class Board(Struct, frozen=True):
    stage: tuple[Panel, ...] = ()  # What to work from, or the one or two entries to look at.
    workers: tuple[Worker, ...] = ()
    strips: tuple[Strip, ...] = ()  # The chain so far; at the end, the whole album.
    replay: float = 0.0  # The last drawing on the stage appears over this much of the clock.
    closing: bool = False  # The stage has the first phrase and the last entry.

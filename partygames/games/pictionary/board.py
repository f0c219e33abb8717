"""Pictionary as a screen lays it out: the track, the pawns, the card and the answer."""

from msgspec import Struct

from partygames.core.presentation import Badge, Colour


class Square(Struct, frozen=True, array_like=True):
    mark: str
    colour: Colour


class Pawn(Struct, frozen=True):
    number: int  # The digit that awards its team a sketch.
    title: str
    colour: Colour
    square: int


class Throw(Struct, frozen=True):
    """The roll that has just moved a pawn."""

    id: int
    die: int
    pawn: int
    steps: int


class Answer(Struct, frozen=True):
    text: str
    credit: str  # Who guessed it.
    guessed: bool


class Board(Struct, frozen=True):
    track: tuple[Square, ...]
    pawns: tuple[Pawn, ...]
    legend: tuple[Badge, ...]
    throw: Throw | None = None
    challenge: str = ""
    prompts: tuple[str, ...] = ()  # Only for those who read them.
    found: tuple[Badge, ...] = ()  # With two images, how far the guessing has got.
    notes: tuple[str, ...] = ()  # Small print for this moment.
    answer: Answer | None = None
    brief_advice: str = ""  # For a screen with no room for all of it.

"""What a player can do in Pictionary. A `team` that is left out is the seat's own."""

from partygames.core.machine import Move
from partygames.games.pictionary.state import Category


class Deal(Move, frozen=True, tag="deal"):
    fun: bool = False
    own_pads: bool = False  # Set by the table when every picturist has a screen to draw on.


class Second(Move, frozen=True, tag="second"):
    category: Category


class Start(Move, frozen=True, tag="start"):
    pass


class Redeal(Move, frozen=True, tag="redeal"):
    own_pads: bool = False


class Record(Move, frozen=True, tag="record"):
    """In a race, begins the other team's recording; a second one ends it."""


class Forfeit(Move, frozen=True, tag="forfeit"):
    team: int | None = None


class GiveUp(Move, frozen=True, tag="give-up"):
    team: int | None = None


class Guessed(Move, frozen=True, tag="guessed"):
    team: int | None = None
    prompt: int | None = None  # Which of two images; left out for all of them.


class Guess(Move, frozen=True, tag="guess"):
    text: str
    team: int | None = None
    by: str = ""  # Set by the table, as is the time.
    at: float = 0.0


class Next(Move, frozen=True, tag="next"):
    pass


class RollDie(Move, frozen=True, tag="roll"):
    pass

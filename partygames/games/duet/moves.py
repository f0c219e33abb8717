"""What a player can do in Duet."""

from partygames.core.machine import Move
from partygames.games.duet.state import Side
from partygames.games.wordgrid.typed_clue import Count


class Clue(Move, frozen=True, tag="clue"):
    count: Count
    word: str | None = None  # Left out if spoken.
    insist: bool = False
    meant: tuple[str, ...] = ()  # A computer's targets, shown after the game.
    side: Side | None = None  # From the table: who gives the first clue.


class Swap(Move, frozen=True, tag="swap"):
    word: str


class Rekey(Move, frozen=True, tag="rekey"):
    pass


class Guess(Move, frozen=True, tag="guess"):
    word: str
    side: Side | None = None  # From the table: who guesses in sudden death.


class Pass(Move, frozen=True, tag="pass"):
    pass


class Foul(Move, frozen=True, tag="foul"):
    pass


class Stumped(Move, frozen=True, tag="stumped"):
    """A computer guesser does not know the clue, and asks for another."""


class Unsure(Move, frozen=True, tag="unsure"):
    """A computer guesser sees only a faint link, and would take another clue."""

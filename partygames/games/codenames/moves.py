"""What a player can do in Codenames."""

from partygames.core.machine import Move
from partygames.games.wordgrid.typed_clue import Count


class Clue(Move, frozen=True, tag="clue"):
    count: Count
    word: str | None = None  # Left out if spoken.
    insist: bool = False
    meant: tuple[str, ...] = ()  # A computer's targets, shown after the game.


class Swap(Move, frozen=True, tag="swap"):
    word: str


class Rekey(Move, frozen=True, tag="rekey"):
    pass


class Guess(Move, frozen=True, tag="guess"):
    word: str


class Pass(Move, frozen=True, tag="pass"):
    pass


class Foul(Move, frozen=True, tag="foul"):
    pass


class Cover(Move, frozen=True, tag="cover"):
    word: str


class Stumped(Move, frozen=True, tag="stumped"):
    """A computer operative does not know the clue, and asks for another."""


class Unsure(Move, frozen=True, tag="unsure"):
    """A computer operative sees only a faint link, and would take another clue."""

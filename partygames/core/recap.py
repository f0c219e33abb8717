"""What happened in an evening, as its finale is told it."""

from msgspec import Struct

from partygames.core.sentence import Sentence


class Highlight(Struct, frozen=True):
    """Something worth an award. It must be public."""

    award: str  # Marked, such as "Best clue". The highest score of the evening wins it.
    who: str  # A seat, from a game; a name, once the table has it.
    score: float
    detail: Sentence


class Total(Struct, frozen=True):
    name: str
    wins: int = 0
    games: int = 0


class Finalist(Struct, frozen=True):
    """A picture that can be voted for."""

    pad: str
    prompt: str
    artist: str
    is_half: bool = False


class Recap(Struct, frozen=True):
    totals: tuple[Total, ...] = ()  # Everybody's.
    highlights: tuple[Highlight, ...] = ()
    finalists: tuple[Finalist, ...] = ()
    voters: int = 1

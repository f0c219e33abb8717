"""The computer's remarks in Codenames and Duet.

They are chosen from what everybody can see, so they give away nothing of a key.
"""

from collections.abc import Collection, Sequence

from partygames.core import chance
from partygames.core.machine import Move, move_name
from partygames.core.text import fold
from partygames.core.translation import (
    marked,
    speaking,
    tr,
)

_OPENING = (
    marked("Here we go."),
    marked("Let us see how this goes."),
    marked("I have been looking forward to this."),
)
_WENT_WELL = (
    marked("That went nicely."),
    marked("We are getting somewhere."),
    marked("More of that, please."),
)
_WENT_BADLY = (
    marked("Never mind. Onwards."),
    marked("We shall not speak of that again."),
    marked("Deep breath."),
)
_AMBITIOUS = (
    marked("I am feeling brave."),
    marked("Bear with me on this."),
    marked("Fingers crossed, if I had any."),
)
_GUESSING = (
    marked("Hmm. Let me think."),
    marked("I have an idea."),
    marked("Do not make that face."),
)
_ON_A_ROLL = (marked("And another…"), marked("I am rather enjoying this."))
_STOPPING = (marked("I shall quit while I am ahead."), marked("That is as far as I dare."))
_MANY = 3


def remark(
    move: Move, found: Sequence[bool], guesses_made: int, words: Collection[str], language: str
) -> str:
    """`found` says which of its team's guesses so far were right, and `words` is the grid."""
    kind, occasion = move_name(type(move)), (" ".join(words), len(found))
    lines: Sequence[str] = ()
    if kind == "clue" and getattr(move, "count", 0) >= _MANY:
        lines = _AMBITIOUS
    elif kind == "clue":
        lines = _OPENING if not found else _WENT_WELL if found[-1] else _WENT_BADLY
    elif kind == "guess":
        lines = _ON_A_ROLL if guesses_made else _GUESSING
    elif kind == "pass" and guesses_made:
        lines = _STOPPING
    lines = [line for line in lines if not _could_be_a_hint(line, words, language)]
    speaks = not found or chance.below(2, *occasion, kind)
    return chance.pick(lines, *occasion) if lines and speaks else ""


def _could_be_a_hint(line: str, words: Collection[str], language: str) -> bool:
    """Whether it holds a word of the grid, in English or in the grid's own language."""
    with speaking(language):
        versions = (fold(line), fold(tr(line)))
    return any(fold(word) in version for word in words for version in versions)

"""The computer's remarks in Codenames and Duet.

They are chosen from what everybody can see, so they give away nothing of a key.
"""

from collections.abc import Collection, Sequence

from partygames.core import chance
from partygames.core.machine import Move, move_name
from partygames.core.text import fold

_OPENING = ("Here we go.", "Let us see how this goes.", "I have been looking forward to this.")
_WENT_WELL = ("That went nicely.", "We are getting somewhere.", "More of that, please.")
_WENT_BADLY = ("Never mind. Onwards.", "We shall not speak of that again.", "Deep breath.")
_AMBITIOUS = ("I am feeling brave.", "Bear with me on this.", "Fingers crossed, if I had any.")
_GUESSING = ("Hmm. Let me think.", "I have an idea.", "Do not make that face.")
_ON_A_ROLL = ("And another…", "I am rather enjoying this.")
_STOPPING = ("I shall quit while I am ahead.", "That is as far as I dare.")
_MANY = 3


def remark(move: Move, found: Sequence[bool], guesses_made: int, words: Collection[str]) -> str:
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
    # One that held a word of the grid would pass for a hint.
    lines = [line for line in lines if not any(fold(word) in fold(line) for word in words)]
    speaks = not found or chance.below(2, *occasion, kind)
    return chance.pick(lines, *occasion) if lines and speaks else ""

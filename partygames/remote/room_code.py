"""Making a room code, and judging one that the host has chosen."""

import re
from math import log2
from pathlib import Path

from partygames.core.errors import PlayerError
from partygames.remote.admission import bare

LEAST_BITS = 30
LONGEST = 40
WORDS_IN_A_CODE = 3
EXAMPLES = ("otter-kite-banjo", "amber-otter-42")  # In the manual's text and pictures.

_ROWS = ("abcdefghijklmnopqrstuvwxyz", "01234567890", "qwertyuiopasdfghjklzxcvbnm")
_FIRST_GUESSES = ("password", "letmein", "partygames", "codenames", "pictionary", "onetwothree")
_REPEATS = re.compile(r"(..+?)\1+|(.)\2\2+")
_YEAR = re.compile(r"(19|20)\d\d")
_LONGEST_WORD = 15


def code_words() -> list[str]:
    """Model-written. None begins another, so two codes differ even without their dashes."""
    return Path(__file__).with_name("code_words.txt").read_text("ascii").split()


def new_code() -> str:
    from random import SystemRandom

    return "-".join(SystemRandom().sample(code_words(), WORDS_IN_A_CODE))


def chosen_code(typed: str) -> str:
    """The code as guests are shown it. It must do as an SSH user name, and in a link."""
    parts = [part for part in re.split(r"[\s._-]+", typed.lower()) if part]
    code = "-".join(parts)
    if not re.fullmatch(r"[a-z0-9-]*", code):
        raise PlayerError("A room code can hold only the letters a to z, digits and dashes.")
    if len(code) > LONGEST:
        raise PlayerError(f"A room code can have at most {LONGEST} characters.")
    if bare(code) in map(bare, EXAMPLES):
        raise PlayerError(
            "That room code is an example in the manual, so anybody could guess it. "
            "Choose words of your own, or leave out --code."
        )
    if (bits := _bits(code)) < LEAST_BITS:
        raise PlayerError(
            f"That room code is too easy to guess: it has about {bits:.0f} bits, and needs "
            f"{LEAST_BITS}. Use three different, unrelated words with dashes between them."
        )
    return code


def _bits(code: str) -> float:
    """An estimate, of a guesser who tries words, years, repeats and runs of keys first."""
    whole = code.replace("-", "")
    if _is_obvious(whole):
        return _bits_of_piece(whole)
    pieces = (_REPEATS.sub(r"\1\2", piece) for piece in re.findall(r"[a-z]+|\d+", code))
    return sum(map(_bits_of_piece, set(pieces)))


def _bits_of_piece(piece: str) -> float:
    if _is_obvious(piece):
        return min(len(piece), 4)
    if piece.isdigit():
        return 7 if _YEAR.fullmatch(piece) else len(piece) * log2(10)
    if len(piece) < 3:
        return len(piece) * log2(26)
    # A common word has 10 bits and a rare one 20. Anything longer is several words.
    as_english = 2.5 * len(piece)
    return as_english if len(piece) > _LONGEST_WORD else min(max(as_english, 10), 20)


def _is_obvious(piece: str) -> bool:
    is_a_run = len(piece) > 3 and any(piece in row or piece in row[::-1] for row in _ROWS)
    return is_a_run or piece in _FIRST_GUESSES

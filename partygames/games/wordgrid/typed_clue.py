"""Reading a clue as people write it: `ocean 3`, `ocean-3`, `3 ocean`, `ocean three`."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.machine import Move, Refusal
from partygames.core.text import as_typed, fold, one_line
from partygames.core.translation import (
    tr,
)

Count = int | Literal["unlimited"]

_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_UNLIMITED = ("*", "∞", "inf", "infinite", "infinity", "unlimited")
_DIGITS = r"\d{1,4}|\*|∞"
_WORDS = "|".join([*_SPELLED, *_UNLIMITED[2:]])
_GAP = r"[\s,:;=/–—-]+"
# In this order, so that `one 3` and `007 2` are the clues ONE and 007.
_FORMS = (
    rf"(?P<word>)(?P<count>{_DIGITS}|{_WORDS})",
    rf"(?P<word>.*?)\s*[(\[](?P<count>{_DIGITS}|{_WORDS})[)\]]",
    rf"(?P<word>.*?){_GAP}(?P<count>{_DIGITS})",
    rf"(?P<count>\d|\*|∞){_GAP}(?P<word>.+)",
    rf"(?P<word>.*?){_GAP}(?P<count>{_WORDS})",
    rf"(?!one\s)(?P<count>{_WORDS})\s+(?P<word>.+)",  # `one sec` is no clue.
    r"(?P<word>.*[^\W\d])(?P<count>\d|\*|∞)",
)


class GivenClue(Struct, frozen=True, omit_defaults=True):
    word: str | None  # None when it was spoken.
    count: Count
    doubtful: bool = False
    by_computer: bool = False


def with_typed_clue(move: Move, text: str) -> Move | Refusal:
    """A game's `clue` move, with the word and the number that were typed."""
    clue = read_clue(text)
    if isinstance(clue, Refusal):
        return clue
    word, count = clue
    return replace(move, word=word, count=count)


def read_clue(text: str) -> tuple[str | None, Count] | Refusal:
    """The word and the number. A number alone is a clue that was spoken, and has no word."""
    text = as_typed(text)
    readings = (re.fullmatch(form, _narrow(text), re.IGNORECASE) for form in _FORMS)
    found = next(filter(None, readings), None)
    if found is None:
        # Translators: an example of a clue.
        example = one_line(text, 40) or tr("ocean")
        return Refusal(tr("Add how many cards it points to, as in: {clue} 3", clue=example))
    if found["count"] == _narrow(text):
        return None, _count(found["count"])
    word = text[found.start("word") : found.end("word")].strip('"“”„«» ')
    if not any(char.isalnum() for char in word):
        return Refusal(
            tr("Type the word too, as in: ocean 3. For a spoken clue, type only its number.")
        )
    return word, _count(found["count"])


def _narrow(text: str) -> str:
    """Full-width digits and punctuation as plain ones, each in its own place."""
    plain = (unicodedata.normalize("NFKC", char).replace("、", ",") for char in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, plain, strict=True))


def _count(written: str) -> Count:
    if written.isdecimal():
        return int(written)
    word = fold(written)  # A pattern that ignores case also matches the Turkish forms of I.
    return _SPELLED.index(word) if word in _SPELLED else "unlimited"

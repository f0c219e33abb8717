"""Whether a typed clue is allowed."""

import re
from collections.abc import Sequence
from itertools import product

from partygames.core.forms import same_word
from partygames.core.machine import Refusal
from partygames.core.text import fold, has_control, letters, plurals, stem

LONGEST_CLUE = 40
DOUBTFUL = "doubtful"
_WORD_BREAK = re.compile(r"[\s_/,;+|]+")
_FILLERS = ("the", "and")


def judge(
    clue: str, showing: Sequence[str], phrases: bool = False, language: str = "en"
) -> Refusal | None:
    """None for a clean clue. A refusal of the kind DOUBTFUL may be insisted on."""
    if len(clue) > LONGEST_CLUE:
        return Refusal(f"A clue has at most {LONGEST_CLUE} characters.")
    if has_control(clue):
        return Refusal("A clue cannot hold a control character.")
    if not any(char.isalnum() for char in clue):
        return Refusal("A clue needs a letter or a digit.")
    parts = [letters(part) for part in _WORD_BREAK.split(fold(clue)) if letters(part)]
    if len(parts) > 1 and not phrases:
        return Refusal("A clue is one word. Hyphens and apostrophes are fine.")
    cards = [(word.upper(), letters(word)) for word in showing if letters(word)]
    forms = {letters(clue), *parts}
    for shown, card in cards:
        if card in forms:
            return Refusal(f"{shown} is showing on the grid.")
        if plurals(card) & forms:
            return Refusal(f"That is the plural of {shown}, which is showing on the grid.")
    for shown, _ in cards:
        if likeness := _likeness(clue, shown):
            return Refusal(f"{clue.strip().upper()} {likeness} {shown}, on the grid.", DOUBTFUL)
    return None


def _likeness(clue: str, card: str) -> str | None:
    if letters(card) in letters(clue):
        return "contains"
    if letters(clue) in letters(card):
        return "is part of"
    pairs = product(_pieces(clue), _pieces(card))
    if any(stem(a) == stem(b) or same_word(a, b) for a, b in pairs):
        return "shares its stem with"
    return None


def _pieces(text: str) -> set[str]:
    """The whole, and each word in it that is long enough to mean something."""
    words = map(letters, _WORD_BREAK.split(fold(text).replace("-", " ")))
    return {letters(text), *(word for word in words if len(word) > 2 and word not in _FILLERS)}

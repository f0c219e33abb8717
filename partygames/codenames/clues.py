"""Whether a typed clue is allowed."""

import re
from collections.abc import Sequence

from partygames.core.machine import Refusal
from partygames.core.text import fold, has_control, letters, plurals, stem

LONGEST_CLUE = 40
DOUBTFUL = "doubtful"
_WORD_BREAK = re.compile(r"[\s_/,;+|]+")


def judge(clue: str, showing: Sequence[str], phrases: bool = False) -> Refusal | None:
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
    for shown, card in cards:
        if likeness := _likeness(letters(clue), parts, card):
            return Refusal(f"{clue.strip().upper()} {likeness} {shown}, on the grid.", DOUBTFUL)
    return None


def _likeness(whole: str, parts: Sequence[str], card: str) -> str | None:
    if card in whole:
        return "contains"
    if whole in card:
        return "is part of"
    if stem(card) in map(stem, parts):
        return "shares its stem with"
    return None

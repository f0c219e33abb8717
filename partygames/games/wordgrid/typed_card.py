"""Which cards somebody means by what they typed. Cards are given as words by place."""

import re
from collections.abc import Mapping

from partygames.core.text import fold

_CLOSE_ENOUGH = 0.8


def cards_meant(text: str, cards: Mapping[int, str]) -> list[int]:
    """The card with that very word, or else all that start with it."""
    typed = fold(text.strip())
    whole = [place for place, word in cards.items() if fold(word) == typed]
    begun = [place for place, word in cards.items() if fold(word).startswith(typed)]
    return whole or (begun if typed else [])


def nearest_card(text: str, cards: Mapping[int, str]) -> int | None:
    """For `the farm`, `farm!` or `kernal`."""
    from difflib import get_close_matches  # Slow to import, and seldom needed.

    places = {fold(word): place for place, word in cards.items()}
    for part in re.findall(r"\w+", fold(text)):
        if close := get_close_matches(part, places, 1, _CLOSE_ENOUGH):
            return places[close[0]]
    return None

"""Which cards somebody means by what they typed."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from partygames.core.text import fold, without_direction_marks
from partygames.language.alphabets import plain
from partygames.language.capitals import dotted
from partygames.language.numbers import spelt_out

Cards = Sequence[Sequence[str]]  # In the grid's order: each card's word, and then its readings.

_CLOSE_ENOUGH = 0.8


def cards_named(text: str, cards: Cards, language: str) -> list[int]:
    """The cards with that whole word. The closest spelling wins, as lists may hold near twins."""
    text = without_direction_marks(text)
    forms: tuple[Callable[[str], set[str]], ...] = (
        lambda word: {word},
        lambda word: {dotted(word, language)},
        lambda word: {dotted(word, language).upper()},
        lambda word: {plain(word)},
        lambda word: {fold(word)},
        lambda word: _with_numbers_spelt(plain(word), language),
    )
    for form in forms:
        typed = form(text.strip())
        if places := [place for place, card in enumerate(cards) if form(card[0]) & typed]:
            return places
    return [place for place, card in enumerate(cards) if plain(text.strip()) in map(plain, card)]


def _with_numbers_spelt(word: str, language: str) -> set[str]:
    return {plain(each).replace("-", " ") for each in (word, *spelt_out(word, language))}


def cards_meant(text: str, cards: Cards, places: Collection[int], language: str) -> list[int]:
    """Of the cards in these places, those with that whole word, or else all that start with it."""
    if not (typed := plain(text.strip())):
        return []
    named = [place for place in cards_named(text, cards, language) if place in places]
    # The whole word of a covered card must not pick its near twin.
    starts = {place: [plain(name)[:-1] for name in cards[place]] for place in places}
    return named or [place for place in places if any(s.startswith(typed) for s in starts[place])]


def nearest_card(text: str, cards: Mapping[int, str]) -> int | None:
    """For `the farm`, `farm!` or `kernal`."""
    from difflib import get_close_matches  # Slow to import, and seldom needed.

    places = {fold(word): place for place, word in cards.items()}
    for part in re.findall(r"\w+", fold(text)):
        if close := get_close_matches(part, places, 1, _CLOSE_ENOUGH):
            return places[close[0]]
    return None

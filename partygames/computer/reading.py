"""What a typed clue says about each card, forgiving a typo or two words run together."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

import numpy as np

from partygames.computer.lexicon import Vectors, lexicon, parts
from partygames.computer.links import Clues

SHORTEST_MENDED = 4  # Any shorter text is one slip away from a dozen words.
SHORTEST_HALF = 3
MENDED_TRUST = 0.9  # The clue may rather be a word that it does not know.
PART_WEIGHT = 0.8  # A card that fits the whole of a phrase should beat one that fits a part.


def links(clue: str, cards: Sequence[str]) -> dict[str, float] | None:
    """Each card's link to the clue, or None if no reading of the clue is known."""
    texts = [clue] if lexicon().headword(clue) else parts(clue)
    by_part = [
        max(readings, key=lambda reading: float(reading.max()))
        for text in texts
        if (readings := _readings(text, cards))
    ]
    return dict(zip(cards, _together(by_part).tolist(), strict=True)) if by_part else None


def _readings(text: str, cards: Sequence[str]) -> list[Vectors]:
    """The cards' links, for each way in which the text may have been meant."""
    if word := lexicon().headword(text):
        return [_links([word], cards)]
    if len(text) < SHORTEST_MENDED:
        return []
    # No clue is a card's own word, so such a reading is the wrong one.
    own_words = set(map(lexicon().headword, cards))
    readings = [[word] for word in sorted(set(_one_slip_from(text))) if word in lexicon()]
    readings += _halves(text)
    return [MENDED_TRUST * _links(words, cards) for words in readings if not {*words} <= own_words]


def _links(words: Sequence[str], cards: Sequence[str]) -> Vectors:
    clues = Clues(words, lexicon().vectors(words))
    return _together(list(np.array([clues.links(card) for card in cards]).T))


def _together(by_part: Sequence[Vectors]) -> Vectors:
    if len(by_part) == 1:
        return by_part[0]
    together: Vectors = 1 - np.prod(1 - PART_WEIGHT * np.array(by_part), axis=0)
    return together


def _one_slip_from(text: str) -> Iterator[str]:
    """The text with one letter dropped, added or changed, or with two swapped."""
    for at in range(len(text) + 1):
        head, tail = text[:at], text[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def _halves(text: str) -> Iterator[list[str]]:
    for cut in range(SHORTEST_HALF, len(text) - SHORTEST_HALF + 1):
        head, tail = text[:cut], lexicon().headword(text[cut:])
        if head in lexicon() and tail:
            yield [head, tail]

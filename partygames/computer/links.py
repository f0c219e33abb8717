"""How well a clue fits a card, by the associations and the vectors together.

A link runs up to 1: about 0 is chance, 0.4 is a stretch, and 0.8 is plain to anyone.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from partygames.computer.associations import associations
from partygames.computer.company import company
from partygames.computer.lexicon import Vectors, lexicon

# These weights were fitted to recover associations that had been hidden.
LIKENESS_WEIGHT = 1.25
COMPANY_WEIGHT = 1.15
USUAL_COMPANY = 0.15
LONE_LIKENESS_WEIGHT = 2.0  # where the card or the clue keeps no company
# A word in a crowded subject is fairly close to every clue nearby, so its links count for less.
NEIGHBOURS = 50
USUAL_CROWDING = 0.3
CROWDING_WEIGHT = 0.35

SUREST_INFERENCE = 0.85
OTHER_FORM = 0.9  # WING, where WINGS was written
NEXT_PLAINEST = 0.85
# Whoever meant a set phrase or another form will see it, but a listener often does not.
PHRASE_NOTICED = 0.6
OTHER_FORM_NOTICED = 0.35


@dataclass(frozen=True)
class _Card:
    word: str
    meaning: Vectors
    crowding: float
    grades: dict[str, float]
    noticed: dict[str, float]
    grades_by_root: dict[str, float]
    shared: Vectors | None


class Clues:
    """Headwords, ready to be compared with any card."""

    def __init__(self, words: Sequence[str], vectors: Vectors) -> None:
        self.words = words
        self._vectors = vectors
        self._columns = company().columns(words)
        self._rows = {word: row for row, word in enumerate(words)}
        self._rows_by_root: dict[str, list[int]] = defaultdict(list)
        for row, word in enumerate(words):
            for root in lexicon().roots(word):
                self._rows_by_root[root].append(row)

    def links(self, card: str) -> Vectors:
        """How well each clue would do, if somebody meant it for this card."""
        return self._joined(_card(card), _card(card).grades, OTHER_FORM)

    def noticed(self, card: str) -> Vectors:
        """How readily a listener would think of this card, on hearing each clue."""
        return self._joined(_card(card), _card(card).noticed, OTHER_FORM_NOTICED)

    def _joined(self, known: _Card, written: dict[str, float], other_form: float) -> Vectors:
        grades = self._in_rows(written)
        for root in known.grades_by_root.keys() & self._rows_by_root.keys():
            for row in self._rows_by_root[root]:
                grades[row] = max(grades[row], known.grades_by_root[root] * other_form)
        # Either is enough to make the link, and both make it surer.
        links: Vectors = 1 - (1 - grades) * (1 - self._inferred(known))
        return links

    def grades(self, card: str) -> Vectors:
        """What the associations say of each clue, in just this form; 0 where they are silent."""
        return self._in_rows(_card(card).grades)

    def plainness(self, card: str) -> Vectors:
        """1 for the card's plainest clue, less for the next plainest, and 0 for most."""
        plainest = associations().plainest.get(_card(card).word, ())
        return self._in_rows({clue: NEXT_PLAINEST**at for at, clue in enumerate(plainest)})

    def keeps_company(self, card: str) -> NDArray[np.bool_]:
        """Whether each link has more than the vectors to go on."""
        return (self._columns >= 0) & (_card(card).shared is not None)

    def _in_rows(self, values: dict[str, float]) -> Vectors:
        rows = np.zeros(len(self.words), np.float32)
        for clue in values.keys() & self._rows.keys():
            rows[self._rows[clue]] = values[clue]
        return rows

    def _inferred(self, card: _Card) -> Vectors:
        likeness = self._vectors @ card.meaning
        inferred = LONE_LIKENESS_WEIGHT * likeness
        if card.shared is not None:
            kept = COMPANY_WEIGHT * (card.shared[self._columns] - USUAL_COMPANY)
            inferred = np.where(self._columns >= 0, LIKENESS_WEIGHT * likeness + kept, inferred)
        # Easing off towards the limit keeps near and nearer in order.
        eased = SUREST_INFERENCE * np.tanh((inferred - card.crowding) / SUREST_INFERENCE)
        return eased.astype(np.float32)


@cache
def sayable() -> Clues:
    """All that a spymaster may say."""
    return Clues(lexicon().clue_words, lexicon().clue_vectors)


def kinship(first: Sequence[str], second: Sequence[str]) -> Vectors:
    """For each pair of cards, how well the best clue for both fits the one that it fits worse."""
    others = np.array([sayable().links(card) for card in second])
    return np.array([np.minimum(sayable().links(card), others).max(axis=1) for card in first])


@lru_cache(maxsize=64)
def _card(card: str) -> _Card:
    known = lexicon()
    meaning = known.vectors([card])[0]
    if not meaning.any():
        return _Card("", meaning, 0, {}, {}, {}, None)
    nearest = np.partition(known.clue_vectors @ meaning, -NEIGHBOURS)[-NEIGHBOURS:]
    crowding = CROWDING_WEIGHT * (float(nearest.mean()) - USUAL_CROWDING)

    word = known.headword(card) or ""
    if word not in associations().words:  # Another list's BOOTS may be our BOOT.
        word = min(known.roots(word) & associations().words, default=word)
    grades = associations().around(word)
    by_root: dict[str, float] = {}
    for clue, grade in grades.items():
        for root in known.roots(clue):
            by_root[root] = max(grade, by_root.get(root, 0))
    noticed = {
        clue: grade * PHRASE_NOTICED if associations().is_only_a_phrase(word, clue) else grade
        for clue, grade in grades.items()
    }
    shared = company().shared(word) if word in associations().words else None
    return _Card(word, meaning, crowding, grades, noticed, by_root, shared)

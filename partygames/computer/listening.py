"""How strongly a clue suggests each word to the computer operative."""

from collections.abc import Sequence

import numpy as np

from partygames.computer.lexicon import lexicon, unit
from partygames.games.codenames.state import GivenClue, Level

# A computer spymaster uses these same vectors, so a listener who used them whole would read its
# mind. For its clues the listener gets one dimension in so many.
DIMENSION_STRIDES: dict[Level, int] = {"easy": 6, "fair": 3, "hard": 2}

# A word in a crowded subject is fairly close to every clue nearby, so its links count for less.
NEIGHBOURS = 50
USUAL_CROWDING = 0.3
CROWDING_WEIGHT = 0.5


class Listener:
    def __init__(self, words: Sequence[str], level: Level) -> None:
        self._words = words
        self._stride = DIMENSION_STRIDES[level]
        self._vectors = lexicon().vectors(words)
        closeness = self._vectors @ lexicon().clue_vectors.T
        crowding = np.partition(closeness, -NEIGHBOURS)[:, -NEIGHBOURS:].mean(axis=1)
        is_known = self._vectors.any(axis=1)
        self._discounts = CROWDING_WEIGHT * (crowding - USUAL_CROWDING) * is_known

    def links(self, clue: GivenClue) -> dict[str, float] | None:
        """Each word's link to the clue (0 is none, 0.3 a plain one), or None if it is unknown."""
        if clue.word is None or (meaning := lexicon().vector(clue.word)) is None:
            return None
        stride = self._stride if clue.by_computer else 1
        closeness = unit(self._vectors[:, ::stride].copy()) @ unit(meaning[::stride].copy())
        return dict(zip(self._words, (closeness - self._discounts).tolist(), strict=True))

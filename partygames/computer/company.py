"""Links that nobody wrote down: a clue for the words that share a card's clues may fit it too."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from partygames.computer.associations import associations
from partygames.computer.lexicon import Vectors


class Company:
    """The associations as a sparse table, with a row for each word and a column for each clue."""

    def __init__(self) -> None:
        rows = [associations().around(word) for word in associations().words]
        self._rows = {word: row for row, word in enumerate(associations().words)}
        self._columns: dict[str, int] = {}
        columns = [self._columns.setdefault(c, len(self._columns)) for row in rows for c in row]
        self._column_of = np.array(columns)
        self._row_of = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        self._grades = np.array([grade for row in rows for grade in row.values()])

        self._sizes = np.bincount(self._column_of)
        # Sharing a rare clue says more than sharing a common one.
        weights = self._grades * np.log(len(rows) / (1 + self._sizes))[self._column_of]
        self._weights = weights / np.sqrt(np.bincount(self._row_of, weights**2))[self._row_of]

    def columns(self, clues: Sequence[str]) -> NDArray[np.intp]:
        """Where `shared` has each clue, or -1 if the clue was written for no word."""
        return np.array([self._columns.get(clue, -1) for clue in clues])

    def shared(self, word: str) -> Vectors:
        """For every clue, how much this word has in common with the others that the clue fits."""
        is_own = self._row_of == self._rows[word]
        own = np.zeros(len(self._columns))
        own[self._column_of[is_own]] = self._weights[is_own]
        in_common = np.bincount(self._row_of, self._weights * own[self._column_of])
        in_common[self._rows[word]] = 0
        support = np.bincount(self._column_of, self._grades * in_common[self._row_of])
        shared: Vectors = np.sqrt(support / np.sqrt(1 + self._sizes)).astype(np.float32)
        return shared


@cache
def company() -> Company:
    return Company()

"""The words that the computer knows, and their meanings as vectors."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import IO

import numpy as np
from numpy.typing import NDArray

from partygames.core.text import fold, letters

Vectors = NDArray[np.float32]

_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("men", "man"),
    ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y"),
    ("ly", ""), ("ily", "y"), ("ness", ""), ("iness", "y"), ("ish", ""), ("like", ""),
)  # fmt: skip
_SHORTEST_BASE = 3
_SHORTEST_HALF = 4  # Shorter halves turn up by chance in any misspelling.
_FILLERS = frozenset({"a", "an", "and", "of", "the", "to"})


class Lens:
    """Another way of comparing the same vectors, such as another listener might have."""

    def __init__(self, matrix: NDArray[np.float16], clue_vectors: Vectors) -> None:
        self._matrix = matrix.astype(np.float32)
        self._clue_vectors = clue_vectors
        self._clue_lengths = _lengths(clue_vectors @ self._matrix)

    def links(self, vectors: Vectors) -> Vectors:
        """The similarity of every clue word (a row each) to these vectors (a column each)."""
        seen = unit(vectors @ self._matrix)
        links: Vectors = self._clue_vectors @ (self._matrix @ seen.T)
        links /= self._clue_lengths
        return links


class Lexicon:
    """The data that scripts/build_vectors.py writes. Vectors stay packed until they are needed."""

    def __init__(self, file: IO[bytes]) -> None:
        with np.load(file) as data:
            words = _lines(data["words"])
            self._packed: NDArray[np.uint8] = data["vectors"]
            self.clue_words = words[: int(data["clue_count"])]  # commonest first
            lenses = data["topic_lens"], data["encoder_lens"]
            irregular, families = _lines(data["irregular"]), _lines(data["families"])
        self._rows = {word: row for row, word in enumerate(words)}
        self.clue_vectors = _unpack(self._packed[: len(self.clue_words)])
        self.by_topic, self.by_encoder = (Lens(lens, self.clue_vectors) for lens in lenses)
        self._irregular: dict[str, list[str]] = defaultdict(list)
        for form, base in (line.split("\t") for line in irregular):
            self._irregular[form].append(base)
        self._families = frozenset(families)

    def knows(self, entry: str) -> bool:
        """Whether it knows the whole entry, or else every word in it."""
        parts = _parts(entry)
        return self._row(entry) is not None or (bool(parts) and None not in map(self._row, parts))

    def vector(self, text: str) -> Vectors | None:
        """The meaning of a word or phrase, from as many of its parts as are known."""
        if (row := self._row(text)) is not None:
            return _unpack(self._packed[row])
        rows = [row for part in _parts(text) for row in self._compound_rows(part)]
        return unit(_unpack(self._packed[rows]).sum(axis=0)) if rows else None

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """One row for each text. An unknown text gets zeros, and so resembles nothing."""
        matrix = np.zeros((len(texts), self.clue_vectors.shape[1]), np.float32)
        for row, text in enumerate(texts):
            if (vector := self.vector(text)) is not None:
                matrix[row] = vector
        return matrix

    def are_one_word(self, first: str, second: str) -> bool:
        """Whether they are forms of one word, as TEETH and TOOTH or STRONG and STRENGTH are."""
        return any(
            one == other or "\t".join(sorted((one, other))) in self._families
            for one in self._forms(letters(first))
            for other in self._forms(letters(second))
        )

    def _row(self, text: str) -> int | None:
        if (row := self._rows.get(fold(text))) is not None:
            return row
        return next((self._rows[form] for form in self._forms(letters(text))), None)

    def _compound_rows(self, word: str) -> list[int]:
        """The word's row, or the rows of its halves if it is made up, like MOONCASTLE."""
        if (row := self._row(word)) is not None:
            return [row]
        for cut in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
            head, tail = self._rows.get(word[:cut]), self._row(word[cut:])
            if head is not None and tail is not None:
                return [head, tail]
        return []

    def _forms(self, word: str) -> list[str]:
        """The known words among this word and those that it may be an inflection of."""
        forms = (word, *self._irregular.get(word, ()), *_without_endings(word))
        return [form for form in forms if form in self._rows]


@cache
def lexicon() -> Lexicon:
    with files("partygames.computer").joinpath("data/vectors.npz").open("rb") as file:
        return Lexicon(file)


def unit(vectors: Vectors) -> Vectors:
    """Scale each vector to length one, in place. Zeros stay zeros."""
    vectors /= _lengths(vectors)
    return vectors


def _lengths(vectors: Vectors) -> Vectors:
    lengths: Vectors = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.maximum(lengths, 1e-9)


def _unpack(packed: NDArray[np.uint8]) -> Vectors:
    vectors = np.concatenate([packed >> 4, packed & 15], axis=-1, dtype=np.float32)
    vectors -= 7.5
    return unit(vectors)


def _lines(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")


def _parts(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", fold(text)))
    return [word for word in words if word not in _FILLERS]


def _without_endings(word: str) -> Iterator[str]:
    for ending, replacement in _ENDINGS:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= _SHORTEST_BASE:
            yield base
            if base[-1] == base[-2] and ending in ("ed", "ing", "er", "est"):
                yield base[:-1]

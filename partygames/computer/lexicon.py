"""The words that the computer knows, and their meanings as vectors."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import IO

import numpy as np
from numpy.typing import NDArray

from partygames.core.text import fold, letters
from partygames.language.british import american

Vectors = NDArray[np.float32]

_INFLECTIONS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("men", "man"),
    ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""),
)  # fmt: skip
# These also end many words of their own (CORNER, BELLY), so they only help to place an unknown one.
_ENDINGS = (
    *_INFLECTIONS,
    ("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y"),
    ("ly", ""), ("ily", "y"), ("ness", ""), ("iness", "y"), ("ish", ""), ("like", ""),
)  # fmt: skip
_SHORTEST_BASE = 3
_FILLERS = frozenset({"a", "an", "and", "of", "the", "to"})


class Lexicon:
    """The data that scripts/build_vectors.py writes. Vectors stay packed until they are needed."""

    def __init__(self, file: IO[bytes]) -> None:
        with np.load(file) as data:
            words = _lines(data["words"])
            self._packed: NDArray[np.uint8] = data["vectors"]
            self.clue_words = words[: int(data["clue_count"])]  # commonest first
            irregular, families = _lines(data["irregular"]), _lines(data["families"])
        self._rows = {word: row for row, word in enumerate(words)}
        self.clue_vectors = _unpack(self._packed[: len(self.clue_words)])
        self._irregular: dict[str, list[str]] = defaultdict(list)
        for form, base in (line.split("\t") for line in irregular):
            self._irregular[form].append(base)
        self._families = frozenset(families)

    def __contains__(self, spelling: str) -> bool:
        return spelling in self._rows

    def knows(self, entry: str) -> bool:
        """Whether it knows the whole entry, or else every word in it."""
        if self.headword(entry):
            return True
        return bool(parts(entry)) and all(map(self.headword, parts(entry)))

    def headword(self, text: str) -> str | None:
        """The known word that this text spells, or is an inflection of."""
        if fold(text) in self._rows:
            return fold(text)
        bare = letters(text)
        return next(iter(self._forms(bare) or self._forms(american(bare))), None)

    def words_in(self, text: str) -> list[str]:
        """The text's headword, or else those of as many of its parts as are known."""
        if whole := self.headword(text):
            return [whole]
        return [word for part in parts(text) if (word := self.headword(part))]

    def vector(self, text: str) -> Vectors | None:
        rows = [self._rows[word] for word in self.words_in(text)]
        return unit(_unpack(self._packed[rows]).sum(axis=0)) if rows else None

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """One row for each text. An unknown text gets zeros, and so resembles nothing."""
        matrix = np.zeros((len(texts), self.clue_vectors.shape[1]), np.float32)
        for row, text in enumerate(texts):
            if (vector := self.vector(text)) is not None:
                matrix[row] = vector
        return matrix

    def roots(self, word: str) -> set[str]:
        """A headword, its American spelling, and the word that it inflects."""
        bases = (*self._irregular.get(word, ()), *_without_endings(word, _INFLECTIONS))
        return {word, american(word), *islice(filter(self.__contains__, bases), 1)}

    def are_one_word(self, first: str, second: str) -> bool:
        """Whether they are forms of one word, as TEETH and TOOTH or STRONG and STRENGTH are."""
        return any(
            one == other or "\t".join(sorted((one, other))) in self._families
            for one in self._forms(letters(first))
            for other in self._forms(letters(second))
        )

    def _forms(self, word: str) -> list[str]:
        """The known words among this word and those that it may be an inflection of."""
        forms = (word, *self._irregular.get(word, ()), *_without_endings(word, _ENDINGS))
        return [form for form in forms if form in self._rows]


@cache
def lexicon() -> Lexicon:
    with files("partygames.computer").joinpath("data/vectors.npz").open("rb") as file:
        return Lexicon(file)


def unknown_words(words: Sequence[str]) -> list[str]:
    """The entries whose meaning the computer does not know, as they were given."""
    return [word for word in words if not lexicon().knows(word)]


def unit(vectors: Vectors) -> Vectors:
    """Scale each vector to length one, in place. Zeros stay zeros."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    vectors /= np.maximum(lengths, 1e-9)
    return vectors


def _unpack(packed: NDArray[np.uint8]) -> Vectors:
    vectors = np.concatenate([packed >> 4, packed & 15], axis=-1, dtype=np.float32)
    vectors -= 7.5
    return unit(vectors)


def _lines(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")


def parts(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", fold(text)))
    return [word for word in words if word not in _FILLERS]


def _without_endings(word: str, endings: Sequence[tuple[str, str]]) -> Iterator[str]:
    for ending, replacement in endings:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= _SHORTEST_BASE:
            yield base
            if base[-1] == base[-2] and ending in ("ed", "ing", "er", "est"):
                yield base[:-1]

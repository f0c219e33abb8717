"""The words that a game deals from."""

from collections.abc import Sequence

from msgspec import Struct

from partygames.core import chance


class Deck(Struct, frozen=True):
    """Fixed for a whole game. States refer to its words by index."""

    texts: tuple[str, ...] = ()
    categories: tuple[str | None, ...] = ()
    seen: frozenset[int] = frozenset()  # Shown in earlier games, so dealt last.
    language: str = "en"  # Typed clues and guesses are judged by its grammar.
    readings: dict[str, tuple[str, ...]] = {}  # By text: how to type it in kana.
    drawable: tuple[int, ...] = ()  # Those that the computer can draw, if it plays.

    def readings_of(self, words: Sequence[str]) -> dict[str, tuple[str, ...]]:
        return {word: self.readings[word] for word in words if word in self.readings}

    def draw(self, pool: Sequence[int], count: int, seed: str, *occasion: object) -> list[int]:
        """Up to `count` words of the pool; those never seen come first."""
        fresh = [index for index in pool if index not in self.seen]
        drawn = chance.sample(fresh, count, seed, *occasion)
        stale = [index for index in pool if index in self.seen]
        return drawn + chance.sample(stale, count - len(drawn), seed, *occasion, "seen")

"""Remembering shown words, so that none comes again until its list is used up."""

from collections.abc import Iterable
from functools import cached_property

from partygames.core.deck import Deck
from partygames.store.store import Store
from partygames.words.entries import entry_key


class WordMemory:
    def __init__(self, store: Store, game: str, deck: Deck) -> None:
        self._store = store
        self._game = game
        self._deck = deck
        self._noted: set[int] = set()

    def note(self, shown: Iterable[int]) -> None:
        new = set(shown) - self._noted
        if not new:
            return
        self._noted |= new
        words = {entry_key(self._deck.texts[index]) for index in new}
        seen = self._store.seen_words(self._game) | words
        used_up: set[str] = set()
        for category in self._may_be_used_up(new):
            if (pool := self._pools[category]).keys() <= seen:
                used_up |= pool.keys()
                self._noted -= set(pool.values()) - new
        self._store.mark_words(self._game, seen=words, forgotten=used_up - words)

    def _may_be_used_up(self, new: set[int]) -> set[str | None]:
        """Where only some words have a category, the game alone knows which are dealt together.

        The sign is then that it has had to deal an old word.
        """
        is_mixed = None in self._pools and len(self._pools) > 1
        return {self._deck.categories[at] for at in new if at in self._deck.seen or not is_mixed}

    @cached_property
    def _pools(self) -> dict[str | None, dict[str, int]]:
        """Each category's words, with their places in the deck."""
        pools: dict[str | None, dict[str, int]] = {}
        for at, text in enumerate(self._deck.texts):
            pools.setdefault(self._deck.categories[at], {})[entry_key(text)] = at
        return pools

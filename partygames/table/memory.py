"""Remembering shown words, so that none comes again until its list is used up."""

from collections.abc import Iterable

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
        for category in {self._deck.categories[index] for index in new}:
            pairs = zip(self._deck.texts, self._deck.categories, strict=True)
            pool = {entry_key(text) for text, kind in pairs if kind == category}
            if pool <= seen:
                used_up |= pool
        self._store.mark_words(self._game, seen=words, forgotten=used_up - words)

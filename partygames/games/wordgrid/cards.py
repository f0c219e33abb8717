"""The 25 cards: dealing them, finding one by its word, and swapping one."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.core.machine import Refusal
from partygames.core.text import one_line
from partygames.core.translation import (
    either,
    tr,
)
from partygames.games.wordgrid.typed_card import cards_named
from partygames.language.capitals import TURKISH, dotted, is_turkish, shape

GRID = 25


class Dealt(Protocol):
    """What a game's state says of its cards."""

    @property
    def seed(self) -> str: ...

    @property
    def deck(self) -> Deck: ...

    @property
    def grid(self) -> tuple[int, ...]: ...

    @property
    def words(self) -> Sequence[str]: ...

    @property
    def covered(self) -> Collection[int]: ...

    @property
    def swapped_out(self) -> tuple[int, ...]: ...

    @property
    def any_clue(self) -> bool: ...


class Swapped(NamedTuple):
    word: str
    new_word: str
    grid: tuple[int, ...]
    swapped_out: tuple[int, ...]


def deal_grid(deck: Deck, seed: str) -> tuple[Deck, tuple[int, ...]]:
    """The deck to keep, and the grid as indexes into it."""
    deck = replace(deck, categories=(None,) * len(deck.texts))  # Categories mean nothing here.
    words = deck.draw(range(len(deck.texts)), GRID, seed, "words")
    language = language_of([deck.texts[index] for index in words], deck)
    for at, index in enumerate(words):
        if not _unlike(deck, [index], words[:at], language):
            spare = _unlike(deck, range(len(deck.texts)), words, language)
            (words[at],) = deck.draw(spare, 1, seed, "look-alike", at) or [index]
    return deck, tuple(chance.sample(words, GRID, seed, "grid"))


def _unlike(deck: Deck, pool: Iterable[int], dealt: Iterable[int], language: str) -> list[int]:
    """The words of the pool that look like none of those dealt."""
    taken = {shape(deck.texts[index], language) for index in dealt}
    return [index for index in pool if shape(deck.texts[index], language) not in taken]


def language_of(words: Sequence[str], deck: Deck) -> str:
    """Set-up offers no Turkish, but its capitals are wrong in any other language."""
    return TURKISH if is_turkish(words) else deck.language


def find(state: Dealt, word: str) -> int | Refusal:
    """The place of the showing card that a word names."""
    language = language_of(state.words, state.deck)
    cards = [(card, *state.deck.readings.get(card, ())) for card in state.words]
    places = cards_named(word, cards, language)
    showing = [place for place in places if place not in state.covered]
    if len(showing) == 1:
        return showing[0]
    names = [dotted(state.words[place], language).upper() for place in showing or places]
    if showing:
        return Refusal(
            tr("That could be {words}. Type the card as it is written.", words=either(names))
        )
    if places:
        return Refusal(tr("{word} is already covered.", word=names[0]))
    if typed := one_line(word, 60).upper():
        return Refusal(tr("{word} is not on the grid.", word=typed))
    return Refusal(tr("That is not on the grid."))


def swap(state: Dealt, word: str) -> Swapped | Refusal:
    """Puts a word that has not been on this grid in the place of this one."""
    place = find(state, word)
    if isinstance(place, Refusal):
        return place
    dealt = {*state.grid, *state.swapped_out}
    spare = [index for index in range(len(state.deck.texts)) if index not in dealt]
    spare = _unlike(state.deck, spare, state.grid, language_of(state.words, state.deck)) or spare
    (new,) = state.deck.draw(spare, 1, state.seed, "swap", len(state.swapped_out))
    return Swapped(
        state.words[place],
        state.deck.texts[new],
        (*state.grid[:place], new, *state.grid[place + 1 :]),
        (*state.swapped_out, state.grid[place]),
    )


def cannot_swap(state: Dealt) -> str | None:
    if state.any_clue:
        return tr("A word can be swapped only before the first clue.")
    if len(state.deck.texts) <= len(state.grid) + len(state.swapped_out):
        return tr("The word list has no spare word to swap in.")
    return None

"""The 25 cards: dealing them, finding one by its word, and swapping one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.core.machine import Refusal
from partygames.core.text import fold, one_line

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
    return deck, tuple(chance.sample(words, GRID, seed, "grid"))


def find(state: Dealt, word: str) -> int | Refusal:
    """The place of a showing card. The closest spelling wins, as lists may hold near twins."""
    for form in (str.strip, lambda text: text.strip().casefold(), lambda text: fold(text.strip())):
        wanted = form(word)
        places = [place for place, card in enumerate(state.words) if form(card) == wanted]
        if showing := [place for place in places if place not in state.covered]:
            return showing[0]
        if places:
            return Refusal(f"{state.words[places[0]].upper()} is already covered.")
    return Refusal(f"{one_line(word, 60).upper() or 'That'} is not on the grid.")


def swap(state: Dealt, word: str) -> Swapped | Refusal:
    """Puts a word that has not been on this grid in the place of this one."""
    place = find(state, word)
    if isinstance(place, Refusal):
        return place
    dealt = {*state.grid, *state.swapped_out}
    spare = [index for index in range(len(state.deck.texts)) if index not in dealt]
    (new,) = state.deck.draw(spare, 1, state.seed, "swap", len(state.swapped_out))
    return Swapped(
        state.words[place],
        state.deck.texts[new],
        (*state.grid[:place], new, *state.grid[place + 1 :]),
        (*state.swapped_out, state.grid[place]),
    )


def cannot_swap(state: Dealt) -> str | None:
    if state.any_clue:
        return "A word can be swapped only before the first clue."
    if len(state.deck.texts) <= len(state.grid) + len(state.swapped_out):
        return "The word list has no spare word to swap in."
    return None

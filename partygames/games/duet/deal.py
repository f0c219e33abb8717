"""Laying out the grid, and both sides of the key."""

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.games.duet.state import Identity, Key, Options, State
from partygames.games.wordgrid.cards import GRID, deal_grid

# How many cards are the first on side A, and the second on side B.
_SHARES: dict[tuple[Identity, Identity], int] = {
    ("agent", "agent"): 3,
    ("agent", "bystander"): 5,
    ("agent", "assassin"): 1,
    ("bystander", "agent"): 5,
    ("bystander", "bystander"): 7,
    ("bystander", "assassin"): 1,
    ("assassin", "agent"): 1,
    ("assassin", "bystander"): 1,
    ("assassin", "assassin"): 1,
}


def deal(options: Options, seed: str, deck: Deck) -> State:
    deck, grid = deal_grid(deck, seed)
    key = deal_key(seed, 0)
    return State(options, seed, deck, grid, key, options.turns, options.mistakes_allowed)


def deal_key(seed: str, number: int) -> Key:
    cards = [pair for pair, count in _SHARES.items() for _ in range(count)]
    side_a, side_b = zip(*chance.sample(cards, GRID, seed, "two-sided key", number), strict=True)
    return {"side-a": side_a, "side-b": side_b}

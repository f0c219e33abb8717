"""Laying out the grid and the key."""

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.games.codenames.state import TEAMS, Identity, Options, State, Team, other
from partygames.games.wordgrid.cards import GRID, deal_grid


def deal(options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
    deck, grid = deal_grid(deck, seed)
    starts, key = deal_key(options, seed, 0)
    return State(options, seed, deck, grid, key, starts, starts, rematches)


def deal_key(options: Options, seed: str, number: int) -> tuple[Team, tuple[Identity, ...]]:
    starts = "red" if options.mode == "coop" else chance.pick(TEAMS, seed, "starts", number)
    shares: dict[Identity, int] = {starts: 9, other(starts): 8, "bystander": 7, "assassin": 1}
    cards = [identity for identity, count in shares.items() for _ in range(count)]
    return starts, tuple(chance.sample(cards, GRID, seed, "key", number))

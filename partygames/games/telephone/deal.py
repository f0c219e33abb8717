"""The way that the chains go round, and the phrases that each seat is offered."""

from itertools import accumulate

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.games.telephone.state import Options, State

_IDEAS_EACH = 12


def set_up(options: Options, seed: str, deck: Deck) -> State:
    seats, count = options.seats, len(options.seats)
    ring = chance.sample(range(count), count, seed, "ring")
    routes = tuple(
        {seats[ring[(at + offset) % count]]: chain for at, chain in enumerate(ring)}
        for offset in _offsets(count)[: options.steps]
    )
    drawn = deck.draw(range(len(deck.texts)), count * _IDEAS_EACH, seed, "ideas")
    ideas = {seat: tuple(drawn[at % len(drawn) :: count]) for at, seat in enumerate(seats)}
    return State(options, deck, routes, ideas, ((),) * count)


def _offsets(count: int) -> list[int]:
    """How far round the ring every chain is at each step.

    Jumps of +1, -2, +3… reach each place once, and no two are alike, so each person gets from
    somebody new. In an odd ring the later jumps would repeat the earlier. Leaving out the middle
    one turns them round, and then only the jump to the last place is a repeat.
    """
    jumps = [size for size in range(1, count) if count % 2 == 0 or size != count // 2]
    signed = (-size if at % 2 else size for at, size in enumerate(jumps))
    offsets = [total % count for total in accumulate(signed, initial=0)]
    return offsets + [place for place in range(count) if place not in offsets]

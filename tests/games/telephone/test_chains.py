"""The chains, for every number of players, with any entries missing."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from partygames.core.deck import Deck
from partygames.core.machine import TABLE, Timeout
from partygames.games.telephone.game import Telephone
from partygames.games.telephone.moves import Done, Draft, Next, Write
from partygames.games.telephone.state import Entry, Options

GAME, DECK = Telephone(), Deck(tuple(f"idea {number}" for number in range(30)))
COUNTS = range(3, 21)
WAYS = ("hands in", "is cut short", "does nothing")


@pytest.mark.parametrize("count", COUNTS)
def test_each_person_gets_from_somebody_new_as_far_as_the_numbers_allow(count):
    routes = GAME.start(Options(count, steps=20), "seed", DECK).routes
    holders = [{chain: seat for seat, chain in route.items()} for route in routes]
    passes = [(was[chain], now[chain]) for was, now in pairwise(holders) for chain in range(count)]
    fresh = passes[:-count] if count % 2 else passes
    assert len(routes) == count and len(set(fresh)) == len(fresh)


@pytest.mark.parametrize("count", COUNTS)
@settings(max_examples=6)
@given(st.integers(3, 20), st.randoms(use_true_random=True))
def test_every_chain_holds_what_was_handed_in_and_alternates(count, steps, chance):
    state = GAME.start(Options(count, steps), str(chance.random()), DECK)
    expected, met = [[] for _ in range(count)], set()
    for step in range(min(steps, count)):
        start, inked = state, []
        assert (state.phase, state.step) == ("work", step)
        assert sorted(start.routes[step].values()) == list(range(count))
        for seat, chain in start.routes[step].items():
            view, last = GAME.view(start, seat), (expected[chain] or [None])[-1]
            assert (seat, chain) not in met
            met.add((seat, chain))
            assert view.given == (last and Entry("", last.text, last.pad)) and not view.chains
            assert view.task == ("draw" if last and last.text else "write")
            seen = {pad.id for pad in GAME.scene(start).pads if seat in pad.viewers or pad.public}
            assert seen == {view.pad, last.pad if last else ""} - {""}
            way, text = chance.choice(WAYS), f"{seat} at {step}"
            if way == "does nothing":
                expected[chain] += [] if step else [Entry(seat, view.suggestion, dealt=True)]
                continue
            expected[chain].append(Entry(seat, pad=view.pad) if view.pad else Entry(seat, text))
            inked += [view.pad] if view.pad else []
            if way == "hands in":
                move = Done(inked=tuple(inked)) if view.pad else Write(text, inked=tuple(inked))
                state = GAME.machine.apply(state, seat, move)
            elif not view.pad:
                state = GAME.machine.apply(state, seat, Draft(text))
        if state.turn_id == start.turn_id:
            state = GAME.machine.apply(state, TABLE, Timeout(tuple(inked)))
    assert [chain[0].seat for chain in state.chains] == list(state.seats)
    for _ in range(sum(map(len, expected)) + count):
        assert state.phase == "show"
        state = GAME.machine.apply(state, TABLE, Next())
    assert state.phase == "over"
    assert list(map(list, GAME.view(state, TABLE).chains)) == expected

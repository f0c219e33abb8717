"""Choosing the clue that finishes soonest, counting what it leaves for later turns."""

from collections.abc import Sequence

import numpy as np

from partygames.computer.clue_search import Idea

TURNS_WITHOUT_A_CLUE = 10.0  # for an agent that no idea reaches
LEAST_CHANCE = 0.05  # Even a hopeless clue ends in a guess.
# Among plans that differ only in order, a doubtful clue should wait: a hazard may be covered first.
PATIENCE = 0.05


def best_opening(agents: Sequence[str], ideas: Sequence[Idea], haste: float) -> Idea:
    """The first clue of the plan that is expected to take the fewest turns.

    Each word of that first clue is worth `haste` turns besides: the board may change before the
    rest of the plan is played, and a run of ones is dull.
    """
    # A set of agents is a number, with a bit for each.
    bits = {agent: 1 << at for at, agent in enumerate(agents)}
    most = max(len(idea.meant) for idea in ideas)
    found = np.zeros((len(ideas), most), int)  # after one right guess, after two, and so on
    chances = np.zeros((len(ideas), most + 1))
    for row, idea in enumerate(ideas):
        count = len(idea.meant)
        found[row, :count] = np.cumsum([bits[agent] for agent in idea.meant])
        chances[row, :count] = np.maximum(idea.chances, LEAST_CHANCE)
    stops_at = chances[:, :-1] - chances[:, 1:]
    needs = found.max(axis=1)
    costs = 1 + np.array([idea.cost for idea in ideas])

    turns = np.zeros(1 << len(agents))
    for left in range(1, len(turns)):
        # A turn that finds nothing is played again, hence the division.
        expected = (costs + (stops_at * turns[left & ~found]).sum(axis=1)) / chances[:, 0]
        expected[(needs & ~left) != 0] = np.inf
        turns[left] = min(expected.min(), TURNS_WITHOUT_A_CLUE * left.bit_count())
    counts = np.array([len(idea.meant) for idea in ideas])
    doubts = costs / chances[:, 0]
    return ideas[int((expected - haste * counts + PATIENCE * doubts).argmin())]

from partygames.computer.clue_search import Idea
from partygames.computer.planning import best_opening

AGENTS = ["a", "b", "c", "d"]
SINGLES = [Idea(agent, (agent,), (0.99,), 0) for agent in AGENTS]


def pair(word, chance, cost=0):
    return Idea(word, tuple(word), (0.99, chance), cost)


def test_it_passes_over_the_surest_pair_if_the_leftovers_would_not_pair_up():
    ideas = [*SINGLES, pair("bc", 0.99), pair("ab", 0.9), pair("cd", 0.9)]
    assert best_opening(AGENTS, ideas, haste=0.1).word in ("ab", "cd")


def test_it_leaves_a_pair_alone_that_risks_more_than_it_saves():
    assert best_opening(AGENTS, [*SINGLES, pair("ab", 0.9)], haste=0.1).word == "ab"
    assert len(best_opening(AGENTS, [*SINGLES, pair("ab", 0.9, cost=2)], haste=0.1).meant) == 1


def test_an_agent_without_any_clue_does_not_stop_the_plan():
    assert best_opening(AGENTS, [*SINGLES[:2], pair("ab", 0.9)], haste=0.1).word == "ab"

"""Finding the best clue for each group of agents, by what a listener would probably do with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from partygames.computer import reading
from partygames.computer.board import Hazard, Key
from partygames.computer.lexicon import Vectors, lexicon
from partygames.computer.links import sayable
from partygames.core.text import letters

# The listener picks a word with odds of exp(link / TEMPERATURE).
TEMPERATURE = 0.095
# Inference makes some links that nobody would follow, so an agent's link is trusted less where
# it is not written down.
COMPANY_TRUST = 0.9
LIKENESS_TRUST = 0.7
# The vectors alone understate how plainly CLARINET belongs to ORCHESTRA, which matters in a hazard.
LIKENESS_FEAR = 1.2
# The vectors take some likeness of spelling for likeness of meaning (JIFFY for JIGSAW).
SPELLING_DISCOUNT = 0.12
RESEMBLANCE = {0.25: 0, 0.5: 0.95}  # From the likeness of two cards to the share of their links.
FATAL_MARGIN = 0.1  # how much further a meant word must stand above a dreaded one

# Costs are in turns.
ENDED_TURN_COST = 0.1
SETBACK_COST = 0.6
# A clue that is merely far from the hazards is a riddle, so every link short of perfect costs.
FAINTNESS_COST = 0.25
# A clue that left its agent showing has failed, so the next should come from another angle.
SAME_ANGLE_COST = 0.3  # for each unit of likeness to such a clue
POINTS_AT = 0.5
RAREST_CLUE_COST = 0.03  # Commoner words cost less.
PLAINNESS_WORTH = 0.2


@dataclass(frozen=True)
class Nerve:
    """How much a spymaster will risk."""

    # The least link for a clue's first word, its second, and so on; there are no further words.
    weakest_links: tuple[float, ...]
    solid_link: float  # Only the last word may be weaker than this.
    haste: float  # what a further word in this turn's clue is worth to it, in turns
    dread: float  # the cost, in turns, that it puts on a guess that loses the game


@dataclass(frozen=True)
class Idea:
    word: str
    meant: tuple[str, ...]  # strongest link first
    chances: tuple[float, ...]  # of finding at least one agent, at least two, and so on
    cost: float  # in turns, besides the turn itself


def ideas(key: Key, nerve: Nerve, may_say: Callable[[str, Sequence[str]], bool]) -> list[Idea]:
    """The best clue for each group of agents that has one within `nerve`, and for each agent."""
    clues = sayable()
    to_agents = np.array([_trusted_links(agent) for agent in key.agents]).T
    to_hazards = np.array([_feared_links(word) for word in key.hazards], np.float32)
    to_hazards = to_hazards.reshape(-1, len(clues.words)).T
    for at, (word, hazard) in enumerate(key.hazards.items()):
        if hazard is Hazard.LOSES_GAME:
            rubbed_off = (to_agents * _resemblance(word, key.agents)).max(axis=1)
            to_hazards[:, at] = np.maximum(to_hazards[:, at], rubbed_off)
    nearest = np.argsort(-to_agents, axis=1, kind="stable")
    links = np.take_along_axis(to_agents, nearest, axis=1)

    prices = {
        Hazard.ENDS_TURN: ENDED_TURN_COST,
        Hazard.SETS_BACK: SETBACK_COST,
        Hazard.LOSES_GAME: nerve.dread,
    }
    hazard_costs = np.array([prices[hazard] for hazard in key.hazards.values()])
    chances, costs = _outcomes(links, to_hazards, hazard_costs)
    costs += FAINTNESS_COST * np.cumsum((1 - links) ** 2, axis=1)
    costs += SAME_ANGLE_COST * _likeness_to_failures(key)
    costs += np.linspace(0, RAREST_CLUE_COST, len(costs))[:, None]
    merits = np.cumsum(chances, axis=1) - costs
    # Any agent has many clues that would do, so the plainest of them can be had for little risk.
    merits[:, 0] += PLAINNESS_WORTH * _plainness(key.agents)[np.arange(len(links)), nearest[:, 0]]

    is_dreaded = hazard_costs > SETBACK_COST
    bars = to_hazards + np.where(is_dreaded, FATAL_MARGIN, 0)
    is_sound = links >= bars.max(axis=1, initial=0, keepdims=True)
    is_sound[:, 1:] &= links[:, :-1] >= nerve.solid_link
    groups = np.cumsum(1 << nearest, axis=1)  # The agents meant, as bits.
    found = []
    for last, weakest_link in enumerate(nerve.weakest_links[: len(key.agents)]):
        is_sound[:, last] &= links[:, last] >= weakest_link
        # A single agent gets a clue even when none is sound.
        rows = np.flatnonzero(is_sound[:, last] | (last == 0))
        rows = rows[np.lexsort((-merits[rows, last], ~is_sound[rows, last]))]
        for group in np.unique(groups[rows, last]):
            for row in rows[groups[rows, last] == group]:
                meant = tuple(key.agents[at] for at in nearest[row, : last + 1])
                if may_say(clues.words[row], meant):
                    odds = tuple(chances[row, : last + 1].tolist())
                    found.append(Idea(clues.words[row], meant, odds, float(costs[row, last])))
                    break
    return found


def _trusted_links(agent: str) -> Vectors:
    links = sayable().noticed(agent)
    looks_alike = (_clue_edges() == _edges([letters(agent)])).any(axis=1)
    trust = np.where(sayable().keeps_company(agent), COMPANY_TRUST, LIKENESS_TRUST)
    doubted = trust * links - SPELLING_DISCOUNT * looks_alike
    return np.where(sayable().grades(agent) > 0, links, doubted).astype(np.float32)


def _feared_links(hazard: str) -> Vectors:
    links = sayable().noticed(hazard)
    return np.where(sayable().keeps_company(hazard), links, LIKENESS_FEAR * links)


def _resemblance(word: str, agents: Sequence[str]) -> Vectors:
    """How much of each agent's links the word shares: what fits VIOLIN mostly fits CELLO."""
    likeness = lexicon().vectors(agents) @ lexicon().vectors([word])[0]
    return np.asarray(np.interp(likeness, [*RESEMBLANCE], [*RESEMBLANCE.values()]), np.float32)


def _plainness(agents: Sequence[str]) -> Vectors:
    """For each clue and agent, how early a person would think of that clue for the agent alone."""
    return np.array([sayable().plainness(agent) for agent in agents]).T


def _outcomes(links: Vectors, to_hazards: Vectors, costs: Vectors) -> tuple[Vectors, Vectors]:
    """For each clue and number: the chance of no mistake, and the likely cost of the first one."""
    agent_odds = np.exp(links / TEMPERATURE)
    hazard_odds = np.exp(to_hazards / TEMPERATURE)
    # The listener is taken to find the agents in order, so each guess has one fewer to pick from.
    agents_left = np.cumsum(agent_odds[:, ::-1], axis=1)[:, ::-1]
    total = agents_left + hazard_odds.sum(axis=1, keepdims=True)
    right = agents_left / total
    chances = np.cumprod(right, axis=1)
    return chances, np.cumsum(chances / right * (hazard_odds @ costs)[:, None] / total, axis=1)


def _likeness_to_failures(key: Key) -> Vectors:
    """For each clue, how near it is to any earlier clue that still points at an agent."""
    known = lexicon()
    failures = known.vectors([clue for clue in key.own_clues if _points_at(clue, key.agents)])
    likeness: Vectors = (known.clue_vectors @ failures.T).max(axis=1, initial=0, keepdims=True)
    return likeness


def _points_at(clue: str, agents: Sequence[str]) -> bool:
    links = reading.links(clue, agents)
    return links is not None and max(links.values()) >= POINTS_AT


@cache
def _clue_edges() -> NDArray[np.str_]:
    return _edges(lexicon().clue_words)


def _edges(words: Sequence[str]) -> NDArray[np.str_]:
    return np.array([(word[:2], word[-2:]) for word in words])

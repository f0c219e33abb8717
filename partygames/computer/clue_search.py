"""Scoring every clue word against a grid, by what a listener would probably do with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from partygames.computer.lexicon import Vectors, lexicon
from partygames.core.text import letters

# Two listeners are imagined, since a clue that suits both is likelier to suit a person. Each picks
# a word with odds of exp(similarity / temperature).
TOPIC_TEMPERATURE = 0.05
ENCODER_TEMPERATURE = 0.06
# Sharing a topic is not enough: in the plain vectors too, a meant word must be this similar.
WEAKEST_PLAIN_LINK = 0.14
# The vectors take some likeness of spelling for likeness of meaning (JIFFY for JIGSAW).
SPELLING_DISCOUNT = 0.08
# A clue that is merely far from the hazards is a riddle, so a faint last link has a cost.
CLEAR_LINK = 0.4
FAINTNESS_COST = 0.5  # in agents, for each unit of similarity short of a clear link
# A clue that left its agent showing has failed, so the next should come from another angle.
SAME_ANGLE_COST = 0.6  # in agents, for each unit of similarity to such a clue
RAREST_CLUE_COST = 0.07  # in agents; commoner words cost less


@dataclass(frozen=True)
class Nerve:
    """How much a spymaster will risk."""

    weakest_link: float  # the least similarity between a clue and a word that it means
    margin: float  # how far each meant word must stand above every hazard
    most_words: int
    haste: float  # what each further word is worth to it, in agents, whether found or not
    dread: float  # the cost, in agents, that it puts on a guess that loses the game


@dataclass(frozen=True)
class Idea:
    word: str
    meant: tuple[str, ...]  # strongest link first


def ideas(
    agents: Sequence[str], hazards: dict[str, float], earlier: Sequence[str], nerve: Nerve
) -> Iterator[Idea]:
    """Every clue word, best first. `hazards` has the cost of each wrong guess, in agents.

    Clues that keep within `nerve` come first; the rest follow, each for a single word.
    """
    known = lexicon()
    vectors = known.vectors([*agents, *hazards])
    costs = np.array(list(hazards.values()), np.float32)
    by_topic = known.by_topic.links(vectors)
    nearest = np.argsort(-by_topic[:, : len(agents)], axis=1, kind="stable")

    def arrange(similarities: Vectors) -> tuple[Vectors, Vectors]:
        return np.take_along_axis(similarities, nearest, axis=1), similarities[:, len(agents) :]

    links, to_hazards = arrange(by_topic)
    gains = _expected_gains(links, to_hazards, costs, TOPIC_TEMPERATURE) / 2
    by_encoder = arrange(known.by_encoder.links(vectors))
    gains += _expected_gains(*by_encoder, costs, ENCODER_TEMPERATURE) / 2
    gains += nerve.haste * np.arange(len(agents))
    gains -= np.linspace(0, RAREST_CLUE_COST, len(gains))[:, None]
    gains -= SAME_ANGLE_COST * _likeness_to_failures(known.vectors(earlier), vectors[: len(agents)])

    plain = known.clue_vectors @ vectors[: len(agents)].T - SPELLING_DISCOUNT * _look_alike(agents)
    faintest = np.minimum.accumulate(arrange(plain)[0], axis=1)
    gains -= FAINTNESS_COST * np.maximum(CLEAR_LINK - faintest, 0)

    bar = np.maximum(to_hazards.max(axis=1, initial=0) + nerve.margin, nerve.weakest_link)
    sound = (links >= bar[:, None]) & (faintest >= WEAKEST_PLAIN_LINK)
    sound[:, nerve.most_words :] = False
    sound_gains = np.where(sound, gains, -np.inf)
    counts = sound_gains.argmax(axis=1) + 1
    scores = np.where(sound[:, 0], sound_gains.max(axis=1), gains[:, 0])

    for row in np.lexsort((-scores, ~sound[:, 0])):
        yield Idea(known.clue_words[row], tuple(agents[at] for at in nearest[row, : counts[row]]))


def _expected_gains(
    links: Vectors, to_hazards: Vectors, costs: Vectors, temperature: float
) -> Vectors:
    """For each clue and each number, the agents found less the cost of the first mistake."""
    agent_odds = np.exp(links / temperature)
    hazard_odds = np.exp(to_hazards / temperature)
    # The listener is taken to find the agents in order, so each guess has one fewer to pick from.
    agents_left = np.cumsum(agent_odds[:, ::-1], axis=1)[:, ::-1]
    total = agents_left + hazard_odds.sum(axis=1, keepdims=True)
    right = agents_left / total
    reached = np.cumprod(right, axis=1) / right
    loss = (hazard_odds @ costs)[:, None] / total
    gains: Vectors = np.cumsum(reached * (right - loss), axis=1)
    return gains


def _likeness_to_failures(earlier: Vectors, agents: Vectors) -> Vectors:
    """For each clue, how near it is to any earlier clue that still points at an agent."""
    failures = earlier[(earlier @ agents.T).max(axis=1) >= WEAKEST_PLAIN_LINK]
    likeness: Vectors = (lexicon().clue_vectors @ failures.T).max(axis=1, initial=0, keepdims=True)
    return likeness


def _look_alike(words: Sequence[str]) -> Vectors:
    """For each clue and word, 1 if they begin or end with the same two letters."""
    alike = (_clue_edges()[:, None] == _edges(list(map(letters, words)))).any(axis=2)
    return np.asarray(alike, np.float32)


@cache
def _clue_edges() -> NDArray[np.str_]:
    return _edges(lexicon().clue_words)


def _edges(words: Sequence[str]) -> NDArray[np.str_]:
    return np.array([(word[:2], word[-2:]) for word in words])

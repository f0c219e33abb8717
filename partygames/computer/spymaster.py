"""The computer as the one who gives clues."""

from collections.abc import Iterator, Sequence
from functools import cache
from string import ascii_lowercase

import numpy as np

from partygames.computer.board import Key
from partygames.computer.clue_search import Idea, Nerve, ideas
from partygames.computer.lexicon import lexicon, parts
from partygames.computer.links import kinship
from partygames.computer.planning import best_opening
from partygames.core.text import letters
from partygames.games.wordgrid.clues import LONGEST_CLUE, judge
from partygames.language.languages import stem

NERVES = {
    "careful": Nerve((0.5, 0.18, 0.18, 0.18), solid_link=0.33, haste=2, dread=25),
    "bold": Nerve((0.5, 0.15, 0.15, 0.15, 0.15), solid_link=0.24, haste=4, dread=8),
}
LAST_CHANCE = Nerve((0.2,) * 9, solid_link=0.2, haste=0, dread=0)

ECHO_LETTERS = 4
SHORTEST_PART = 3


def give_clue(key: Key, style: str) -> Idea:
    is_fair = cache(lambda clue: _is_fair(clue, key))

    def may_say(clue: str, meant: Sequence[str]) -> bool:
        return not any(_echoes(clue, letters(word)) for word in meant) and is_fair(clue)

    if key.is_last_chance and len(key.agents) > 1:
        for idea in ideas(key, LAST_CHANCE, may_say):
            if len(idea.meant) == len(key.agents):
                return idea
    nerve = NERVES[style]
    if choices := ideas(key, nerve, may_say):
        return best_opening(key.agents, choices, nerve.haste)
    return Idea(next(filter(is_fair, _nonsense())), (key.agents[0],), (0,), 0)


def most_in_the_way(hazards: Sequence[str], agents: Sequence[str]) -> str:
    return hazards[int(kinship(hazards, agents).max(axis=1).argmax())]


def hardest_to_pair(agents: Sequence[str]) -> str:
    closeness = kinship(agents, agents)
    np.fill_diagonal(closeness, 0)
    return agents[int(closeness.max(axis=1).argmin())]


def _is_fair(clue: str, key: Key) -> bool:
    """Whether the rules accept the clue without doubt, and it is no form of a word already seen."""
    seen = (*key.own_clues, *key.other_clues, *(w for card in key.showing for w in parts(card)))
    return not judge(clue, key.showing) and not any(
        stem(letters(word)) == stem(clue) or lexicon().are_one_word(word, clue) for word in seen
    )


def _echoes(clue: str, word: str) -> bool:
    """Whether the clue gives away part of the word, as FIRECRACKER does FIREWORK."""
    if clue[:ECHO_LETTERS] == word[:ECHO_LETTERS]:
        return True
    return not _compound_parts(clue).isdisjoint(_compound_parts(word))


def _compound_parts(word: str) -> set[str]:
    cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
    splits = ((word[:cut], word[cut:]) for cut in cuts)
    return {
        part for split in splits if all(map(_common_words().__contains__, split)) for part in split
    }


@cache
def _common_words() -> frozenset[str]:
    return frozenset(lexicon().clue_words)


def _nonsense() -> Iterator[str]:
    """Legal clues for a grid of single letters that every real word contains."""
    for length in range(1, LONGEST_CLUE + 1):
        for letter in ascii_lowercase:
            yield letter * length

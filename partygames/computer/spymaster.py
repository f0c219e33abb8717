"""The computer as spymaster."""

from collections.abc import Iterator
from itertools import chain
from string import ascii_lowercase

from partygames.computer.clue_search import Idea, Nerve, ideas
from partygames.computer.lexicon import lexicon
from partygames.core.text import letters, stem
from partygames.games.codenames.moves import Clue, Cover
from partygames.games.codenames.state import Identity, Style, other
from partygames.games.codenames.view import View
from partygames.games.wordgrid.clues import LONGEST_CLUE, judge

NERVES: dict[Style, Nerve] = {
    "careful": Nerve(weakest_link=0.26, margin=0.04, most_words=3, haste=0.3, dread=33),
    "bold": Nerve(weakest_link=0.25, margin=0.02, most_words=5, haste=0.7, dread=15),
}
LAST_CHANCE = Nerve(weakest_link=0.2, margin=0.0, most_words=9, haste=10, dread=0)

# What each wrong guess costs, in agents.
BYSTANDER_COST = 0.3
RIVAL_COST = 1.2

ECHO_LETTERS = 3


def give_clue(view: View, style: Style) -> Clue:
    nerve = NERVES[style]
    agents = _showing(view, view.turn)
    rival_is_about_to_win = view.agents_left[other(view.turn)] == 1
    costs: dict[Identity, float] = {
        "bystander": BYSTANDER_COST,
        other(view.turn): nerve.dread if rival_is_about_to_win else RIVAL_COST,
        "assassin": nerve.dread,
    }
    hazards = {word: cost for who, cost in costs.items() for word in _showing(view, who)}

    said = (event.clue for event in view.log if event.kind == "clue" and event.team == view.turn)
    earlier = [clue.word for clue in said if clue and clue.word]

    choices = chain(ideas(agents, hazards, earlier, nerve), _last_resorts(agents[0]))
    if rival_is_about_to_win and len(agents) > 1:
        long_shots = ideas(agents, hazards, earlier, LAST_CHANCE)
        choices = chain((idea for idea in long_shots if len(idea.meant) == len(agents)), choices)
    idea = next(idea for idea in choices if _is_fair(idea.word, view) and not _echoes(idea))
    return Clue(len(idea.meant), idea.word, meant=idea.meant)


def cover(view: View) -> Cover:
    """In co-op, the opposing agent most in the way; after a foul, the own agent hardest to pair."""
    known = lexicon()
    agents = _showing(view, view.turn)
    if view.mode == "coop":
        rivals = _showing(view, other(view.turn))
        closeness = known.vectors(rivals) @ known.vectors(agents).T
        return Cover(rivals[closeness.max(axis=1).argmax()])
    closeness = known.vectors(agents) @ known.vectors(agents).T
    closeness.flat[:: len(agents) + 1] = 0  # No word pairs with itself.
    return Cover(agents[closeness.max(axis=1).argmin()])


def _showing(view: View, identity: Identity) -> list[str]:
    return [card.word for card in view.cards if not card.covered and card.identity == identity]


def _is_fair(clue: str, view: View) -> bool:
    """Whether the rules accept the clue without doubt, and it is no form of a word already seen."""
    showing = [card.word for card in view.cards if not card.covered]
    if judge(clue, showing):
        return False
    earlier = [event.clue.word for event in view.log if event.clue and event.clue.word]
    parts = [part for word in showing for part in word.replace("-", " ").split()]
    return not any(
        stem(letters(word)) == stem(clue) or lexicon().are_one_word(word, clue)
        for word in (*earlier, *parts)
    )


def _echoes(idea: Idea) -> bool:
    """Whether the clue gives away part of a word that it means, as FIRECRACKER does FIREWORK."""
    start, end = idea.word[:ECHO_LETTERS], idea.word[-ECHO_LETTERS:]
    return any(word.startswith(start) or word.endswith(end) for word in map(letters, idea.meant))


def _last_resorts(agent: str) -> Iterator[Idea]:
    """Legal nonsense, for a grid of single letters that every real word contains."""
    for length in range(1, LONGEST_CLUE + 1):
        for letter in ascii_lowercase:
            yield Idea(letter * length, (agent,))

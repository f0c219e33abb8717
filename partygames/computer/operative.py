"""The computer as the one who guesses."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import inf

from partygames.computer import reading
from partygames.computer.board import Found, Hint, Search, Withdrawn
from partygames.core.chance import below
from partygames.core.text import letters


@dataclass(frozen=True)
class Ear:
    """How an operative takes a clue."""

    blur: float  # the greatest share of a link that it fails to notice
    sure: float  # the least link worth a guess that is not compulsory


FOR_PERSON = Ear(blur=0, sure=0.33)
# A computer spymaster has the same links, so an operative that used them whole would read its mind.
FOR_COMPUTER = {
    "easy": Ear(blur=0.95, sure=0.45),
    "fair": Ear(blur=0.75, sure=0.3),
    "hard": Ear(blur=0.4, sure=0.2),
}
FAINT_LINK = 0.25  # Below this, it recovers about one hidden association in four.
# An earlier clue's plainest words are gone, so what is left must be that much surer.
EARLIER_CLUE_DOUBT = 0.1
# With no number, nothing says that there is another word to find.
UNLIMITED_DOUBT = 0.15


class Grasp(Enum):
    """How much the operative makes of the latest clue."""

    NOTHING = auto()
    FAINT = auto()
    CLEAR = auto()


@dataclass
class _Lead:
    """A clue, and how many agents it has yet to lead to."""

    links: dict[str, float]
    unfound: float
    sure: float


def grasp(search: Search) -> Grasp:
    hint = _latest(search)
    if hint is None or (links := _links(hint, search, FOR_PERSON)) is None:
        return Grasp.NOTHING
    is_faint = hint.count != 0 and max(map(links.__getitem__, search.choices)) < FAINT_LINK
    return Grasp.FAINT if is_faint else Grasp.CLEAR


def reason_to_hand_back(search: Search, may_ask: bool) -> Grasp | None:
    """Why it hands the latest clue back unanswered, if it does."""
    hint = _latest(search)
    # Asking a computer again could go on for ever.
    if not search.must_guess or hint is None or hint.by_computer:
        return None
    grasped = grasp(search)
    is_unsure = grasped is Grasp.FAINT and may_ask and not _is_insisted_on(hint, search)
    return grasped if grasped is Grasp.NOTHING or is_unsure else None


def guess(search: Search, level: str) -> str | None:
    """The next word to guess, or None to stop."""
    choices = sorted(search.choices, key=lambda word: -search.leanings.get(word, 0))
    hint = _latest(search)
    if hint and (lead := _lead(hint, search, level)):
        if hint.count == 0:  # The clue names what to keep away from.
            farthest, *rest = sorted(choices, key=lead.links.__getitem__)
            choices = [farthest, *(word for word in rest[:-1] if lead.links[word] < lead.sure)]
        elif search.must_guess:
            return max(choices, key=lambda word: lead.links[word] + search.leanings.get(word, 0))

    hunches = [
        (lead.links[word] + search.leanings.get(word, 0) - lead.sure, word)
        for lead in _open_leads(search, level)
        for word in choices
    ]
    confidence, word = max(hunches, key=lambda hunch: hunch[0], default=(-1.0, choices[0]))
    if confidence >= 0 or search.must_guess or (hunches and search.is_last_chance):
        return word
    return None


def long_shot(search: Search) -> str:
    """The likeliest word by any clue at all, for when it may not stop and every lead is used up."""
    hints = [each for each in _standing(search) if isinstance(each, Hint) and each.count]
    heard = [links for hint in hints if (links := _links(hint, search, FOR_PERSON))]

    def promise(word: str) -> float:
        return max((links[word] for links in heard), default=0) + search.leanings.get(word, 0)

    return max(search.choices, key=promise)


def _is_insisted_on(hint: Hint, search: Search) -> bool:
    """Whether it has handed this clue back before."""
    return any(
        isinstance(then, Withdrawn) and letters(first.word or "") == letters(hint.word or "")
        for first, then in pairwise(search.history)
        if isinstance(first, Hint)
    )


def _standing(search: Search) -> list[Hint | Found]:
    """The history without the clues that were handed back."""
    standing: list[Hint | Found] = []
    for each in search.history:
        if isinstance(each, Withdrawn):
            standing.pop()
        else:
            standing.append(each)
    return standing


def _latest(search: Search) -> Hint | None:
    return next((each for each in reversed(search.history) if isinstance(each, Hint)), None)


def _open_leads(search: Search, level: str) -> list[_Lead]:
    """Replay the history, crediting each agent found to the clue that it fits."""
    leads: list[_Lead] = []
    current = None
    for each in _standing(search):
        if isinstance(each, Found):
            open_leads = [lead for lead in leads if lead.unfound]
            _credit(each.word, open_leads, current if each.guessed else None)
            continue
        if current:
            current.sure += EARLIER_CLUE_DOUBT
            if current.unfound == inf:
                current.unfound = 0  # Nobody can tell whether it was finished.
        if current := _lead(each, search, level):
            leads.append(current)
    return [lead for lead in leads if lead.unfound]


def _lead(hint: Hint, search: Search, level: str) -> _Lead | None:
    ear = FOR_COMPUTER[level] if hint.by_computer else FOR_PERSON
    if (links := _links(hint, search, ear)) is None:
        return None
    if hint.count == "unlimited":
        return _Lead(links, inf, ear.sure + UNLIMITED_DOUBT)
    return _Lead(links, hint.count, ear.sure)


def _links(hint: Hint, search: Search, ear: Ear) -> dict[str, float] | None:
    found = [each.word for each in search.history if isinstance(each, Found)]
    if hint.word is None or not (links := reading.links(hint.word, [*search.choices, *found])):
        return None
    return {
        word: link * (1 - ear.blur * below(100, hint.word, word) / 100)
        for word, link in links.items()
    }


def _credit(agent: str, leads: list[_Lead], guessed_for: _Lead | None) -> None:
    fitting = [lead for lead in leads if lead is guessed_for or lead.links[agent] >= lead.sure]
    if fitting:
        max(fitting, key=lambda lead: lead.links[agent] - lead.sure).unfound -= 1

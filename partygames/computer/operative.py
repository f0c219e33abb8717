"""The computer as field operative."""

from dataclasses import dataclass
from math import inf

from partygames.computer.listening import Listener
from partygames.games.codenames.moves import Guess, Pass, Stumped
from partygames.games.codenames.state import GivenClue, Level, other
from partygames.games.codenames.view import View

# The least link worth a guess that is not compulsory.
SURE_OF_PERSON = 0.15
SURE_OF_COMPUTER: dict[Level, float] = {"easy": 0.34, "fair": 0.24, "hard": 0.13}
# An earlier clue's plainest words are gone, so what is left must be that much surer.
EARLIER_CLUE_DOUBT = 0.04
# With no number, nothing says that there is another word to find.
UNLIMITED_DOUBT = 0.08


@dataclass
class Lead:
    """A clue, and how many agents it has yet to lead to."""

    links: dict[str, float]
    unfound: float
    sure: float


def guess(view: View, level: Level) -> Guess | Pass | Stumped:
    listener = Listener([card.word for card in view.cards], level)
    showing = [card.word for card in view.cards if not card.covered]
    must_guess = not view.guesses_made
    clue = view.clue
    links = listener.links(clue) if clue else None
    if clue is None or links is None:
        if not must_guess:
            return Pass()
        # Asking a computer again could go on for ever.
        return Guess(showing[0]) if clue and clue.by_computer else Stumped()

    if clue.count == 0:
        # The clue names what to keep away from.
        showing.sort(key=links.__getitem__)
        showing = [showing[0], *(w for w in showing[1:-1] if links[w] < _sure(clue, level))]
    elif must_guess:
        return Guess(max(showing, key=links.__getitem__))

    hunches = [
        (lead.links[word] - lead.sure, word)
        for lead in _open_leads(view, listener, level)
        for word in showing
    ]
    confidence, word = max(hunches, key=lambda hunch: hunch[0], default=(-1.0, showing[0]))
    if confidence >= 0 or must_guess or (hunches and _is_last_chance(view)):
        return Guess(word)
    return Pass()


def _open_leads(view: View, listener: Listener, level: Level) -> list[Lead]:
    """Replay the log, crediting each of the team's covered agents to the clue that it fits."""
    leads: list[Lead] = []
    current = None
    for event in view.log:
        if event.kind == "rekey":
            leads, current = [], None
        elif event.kind == "clue" and event.clue and event.team == view.turn:
            if current:
                current.sure += EARLIER_CLUE_DOUBT
                if current.unfound == inf:
                    current.unfound = 0  # Nobody can tell whether it was finished.
            if current := _lead(event.clue, listener, level):
                leads.append(current)
        elif event.word and event.identity == view.turn:
            guessed_for = current if event.kind == "guess" and event.team == view.turn else None
            _credit(event.word, [lead for lead in leads if lead.unfound], guessed_for)
    return [lead for lead in leads if lead.unfound]


def _lead(clue: GivenClue, listener: Listener, level: Level) -> Lead | None:
    if (links := listener.links(clue)) is None:
        return None
    if clue.count == "unlimited":
        return Lead(links, inf, _sure(clue, level) + UNLIMITED_DOUBT)
    return Lead(links, clue.count, _sure(clue, level))


def _credit(agent: str, leads: list[Lead], guessed_for: Lead | None) -> None:
    fitting = [lead for lead in leads if lead is guessed_for or lead.links[agent] >= lead.sure]
    if fitting:
        max(fitting, key=lambda lead: lead.links[agent] - lead.sure).unfound -= 1


def _sure(clue: GivenClue, level: Level) -> float:
    return SURE_OF_COMPUTER[level] if clue.by_computer else SURE_OF_PERSON


def _is_last_chance(view: View) -> bool:
    """Whether the team could still win this turn, and is unlikely to get another."""
    could_win = view.guesses_left is None or view.guesses_left >= view.agents_left[view.turn]
    return could_win and view.agents_left[other(view.turn)] == 1

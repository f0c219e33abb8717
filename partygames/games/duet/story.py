"""What has happened in a game of Duet, in words: the log, and the latest moment."""

from collections.abc import Iterator, Sequence

from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment
from partygames.core.text import counted
from partygames.core.translation import listed
from partygames.games.duet.ladder import RUNGS
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import AGENTS, SIDES, Event, Identity, Side, other
from partygames.games.duet.view import View
from partygames.games.wordgrid.board import clue_text, shown

MARKS: dict[Identity, str] = {"agent": "◆", "bystander": "○", "assassin": "X"}
COLOURS: dict[Identity, Colour] = {"agent": "green", "bystander": "sand", "assassin": "black"}
MEANINGS: dict[Identity, str] = {
    "agent": "an agent",
    "bystander": "a bystander",
    "assassin": "an assassin",
}
_CONSEQUENCES = ("all-found", "sudden-death")  # They follow the event of the move that led to them.


def name(side: Side, audience: Audience) -> str:
    """One short name, which takes a singular verb: a lone player's, or else the side's."""
    names = audience.place(side).names
    return names[0] if len(names) == 1 else BENCHES[side].title


def label(side: Side, audience: Audience) -> str:
    """The side's mark and title, and everybody on it who has a name."""
    bench, names = BENCHES[side], audience.place(side).names
    return f"{bench.label}: {listed(names)}" if names else bench.label


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        if event.kind == "clue" and event.clue and event.side:
            bench = BENCHES[event.side]
            yield LogLine(f"{bench.mark} {clue_text(event.clue)}", bench.colour, event=at)
            if event.meant:
                yield LogLine("meant " + ", ".join(map(shown, event.meant)), "accent", True)
        elif event.kind == "guess" and event.identity:
            result = "✓" if event.identity == "agent" else f"({event.identity})"
            text = f"{MARKS[event.identity]} {shown(event.word or '')} {result}"
            yield LogLine(text, COLOURS[event.identity], True, at)
        else:
            indented = event.kind not in ("swap", "rekey", *_CONSEQUENCES)
            yield LogLine(sentence(event, audience), "quiet", indented, at)


def sentence(event: Event, audience: Audience) -> str:
    who = name(event.side, audience) if event.side else ""
    partner = name(other(event.side), audience) if event.side else ""
    word, meaning = shown(event.word or ""), MEANINGS[event.identity] if event.identity else ""
    clue = shown(event.clue.word or "") if event.clue else ""
    dear = " With no mistakes left, it cost two turns." if event.cost > 1 else ""
    return {
        "clue": f"{who} gave a clue.",
        "guess": f"{word} was {meaning} on {partner}'s key.{dear}",
        "pass": f"{who} stopped guessing.",
        "foul": "Foul! It costs one turn.",
        "timeout": f"{who} ran out of time." if who else "Nobody gave a clue in time.",
        "swap": f"{word} was swapped for {shown(event.new_word or '')}.",
        "rekey": "A new key was dealt.",
        "stumped": f"The computer does not know {clue}. Give another clue.",
        "unsure": f"The computer is unsure of {clue}.",
        "all-found": f"Every agent on {who}'s key is found.",
        "sudden-death": "No turns are left.",
    }[event.kind]


def latest(view: View, audience: Audience) -> str:
    """What came of the last move, for as long as that is news."""
    events = view.log
    if view.clue and view.clue.by_computer and events[-1].kind == "clue":
        events = events[:-1]  # It came before anybody could read how the last turn ended.
    recent = events[_last_move(events) :]
    return " ".join(sentence(event, audience) for event in recent if event.kind != "clue")


def moment(view: View, audience: Audience) -> Moment | None:
    if not view.log:
        return None
    at = _last_move(view.log)
    event, text = view.log[at], latest(view, audience)
    id_ = f"{at}-{event.side}-{event.word}"
    place = [card.word for card in view.cards].index(event.word or "") if event.identity else None
    if view.won:
        return Moment(id_, "win", "YOU WIN!", result(view, audience), "green", place)
    if view.ending == "assassin":
        return Moment(id_, "disaster", "ASSASSIN!", f"{text} You lose.", "black", place)
    if view.ending:
        return Moment(id_, "disaster", "YOU LOSE", why(view, audience), "sand", place)
    if view.log[-1].kind == "sudden-death":
        return Moment(id_, "miss", "SUDDEN DEATH", text, "red", place)
    if event.identity == "agent":
        return Moment(id_, "hit", "YES!", text, "green", place)
    if event.identity == "bystander":
        return Moment(id_, "miss", "BYSTANDER", f"{text} The turn ends.", "sand", place)
    return None


def result(view: View, audience: Audience) -> str:
    if not view.won:
        return f"You lose, with {counted(view.agents_left, 'agent')} still to find."
    names = listed([name for bench in range(len(SIDES)) for name in audience.players(bench)])
    return f"You win! Well played, {names}." if names else "You win!"


def why(view: View, audience: Audience) -> str:
    rung = audience.options.rung
    if view.ending == "assassin":
        return sentence(view.log[-1], audience)
    if view.ending == "sudden-death":
        return f"{sentence(view.log[-1], audience)} In sudden death, that loses."
    if rung >= len(RUNGS):
        return "That was the hardest level."
    if rung:
        return f"That was level {rung} of {len(RUNGS)}. A rematch is one level harder."
    if not view.turns_left:
        return f"You found the last of the {AGENTS} agents in sudden death."
    return f"All {AGENTS} agents are found. Your score is the turns left: {view.turns_left}."


def _last_move(events: Sequence[Event]) -> int:
    """Where the events of the last move begin."""
    moves = (at for at in reversed(range(len(events))) if events[at].kind not in _CONSEQUENCES)
    return next(moves, 0)

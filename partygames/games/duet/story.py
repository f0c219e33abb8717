"""What has happened in a game of Duet, in words: the log, and the latest moment."""

from collections.abc import Iterator, Sequence

from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment
from partygames.core.translation import (
    listed,
    marked,
    tr,
    tr_n,
)
from partygames.games.duet.ladder import RUNGS
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import SIDES, Event, EventKind, Identity, Side, other
from partygames.games.duet.view import View
from partygames.games.wordgrid.board import clue_text, meant_text, shown

MARKS: dict[Identity, str] = {"agent": "◆", "bystander": "○", "assassin": "X"}
COLOURS: dict[Identity, Colour] = {"agent": "green", "bystander": "sand", "assassin": "black"}
IN_BRIEF: dict[Identity, str] = {
    "agent": marked("agent"),
    "bystander": marked("bystander"),
    "assassin": marked("assassin"),
}
_GUESSED: dict[Identity, str] = {
    "agent": marked("{word} was an agent on {partner}'s key."),
    "bystander": marked("{word} was a bystander on {partner}'s key."),
    "assassin": marked("{word} was an assassin on {partner}'s key."),
}
_OTHER_EVENTS: dict[EventKind, str] = {
    "clue": marked("{name} gave a clue."),
    "pass": marked("{name} stopped guessing."),
    "foul": marked("Foul! It costs one turn."),
    "timeout": marked("{name} ran out of time."),
    "swap": marked("{word} was swapped for {new_word}."),
    "rekey": marked("A new key was dealt."),
    "stumped": marked("The computer does not know {clue}. Give another clue."),
    "unsure": marked("The computer is unsure of {clue}."),
    "all-found": marked("Every agent on {name}'s key is found."),
    "sudden-death": marked("No turns are left."),
}
_CONSEQUENCES = ("all-found", "sudden-death")  # They follow the event of the move that led to them.


def title(side: Side) -> str:
    return tr(BENCHES[side].title)


def name(side: Side, audience: Audience) -> str:
    """One short name, which takes a singular verb: a lone player's, or else the side's."""
    names = audience.place(side).names
    return names[0] if len(names) == 1 else title(side)


def label(side: Side, audience: Audience) -> str:
    """The side's mark and title, and everybody on it who has a name."""
    bench, names = f"{BENCHES[side].mark} {title(side)}", audience.place(side).names
    return f"{bench}: {listed(names)}" if names else bench


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        if event.kind == "clue" and event.clue and event.side:
            bench = BENCHES[event.side]
            yield LogLine(f"{bench.mark} {clue_text(event.clue)}", bench.colour, event=at)
            if event.meant:
                yield LogLine(meant_text(event.meant), "accent", True)
        elif event.kind == "guess" and event.identity:
            result = "✓" if event.identity == "agent" else f"({tr(IN_BRIEF[event.identity])})"
            text = f"{MARKS[event.identity]} {shown(event.word or '')} {result}"
            yield LogLine(text, COLOURS[event.identity], True, at)
        else:
            indented = event.kind not in ("swap", "rekey", *_CONSEQUENCES)
            yield LogLine(sentence(event, audience), "quiet", indented, at)


def sentence(event: Event, audience: Audience) -> str:
    word = shown(event.word or "")
    if event.identity and event.side:
        text = tr(_GUESSED[event.identity], word=word, partner=name(other(event.side), audience))
        if event.cost > 1:
            return " ".join([text, tr("With no mistakes left, it cost two turns.")])
        return text
    if event.kind == "timeout" and not event.side:
        return tr("Nobody gave a clue in time.")
    return tr(
        _OTHER_EVENTS[event.kind],
        name=name(event.side, audience) if event.side else "",
        word=word,
        new_word=shown(event.new_word or ""),
        clue=shown(event.clue.word or "") if event.clue else "",
    )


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
        return Moment(id_, "win", tr("YOU WIN!"), result(view, audience), "green", place)
    if view.ending == "assassin":
        text = " ".join([text, tr("You lose.")])
        return Moment(id_, "disaster", tr("ASSASSIN!"), text, "black", place)
    if view.ending:
        return Moment(id_, "disaster", tr("YOU LOSE"), why(view, audience), "sand", place)
    if view.log[-1].kind == "sudden-death":
        return Moment(id_, "miss", tr("SUDDEN DEATH"), text, "red", place)
    if event.identity == "agent":
        return Moment(id_, "hit", tr("YES!"), text, "green", place)
    if event.identity == "bystander":
        text = " ".join([text, tr("The turn ends.")])
        return Moment(id_, "miss", tr("BYSTANDER"), text, "sand", place)
    return None


def result(view: View, audience: Audience) -> str:
    if not view.won:
        return tr_n(
            "You lose, with {count} agent still to find.",
            "You lose, with {count} agents still to find.",
            view.agents_left,
        )
    names = listed([name for bench in range(len(SIDES)) for name in audience.players(bench)])
    won = tr("You win!")
    return " ".join([won, tr("Well played, {names}.", names=names)]) if names else won


def why(view: View, audience: Audience) -> str:
    rung = audience.options.rung
    if view.ending == "assassin":
        return sentence(view.log[-1], audience)
    if view.ending == "sudden-death":
        return " ".join([sentence(view.log[-1], audience), tr("In sudden death, that loses.")])
    if rung >= len(RUNGS):
        return tr("That was the hardest level.")
    if rung:
        return tr(
            "That was level {level} of {levels}. A rematch is one level harder.",
            level=rung,
            levels=len(RUNGS),
        )
    if not view.turns_left:
        return tr("You found the last of the 15 agents in sudden death.")
    return tr(
        "All 15 agents are found. Your score is the turns left: {turns}.", turns=view.turns_left
    )


def _last_move(events: Sequence[Event]) -> int:
    """Where the events of the last move begin."""
    moves = (at for at in reversed(range(len(events))) if events[at].kind not in _CONSEQUENCES)
    return next(moves, 0)

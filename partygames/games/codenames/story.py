"""What has happened in a game of Codenames, in words: the log, and the latest moment."""

from collections.abc import Iterator

from msgspec.structs import replace

from partygames.core import scene
from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment
from partygames.core.translation import (
    listed,
    marked,
    tr,
    tr_n,
)
from partygames.games.codenames.guessing_score import Tally, tally
from partygames.games.codenames.state import TEAMS, Event, EventKind, Identity, Team, other
from partygames.games.codenames.view import View
from partygames.games.wordgrid.board import clue_text, meant_text, shown

MARKS: dict[Identity, str] = {"red": "◆", "blue": "●", "bystander": "○", "assassin": "X"}
COLOURS: dict[Identity, Colour] = {
    "red": "red",
    "blue": "blue",
    "bystander": "sand",
    "assassin": "black",
}
_MEANINGS: dict[Identity, str] = {
    "red": marked("a red agent"),
    "blue": marked("a blue agent"),
    "bystander": marked("a bystander"),
    "assassin": marked("the assassin"),
}
_IN_BRIEF: dict[Identity, str] = {
    # Translators: this and "blue" say whose agent a card was, as in "MOON (red)".
    "red": marked("red"),
    "blue": marked("blue"),
    "bystander": marked("bystander"),
    "assassin": marked("assassin"),
}
_GUESSED: dict[Identity, str] = {
    "red": marked("{word} was a red agent."),
    "blue": marked("{word} was a blue agent."),
    "bystander": marked("{word} was a bystander."),
    "assassin": marked("{word} was the assassin."),
}
_COVERED: dict[Identity, str] = {
    "red": marked("The spymaster covered {word}, a red agent."),
    "blue": marked("The spymaster covered {word}, a blue agent."),
}
_OTHER_EVENTS: dict[EventKind, str] = {
    "clue": marked("{team} has a clue."),
    "pass": marked("{team} stopped guessing."),
    "foul": marked("Foul! The clue for {team} was invalid."),
    "waive": marked("{team} waived the penalty."),
    "timeout": marked("{team} ran out of time."),
    "swap": marked("{word} was swapped for {new_word}."),
    "rekey": marked("A new key was dealt. {team} starts."),
    "stumped": marked("The computer does not know {clue}. Give another clue."),
    "unsure": marked("The computer is unsure of {clue}."),
}


def bench_of(team: Team, audience: Audience) -> scene.Bench:
    """In co-op, Blue has agents but no bench."""
    index = TEAMS.index(team)
    return audience.benches[index] if index < len(audience.benches) else _unnamed(team)


def _unnamed(team: Team) -> scene.Bench:
    bench = scene.TEAMS[TEAMS.index(team)]
    return replace(bench, title=tr(bench.title))


def meaning_of(identity: Identity, audience: Audience) -> str:
    name = _name_of(identity, audience)
    return tr("an agent of {team}", team=name) if name else tr(_MEANINGS[identity])


def _name_of(identity: Identity, audience: Audience) -> str:
    """The name that this agent's team has taken in place of its colour, if any."""
    for team in TEAMS:
        if team == identity and (title := bench_of(team, audience).title) != _unnamed(team).title:
            return title
    return ""


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        if event.kind == "clue" and event.clue:
            yield LogLine(f"{MARKS[event.team]} {clue_text(event.clue)}", event.team, event=at)
            if event.meant:
                yield LogLine(meant_text(event.meant), "accent", True)
        elif event.kind == "guess" and event.identity:
            whose = _name_of(event.identity, audience) or tr(_IN_BRIEF[event.identity])
            result = "✓" if event.identity == event.team else f"({whose})"
            text = f"{MARKS[event.identity]} {shown(event.word or '')} {result}"
            yield LogLine(text, COLOURS[event.identity], True, at)
        else:
            indented = event.kind not in ("swap", "rekey")
            yield LogLine(sentence(event, audience), "quiet", indented, at)


def sentence(event: Event, audience: Audience) -> str:
    word = shown(event.word or "")
    if event.identity is None:
        return tr(
            _OTHER_EVENTS[event.kind],
            team=bench_of(event.team, audience).title,
            word=word,
            new_word=shown(event.new_word or ""),
            clue=shown(event.clue.word or "") if event.clue else "",
        )
    name = _name_of(event.identity, audience)
    if name and event.kind == "cover":
        return tr("The spymaster covered {word}, an agent of {team}.", word=word, team=name)
    if name:
        return tr("{word} was an agent of {team}.", word=word, team=name)
    return tr((_COVERED if event.kind == "cover" else _GUESSED)[event.identity], word=word)


def latest(view: View, audience: Audience) -> str:
    """How the last turn ended, for as long as that is news."""
    events = view.log
    if view.clue and view.clue.by_computer and events[-1].kind == "clue":
        events = events[:-1]  # It came before anybody could read how the last turn ended.
    if not events or events[-1].kind == "clue":
        return ""
    recent = events[-2:] if events[-1].kind == "cover" else events[-1:]
    return " ".join(sentence(event, audience) for event in recent if event.kind != "clue")


def moment(view: View, audience: Audience) -> Moment | None:
    event = view.log[-1] if view.log else None
    if event is None or event.identity is None:
        return None
    id_ = f"{len(view.log)}-{event.word}"
    place = [card.word for card in view.cards].index(event.word or "")
    text, colour = sentence(event, audience), COLOURS[event.identity]
    if event.identity == "assassin":
        return Moment(
            id_, "disaster", tr("ASSASSIN!"), f"{text} {result(view, audience)}", colour, place
        )
    if view.winner and view.mode == "coop" and view.score is None:
        return Moment(id_, "disaster", tr("YOU LOSE"), why(view, audience), colour, place)
    if view.winner:
        return Moment(id_, "win", cheer(view, audience), result(view, audience), tone(view), place)
    if event.kind == "cover":
        return None
    if event.identity == event.team:
        return Moment(id_, "hit", tr("YES!"), text, colour, place)
    title = tr("BYSTANDER") if event.identity == "bystander" else tr("THEIR AGENT")
    return Moment(id_, "miss", title, " ".join([text, tr("The turn ends.")]), colour, place)


def tone(view: View) -> Colour:
    """Whose turn it is, or who won. In co-op red would read as a loss, so a win is green."""
    if view.winner and view.mode == "coop":
        return "red" if view.score is None else "green"
    return view.winner or view.turn


def cheer(view: View, audience: Audience) -> str:
    assert view.winner is not None
    if view.mode == "coop":
        return tr("YOU LOSE") if view.score is None else tr("YOU WIN!")
    return tr("{team} WINS!", team=shown(bench_of(view.winner, audience).title))


def result(view: View, audience: Audience) -> str:
    assert view.winner is not None
    guessing = tally(audience.options, view.log)
    if view.mode == "coop" and view.score is None:
        if guessing:
            return tr("You lose, with a score of {score} out of 100.", score=guessing.score)
        return tr("You lose.")
    if view.mode != "coop":
        won = tr("{team} wins!", team=bench_of(view.winner, audience).title)
    elif guessing:
        won = tr("You win, with a score of {score} out of 100!", score=guessing.score)
    else:
        won = tr("You win, with a score of {score}!", score=view.score)
    names = listed(audience.players(TEAMS.index(view.winner)))
    return " ".join([won, tr("Well played, {names}.", names=names)]) if names else won


def why(view: View, audience: Audience) -> str:
    assert view.winner is not None
    if view.ending == "assassin":
        if view.mode == "coop":
            return tr("You picked the assassin.")
        return tr("{team} picked the assassin.", team=bench_of(other(view.winner), audience).title)
    if view.mode != "coop":
        return tr("All of its agents are found.")
    guessing = tally(audience.options, view.log)
    if view.score is None:
        return " ".join([tr("The blue agents ran out first."), _how_guessed(guessing)]).strip()
    return _how_guessed(guessing) or tr("Your score is the blue agents that are left.")


def _how_guessed(guessing: Tally | None) -> str:
    if guessing is None:
        return ""
    # Translators: the computer's clues.
    meant = tr_n(
        "Its clues asked for {count} word.", "Its clues asked for {count} words.", guessing.meant
    )
    found = tr_n(
        "You found {found}, with {count} miss.",
        "You found {found}, with {count} misses.",
        guessing.misses,
        found=guessing.found,
    )
    return f"{meant} {found}"

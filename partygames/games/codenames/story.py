"""What has happened in a game of Codenames, in words: the log, and the latest moment."""

from collections.abc import Iterator

from partygames.core import scene
from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment
from partygames.core.text import counted
from partygames.core.translation import listed
from partygames.games.codenames.guessing_score import Tally, tally
from partygames.games.codenames.state import TEAMS, Event, Identity, Team, other
from partygames.games.codenames.view import View
from partygames.games.wordgrid.board import clue_text, shown

MARKS: dict[Identity, str] = {"red": "◆", "blue": "●", "bystander": "○", "assassin": "X"}
COLOURS: dict[Identity, Colour] = {
    "red": "red",
    "blue": "blue",
    "bystander": "sand",
    "assassin": "black",
}
MEANINGS: dict[Identity, str] = {
    "red": "a red agent",
    "blue": "a blue agent",
    "bystander": "a bystander",
    "assassin": "the assassin",
}


def bench_of(team: Team, audience: Audience) -> scene.Bench:
    """In co-op, Blue has agents but no bench."""
    index = TEAMS.index(team)
    return audience.benches[index] if index < len(audience.benches) else scene.TEAMS[index]


def meaning_of(identity: Identity, audience: Audience) -> str:
    name = _name_of(identity, audience)
    return f"an agent of {name}" if name else MEANINGS[identity]


def _name_of(identity: Identity, audience: Audience) -> str:
    """The name that this agent's team has taken in place of its colour, if any."""
    title = next((bench_of(team, audience).title for team in TEAMS if team == identity), "")
    return "" if title == identity.title() else title


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        if event.kind == "clue" and event.clue:
            yield LogLine(f"{MARKS[event.team]} {clue_text(event.clue)}", event.team, event=at)
            if event.meant:
                yield LogLine("meant " + ", ".join(map(shown, event.meant)), "accent", True)
        elif event.kind == "guess" and event.identity:
            whose = _name_of(event.identity, audience) or event.identity
            result = "✓" if event.identity == event.team else f"({whose})"
            text = f"{MARKS[event.identity]} {shown(event.word or '')} {result}"
            yield LogLine(text, COLOURS[event.identity], True, at)
        else:
            indented = event.kind not in ("swap", "rekey")
            yield LogLine(sentence(event, audience), "quiet", indented, at)


def sentence(event: Event, audience: Audience) -> str:
    team, word = bench_of(event.team, audience).title, shown(event.word or "")
    meaning = meaning_of(event.identity, audience) if event.identity else ""
    clue = shown(event.clue.word or "") if event.clue else ""
    return {
        "clue": f"{team} has a clue.",
        "guess": f"{word} was {meaning}.",
        "cover": f"The spymaster covered {word}, {meaning}.",
        "pass": f"{team} stopped guessing.",
        "foul": f"Foul! The clue for {team} was invalid.",
        "waive": f"{team} waived the penalty.",
        "timeout": f"{team} ran out of time.",
        "swap": f"{word} was swapped for {shown(event.new_word or '')}.",
        "rekey": f"A new key was dealt. {team} starts.",
        "stumped": f"The computer does not know {clue}. Give another clue.",
        "unsure": f"The computer is unsure of {clue}.",
    }[event.kind]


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
            id_, "disaster", "ASSASSIN!", f"{text} {result(view, audience)}", colour, place
        )
    if view.winner and view.mode == "coop" and view.score is None:
        return Moment(id_, "disaster", "YOU LOSE", why(view, audience), colour, place)
    if view.winner:
        return Moment(id_, "win", cheer(view, audience), result(view, audience), tone(view), place)
    if event.kind == "cover":
        return None
    if event.identity == event.team:
        return Moment(id_, "hit", "YES!", text, colour, place)
    title = "BYSTANDER" if event.identity == "bystander" else "THEIR AGENT"
    return Moment(id_, "miss", title, f"{text} The turn ends.", colour, place)


def tone(view: View) -> Colour:
    """Whose turn it is, or who won. In co-op red would read as a loss, so a win is green."""
    if view.winner and view.mode == "coop":
        return "red" if view.score is None else "green"
    return view.winner or view.turn


def cheer(view: View, audience: Audience) -> str:
    assert view.winner is not None
    if view.mode == "coop":
        return "YOU LOSE" if view.score is None else "YOU WIN!"
    return f"{shown(bench_of(view.winner, audience).title)} WINS!"


def result(view: View, audience: Audience) -> str:
    assert view.winner is not None
    guessing = tally(audience.options, view.log)
    if view.mode == "coop" and view.score is None:
        return (
            f"You lose, with a score of {guessing.score} out of 100." if guessing else "You lose."
        )
    names = listed(audience.players(TEAMS.index(view.winner)))
    praise = f" Well played, {names}." if names else ""
    if view.mode == "coop":
        score = f"{guessing.score} out of 100" if guessing else view.score
        return f"You win, with a score of {score}!{praise}"
    return f"{bench_of(view.winner, audience).title} wins!{praise}"


def why(view: View, audience: Audience) -> str:
    assert view.winner is not None
    if view.ending == "assassin":
        loser = "You" if view.mode == "coop" else bench_of(other(view.winner), audience).title
        return f"{loser} picked the assassin."
    if view.mode != "coop":
        return "All of its agents are found."
    guessing = tally(audience.options, view.log)
    if view.score is None:
        return f"The blue agents ran out first. {_how_guessed(guessing)}".strip()
    return _how_guessed(guessing) or "Your score is the blue agents that are left."


def _how_guessed(guessing: Tally | None) -> str:
    if guessing is None:
        return ""
    meant, misses = counted(guessing.meant, "word"), counted(guessing.misses, "miss", "misses")
    return f"Its clues asked for {meant}. You found {guessing.found}, with {misses}."

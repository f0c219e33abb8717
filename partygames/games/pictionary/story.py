"""What has happened in a game of Pictionary, in words: the log, the answer and the guesses."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment, Remark
from partygames.core.text import counted
from partygames.core.translation import listed
from partygames.games.drawing.computer_guesses import aloud
from partygames.games.drawing.guesses import Verdict
from partygames.games.pictionary.board import Answer, Throw
from partygames.games.pictionary.state import Event, State
from partygames.games.pictionary.view import View

_VERDICTS: dict[Verdict, tuple[str, Colour]] = {
    "wrong": ("", "plain"),
    "close": (" (close!)", "accent"),
    "right": (" ✓", "green"),
}


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        colour = audience.benches[event.team - 1].colour if event.kind == "guessed" else "quiet"
        yield LogLine(sentence(event, audience), colour, event.kind == "roll", at)


def sentence(event: Event, audience: Audience) -> str:
    team, prompts = audience.benches[event.team - 1].title, " + ".join(event.prompts).upper()
    if event.roll:
        bonus = f", +{event.roll.bonus} for the Fun phrase" if event.roll.bonus else ""
        return f"{team} rolled {event.roll.die}{bonus}."
    return {
        "guessed": f"{team} guessed {prompts}.",
        "missed": f"Nobody guessed {prompts}.",
        "forfeit": f"{team} forfeited.",
        "gave-up": f"{team} gave up.",
        "redeal": "The prompt was dealt again.",
        "reshuffle": "The deck was used up, and is reshuffled.",
    }[event.kind]


def since_the_last_round(view: View, audience: Audience) -> list[str]:
    ends = (at for at in reversed(range(len(view.log))) if view.log[at].prompts)
    return [sentence(event, audience) for event in view.log[next(ends, 0) :][-3:]]


def answer(view: View, audience: Audience) -> Answer | None:
    """From the end of a round until the next roll or card."""
    if view.round or not view.log or not view.log[-1].prompts:
        return None
    event = view.log[-1]
    text = " + ".join(event.prompts).upper()
    if event.kind == "missed":
        before = view.log[-2:-1]
        why = [sentence(e, audience) for e in before if e.kind in ("forfeit", "gave-up")]
        return Answer(text, " ".join([*why, "Nobody guessed it."]), guessed=False)
    team = audience.benches[event.team - 1].title
    who = f"{view.guessed_by} ({team})" if view.guessed_by else team
    return Answer(text, f"{who} guessed it!", guessed=True)


def throw(view: View) -> Throw | None:
    event = view.log[-1] if view.log and view.phase == "ready" else None
    if event is None or event.roll is None:
        return None
    rolls = (e.roll for e in view.log[:-1] if e.roll and e.team == event.team)
    before = min(sum(roll.die + roll.bonus for roll in rolls), len(view.track) - 1)
    steps = view.positions[event.team - 1] - before
    return Throw(len(view.log), event.roll.die, event.team, steps)


def remarks(view: View, audience: Audience) -> Iterator[Remark]:
    for number, guess in enumerate(view.round.guesses if view.round else ()):
        who = guess.by or audience.benches[guess.team - 1].title
        note, colour = _VERDICTS[guess.verdict]
        id_ = f"{view.turn_id}/{guess.team}/{guess.by}/{guess.text}"
        if audience.shared and guess.verdict != "wrong":  # Not even its id may hold the text.
            words = "is close!" if guess.verdict == "close" else f"got one{note}"
            yield Remark(f"{view.turn_id}/{number}", who, words, colour)
        elif guess.text is not None and f"guesser-{guess.team}" in audience.options.computer:
            said = aloud(guess.text, guess.verdict, round(guess.at))
            yield Remark(f"{id_}/{guess.at}", who, said + note, colour)
        else:
            yield Remark(id_, who, f"{guess.text or 'got one'}{note}", colour)


def name_move(before: State, after: State) -> str:
    for event in after.log[len(before.log) :][:1]:
        return {
            "guessed": "the right guess",
            "missed": "the showing of the answer",
            "forfeit": "the foul",
            "gave-up": "the giving up",
            "roll": f"the roll of {event.roll.die if event.roll else ''}",
        }.get(event.kind, "")
    return {
        ("choose", "study"): "the choice of the second image",
        ("study", "sketch"): "the start of the clock",
        ("sketch", "sketch"): "the last guess",
        ("sketch", "buzzer"): "the end of the time",
    }.get((before.phase, after.phase), "")


def result(view: View, audience: Audience) -> str:
    assert view.winner is not None
    names = listed(audience.players(view.winner - 1))
    praise = f" Well played, {names}." if names else ""
    if view.score is not None:
        return f"You made it in {counted(view.score, 'card')}!{praise}"
    return f"{audience.benches[view.winner - 1].title} wins!{praise}"


def moment(view: View, audience: Audience) -> Moment | None:
    if view.winner is None:
        return None
    bench = audience.benches[view.winner - 1]
    title = "YOU WIN!" if view.score is not None else f"{bench.title.upper()} WINS!"
    colour = "green" if view.score is not None else bench.colour
    return Moment(str(len(view.log)), "win", title, result(view, audience), colour)

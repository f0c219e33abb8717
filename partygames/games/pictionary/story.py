"""What has happened in a game of Pictionary, in words: the log, the answer and the guesses."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.party import name_to_show
from partygames.core.presentation import LOG_LINES, Colour, LogLine, Moment, Remark
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import listed, marked, tr, tr_n
from partygames.games.drawing.computer_guesses import aloud
from partygames.games.drawing.guesses import Verdict
from partygames.games.pictionary.board import Answer, Throw
from partygames.games.pictionary.state import Event, State
from partygames.games.pictionary.view import View

_COLOURS: dict[Verdict, Colour] = {"wrong": "plain", "close": "accent", "right": "green"}
_EVENTS = {
    "guessed": marked("{team} guessed {prompt}."),
    "missed": marked("Nobody guessed {prompt}."),
    "forfeit": marked("{team} forfeited."),
    "gave-up": marked("{team} gave up."),
    "redeal": marked("The prompt was dealt again."),
    "reshuffle": marked("The deck was used up, and is reshuffled."),
}


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        colour = audience.benches[event.team - 1].colour if event.kind == "guessed" else "quiet"
        yield LogLine(_told(event, audience), colour, event.kind == "roll", at)


def _told(event: Event, audience: Audience) -> str:
    team, prompts = audience.benches[event.team - 1].title, " + ".join(event.prompts).upper()
    if event.roll and event.roll.bonus:
        return tr(
            "{team} rolled {number}, +{bonus} for the Fun phrase.",
            team=team,
            number=event.roll.die,
            bonus=event.roll.bonus,
        )
    if event.roll:
        return tr("{team} rolled {number}.", team=team, number=event.roll.die)
    return tr(_EVENTS[event.kind], team=team, prompt=prompts)


def since_the_last_round(view: View, audience: Audience) -> list[str]:
    ends = (at for at in reversed(range(len(view.log))) if view.log[at].prompts)
    return [_told(event, audience) for event in view.log[next(ends, 0) :][-3:]]


def answer(view: View, audience: Audience) -> Answer | None:
    """From the end of a round until the next roll or card."""
    if view.round or not view.log or not view.log[-1].prompts:
        return None
    event = view.log[-1]
    text = " + ".join(event.prompts).upper()
    if event.kind == "missed":
        before = view.log[-2:-1]
        why = [_told(e, audience) for e in before if e.kind in ("forfeit", "gave-up")]
        return Answer(text, " ".join([*why, tr("Nobody guessed it.")]), guessed=False)
    team = audience.benches[event.team - 1].title
    credit = tr("{team} guessed it!", team=team)
    if view.guessed_by:
        credit = tr("{name} ({team}) guessed it!", name=name_to_show(view.guessed_by), team=team)
    return Answer(text, credit, guessed=True)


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
        who = str(name_to_show(guess.by)) if guess.by else audience.benches[guess.team - 1].title
        colour = _COLOURS[guess.verdict]
        id_ = f"{view.turn_id}/{guess.team}/{guess.by}/{guess.text}"
        if audience.shared and guess.verdict != "wrong":  # Not even its id may hold the text.
            # Translators: it follows the name of a player whose guess is nearly right.
            words = tr("is close!") if guess.verdict == "close" else _judged("", guess.verdict)
            yield Remark(f"{view.turn_id}/{number}", who, words, colour)
        elif guess.text is not None and f"guesser-{guess.team}" in audience.options.computer:
            said = aloud(guess.text, guess.verdict, round(guess.at))
            yield Remark(f"{id_}/{guess.at}", who, _judged(said, guess.verdict), colour)
        else:
            yield Remark(id_, who, _judged(guess.text or "", guess.verdict), colour)


def _judged(text: str, verdict: Verdict) -> str:
    # Translators: it follows the name of a player who has guessed one of two images.
    text = text or tr("got one")
    if verdict == "close":
        return tr("{guess} (close!)", guess=text)
    return f"{text} ✓" if verdict == "right" else text


def name_move(before: State, after: State) -> Sentence | None:
    for event in after.log[len(before.log) :][:1]:
        if event.roll:
            return sentence("the roll of {number}", number=event.roll.die)
        return {
            # Translators: this and the like name a move that undo would take back.
            "guessed": sentence("the right guess"),
            "missed": sentence("the showing of the answer"),
            "forfeit": sentence("the foul"),
            "gave-up": sentence("the giving up"),
        }.get(event.kind)
    return {
        ("choose", "study"): sentence("the choice of the second image"),
        ("study", "sketch"): sentence("the start of the clock"),
        ("sketch", "sketch"): sentence("the last guess"),
        ("sketch", "buzzer"): sentence("the end of the time"),
    }.get((before.phase, after.phase))


def result(view: View, audience: Audience) -> str:
    assert view.winner is not None
    won = tr("{team} wins!", team=audience.benches[view.winner - 1].title)
    if view.score is not None:
        won = tr_n("You made it in {count} card!", "You made it in {count} cards!", view.score)
    names = listed(audience.players(view.winner - 1))
    return " ".join([won, tr("Well played, {names}.", names=names)]) if names else won


def moment(view: View, audience: Audience) -> Moment | None:
    if view.winner is None:
        return None
    bench = audience.benches[view.winner - 1]
    title = (
        tr("YOU WIN!") if view.score is not None else tr("{team} WINS!", team=bench.title.upper())
    )
    colour = "green" if view.score is not None else bench.colour
    return Moment(str(len(view.log)), "win", title, result(view, audience), colour)

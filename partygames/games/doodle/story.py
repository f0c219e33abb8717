"""What has happened in a game of Doodle, in words: the log, the guesses and the result."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, LogLine, Moment, Remark
from partygames.core.translation import listed, tr, tr_n
from partygames.games.doodle.hints import main_name
from partygames.games.doodle.view import View
from partygames.games.drawing.computer_guesses import aloud

_REMARKS_SHOWN = 30
_NAMES_SAID = 3


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        who = audience.who(event.seat)
        if event.kind == "solved" and event.points:
            yield LogLine(tr("{name} got it: +{points}", name=who, points=event.points), "green")
        elif event.kind == "solved":
            yield LogLine(tr("{name} got it: +0, for their own prompt", name=who), "green")
        elif event.kind == "drawn":
            prompt = main_name(event.prompt).upper()
            text = tr(
                "{name} drew {prompt}: +{points}", name=who, prompt=prompt, points=event.points
            )
            yield LogLine(text, audience.colour(event.seat), event=at)
        else:
            yield LogLine(tr("{name} was away, and was skipped.", name=who), event=at)


def remarks(view: View, audience: Audience) -> Iterator[Remark]:
    for guess in view.guesses[-_REMARKS_SHOWN:]:
        id_, who, text = f"{view.turn_id}/{guess.number}", audience.who(guess.seat), guess.text
        if audience.place(guess.seat).role.computer and (text or guess.verdict == "wrong"):
            text = aloud(text, guess.verdict, guess.number)
        elif guess.verdict == "right":
            text = ""
        if guess.verdict == "right":
            # Translators: it follows the name of a player who has guessed the drawing.
            text = text or tr("got it!")
            yield Remark(id_, who, f"{text} ✓ {_earned(view.points[guess.seat])}", "green")
        elif guess.verdict == "wrong":
            yield Remark(id_, who, text, "plain")
        elif text or audience.passed_around:
            yield Remark(id_, who, tr("{guess} (close!)", guess=text).strip(), "accent")


def credit(view: View, audience: Audience) -> str:
    names, drawer = [audience.who(seat) for seat in view.solved], audience.who(view.drawer)
    if len(names) > 1 and not view.guessers:
        return tr("Everybody got it, and {name} was first!", name=names[0])
    why = {
        "gave-up": [tr("{name} gave up.", name=drawer)],
        "away": [tr("{name} is away.", name=drawer)],
        "time": [tr("Time is up!")],
    }
    return " ".join([*why.get(view.ending or "", []), _who_got_it(names)])


def _who_got_it(names: list[str]) -> str:
    if len(names) > _NAMES_SAID:
        others = tr_n("{count} other", "{count} others", len(names) - _NAMES_SAID + 1)
        names = [*names[: _NAMES_SAID - 1], others]
    if len(names) > 1:
        return tr("{names} got it!", names=listed(names))
    return tr("{name} got it!", name=names[0]) if names else tr("Nobody got it.")


def result(view: View, audience: Audience) -> str:
    winners = view.winners or ()
    points, names = view.scores[winners[0]], [audience.who(seat) for seat in winners]
    if len(names) == 1:
        return tr_n(
            "{name} wins, with {count} point!",
            "{name} wins, with {count} points!",
            points,
            name=names[0],
        )
    if len(names) > _NAMES_SAID:
        names = [tr_n("{count} player", "{count} players", len(names))]
    return tr_n(
        "{names} share the win, with {count} point each.",
        "{names} share the win, with {count} points each.",
        points,
        names=listed(names),
    )


def moment(view: View, audience: Audience) -> Moment | None:
    seat, record = audience.seat or "", audience.options.record
    if view.winners:
        name = audience.who(view.winners[0]).upper()
        title = tr("A TIE!") if view.winners[1:] else tr("{name} WINS!", name=name)
        if record is not None and view.scores.get(seat, 0) > record:
            title = tr("NEW RECORD!")
        return Moment(
            "over", "win", title, result(view, audience), audience.colour(view.winners[0])
        )
    if seat not in view.solved:
        return None
    title = tr("FIRST!") if view.solved[0] == seat and len(view.scores) > 2 else tr("YES!")
    return Moment(str(view.turn_id), "hit", title, _earned(view.points[seat]), "green")


def _earned(points: int) -> str:
    return f"+{points}" if points else tr("+0, for their own prompt")

"""What has happened in a game of Doodle, in words: the log, the guesses and the result."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.presentation import LOG_LINES, LogLine, Moment, Remark
from partygames.core.text import counted
from partygames.core.translation import listed
from partygames.games.doodle.hints import main_name
from partygames.games.doodle.view import View
from partygames.games.drawing.computer_guesses import aloud

_REMARKS_SHOWN = 30
_NAMES_SAID = 3


def log(view: View, audience: Audience) -> Iterator[LogLine]:
    for at in range(max(0, len(view.log) - LOG_LINES), len(view.log)):
        event = view.log[at]
        who = audience.who(event.seat)
        if event.kind == "solved":
            yield LogLine(f"{who} got it: {_earned(event.points)}", "green")
        elif event.kind == "drawn":
            text = f"{who} drew {main_name(event.prompt).upper()}: +{event.points}"
            yield LogLine(text, audience.colour(event.seat), event=at)
        else:
            yield LogLine(f"{who} was away, and was skipped.", event=at)


def remarks(view: View, audience: Audience) -> Iterator[Remark]:
    for guess in view.guesses[-_REMARKS_SHOWN:]:
        id_, who, text = f"{view.turn_id}/{guess.number}", audience.who(guess.seat), guess.text
        if audience.place(guess.seat).role.computer and (text or guess.verdict == "wrong"):
            text = aloud(text, guess.verdict, guess.number)
        elif guess.verdict == "right":
            text = ""
        if guess.verdict == "right":
            yield Remark(
                id_, who, f"{text or 'got it!'} ✓ {_earned(view.points[guess.seat])}", "green"
            )
        elif guess.verdict == "wrong":
            yield Remark(id_, who, text, "plain")
        elif text or audience.passed_around:
            yield Remark(id_, who, f"{text} (close!)".strip(), "accent")


def credit(view: View, audience: Audience) -> str:
    names, drawer = [audience.who(seat) for seat in view.solved], audience.who(view.drawer)
    why = {"gave-up": f"{drawer} gave up. ", "away": f"{drawer} is away. ", "time": "Time is up! "}
    if len(names) > 1 and not view.guessers:
        return f"Everybody got it, and {names[0]} was first!"
    if len(names) > _NAMES_SAID:
        names = [*names[: _NAMES_SAID - 1], f"{len(names) - _NAMES_SAID + 1} others"]
    return why.get(view.ending or "", "") + (
        f"{listed(names)} got it!" if names else "Nobody got it."
    )


def result(view: View, audience: Audience) -> str:
    winners = view.winners or ()
    points = counted(view.scores[winners[0]], "point")
    if len(winners) > _NAMES_SAID:
        return f"{len(winners)} share the win, with {points} each."
    names = listed([audience.who(seat) for seat in winners])
    return (
        f"{names} share the win, with {points} each."
        if winners[1:]
        else f"{names} wins, with {points}!"
    )


def moment(view: View, audience: Audience) -> Moment | None:
    seat, record = audience.seat or "", audience.options.record
    if view.winners:
        title = "A TIE!" if view.winners[1:] else f"{audience.who(view.winners[0]).upper()} WINS!"
        if record is not None and view.scores.get(seat, 0) > record:
            title = "NEW RECORD!"
        return Moment(
            "over", "win", title, result(view, audience), audience.colour(view.winners[0])
        )
    if seat not in view.solved:
        return None
    title = "FIRST!" if view.solved[0] == seat and len(view.scores) > 2 else "YES!"
    return Moment(str(view.turn_id), "hit", title, _earned(view.points[seat]), "green")


def _earned(points: int) -> str:
    return f"+{points}" if points else "+0, for their own prompt"

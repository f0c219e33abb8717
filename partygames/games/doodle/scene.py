"""A moment of Doodle, described for the table: seats, secret, clock and pad."""

from collections.abc import Iterator

from partygames.core.scene import Cue, Exhibit, Outcome, Pad, Scene, Secret, Timer, a_seat_each
from partygames.core.sentence import sentence
from partygames.games.doodle import hints, moves
from partygames.games.doodle.state import Options, State

CHOICE_SECONDS = 15
_ALONE = {
    "easy": sentence("Doodle alone, easy"),
    "fair": sentence("Doodle alone, fair"),
    "hard": sentence("Doodle alone, hard"),
}


def scene_of(state: State) -> Scene:
    turn, phase, pad = state.turn, state.phase, pad_id(state.turn_id)
    roles = a_seat_each(len(state.scores), state.options.computer_seats)
    if phase == "over":
        return Scene(sentence("finished"), roles, outcome=_outcome(state))
    holders, is_out = (turn.drawer, *turn.solved), phase == "reveal"
    title = sentence("the prompts") if phase == "choose" else sentence("the prompt")
    canvas = Pad(pad, turn.drawer, tuple(state.scores), public=True, open=not is_out)
    return Scene(
        summary=sentence(
            "round {number} of {total}", number=state.round, total=state.options.round_count
        ),
        roles=roles,
        waiting=tuple(_waiting(state)),
        at_once=phase == "sketch",
        secrets=() if is_out else (Secret(f"turn-{state.turn_id}", title, holders, talk="apart"),),
        timer=_timer(state),
        pads=() if phase == "choose" else (canvas,),
        exhibits=(Exhibit(pad, hints.main_name(turn.prompt.text), bool(turn.solved)),) * is_out,
    )


def pad_id(turn_id: int) -> str:
    return str(turn_id)


def winners(state: State) -> tuple[str, ...]:
    best = max(state.scores.values())
    return tuple(seat for seat, score in state.scores.items() if score == best)


def contest(options: Options) -> str:
    """Scores compare only under the same rules."""
    rules = options.level, options.round_count, options.timer, options.hints
    return "-".join(["alone", *map(str, rules)])


def _waiting(state: State) -> list[str]:
    if state.phase == "sketch":
        return [*state.guessers, state.turn.drawer]
    if state.phase == "choose":
        return [state.turn.drawer]
    here = [seat for seat in state.people if seat not in state.attendance.away]
    return sorted(here or state.people or state.scores, key=lambda s: s != state.next_drawer)[:1]


def _timer(state: State) -> Timer | None:
    id_, options = f"{state.phase}-{state.turn_id}", state.options
    if state.phase == "sketch":
        return Timer(id_, options.timer, True, _waited_for(state), tuple(_cues(state)))
    if state.is_around_one_screen:
        return None
    if state.phase == "reveal":  # A cue, since running out of time would ring an alarm.
        return Timer(id_, 0, cues=(Cue(options.pause, moves.Next()),)) if options.pause else None
    # A drawer at the console needs time to get behind the curtain, too.
    seconds = CHOICE_SECONDS * (2 if state.turn.drawer in state.attendance.at_console else 1)
    return Timer(id_, seconds, True, _waited_for(state), tuple(_cues(state)))


def _waited_for(state: State) -> tuple[str, ...]:
    """The clock stands still for a short break in a drawing, and while nobody is left to play."""
    turn, cut_off = state.turn, set(state.attendance.cut_off)
    if state.phase == "sketch" and not turn.solved and cut_off.issuperset(state.guessers):
        return tuple(state.guessers)
    if cut_off.issuperset(state.people):
        return tuple(state.people)
    has_drawn = state.phase == "sketch" and turn.absence and turn.absence.has_drawn
    return (turn.drawer,) if has_drawn and turn.drawer not in state.attendance.away else ()


def _cues(state: State) -> Iterator[Cue]:
    if state.turn.absence:
        yield Cue(state.turn.absence.until, moves.SkipDrawer())
    elif state.turn.drawer in state.attendance.cut_off:
        yield Cue(0, moves.MissDrawer())
    if state.phase == "sketch" and (at := hints.next_hint_at(state)):
        yield Cue(at, moves.Hint())


def _outcome(state: State) -> Outcome:
    if not state.options.is_alone or len(state.people) > 1:
        return Outcome(winners(state), points=state.scores)
    score, title = state.scores[state.people[0]], _ALONE[state.options.level]
    return Outcome(winners(state), contest(state.options), score, False, title, True, state.scores)

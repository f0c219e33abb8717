"""A moment of Pictionary, described for the table: roles, clock and pads."""

from collections.abc import Iterator

from partygames.core.scene import Exhibit, Outcome, Pad, Role, Scene, Secret, Timer
from partygames.core.sentence import sentence, sentence_n
from partygames.core.translation import marked
from partygames.games.pictionary import seats
from partygames.games.pictionary.state import RECORDING_SECONDS, Round, State
from partygames.games.pictionary.view import solo_score


def scene_of(state: State) -> Scene:
    return Scene(
        summary=sentence(
            "leader on square {number} of {total}",
            number=max(state.positions) + 1,
            total=state.options.squares,
        ),
        roles=tuple(_roles(state)),
        waiting=tuple(_waiting(state)),
        at_once=state.phase == "sketch",
        secrets=_secrets(state),
        timer=_timer(state),
        pads=tuple(_pads(state) if state.round else _finished_pads(state)),
        exhibits=_exhibits(state),
        outcome=_outcome(state),
    )


def _roles(state: State) -> Iterator[Role]:
    for bench, team in enumerate(state.teams):
        if not state.options.one_picturist:
            rota = state.sketches[bench]
            # Translators: the player who draws, in Pictionary.
            yield Role(f"picturist-{team}", bench, marked("picturist"), True, rota, rotates=True)
        seat = f"guesser-{team}"
        yield Role(seat, bench, marked("guesser"), computer=seat in state.options.computer)
    if state.options.one_picturist:
        yield Role("picturist-1", 2, marked("picturist"), True, rotates=True, also=("picturist-2",))


def _picturist(state: State, team: int) -> str:
    return seats.picturists_of(state, [team])[0]


def _waiting(state: State) -> list[str]:
    if state.phase == "over":
        return []
    if state.phase == "roll":
        return [seat for seat in seats.holders_team(state) if seat not in state.options.computer]
    if state.phase == "sketch":
        return seats.drawing_picturists(state) + seats.guessers(state)
    if state.phase == "study" and state.in_play.recording in ("due", "running"):
        return [_picturist(state, state.in_play.drawing[1])]
    if state.phase == "study":  # The holder's picturist starts the clock, even after a forfeit.
        return list(dict.fromkeys(seats.holders_picturist(state) + seats.drawing_picturists(state)))
    return [_picturist(state, state.turn)]


def _secrets(state: State) -> tuple[Secret, ...]:
    if state.phase in ("roll", "over"):
        return ()
    teams = (state.turn,) if state.phase in ("ready", "choose") else state.in_play.drawing
    holders = tuple(_picturist(state, team) for team in teams)
    # Translators: what is to be drawn. It is the object of a verb, as in "Look at the prompt".
    return (
        Secret(f"turn-{state.turn_id}", sentence("the prompt"), holders, dealt=bool(state.round)),
    )


def _timer(state: State) -> Timer | None:
    if state.phase == "sketch":
        drawing = tuple(seats.drawing_picturists(state))
        return Timer(f"sketch-{state.deals}", state.options.timer, True, drawing)
    if state.phase == "study" and state.in_play.recording == "running":
        seconds = min(state.options.timer or RECORDING_SECONDS, RECORDING_SECONDS)
        return Timer(f"record-{state.deals}", seconds, True, tuple(_waiting(state)))
    return None


def _pad_id(played: Round, team: int) -> str:
    return f"{played.number}-{team}"


def _pads(state: State) -> Iterator[Pad]:
    now = state.in_play
    everybody = tuple(role.seat for role in _roles(state))
    is_recording = state.phase == "study" and now.recording == "running"
    for team in () if now.form == "paper" else sorted(now.drawing):
        drawer = _picturist(state, team)
        is_recorded = now.form == "race" and team != state.turn
        viewers = everybody
        if state.phase in ("choose", "study"):
            viewers = (drawer,) if is_recording and is_recorded else ()
        elif now.form == "together" and state.phase == "sketch":
            viewers = (drawer, f"guesser-{team}")
        is_due = is_recording if is_recorded else state.phase == "sketch"
        yield Pad(
            _pad_id(now, team),
            drawer,
            viewers,
            public=bool(viewers),
            open=is_due and team not in now.out,
            half=now.form == "race",
            one_line=state.challenge == "one-line",
            blind=state.challenge == "eyes-closed",
            replay=is_recorded and state.phase == "sketch",
            bench=team - 1,
        )


def _finished_pads(state: State) -> Iterator[Pad]:
    """The last round's, for everybody to see beside the answer."""
    last = state.last_round
    if last is None or last.form == "paper":
        return
    everybody = tuple(role.seat for role in _roles(state))
    for team in sorted(last.drawing):
        drawer, half = _picturist(state, team), last.form == "race"
        yield Pad(
            _pad_id(last, team), drawer, everybody, True, open=False, half=half, bench=team - 1
        )


def _exhibits(state: State) -> tuple[Exhibit, ...]:
    last = state.last_round
    if last is None:
        return ()
    prompt = " + ".join(state.texts(last.prompts))
    shared = len(last.drawing) == 1
    return tuple(
        Exhibit(_pad_id(last, team), prompt, last.won_by == team or (shared and bool(last.won_by)))
        for team in last.drawing
    )


def _outcome(state: State) -> Outcome | None:
    if state.winner is None:
        return None
    winners = (f"guesser-{state.winner}",)
    if state.options.teams == 1:
        squares = state.options.squares
        contest = f"solo-{squares}"
        title = sentence_n("One team on {count} square", "One team on {count} squares", squares)
        if state.options.computer:
            contest = f"computer-{squares}"
            title = sentence_n(
                "With the computer on {count} square",
                "With the computer on {count} squares",
                squares,
            )
        return Outcome(winners, contest, solo_score(state), True, title)
    return Outcome(winners)

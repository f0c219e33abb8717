"""What one seat may see of a game of Doodle."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.game import Strokes
from partygames.core.machine import TABLE
from partygames.games.doodle.hints import hint, main_name
from partygames.games.doodle.scene import pad_id, winners
from partygames.games.doodle.state import Ending, Event, Phase, Prompt, State, TypedGuess


class View(Struct, frozen=True):
    seat: str
    phase: Phase
    turn_id: int
    round: int
    rounds: int
    drawer: str
    next_drawer: str | None
    choices: tuple[Prompt, ...] | None
    prompt: str | None  # With all its names, and its note.
    hint: str | None
    guesses: tuple[TypedGuess, ...]
    guessers: tuple[str, ...]
    solved: tuple[str, ...]
    points: dict[str, int]  # This turn's, which the scores include.
    scores: dict[str, int]
    ending: Ending | None
    answer_shown: bool
    added: tuple[str, ...]  # This seat's own prompts that have yet to be drawn.
    winners: tuple[str, ...] | None
    log: tuple[Event, ...]


def view_for(state: State, seat: str, person: str = "") -> View:
    turn, phase = state.turn, state.phase
    knows = phase == "reveal" or (phase == "sketch" and seat in (turn.drawer, *turn.solved))
    authors = state.goes_by(seat) | {person} if seat != TABLE else set()
    return View(
        seat=seat,
        phase=phase,
        turn_id=state.turn_id,
        round=state.round,
        rounds=state.options.round_count,
        drawer=turn.drawer,
        next_drawer=None if phase == "over" else state.next_drawer,
        choices=turn.choices if phase == "choose" and seat == turn.drawer else None,
        prompt=turn.prompt.text if knows else None,
        hint=hint(state),
        guesses=tuple(_guesses(state, seat, knows)),
        guessers=tuple(state.guessers),
        solved=turn.solved,
        points=turn.points,
        scores=state.scores,
        ending=turn.ending,
        answer_shown=turn.answer_shown,
        added=tuple(each.text for each in state.options.added if each.author in authors),
        winners=winners(state) if phase == "over" else None,
        log=state.log,
    )


def as_json(view: View, strokes: Callable[[str], Strokes]) -> dict[str, Any]:
    return {
        "phase": view.phase,
        "turn_id": view.turn_id,
        "round": view.round,
        "rounds": view.rounds,
        "drawer": view.drawer,
        "choices": [main_name(each.text) for each in view.choices] if view.choices else None,
        "prompt": main_name(view.prompt) if view.prompt else None,
        "hint": view.hint,
        "strokes": strokes(pad_id(view.turn_id)) if view.phase in ("sketch", "reveal") else [],
        "guesses": [
            {"seat": each.seat, "text": each.text, "verdict": each.verdict}
            for each in view.guesses
            if each.text
        ],
        "solved": view.solved,
        "scores": view.scores,
        "winners": view.winners,
    }


def _guesses(state: State, seat: str, knows: bool) -> Iterator[TypedGuess]:
    """One that would give the prompt away comes without its text, or not at all."""
    drawer, at_console = state.turn.drawer, state.attendance.at_console
    for guess in state.turn.guesses:
        is_open = guess.verdict == "wrong" or (guess.verdict == "right" and knows)
        is_for_console = seat == TABLE and (drawer in at_console or guess.seat in at_console)
        if is_open or seat in (drawer, guess.seat):
            yield guess
        elif guess.verdict == "right" or is_for_console:
            yield replace(guess, text="")

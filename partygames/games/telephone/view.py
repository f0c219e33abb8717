"""What one seat may see: before the show, no entry but the one that it works from."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.game import Strokes
from partygames.core.machine import TABLE, WATCHER
from partygames.games.telephone.rules import next_laugher
from partygames.games.telephone.state import Chain, Entry, Phase, State, Task


class View(Struct, frozen=True):
    phase: Phase
    turn_id: int
    step: int  # From 1.
    steps: int
    language: str
    waiting: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    console_turn: str | None = None
    # This seat's work.
    task: Task | None = None
    given: Entry | None = None  # With no name on it.
    pad: str = ""
    draft: str = ""
    suggestion: str | None = None
    # The show.
    chains: tuple[Chain, ...] = ()
    teasing: bool = False
    closing: bool = False
    may_laugh: tuple[str, ...] = ()  # The seats that still may, counting TABLE and WATCHER.


def view_for(state: State, seat: str, person: str) -> View:
    view = View(state.phase, state.turn_id, state.step + 1, len(state.routes), state.deck.language)
    if state.phase != "work":
        laughers = (*state.seats, TABLE, WATCHER)
        return replace(
            view,
            chains=state.shown,
            teasing=state.teasing,
            closing=state.place == len(state.chains[state.chain]),
            may_laugh=tuple(each for each in laughers if next_laugher(state, each, person)),
        )
    view = replace(view, waiting=state.working, done=state.done, console_turn=state.console_turn)
    if seat not in state.seats:
        return view
    given, task = state.given(seat), state.task(seat)
    return replace(
        view,
        task=task,
        given=given and Entry("", given.text, given.pad),
        pad=state.pad(seat) if task == "draw" else "",
        draft=state.drafts.get(seat, ""),
        suggestion=None if given else state.idea(seat),
    )


def as_json(view: View, strokes: Callable[[str], Strokes]) -> dict[str, object]:
    def content(entry: Entry) -> dict[str, object]:
        return {"strokes": strokes(entry.pad)} if entry.pad else {"text": entry.text}

    return {
        "phase": view.phase,
        "turn_id": view.turn_id,
        "step": view.step,
        "steps": view.steps,
        "task": view.task,
        "given": view.given and content(view.given),
        "suggestion": view.suggestion,
        "waiting": view.waiting,
        "chains": [[{"seat": e.seat, **content(e)} for e in chain] for chain in view.chains],
        "laughs": [[len(entry.laughs) for entry in chain] for chain in view.chains],
    }

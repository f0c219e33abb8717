"""Telephone in the table's terms: who sees which pad, whose curtain is due, and the clock."""

from collections.abc import Iterator
from itertools import pairwise

from partygames.core.scene import (
    Cue,
    Exhibit,
    Outcome,
    Pad,
    Role,
    Scene,
    Secret,
    Timer,
    a_seat_each,
)
from partygames.core.sentence import sentence
from partygames.games.telephone.moves import Collect, Unveil
from partygames.games.telephone.rules import steppers
from partygames.games.telephone.state import State

TEASE_SECONDS = 1.5
GRACE_SECONDS = 10  # For the last one at work to come back, after their connection drops.


def scene_of(state: State) -> Scene:
    roles = a_seat_each(len(state.seats), set(state.seats) - set(state.options.people))
    return _work(state, roles) if state.phase == "work" else _show(state, roles)


def _work(state: State, roles: tuple[Role, ...]) -> Scene:
    drawers = [seat for seat in state.seats if state.task(seat) == "draw"]
    readers = {given.pad: (seat,) for seat in state.seats if (given := state.given(seat))}
    pads = [
        Pad(entry.pad, entry.seat, readers.get(entry.pad, ()), open=False)
        for chain in state.chains
        for entry in chain
        if entry.pad
    ]
    pads += [Pad(state.pad(seat), seat, (seat,), open=seat not in state.done) for seat in drawers]
    timer = Timer(
        f"work {state.clock}",
        state.options.timer if drawers else (state.options.timer + 1) // 2,
        waits_for=() if state.present else state.options.people,
        cues=(Cue(state.changed_at + GRACE_SECONDS, Collect()),) if state.is_ready else (),
    )
    summary = sentence("step {number} of {total}", number=state.step + 1, total=len(state.routes))
    secrets = tuple(_secrets(state))
    return Scene(summary, roles, state.working, True, secrets, timer, tuple(pads))


def _secrets(state: State) -> Iterator[Secret]:
    """The console offers the next in turn, and the last to look, who may take Done back."""
    queued = state.at_console if len(state.at_console) > 1 else ()
    others = (seat for seat in state.seats if seat not in queued)
    for seat in dict.fromkeys(filter(None, [state.console_turn, state.looked, *others])):
        # Translators: the object of a verb, as in "Look at your task".
        yield Secret(state.pad(seat), sentence("your task"), (seat,), talk="free")


def _show(state: State, roles: tuple[Role, ...]) -> Scene:
    is_over, shown = state.phase == "over", list(state.shown)
    if state.teasing:
        shown[-1] = state.chains[state.chain][: state.place]
    in_view = {entry.pad for chain in (shown if is_over else shown[-1:]) for entry in chain}
    pads = tuple(
        Pad(e.pad, e.seat, state.seats if e.pad in in_view else (), e.pad in in_view, open=False)
        for chain in state.chains
        for e in chain
        if e.pad
    )
    pairs = (pair for chain in shown for pair in pairwise(chain))
    exhibits = tuple(Exhibit(entry.pad, phrase.text) for phrase, entry in pairs if entry.pad)
    if is_over:
        return Scene(sentence("finished"), roles, pads=pads, exhibits=exhibits, outcome=Outcome(()))
    # Every screen replays a drawing by this clock, so all see the same stroke at the same time.
    cues = (Cue(TEASE_SECONDS, Unveil()),) if state.teasing else ()
    timer = Timer(f"show {state.turn_id} {state.teasing}", 0, cues=cues)
    summary = sentence(
        "showing chain {number} of {total}", number=state.chain + 1, total=len(state.chains)
    )
    return Scene(
        summary, roles, steppers(state), timer=timer, pads=pads, exhibits=exhibits, led_by_host=True
    )

"""The rules of Telephone."""

from functools import partial

from msgspec.structs import replace

from partygames.core.machine import (
    HOST,
    ONLY_TABLE,
    TABLE,
    WATCHER,
    Attendance,
    Machine,
    Move,
    Refusal,
    Rule,
    Timeout,
    Who,
)
from partygames.core.text import one_line
from partygames.core.translation import marked, tr, tr_n
from partygames.games.telephone import moves
from partygames.games.telephone.state import TEXT_LIMIT, Entry, State, Task


def draft(state: State, seat: str, move: moves.Draft) -> State:
    """One that arrives after its phrase was handed in changes nothing."""
    if seat in (TABLE, *state.done):
        return state
    return replace(state, drafts=state.drafts | {seat: one_line(move.text, TEXT_LIMIT)})


def suggest(state: State, seat: str, _move: Move) -> State | Refusal:
    if seat == TABLE:
        return _no_entry()
    first, *rest = state.ideas[seat]
    return replace(state, ideas=state.ideas | {seat: (*rest, first)})


def write(state: State, seat: str, move: moves.Write) -> State | Refusal:
    text = one_line(move.text, len(move.text))
    if seat == TABLE:
        return _no_entry()
    if not text:
        return Refusal(tr("Write something first."))
    if len(text) > TEXT_LIMIT:
        return Refusal(
            tr_n(
                "That has {count} character, and the most is {most}.",
                "That has {count} characters, and the most is {most}.",
                len(text),
                most=TEXT_LIMIT,
            )
        )
    return _finish(replace(state, drafts=state.drafts | {seat: text}), seat, move.inked)


def done(state: State, seat: str, move: moves.Done) -> State | Refusal:
    if seat == TABLE:
        return _no_entry()
    if state.pad(seat) not in move.inked:
        return Refusal(tr("Draw something first."))
    return _finish(state, seat, move.inked)


def reopen(state: State, seat: str, _move: Move) -> State | Refusal:
    if seat == TABLE:
        return _no_entry()
    return replace(state, done=tuple(each for each in state.done if each != seat))


def begin(state: State, _seat: str, _move: Move) -> State:
    return replace(_with_new_clock(state), looked=state.console_turn or "")


def time_up(state: State, _seat: str, move: Timeout) -> State:
    """While others queue at the console, it is up only for the one whose turn it is."""
    turn, *queue = [seat for seat in state.at_console if seat not in state.done] or [""]
    if queue:
        return replace(_finish(state, turn, move.inked), looked="")
    return _end_step(state, move.inked)


def collect(state: State, _seat: str, move: moves.Collect) -> State:
    return _end_step(state, move.inked)


def attend(state: State, _seat: str, move: Attendance) -> State:
    changed_at = state.changed_at if move.away == state.away else move.elapsed
    return replace(state, away=move.away, at_console=move.at_console, changed_at=changed_at)


def unveil(state: State, _seat: str, _move: Move) -> State:
    return replace(state, teasing=False)


def step_on(state: State, _seat: str, _move: Move) -> State:
    state = replace(state, turn_id=state.turn_id + 1, teasing=True)
    if state.place < len(state.chains[state.chain]):
        return replace(state, place=state.place + 1)
    if state.chain + 1 < len(state.chains):
        return replace(state, chain=state.chain + 1, place=0)
    return replace(state, phase="over", teasing=False)


def laugh(state: State, seat: str, move: moves.Laugh) -> State | Refusal:
    entry, laugher = state.on_show, next_laugher(state, seat, move.by)
    if laugher is None:
        is_own = seat == entry.seat
        return Refusal(
            tr("That entry is your own.") if is_own else tr("You have laughed at that one.")
        )
    laughed = replace(entry, laughs=(*entry.laughs, laugher))
    chains = (tuple(laughed if e is entry else e for e in chain) for chain in state.chains)
    return replace(state, chains=tuple(chains))


def next_laugher(state: State, seat: str, person: str) -> str | None:
    """Whose laugh this would be, if one is left. The console has one for each person at it."""
    own = {TABLE: state.at_console or (TABLE,), WATCHER: (f"{WATCHER} {person}",)}
    spent = (state.on_show.seat, *state.on_show.laughs)
    return next((each for each in own.get(seat, (seat,)) if each not in spent), None)


def steppers(state: State) -> tuple[str, ...]:
    """The chain's author, or anybody in the place of one who is away or a computer."""
    author = state.seats[state.chain]
    return (author,) if author in state.present else state.options.people


def _no_entry() -> Refusal:
    return Refusal(tr("Only a player has an entry to work on."), "seat")


def _finish(state: State, seat: str, inked: tuple[str, ...]) -> State:
    after = replace(state, done=(*state.done, seat))
    if after.is_ready:
        return _end_step(after, inked)
    return after if after.console_turn in (None, state.console_turn) else _with_new_clock(after)


def _with_new_clock(state: State) -> State:
    return replace(state, clock=state.clock + 1, changed_at=0.0)


def _end_step(state: State, inked: tuple[str, ...]) -> State:
    chains = list(state.chains)
    for seat, chain in state.routes[state.step].items():
        if state.pad(seat) in inked:
            chains[chain] += (Entry(seat, pad=state.pad(seat)),)
        elif text := state.drafts.get(seat):
            chains[chain] += (Entry(seat, text),)
        elif state.step == 0:
            chains[chain] += (Entry(seat, state.idea(seat), dealt=True),)
    state = replace(state, chains=tuple(chains), drafts={}, done=(), looked="")
    state = replace(_with_new_clock(state), turn_id=state.turn_id + 1)
    is_last = state.step + 1 == len(state.routes)
    return replace(state, phase="show") if is_last else replace(state, step=state.step + 1)


def _at_work(task: Task, state: State) -> list[str]:
    return [seat for seat in state.seats if seat not in state.done and state.task(seat) == task]


def _past_the_start(state: State) -> str | None:
    return tr("Only a first phrase is suggested.") if state.step else None


def _nobody_to_begin(state: State) -> str | None:
    return (
        tr("No turn at the console is due.") if state.console_turn in (None, state.looked) else None
    )


def _writers(state: State) -> list[str]:
    return [seat for seat in state.seats if state.task(seat) == "write"]


WRITER: Who[State] = Who(
    marked("Only somebody who is writing may do that."), partial(_at_work, "write")
)
DRAWER: Who[State] = Who(
    marked("Only somebody who is drawing may do that."), partial(_at_work, "draw")
)
ANY_WRITER = Who(marked("Only somebody who is writing may do that."), _writers)
FINISHED: Who[State] = Who(
    marked("Only somebody who is done may do that."), lambda state: state.done
)
AT_CONSOLE: Who[State] = Who(
    marked("Only the next at the console may do that."), lambda s: [s.console_turn or TABLE]
)
THE_HOST: Who[State] = Who(marked("Only the host may do that."), lambda _: [HOST])
STEPPER: Who[State] = Who(
    marked("Only the chain's author or the host may do that."), lambda s: [*steppers(s), HOST]
)
ANYBODY: Who[State] = Who(
    marked("Only somebody at the table may do that."), lambda state: [*state.seats, WATCHER]
)

# Nothing can be undone: every step that ends shows somebody an entry.
_rule = partial(Rule, undoable=False)
_at_once = partial(_rule, concurrent=True)
_automatic = partial(_rule, automatic=True)
_WORK, _SHOW = ("work",), ("show",)

MACHINE: Machine[State] = Machine(
    {
        "work": marked("Not now: everybody is writing or drawing."),
        "show": marked("Not now: the show is on."),
        "over": marked("Not now: the game is over."),
    },
    [
        _at_once("work", moves.Write, WRITER, write, _WORK + _SHOW, hides_secret=True),
        _at_once("work", moves.Done, DRAWER, done, _WORK + _SHOW, hides_secret=True),
        _at_once("work", moves.Reopen, FINISHED, reopen, _WORK),
        _at_once("work", moves.Draft, ANY_WRITER, draft, _WORK, draft=True),
        _at_once("work", moves.Suggest, WRITER, suggest, _WORK, _past_the_start),
        _at_once("work", moves.Begin, AT_CONSOLE, begin, _WORK, _nobody_to_begin),
        _rule("work", Timeout, THE_HOST, time_up, _WORK + _SHOW),
        _automatic("work", moves.Collect, ONLY_TABLE, collect, _WORK + _SHOW),
        _automatic("work", Attendance, ONLY_TABLE, attend, _WORK),
        _rule("show", moves.Next, STEPPER, step_on, ("show", "over")),
        _at_once("show", moves.Laugh, ANYBODY, laugh, _SHOW),
        _automatic("show", moves.Unveil, ONLY_TABLE, unveil, _SHOW),
        _automatic("show", Attendance, ONLY_TABLE, attend, _SHOW),
    ],
)

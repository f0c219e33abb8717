"""Each move's effect, and the transition table."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from partygames.core.machine import (
    ONLY_TABLE,
    TABLE,
    Attendance,
    Join,
    Machine,
    Move,
    Refusal,
    Rule,
    Timeout,
    Who,
)
from partygames.core.scene import MOST_SEATS, PLAYER_SEATS
from partygames.core.text import as_typed, has_control, letters
from partygames.core.translation import marked, tr, tr_n
from partygames.games.doodle import moves
from partygames.games.doodle.deal import deal_turn
from partygames.games.doodle.state import (
    LONGEST_PROMPT,
    MOST_ADDED,
    PROMPTS_EACH,
    USUAL_SECONDS,
    Absence,
    Ending,
    Event,
    OwnPrompt,
    State,
    TypedGuess,
)
from partygames.games.drawing.computer_guesses import Shrug
from partygames.games.drawing.guesses import Verdict, judge_line, unfit_guess

GUESSES_KEPT = 20  # Of each person's.
SKIP_SECONDS = 10
RIGHT_POINTS, SPEED_POINTS, FIRST_POINTS = 100, 300, 100
DRAWERS_FIRST, DRAWERS_FURTHER, DRAWERS_MOST = 150, 50, 400


def choose(state: State, _seat: str, move: moves.Choose | Timeout) -> State | Refusal:
    index, choices = move.index if isinstance(move, moves.Choose) else 0, state.turn.choices
    if index not in range(len(choices)):
        return Refusal(tr("The index of a prompt is from 0 to {last}.", last=len(choices) - 1))
    return replace(_amend(state, chosen=index, absence=None), phase="sketch")


def type_guess(state: State, seat: str, move: moves.Guess) -> State | Refusal:
    player = move.player or seat
    if player == TABLE:
        # Translators: keep `player`, which is the name of a field.
        return Refusal(tr("Say whose guess it is: give a seat as `player`."))
    if seat not in (TABLE, player):
        return Refusal(tr("You can guess only for yourself."), "seat")
    if refusal := _cannot_guess(state, player) or unfit_guess(move.text):
        return refusal
    if state.turn.answer_shown:
        return Refusal(tr("The answer has been shown, so the drawer says who got it."))
    text = as_typed(move.text)
    verdict = verdict_on(state, text)
    state = _named(state, seat, move.by)
    state = _note(state, player, text, verdict, move.at)
    return _credit(state, player, move.at, move.seconds) if verdict == "right" else state


def verdict_on(state: State, text: str) -> Verdict:
    return judge_line(text, state.turn.prompt.text, state.options.precision, state.deck)


def shrug(state: State, seat: str, move: Shrug) -> State:
    return _note(state, seat, "", "wrong", move.at)


def award(state: State, _seat: str, move: moves.Guessed) -> State | Refusal:
    """A near miss scores from when it was typed. A shout ends the turn, since all have heard it."""
    if refusal := _cannot_guess(state, move.player):
        return refusal
    near = [g.at for g in state.turn.guesses if (g.seat, g.verdict) == (move.player, "close")]
    state = _credit(state, move.player, near[-1] if near else move.at, move.seconds)
    return state if near or state.phase == "reveal" else _end(state, "guessed")


def end_turn(ending: Ending, state: State, _seat: str, _move: Move) -> State:
    return _end(state, ending)


def next_turn(state: State, _seat: str, _move: Move) -> State:
    if state.phase == "choose":
        state = _log(state, Event("skipped", state.turn.drawer))
    drawer, state = state.next_drawer, replace(state, turn_id=state.turn_id + 1)
    if drawer is None:
        return replace(state, phase="over")
    return deal_turn(replace(state, round=state.round + (drawer == state.order[0])), drawer)


def add_prompt(state: State, seat: str, move: moves.AddPrompt) -> State | Refusal:
    """It never says that a prompt is there already, which would give somebody else's away."""
    text, added = as_typed(move.text), state.options.added
    if seat == TABLE:
        return Refusal(tr("Add a prompt from a seat of your own."), "seat")
    if len(text) > LONGEST_PROMPT:
        return Refusal(
            tr_n(
                "A prompt has at most {count} character.",
                "A prompt has at most {count} characters.",
                LONGEST_PROMPT,
            )
        )
    if has_control(text) or not letters(text):
        return Refusal(tr("A prompt needs a letter or a digit, and no control character."))
    state = _named(state, seat, move.by)
    own = [each for each in added if each.author in state.goes_by(seat)]
    if len(own) >= PROMPTS_EACH or len(added) >= MOST_ADDED:
        return Refusal(
            tr_n(
                "You can have {count} prompt waiting. Add more once one is drawn.",
                "You can have {count} prompts waiting. Add more once one is drawn.",
                PROMPTS_EACH,
            )
        )
    if any(letters(each.text) == letters(text) for each in own):
        return Refusal(tr("You have added that one already."))
    prompt = OwnPrompt(text, state.names.get(seat, seat))
    return replace(state, options=replace(state.options, added=(*added, prompt)))


def give_hint(state: State, _seat: str, _move: moves.Hint) -> State:
    return _amend(state, hints=state.turn.hints + 1)


def miss_drawer(state: State, _seat: str, move: moves.MissDrawer) -> State:
    """A picture that is begun can still be guessed."""
    wait = USUAL_SECONDS if move.has_drawn else SKIP_SECONDS
    return _amend(state, absence=Absence(move.at + wait, move.has_drawn))


def join(state: State, _seat: str, _move: Join) -> State | Refusal:
    if len(state.scores) == MOST_SEATS:
        return Refusal(tr("Every seat is taken."))
    seat = PLAYER_SEATS[len(state.scores)]
    return replace(state, order=(*state.order, seat), scores=state.scores | {seat: 0})


def attend(state: State, _seat: str, move: Attendance) -> State:
    state = replace(state, attendance=move)
    if state.turn.drawer not in move.cut_off:
        state = _amend(state, absence=None)
    return _end_if_all_have_it(state) if state.phase == "sketch" else state


def _cannot_guess(state: State, player: str) -> Refusal | None:
    if player not in state.scores:
        first, last = PLAYER_SEATS[0], PLAYER_SEATS[len(state.scores) - 1]
        # Translators: keep `player`, which is the name of a field.
        return Refusal(tr("`player` is a seat, from {first} to {last}.", first=first, last=last))
    return (
        None if player in state.guessers else Refusal(tr("That player knows the prompt already."))
    )


def _note(state: State, seat: str, text: str, verdict: Verdict, at: float) -> State:
    """All of the computer's are kept, since they are its memory."""
    guesses = state.turn.guesses
    own = [each for each in guesses if each.seat == seat]
    is_full = len(own) >= GUESSES_KEPT and seat in state.people
    new = TypedGuess(guesses[-1].number + 1 if guesses else 0, seat, text, verdict, at)
    kept = (each for each in guesses if not (is_full and each is own[0]))
    return _amend(state, guesses=(*kept, new))


def _credit(state: State, seat: str, at: float, seconds: int) -> State:
    """Whoever guesses a prompt of their own earns nothing, for themselves or for the drawer."""
    turn, seconds = state.turn, seconds or USUAL_SECONDS
    earlier = sum(turn.points[each] > 0 for each in turn.solved)
    gains = {seat: 0}
    if state.goes_by(seat).isdisjoint(each.author for each in _own_in_play(state)):
        speed = round(SPEED_POINTS * max(0, 1 - at / seconds))
        gains[seat] = RIGHT_POINTS + speed + (0 if earlier else FIRST_POINTS)
        earned = min(DRAWERS_FIRST + DRAWERS_FURTHER * earlier, DRAWERS_MOST)
        gains[turn.drawer] = earned - turn.points.get(turn.drawer, 0)
    scores = {each: score + gains.get(each, 0) for each, score in state.scores.items()}
    points = turn.points | {each: turn.points.get(each, 0) + gain for each, gain in gains.items()}
    state = _amend(replace(state, scores=scores), solved=(*turn.solved, seat), points=points)
    return _end_if_all_have_it(
        _log(state, Event("solved", seat, gains[seat], seconds=round(at, 1)))
    )


def _end_if_all_have_it(state: State) -> State:
    is_done = state.turn.solved and set(state.guessers) <= set(state.attendance.away)
    return _end(state, "guessed") if is_done else state


def _end(state: State, ending: Ending) -> State:
    turn = state.turn
    event = Event("drawn", turn.drawer, turn.points.get(turn.drawer, 0), turn.prompt.text)
    left = tuple(each for each in state.options.added if each not in _own_in_play(state))
    state = _amend(_log(state, event), ending=ending)
    return replace(state, phase="reveal", options=replace(state.options, added=left))


def _own_in_play(state: State) -> list[OwnPrompt]:
    """Several people may have added the same one."""
    prompt, added = state.turn.prompt, state.options.added
    return [
        own for own in added if prompt.index is None and letters(own.text) == letters(prompt.text)
    ]


def _named(state: State, seat: str, name: str) -> State:
    """A prompt stays its author's when they change their name."""
    old = state.names.get(seat)
    if not name or seat == TABLE or name == old:
        return state
    added = (replace(o, author=name) if o.author == old else o for o in state.options.added)
    options = replace(state.options, added=tuple(added))
    return replace(state, options=options, names=state.names | {seat: name})


def _amend(state: State, **changes: object) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def _log(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def _no_own_prompts(state: State) -> str | None:
    return None if state.options.own_prompts else tr("Players' own prompts are off in this game.")


DRAWER = Who[State](marked("Only the drawer may do that."), lambda state: [state.turn.drawer])
GUESSER = Who[State](
    marked("Only somebody who has yet to guess it may do that."), lambda state: state.guessers
)
PLAYER = Who[State](marked("Only a player may do that."), lambda state: state.scores)

PHASES = {
    "choose": marked("Not now: the drawer is choosing a prompt."),
    "sketch": marked("Not now: the drawing is under way."),
    "reveal": marked("Not now: the answer is being shown."),
    "over": marked("Not now: the game is over."),
}
_NEXT, _MAY_END = ("choose", "over"), ("sketch", "reveal")
_FINAL: dict[str, Any] = {"undoable": False}
_AT_ONCE: dict[str, Any] = _FINAL | {"concurrent": True}
_BY_ITSELF: dict[str, Any] = _AT_ONCE | {"automatic": True}


def _until_the_end(phase: str) -> list[Rule[State]]:
    return [
        Rule(phase, moves.AddPrompt, PLAYER, add_prompt, (), _no_own_prompts, **_AT_ONCE),
        Rule(phase, Join, ONLY_TABLE, join, (), **_BY_ITSELF),
        Rule(
            phase, Attendance, ONLY_TABLE, attend, ("reveal",) * (phase == "sketch"), **_BY_ITSELF
        ),
    ]


MACHINE = Machine[State](
    PHASES,
    [
        Rule("choose", moves.Choose, DRAWER, choose, ("sketch",), hides_secret=True, **_FINAL),
        Rule("choose", Timeout, ONLY_TABLE, choose, ("sketch",), **_FINAL),
        Rule("choose", moves.MissDrawer, ONLY_TABLE, miss_drawer, (), **_BY_ITSELF),
        Rule("choose", moves.SkipDrawer, ONLY_TABLE, next_turn, _NEXT, **_BY_ITSELF),
        Rule("sketch", moves.Guess, GUESSER, type_guess, _MAY_END, **_AT_ONCE),
        Rule("sketch", Shrug, GUESSER, shrug, (), **_BY_ITSELF),
        Rule("sketch", moves.Guessed, DRAWER, award, _MAY_END, concurrent=True),
        Rule("sketch", moves.GiveUp, DRAWER, partial(end_turn, "gave-up"), ("reveal",)),
        Rule("sketch", Timeout, ONLY_TABLE, partial(end_turn, "time"), ("reveal",)),
        Rule("sketch", moves.Hint, ONLY_TABLE, give_hint, (), **_BY_ITSELF),
        Rule("sketch", moves.MissDrawer, ONLY_TABLE, miss_drawer, (), **_BY_ITSELF),
        Rule(
            "sketch",
            moves.SkipDrawer,
            ONLY_TABLE,
            partial(end_turn, "away"),
            ("reveal",),
            **_BY_ITSELF,
        ),
        Rule("reveal", moves.Next, PLAYER, next_turn, _NEXT, **_FINAL),
        *(rule for phase in ("choose", "sketch", "reveal") for rule in _until_the_end(phase)),
    ],
)

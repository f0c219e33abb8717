"""Each move's effect, and the transition table."""

from collections.abc import Collection

from msgspec.structs import replace

from partygames.core import chance
from partygames.core.machine import ONLY_TABLE, TABLE, Machine, Refusal, Rule, Timeout, Who
from partygames.core.text import one_line, without_direction_marks
from partygames.core.translation import marked, tr
from partygames.games.drawing.computer_guesses import Shrug
from partygames.games.drawing.guesses import Verdict, judge_line, unfit_guess
from partygames.games.pictionary import seats
from partygames.games.pictionary.deal import deal_round, roll_challenge
from partygames.games.pictionary.moves import (
    Deal,
    Forfeit,
    GiveUp,
    Guess,
    Guessed,
    Next,
    Record,
    Redeal,
    RollDie,
    Second,
    Start,
)
from partygames.games.pictionary.state import CATEGORIES, Event, Roll, State, TypedGuess

GUESSES_KEPT = 30
_BEST_FIRST: tuple[Verdict, ...] = ("right", "close", "wrong")


def take_card(state: State, _seat: str, move: Deal) -> State:
    return deal_round(state, move.fun, move.own_pads)


def deal_again(state: State, _seat: str, move: Redeal) -> State:
    return deal_round(_log(state, Event("redeal", state.turn)), state.in_play.fun, move.own_pads)


def pick_second(state: State, _seat: str, move: Second) -> State | Refusal:
    if move.category == state.category:
        return Refusal(tr("That is the square's own prompt. Pick another for the second image."))
    second = state.in_play.card[CATEGORIES.index(move.category)]
    return replace(_amend(state, prompts=(*state.in_play.prompts, second)), phase="study")


def record(state: State, _seat: str, _move: Record | Timeout) -> State:
    return _amend(state, recording="running" if state.in_play.recording == "due" else "done")


def start_clock(state: State, _seat: str, _move: Start) -> State:
    return replace(state, phase="sketch")


def run_out_of_time(state: State, _seat: str, _move: Timeout) -> State:
    return replace(state, phase="buzzer")


def award(state: State, seat: str, move: Guessed) -> State | Refusal:
    team = _team_meant(state, seat, move.team, judges=len(state.in_play.drawing) == 1)
    if isinstance(team, Refusal):
        return team
    every = range(len(state.in_play.prompts))
    if move.prompt is not None and move.prompt not in every:
        return Refusal(tr("This round has no such prompt."))
    if (team, move.prompt) in state.in_play.found:
        return Refusal(tr("That team has already guessed that one."))
    return _credit(state, team, every if move.prompt is None else [move.prompt])


def type_guess(state: State, seat: str, move: Guess) -> State | Refusal:
    team = _team_meant(state, seat, move.team, judges=False)
    if isinstance(team, Refusal):
        return team
    move = replace(move, text=without_direction_marks(move.text))
    if refusal := unfit_guess(move.text):
        return refusal
    if state.in_play.answer_shown and seat != TABLE:
        return Refusal(tr("The answer has been shown, so the picturist says who got it."))
    verdicts = verdicts_on(state, move.text)
    right = [at for at, verdict in enumerate(verdicts) if verdict == "right"]
    verdict = min(verdicts, key=_BEST_FIRST.index)
    typed = TypedGuess(
        team, " ".join(move.text.split()), verdict, seat, one_line(move.by, 40), move.at
    )
    state = _note(state, typed)
    new = [at for at in right if (team, at) not in state.in_play.found]
    return _credit(state, team, new[:1])


def shrug(state: State, seat: str, move: Shrug) -> State:
    return _note(state, TypedGuess(seats.team_of(seat), "", "wrong", seat, "Computer", move.at))


def verdicts_on(state: State, text: str) -> list[Verdict]:
    """For each prompt in play."""
    now = state.in_play
    prompts = state.texts(now.card if state.phase == "choose" else now.prompts)
    return [judge_line(text, each, state.options.precision, state.deck) for each in prompts]


def drop_out(state: State, seat: str, move: Forfeit | GiveUp) -> State | Refusal:
    team = _team_meant(state, seat, move.team, judges=state.options.one_picturist)
    if isinstance(team, Refusal):
        return team
    event = Event("forfeit" if isinstance(move, Forfeit) else "gave-up", team)
    state = _amend(_log(state, event), out=(*state.in_play.out, team))
    if not seats.drawing_picturists(state):
        return pass_turn(state, seat, Next())
    if state.in_play.recording and team != state.turn:
        return _amend(state, recording="done")
    return state


def pass_turn(state: State, _seat: str, _move: Next) -> State:
    return _next_card(_end_round(state, None), state.turn % state.options.teams + 1)


def roll_die(state: State, _seat: str, _move: RollDie) -> State:
    roll = Roll(1 + chance.below(6, state.seed, "die", state.rolls), state.bonus)
    positions = list(state.positions)
    positions[state.turn - 1] = min(positions[state.turn - 1] + roll.die + roll.bonus, state.finish)
    state = _log(state, Event("roll", state.turn, roll=roll))
    state = replace(state, positions=tuple(positions), last_roll=roll, rolls=state.rolls + 1)
    return _next_card(state, state.turn)


def _team_meant(state: State, seat: str, named: int | None, judges: bool) -> int | Refusal:
    """The team that a move is about. A seat speaks for its own, unless it `judges` for all."""
    teams = state.in_play.teams
    speaks_for_all = seat == TABLE or (judges and state.options.one_picturist)
    if named is None and speaks_for_all and len(teams) > 1:
        return Refusal(tr("Say which team: this is an ALL PLAY."))
    team = named
    if team is None:
        team = teams[0] if speaks_for_all else seats.team_of(seat)
    if team not in state.teams:
        return Refusal(tr("There is no team {number}.", number=team))
    if seat != TABLE and not judges and team != seats.team_of(seat):
        return Refusal(tr("You can speak only for your own team."), "seat")
    if team not in teams:
        return Refusal(tr("That team is not in this round: it is not an ALL PLAY."))
    if team in state.in_play.out:
        return Refusal(tr("That team is out of this round."))
    return team


def _note(state: State, guess: TypedGuess) -> State:
    """All of the computer's are kept, since they are its memory."""
    guesses = (*state.in_play.guesses, guess)
    older = (each for each in guesses[:-GUESSES_KEPT] if each.seat in state.options.computer)
    return _amend(state, guesses=(*older, *guesses[-GUESSES_KEPT:]))


def _credit(state: State, team: int, prompts: Collection[int]) -> State:
    found = {*state.in_play.found, *((team, at) for at in prompts)}
    state = _amend(state, found=tuple(sorted(found)))
    if sum(finder == team for finder, _ in found) < len(state.in_play.prompts):
        return state
    may_win = team == state.turn or not state.options.own_turn
    state = replace(_end_round(state, team), turn=team)
    if may_win and state.positions[team - 1] == state.finish:
        return replace(state, phase="over", winner=team)
    return replace(state, phase="roll")


def _end_round(state: State, won_by: int | None) -> State:
    ended = replace(state.in_play, won_by=won_by)
    answer = state.texts(ended.prompts)
    event = Event("guessed", won_by, answer) if won_by else Event("missed", state.turn, answer)
    sketches = tuple(n + (team in ended.drawing) for team, n in enumerate(state.sketches, 1))
    state = replace(_log(state, event), round=None, last_round=ended, sketches=sketches)
    return replace(state, cards_played=state.cards_played + 1)


def _next_card(state: State, team: int) -> State:
    return roll_challenge(replace(state, phase="ready", turn=team, turn_id=state.turn_id + 1))


def _amend(state: State, **changes: object) -> State:
    return replace(state, round=replace(state.in_play, **changes))


def _log(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def _cannot_start(state: State) -> str | None:
    waiting = state.in_play.recording in ("due", "running")
    return tr("In a race, the other team's picturist records a sketch first.") if waiting else None


def _cannot_record(state: State) -> str | None:
    return None if _cannot_start(state) else tr("There is nothing to record.")


def _no_clock(state: State) -> str | None:
    return None if state.in_play.recording == "running" else tr("The clock has not started.")


HOLDER = Who[State](
    marked("Only the picturist whose turn it is may do that."), seats.holders_picturist
)
DRAWING = Who[State](
    marked("Only a picturist of this round may do that."), seats.drawing_picturists
)
GUESSER = Who[State](marked("Only a guesser in this round may do that."), seats.guessers)
ROLLER = Who[State](marked("Only the team that guessed may do that."), seats.holders_team)

PHASES = {
    "ready": marked("Not now: the picturist has yet to take a card."),
    "choose": marked("Not now: the picturist is picking the second image."),
    "study": marked("Not now: the clock has not started."),
    "sketch": marked("Not now: the sketch is under way."),
    "buzzer": marked("Not now: time is up."),
    "roll": marked("Not now: the die has yet to be rolled."),
    "over": marked("Not now: the game is over."),
}
_DEALT = ("choose", "study")

MACHINE = Machine[State](
    PHASES,
    [
        Rule("ready", Deal, HOLDER, take_card, _DEALT, undoable=False),
        Rule("choose", Second, HOLDER, pick_second, ("study",)),
        Rule("study", Start, HOLDER, start_clock, ("sketch",), _cannot_start, hides_secret=True),
        Rule("study", Redeal, HOLDER, deal_again, _DEALT, undoable=False),
        Rule("study", Record, DRAWING, record, ("study",), _cannot_record, hides_secret=True),
        Rule("study", Timeout, ONLY_TABLE, record, ("study",), _no_clock),
        Rule("study", Forfeit, DRAWING, drop_out, ("study", "ready")),
        Rule("sketch", Guessed, DRAWING, award, ("sketch", "roll", "over")),
        Rule("sketch", Guess, GUESSER, type_guess, ("sketch", "roll", "over"), concurrent=True),
        Rule("sketch", Shrug, GUESSER, shrug, (), automatic=True, concurrent=True),
        Rule("sketch", Forfeit, DRAWING, drop_out, ("sketch", "ready")),
        Rule("sketch", GiveUp, DRAWING, drop_out, ("sketch", "ready")),
        Rule("sketch", Timeout, ONLY_TABLE, run_out_of_time, ("buzzer",)),
        Rule("buzzer", Guessed, DRAWING, award, ("buzzer", "roll", "over")),
        Rule("buzzer", Next, HOLDER, pass_turn, ("ready",)),
        Rule("roll", RollDie, ROLLER, roll_die, ("ready",)),
    ],
)

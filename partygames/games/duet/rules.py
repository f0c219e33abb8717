"""Each move's effect, and the transition table."""

from msgspec.structs import replace

from partygames.core.machine import ONLY_TABLE, Machine, Refusal, Rule, Timeout, Who
from partygames.core.translation import (
    marked,
    tr,
)
from partygames.games.duet.deal import deal_key
from partygames.games.duet.moves import Clue, Foul, Guess, Pass, Rekey, Stumped, Swap, Unsure
from partygames.games.duet.state import (
    SIDES,
    Ending,
    Event,
    EventKind,
    Phase,
    Side,
    State,
    other,
    side_of,
)
from partygames.games.wordgrid import cards, giving


def give_clue(state: State, seat: str, move: Clue) -> State | Refusal:
    giver = _maker(seat, move.side, state.givers)
    if isinstance(giver, Refusal):
        return giver
    to_computer = other(giver) in state.options.computer
    given = giving.accept(move, state.showing, state.options, state.deck, to_computer)
    if isinstance(given, Refusal):
        return given
    state = _log(state, Event("clue", giver, given.clue, meant=given.meant))
    return replace(state, phase="guess", giver=giver, clue=given.clue, any_clue=True)


def swap_word(state: State, seat: str, move: Swap) -> State | Refusal:
    swapped = cards.swap(state, move.word)
    if isinstance(swapped, Refusal):
        return swapped
    state = _log(state, Event("swap", side_of(seat), word=swapped.word, new_word=swapped.new_word))
    return replace(state, grid=swapped.grid, swapped_out=swapped.swapped_out)


def deal_new_key(state: State, seat: str, _move: Rekey) -> State:
    state = replace(
        _log(state, Event("rekey", side_of(seat))),
        key=deal_key(state.seed, state.rekeys + 1),
        rekeys=state.rekeys + 1,
        turns_left=state.options.turns,
        mistakes_left=state.options.mistakes_allowed,
        any_clue=False,
    )
    return _begin(state, None, "clue")


def guess(state: State, seat: str, move: Guess) -> State | Refusal:
    if len(state.guessers) > 1 and not (side_of(seat) or move.side):
        # Only a script can leave it out, so this is in the terms of JSON lines.
        return Refusal("In sudden death, say which `side` guesses: side-a or side-b.")
    guesser = _maker(seat, move.side, state.guessers)
    if isinstance(guesser, Refusal):
        return guesser
    place = cards.find(state, move.word)
    if isinstance(place, Refusal):
        return place
    word = state.words[place]
    if (place, guesser) in state.marks:
        return Refusal(
            tr("{word} was a bystander when this side guessed it before.", word=word.upper())
        )
    event = Event("guess", guesser, word=word, identity=state.key[other(guesser)][place])
    if event.identity == "assassin":
        return _end(_log(state, event), "assassin")
    if event.identity == "bystander":
        return _meet_bystander(replace(state, marks=(*state.marks, (place, guesser))), event)
    return _find_agent(replace(_log(state, event), found=(*state.found, place)))


def stop_guessing(state: State, _seat: str, _move: Pass) -> State:
    return _end_turn(_log(state, Event("pass", state.guessers[0])))


def run_out_of_time(state: State, _seat: str, _move: Timeout) -> State:
    late = state.guessers[0] if state.phase == "guess" else state.giver
    return _end_turn(_log(state, Event("timeout", late)))


def call_foul(state: State, _seat: str, _move: Foul) -> State:
    state = _log(state, Event("foul", state.giver))
    return _spend(state, 1) if state.turns_left > 1 else _end_turn(state)


def hand_back(state: State, _seat: str, move: Stumped | Unsure) -> State:
    kind: EventKind = "stumped" if isinstance(move, Stumped) else "unsure"
    return _begin(_log(state, Event(kind, state.guessers[0], state.clue)), state.giver, "clue")


def _maker(seat: str, named: Side | None, able: tuple[Side, ...]) -> Side | Refusal:
    """The side that makes a move: the seat's own, or the one that the table speaks for."""
    side = side_of(seat) or named or able[0]
    if named not in (None, side):
        return Refusal(tr("Only the table may move for the other side."), "seat")
    if side not in able:
        return Refusal(tr("That move is not for {side} to make now.", side=side), "seat")
    return side


def _find_agent(state: State) -> State:
    if not state.agents_left:
        return _end(state, "agents")
    if state.giver is None:
        return _log_all_found(state)
    if not state.shows_agents(state.giver):
        return _end_turn(state)
    return replace(state, guesses_made=state.guesses_made + 1)


def _meet_bystander(state: State, event: Event) -> State:
    if state.phase == "sudden-death":
        return _end(_log(state, event), "sudden-death")
    cost = 1 if state.mistakes_left else min(2, state.turns_left)
    state = replace(state, mistakes_left=max(0, state.mistakes_left - 1))
    return _end_turn(_log(state, replace(event, cost=cost)), cost)


def _spend(state: State, turns: int) -> State:
    left = state.turns_left - turns
    return replace(state, turns_left=left, mistakes_left=min(state.mistakes_left, left))


def _end_turn(state: State, cost: int = 1) -> State:
    state = _log_all_found(_spend(state, cost))
    if not state.turns_left:
        return _begin(_log(state, Event("sudden-death")), None, "sudden-death")
    if state.giver and state.shows_agents(other(state.giver)):
        return _begin(state, other(state.giver), "clue")
    return _begin(state, state.giver, "clue")


def _log_all_found(state: State) -> State:
    """Only once it decides who moves, since until then it is a secret of that side's key."""
    for side in SIDES:
        event = Event("all-found", side)
        if not state.shows_agents(side) and event not in state.log:
            state = _log(state, event)
    return state


def _log(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def _begin(state: State, giver: Side | None, phase: Phase) -> State:
    turn_id = state.turn_id + 1
    return replace(state, giver=giver, phase=phase, clue=None, guesses_made=0, turn_id=turn_id)


def _end(state: State, ending: Ending) -> State:
    return replace(state, phase="over", ending=ending, giver=None, clue=None, guesses_made=0)


def _cannot_rekey(state: State) -> str | None:
    any_guess = state.found or state.marks
    return tr("A new key can be dealt only before the first guess.") if any_guess else None


def _cannot_pass(state: State) -> str | None:
    return None if state.guesses_made else tr("A clue needs at least one guess.")


def _cannot_hand_back(state: State) -> str | None:
    return tr("The guessing has begun.") if state.guesses_made else None


GIVER = Who[State](marked("Only the side whose clue it is may do that."), lambda s: s.givers)
GUESSER = Who[State](
    marked("Only the side that was given the clue may do that."), lambda s: s.guessers
)
SEEKER = Who[State](
    marked("Only a side that still has agents to find may do that."), lambda s: s.guessers
)
EITHER = Who[State](marked("Only one of the two sides may do that."), lambda _: SIDES)

PHASES = {
    "clue": marked("Not now: a clue has yet to be given."),
    "guess": marked("Not now: a side is guessing."),
    "sudden-death": marked("Not now: it is sudden death, which has only guesses."),
    "over": marked("Not now: the game is over."),
}
_TURN_ENDS = ("clue", "sudden-death")

MACHINE = Machine[State](
    PHASES,
    [
        Rule("clue", Clue, GIVER, give_clue, ("guess",), hides_secret=True),
        Rule("clue", Swap, EITHER, swap_word, ("clue",), cards.cannot_swap),
        Rule("clue", Rekey, EITHER, deal_new_key, ("clue",), _cannot_rekey),
        Rule("clue", Timeout, ONLY_TABLE, run_out_of_time, _TURN_ENDS),
        Rule("guess", Guess, GUESSER, guess, ("guess", *_TURN_ENDS, "over")),
        Rule("guess", Pass, GUESSER, stop_guessing, _TURN_ENDS, _cannot_pass),
        Rule("guess", Foul, EITHER, call_foul, ("guess", "sudden-death")),
        Rule("guess", Timeout, ONLY_TABLE, run_out_of_time, _TURN_ENDS),
        *(
            Rule("guess", move, GUESSER, hand_back, ("clue",), _cannot_hand_back, automatic=True)
            for move in (Stumped, Unsure)
        ),
        Rule("sudden-death", Guess, SEEKER, guess, ("sudden-death", "over")),
    ],
)

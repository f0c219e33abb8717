"""Each move's effect, and the transition table."""

from msgspec.structs import replace

from partygames.core.machine import ONLY_TABLE, Machine, Refusal, Rule, Timeout, Who
from partygames.core.translation import (
    marked,
    tr,
)
from partygames.games.codenames.deal import deal_key
from partygames.games.codenames.moves import (
    Clue,
    Cover,
    Foul,
    Guess,
    Pass,
    Rekey,
    Stumped,
    Swap,
    Unsure,
)
from partygames.games.codenames.state import (
    TEAMS,
    Ending,
    Event,
    EventKind,
    Phase,
    State,
    Team,
    other,
)
from partygames.games.wordgrid import cards, giving


def give_clue(state: State, _seat: str, move: Clue) -> State | Refusal:
    to_computer = bool(set(operatives(state)) & set(state.options.computer))
    given = giving.accept(move, state.showing, state.options, state.deck, to_computer)
    if isinstance(given, Refusal):
        return given
    state = _log(state, Event("clue", state.turn, given.clue, meant=given.meant))
    return replace(state, phase="guess", clue=given.clue, any_clue=True)


def swap_word(state: State, _seat: str, move: Swap) -> State | Refusal:
    swapped = cards.swap(state, move.word)
    if isinstance(swapped, Refusal):
        return swapped
    state = _log(state, Event("swap", state.turn, word=swapped.word, new_word=swapped.new_word))
    return replace(state, grid=swapped.grid, swapped_out=swapped.swapped_out)


def deal_new_key(state: State, _seat: str, _move: Rekey) -> State:
    starts, key = deal_key(state.options, state.seed, state.rekeys + 1)
    state = replace(state, key=key, starts=starts, rekeys=state.rekeys + 1)
    state = replace(_log(state, Event("rekey", starts)), covered=(), any_clue=False)
    state = replace(state, key_id=f"key-{state.rekeys}")
    return _begin(state, starts, "clue")


def guess(state: State, _seat: str, move: Guess) -> State | Refusal:
    place = cards.find(state, move.word)
    if isinstance(place, Refusal):
        return place
    state = _cover(state, place, "guess")
    state = replace(state, guesses_made=state.guesses_made + 1, any_guess=True)
    if state.key[place] == "assassin":
        return _win(state, other(state.turn), "assassin")
    if won := _won_by_agents(state):
        return won
    goes_on = state.key[place] == state.turn and state.guesses_left != 0
    return state if goes_on else _end_turn(state)


def stop_guessing(state: State, _seat: str, _move: Pass) -> State:
    return _end_turn(_log(state, Event("pass", state.turn)))


def run_out_of_time(state: State, _seat: str, _move: Timeout) -> State:
    return _end_turn(_log(state, Event("timeout", state.turn)))


def call_foul(state: State, _seat: str, _move: Foul) -> State:
    return _begin(_log(state, Event("foul", state.turn)), other(state.turn), "cover")


def cover_agent(state: State, _seat: str, move: Cover) -> State | Refusal:
    place = cards.find(state, move.word)
    if isinstance(place, Refusal):
        return place
    due = other(state.turn) if state.options.mode == "coop" else state.turn
    if state.key[place] != due:
        if due == "red":
            return Refusal(tr("The card to cover must be a red agent."))
        return Refusal(tr("The card to cover must be a blue agent."))
    state = _cover(state, place, "cover")
    return _won_by_agents(state) or _begin(state, state.turn, "clue")


def waive_cover(state: State, _seat: str, _move: Pass) -> State:
    return _begin(_log(state, Event("waive", state.turn)), state.turn, "clue")


def hand_back(state: State, _seat: str, move: Stumped | Unsure) -> State:
    kind: EventKind = "stumped" if isinstance(move, Stumped) else "unsure"
    return _begin(_log(state, Event(kind, state.turn, state.clue)), state.turn, "clue")


def operatives(state: State) -> list[str]:
    teams = TEAMS if state.options.mode == "three" else [state.turn]
    return [f"{team}-operative" for team in teams]


def _log(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def _cover(state: State, place: int, kind: EventKind) -> State:
    event = Event(kind, state.turn, word=state.words[place], identity=state.key[place])
    return replace(_log(state, event), covered=(*state.covered, place))


def _begin(state: State, team: Team, phase: Phase) -> State:
    turn_id = state.turn_id + 1
    return replace(state, turn=team, phase=phase, clue=None, guesses_made=0, turn_id=turn_id)


def _end_turn(state: State) -> State:
    if state.options.mode == "coop":
        return _begin(state, state.turn, "cover")
    return _begin(state, other(state.turn), "clue")


def _win(state: State, team: Team, ending: Ending) -> State:
    return replace(state, phase="over", winner=team, ending=ending, clue=None)


def _won_by_agents(state: State) -> State | None:
    for team in TEAMS:
        if not state.agents_left(team):
            return _win(state, team, "agents")
    return None


def _cannot_rekey(state: State) -> str | None:
    return tr("A new key can be dealt only before the first guess.") if state.any_guess else None


def _cannot_pass(state: State) -> str | None:
    return None if state.guesses_made else tr("A team must make at least one guess.")


def _cannot_foul(state: State) -> str | None:
    return (
        tr("Co-op has no other spymaster to call a foul.") if state.options.mode == "coop" else None
    )


def _cannot_waive(state: State) -> str | None:
    return (
        tr("In co-op an opposing agent must be covered.") if state.options.mode == "coop" else None
    )


def _cannot_hand_back(state: State) -> str | None:
    return tr("The guessing has begun.") if state.guesses_made else None


SPYMASTER = Who[State](
    marked("Only the spymaster whose turn it is may do that."), lambda s: [f"{s.turn}-spymaster"]
)
RIVAL = Who[State](
    marked("Only the other team's spymaster may do that."), lambda s: [f"{other(s.turn)}-spymaster"]
)
ANY_SPYMASTER = Who[State](
    marked("Only a spymaster may do that."), lambda _: [f"{team}-spymaster" for team in TEAMS]
)
OPERATIVE = Who[State](marked("Only an operative whose turn it is may do that."), operatives)

PHASES = {
    "clue": marked("Not now: the spymaster has yet to give a clue."),
    "guess": marked("Not now: the operatives are guessing."),
    "cover": marked("Not now: the spymaster has an agent to cover."),
    "over": marked("Not now: the game is over."),
}
_TURN_ENDS = ("clue", "cover")

MACHINE = Machine[State](
    PHASES,
    [
        Rule("clue", Clue, SPYMASTER, give_clue, ("guess",), hides_secret=True),
        Rule("clue", Swap, ANY_SPYMASTER, swap_word, ("clue",), cards.cannot_swap),
        Rule("clue", Rekey, ANY_SPYMASTER, deal_new_key, ("clue",), _cannot_rekey),
        Rule("clue", Timeout, ONLY_TABLE, run_out_of_time, _TURN_ENDS),
        Rule("guess", Guess, OPERATIVE, guess, ("guess", *_TURN_ENDS, "over")),
        Rule("guess", Pass, OPERATIVE, stop_guessing, _TURN_ENDS, _cannot_pass),
        Rule("guess", Foul, RIVAL, call_foul, ("cover",), _cannot_foul),
        Rule("guess", Rekey, ANY_SPYMASTER, deal_new_key, ("clue",), _cannot_rekey),
        Rule("guess", Timeout, ONLY_TABLE, run_out_of_time, _TURN_ENDS),
        *(
            Rule(
                "guess",
                move,
                OPERATIVE,
                hand_back,
                ("clue",),
                _cannot_hand_back,
                automatic=True,
            )
            for move in (Stumped, Unsure)
        ),
        Rule("cover", Cover, SPYMASTER, cover_agent, ("clue", "over")),
        Rule("cover", Pass, SPYMASTER, waive_cover, ("clue",), _cannot_waive),
    ],
)

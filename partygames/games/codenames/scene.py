"""A moment of Codenames, described for the table: roles, the key and the clock."""

from msgspec.structs import replace

from partygames.core.scene import Outcome, Role, Scene, Secret, Timer
from partygames.core.sentence import sentence
from partygames.core.translation import (
    marked,
)
from partygames.games.codenames.guessing_score import tally
from partygames.games.codenames.state import SEATS, TEAMS, State, other
from partygames.games.codenames.view import coop_score


def scene_of(state: State) -> Scene:
    roles = _roles(state)
    # The rules do not know what the teams are called.
    red, blue = map(state.agents_left, TEAMS)
    summary = sentence("agents left: {red} and {blue}", red=red, blue=blue)
    if state.phase == "over":
        return Scene(summary, roles, outcome=_outcome(state, roles), shows_key=True)
    due = f"{state.turn}-{'operative' if state.phase == 'guess' else 'spymaster'}"
    teams = [state.turn] if state.options.mode == "coop" else [state.turn, other(state.turn)]
    spymasters = tuple(f"{team}-spymaster" for team in teams)
    waits_for = (due,) if state.phase == "clue" else ()
    timer = Timer(f"{state.turn_id}-{state.phase}", state.options.timer, waits_for=waits_for)
    return Scene(
        summary,
        roles,
        waiting=tuple(role.seat for role in roles if due in (role.seat, *role.also)),
        secrets=(Secret(state.key_id, sentence("the key"), spymasters, asks_first=True),),
        timer=timer if timer.seconds and state.phase != "cover" else None,
    )


def _roles(state: State) -> tuple[Role, ...]:
    mode = state.options.mode
    roles = []
    for bench, team in enumerate(TEAMS[:1] if mode == "coop" else TEAMS):
        roles.append(Role(f"{team}-spymaster", bench, marked("spymaster"), True, state.rematches))
        if mode != "three":
            roles.append(Role(f"{team}-operative", bench, marked("operative")))
    if mode == "three":
        roles.append(Role("red-operative", 2, marked("operative"), also=("blue-operative",)))
    computer = set(state.options.computer)
    return tuple(replace(r, computer=bool(computer & {r.seat, *r.also})) for r in roles)


def _outcome(state: State, roles: tuple[Role, ...]) -> Outcome:
    if state.options.mode == "coop":
        return _coop_outcome(state)
    winner = 0 if state.winner == "red" else 1
    people = [role for role in roles if not role.computer]
    winners = tuple(role.seat for role in people if role.bench == winner)
    if not {role.bench for role in people} >= {0, 1}:
        return Outcome(winners, "against-the-computer", title=sentence("Against the computer"))
    return Outcome(winners)


def _coop_outcome(state: State) -> Outcome:
    computer = set(state.options.computer)  # The command line may name a seat twice.
    if computer == {"red-spymaster"}:
        contest, title = "guessing", sentence("Guessing the computer's clues")
    elif computer == {"red-operative"}:
        contest, title = "giving-clues", sentence("Giving the computer clues")
    else:
        contest, title = "coop", sentence("Co-op")
    guessing = tally(state.options, state.log)
    score = guessing.score if guessing else coop_score(state)
    return Outcome(SEATS[:2] if state.winner == "red" else (), contest, score, title=title)

"""Codenames, as the table sees it."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.machine import Machine, Move
from partygames.core.scene import Bench, Outcome, Role, Scene, Timer
from partygames.core.text import listed
from partygames.games.codenames.deal import deal
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.state import GRID, SEATS, TEAMS, Mode, Options, State, other
from partygames.games.codenames.view import View, coop_score, view_for


class Codenames:
    name = "codenames"
    title = "Codenames"
    min_words = GRID
    min_players = 1
    all_seats: tuple[str, ...] = SEATS
    secret_seats: tuple[str, ...] = SEATS[::2]
    machine: Machine[Any] = MACHINE
    options_type: type[Any] = Options
    state_type: type[Any] = State
    view_type: type[Any] = View

    def suit(self, options: Options, players: int) -> Options:
        if players < 1:
            raise PlayerError("Codenames needs at least one player.")
        modes: dict[int, Mode] = {1: "coop", 2: "coop", 3: "three"}
        computer = ("red-spymaster",) if players == 1 else ()
        return replace(options, mode=modes.get(players, "classic"), computer=computer)

    def benches(self, options: Options) -> tuple[Bench, ...]:
        if options.mode == "coop":
            return (Bench("Red"),)
        if options.mode == "three":
            return Bench("Red", 1), Bench("Blue", 1), Bench("Both teams", 1, is_team=False)
        return Bench("Red"), Bench("Blue")

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        seats = SEATS[:2] if options.mode == "coop" else SEATS
        if not set(options.computer) <= set(seats):
            raise PlayerError(f"The computer can take {listed(seats, 'or')} in this game.")
        return deal(options, seed, deck, rematches)

    def seats(self, state: State) -> tuple[str, ...]:
        return SEATS

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat)

    def shown(self, state: State, seat: str) -> Sequence[int]:
        return state.grid

    def arrange(self, state: State, move: Move, person: str, seated: Collection[str]) -> Move:
        return move

    def scene(self, state: State) -> Scene:
        roles = _roles(state)
        left = ", ".join(f"{team.title()} {state.agents_left(team)}" for team in TEAMS)
        summary = f"agents left: {left}"
        if state.phase == "over":
            return Scene(summary, roles, (), None, (), len(state.log), outcome=_outcome(state))
        due = f"{state.turn}-{'operative' if state.phase == 'guess' else 'spymaster'}"
        waiting = tuple(role.seat for role in roles if due in (role.seat, *role.also))
        teams = [state.turn] if state.options.mode == "coop" else [state.turn, other(state.turn)]
        timed = state.options.timer and state.phase != "cover"
        return Scene(
            summary,
            roles,
            waiting,
            secret="key",
            insiders=tuple(f"{team}-spymaster" for team in teams),
            log_length=len(state.log),
            timer=Timer(f"{state.turn_id}-{state.phase}", state.options.timer) if timed else None,
        )


def _roles(state: State) -> tuple[Role, ...]:
    mode = state.options.mode
    roles = []
    for bench, team in enumerate(TEAMS[:1] if mode == "coop" else TEAMS):
        roles.append(Role(f"{team}-spymaster", bench, "spymaster", True, state.rematches))
        if mode != "three":
            roles.append(Role(f"{team}-operative", bench, "operative"))
    if mode == "three":
        roles.append(Role("red-operative", 2, "operative", also=("blue-operative",)))
    computer = set(state.options.computer)
    return tuple(replace(r, computer=bool(computer & {r.seat, *r.also})) for r in roles)


def _outcome(state: State) -> Outcome:
    if state.options.mode == "coop":
        return Outcome(0 if state.winner == "red" else None, "coop", coop_score(state))
    return Outcome(0 if state.winner == "red" else 1)

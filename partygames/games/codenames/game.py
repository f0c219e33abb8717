"""Codenames, as the table sees it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Game
from partygames.core.house_rules import HouseRule
from partygames.core.machine import Machine, Move, Refusal
from partygames.core.presentation import Presentation
from partygames.core.scene import TEAMS, THREE_PLAYERS, Bench, Scene
from partygames.core.text import listed
from partygames.games.codenames import about
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Clue
from partygames.games.codenames.presenter import present
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.scene import scene_of
from partygames.games.codenames.state import SEATS, Mode, Options, State
from partygames.games.codenames.view import View, view_for
from partygames.games.wordgrid.cards import GRID
from partygames.games.wordgrid.typed_clue import with_typed_clue


class Codenames(Game):
    name = "codenames"
    title = "Codenames"
    pitch = "One-word clues lead your team to its agents. Mind the assassin."
    emblem = ("[MOON] [####] [PALM]", "[####] [SEAL] [ROOT]", "[MINT] [FIRE] [####]")
    guide = about.GUIDE
    word_lists = "codenames"
    min_words = GRID
    min_players = 1
    solo_ways = about.SOLO_WAYS
    timers = about.TIMERS
    all_seats: tuple[str, ...] = SEATS
    secret_seats: tuple[str, ...] = ("red-spymaster", "blue-spymaster")
    machine: Machine[Any] = MACHINE
    options_type: type[Any] = Options
    state_type: type[Any] = State

    def suit(self, options: Options, players: int) -> Options:
        if players < 1:
            raise PlayerError("Codenames needs at least one player.")
        modes: dict[int, Mode] = {1: "coop", 2: "coop", 3: "three"}
        computer = ("red-spymaster",) if players == 1 else ()
        return replace(options, mode=modes.get(players, "classic"), computer=computer)

    def describe(self, options: Options) -> str:
        return about.describe(options)

    def house_rules(self, options: Options, players: int) -> Sequence[HouseRule]:
        return about.house_rules(options)

    def benches(self, options: Options) -> tuple[Bench, ...]:
        if options.mode == "three":
            return THREE_PLAYERS
        return TEAMS[:1] if options.mode == "coop" else TEAMS[:2]

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        seats = SEATS[:2] if options.mode == "coop" else SEATS
        if not set(options.computer) <= set(seats):
            raise PlayerError(f"The computer can take {listed(seats, 'or')} in this game.")
        return deal(options, seed, deck, rematches)

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def shown(self, state: State, seat: str) -> Sequence[int]:
        return state.grid

    def read(self, move: Move, text: str) -> Move | Refusal:
        return with_typed_clue(move, text) if isinstance(move, Clue) else super().read(move, text)

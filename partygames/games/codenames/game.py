"""Codenames, as the table sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Game
from partygames.core.machine import Move, Refusal
from partygames.core.presentation import Presentation
from partygames.core.recap import Highlight
from partygames.core.scene import TEAMS, THREE_PLAYERS, Bench, Role, Scene
from partygames.core.sentence import Sentence
from partygames.core.translation import (
    either,
    marked,
    tr,
)
from partygames.games.codenames import about
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Clue
from partygames.games.codenames.presenter import present
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.scene import scene_of
from partygames.games.codenames.state import SEATS, Mode, Options, State
from partygames.games.codenames.view import View, view_for
from partygames.games.wordgrid import common
from partygames.games.wordgrid.cards import GRID
from partygames.games.wordgrid.typed_clue import with_typed_clue


class Codenames(Game[Options, State, View]):
    name = "codenames"
    title = marked("Codenames")
    pitch = marked("Find your agents by one-word clues. Mind the assassin.")
    # Translators: at most 22 cells.
    suits_whom = marked("4-10 people, 15 min")
    emblem = ("[MOON] [####] [PALM]", "[####] [SEAL] [ROOT]", "[MINT] [FIRE] [####]")
    guide = about.GUIDE
    screens = "wordgrid"
    word_lists = "codenames"
    min_words = GRID
    min_players = 1
    best_for = tuple(range(4, 11))
    solo_ways = about.SOLO_WAYS
    options = about.OPTIONS
    all_seats: tuple[str, ...] = SEATS
    lobby_roles = tuple(
        Role(seat, at, marked("spymaster"), True) for at, seat in enumerate(SEATS[::2])
    )
    machine = MACHINE
    options_type = Options
    state_type = State

    def suit(self, options: Options, players: int) -> Options:
        if players < 1:
            raise PlayerError(tr("Codenames needs at least one player."))
        modes: dict[int, Mode] = {1: "coop", 2: "coop", 3: "three"}
        computer = ("red-spymaster",) if players == 1 else ()
        return replace(options, mode=modes.get(players, "classic"), computer=computer)

    def describe(self, options: Options) -> str:
        return about.describe(options)

    def suits(self, options: Options, players: int) -> bool:
        return super().suits(options, players) and not (options.mode == "three" and players > 3)

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        """So few people would play co-op, which has no seat for a blue team."""
        is_blue = any(seat.startswith("blue") for seat in flags.get("computer", ()))
        return {"mode": "classic"} | flags if players and is_blue else flags

    def benches(self, options: Options) -> tuple[Bench, ...]:
        if options.mode == "three":
            return THREE_PLAYERS
        return TEAMS[:1] if options.mode == "coop" else TEAMS[:2]

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        seats = SEATS[:2] if options.mode == "coop" else SEATS
        if not set(options.computer) <= set(seats):
            raise PlayerError(
                tr("The computer can take {seats} in this game.", seats=either(seats))
            )
        return deal(options, seed, deck, rematches)

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def seats(self, state: State) -> tuple[str, ...]:
        return SEATS

    def name_move(self, before: State, after: State) -> Sentence | None:
        return common.name_move(after.log[len(before.log) :])

    def shown(self, state: State, seat: str) -> Sequence[int]:
        return state.grid

    def read(self, move: Move, text: str) -> Move | Refusal:
        return with_typed_clue(move, text) if isinstance(move, Clue) else super().read(move, text)

    def highlights(self, state: State) -> Iterable[Highlight]:
        moves = [
            (f"{each.team}-spymaster", each, each.kind == "guess" and each.identity == each.team)
            for each in state.log
        ]
        return common.best_clues(moves)

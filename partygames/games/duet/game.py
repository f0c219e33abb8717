"""Duet, as the table sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Game
from partygames.core.machine import Move, Refusal
from partygames.core.presentation import Presentation
from partygames.core.recap import Highlight
from partygames.core.scene import Bench, Scene
from partygames.core.sentence import Sentence
from partygames.core.translation import (
    either,
    marked,
    tr,
)
from partygames.games.duet import about, ladder
from partygames.games.duet.deal import deal
from partygames.games.duet.moves import Clue
from partygames.games.duet.presenter import present
from partygames.games.duet.rules import MACHINE
from partygames.games.duet.scene import BENCHES, scene_of
from partygames.games.duet.state import SIDES, Options, State
from partygames.games.duet.view import View, view_for
from partygames.games.wordgrid import common
from partygames.games.wordgrid.cards import GRID
from partygames.games.wordgrid.typed_clue import with_typed_clue


class Duet(Game[Options, State, View]):
    name = "duet"
    title = marked("Duet")
    pitch = marked("Two sides give each other clues, and find 15 agents together.")
    # Translators: at most 22 cells.
    suits_whom = marked("2 people, 20 min")
    emblem = ("A -> [MOON] [####]  ", "  [####] [SEAL] <- B", "A -> [####] [MINT]  ")
    guide = about.GUIDE
    screens = "wordgrid"
    word_lists = "codenames"
    min_words = GRID
    min_players = 1
    best_for = (2,)
    solo_ways = about.SOLO_WAYS
    options = about.OPTIONS
    all_seats: tuple[str, ...] = SIDES
    machine = MACHINE
    options_type = Options
    state_type = State

    def suit(self, options: Options, players: int) -> Options:
        if players < 1:
            raise PlayerError(tr("Duet needs at least one player."))
        return replace(options, computer=("side-b",) if players == 1 else ())

    def next_up(self, options: Options, best: Callable[[str], int | None]) -> Options:
        return ladder.next_up(options, best)

    def describe(self, options: Options) -> str:
        return about.describe(options)

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        return flags | {"ladder": False}

    def benches(self, options: Options) -> tuple[Bench, ...]:
        return tuple(BENCHES.values())

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        if not set(options.computer) <= set(SIDES):
            raise PlayerError(
                tr("The computer can take {seats} in this game.", seats=either(SIDES))
            )
        return deal(options, seed, deck)

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def name_move(self, before: State, after: State) -> Sentence | None:
        return common.name_move(after.log[len(before.log) :])

    def shown(self, state: State, seat: str) -> Sequence[int]:
        return state.grid

    def read(self, move: Move, text: str) -> Move | Refusal:
        return with_typed_clue(move, text) if isinstance(move, Clue) else super().read(move, text)

    def highlights(self, state: State) -> Iterable[Highlight]:
        moves = [(x.side or "", x, x.kind == "guess" and x.identity == "agent") for x in state.log]
        return common.best_clues(moves)

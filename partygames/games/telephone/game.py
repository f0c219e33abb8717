"""Telephone, as the table sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Facts, Game, Strokes
from partygames.core.machine import Move, Refusal, Timeout
from partygames.core.presentation import Presentation
from partygames.core.recap import Highlight
from partygames.core.scene import MOST_SEATS, PLAYER_SEATS, Scene
from partygames.core.sentence import sentence_n
from partygames.core.text import one_line
from partygames.core.translation import marked, tr, tr_n, with_commas
from partygames.games.telephone import about, moves
from partygames.games.telephone.deal import set_up
from partygames.games.telephone.presenter import present
from partygames.games.telephone.rules import MACHINE
from partygames.games.telephone.scene import scene_of
from partygames.games.telephone.state import FEWEST_SEATS, Options, State
from partygames.games.telephone.view import View, as_json, view_for


class Telephone(Game[Options, State, View]):
    name = "telephone"
    # Translators: the name of a game, after the one in which a whisper is passed along.
    title = marked("Telephone")
    pitch = marked("Write it, draw it, pass it on. Then see what became of it.")
    # Translators: at most 22 cells.
    suits_whom = marked("3-20 people, 15 min")
    emblem = (r"         /\_/\          ", r'"cat" > ( o.o ) > "owl"', r"         > ^ <          ")
    guide = about.GUIDE
    screens = "telephone"
    word_lists = "telephone"
    options = about.OPTIONS
    min_words = 10
    min_players = 1  # The computer makes up the numbers.
    max_players = MOST_SEATS
    best_for = tuple(range(5, MOST_SEATS + 1))
    all_seats = PLAYER_SEATS
    pipe_moves = ("draw",)
    machine = MACHINE
    options_type = Options
    state_type = State

    def suit(self, options: Options, players: int) -> Options:
        extra = min(options.extra + len(set(options.computer)), MOST_SEATS)
        return replace(options, players=min(players, MOST_SEATS), computer=(), extra=extra)

    def players_needed(self, options: Options) -> int:
        return len(options.people)

    def suits(self, options: Options, players: int) -> bool:
        return len(options.people) == min(players, MOST_SEATS)

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        if players and len({*PLAYER_SEATS[:players], *flags.get("computer", ())}) < FEWEST_SEATS:
            more = " ".join(f"--computer {seat}" for seat in PLAYER_SEATS[players:FEWEST_SEATS])
            raise PlayerError(f"Telephone takes 3 to 20 players. To make up three, add {more}.")
        return flags

    def describe(self, options: Options) -> str:
        parts = [tr_n("{count} step", "{count} steps", min(options.steps, len(options.seats)))]
        if computers := len(options.seats) - len(options.people):
            parts.append(tr_n("with {count} computer", "with {count} computers", computers))
        return with_commas(parts)

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        if unknown := set(options.computer) - set(options.seats):
            seat, last = one_line(min(unknown), 30), options.seats[-1]
            raise PlayerError(
                tr(
                    "The computer cannot sit in {seat}. Seats are {first} to {last}.",
                    seat=seat,
                    first=options.seats[0],
                    last=last,
                )
            )
        return set_up(options, seed, deck)

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat, person)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def shown(self, state: State, seat: str) -> Sequence[int]:
        return state.ideas.get(seat, ())[:1]

    def read(self, move: Move, text: str) -> Move | Refusal:
        is_typed = isinstance(move, moves.Write | moves.Draft)
        return replace(move, text=text) if is_typed else super().read(move, text)

    def on_reveal(self, state: State, seat: str) -> Move | None:
        return moves.Begin() if seat == state.console_turn != state.looked else None

    def arrange(self, state: State, move: Move, facts: Facts) -> Move:
        if isinstance(move, moves.HandIn | Timeout):
            return replace(move, inked=tuple(facts.inked))
        return replace(move, by=facts.person) if isinstance(move, moves.Laugh) else move

    def for_pipe(self, view: View, strokes: Callable[[str], Strokes]) -> object:
        return as_json(view, strokes)

    def highlights(self, state: State) -> Iterable[Highlight]:
        for each in (entry for chain in state.shown for entry in chain if entry.laughs):
            laughs = len(each.laughs)
            detail = sentence_n(
                "A drawing got {count} laugh", "A drawing got {count} laughs", laughs
            )
            if each.text:
                detail = sentence_n(
                    "“{phrase}” got {count} laugh",
                    "“{phrase}” got {count} laughs",
                    laughs,
                    phrase=each.text,
                )
            yield Highlight(marked("Biggest laugh"), each.seat, laughs, detail)

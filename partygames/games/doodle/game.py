"""Doodle, as the table sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Facts, Game, Strokes
from partygames.core.machine import Move, Refusal
from partygames.core.presentation import Presentation
from partygames.core.recap import Highlight
from partygames.core.scene import MOST_SEATS, PLAYER_SEATS, Scene
from partygames.core.sentence import Sentence, sentence, sentence_n
from partygames.core.translation import marked, tr, tr_n
from partygames.games.doodle import about, moves
from partygames.games.doodle.deal import CHOICES, set_up
from partygames.games.doodle.presenter import present
from partygames.games.doodle.rules import MACHINE, verdict_on
from partygames.games.doodle.scene import contest, scene_of
from partygames.games.doodle.state import Options, State
from partygames.games.doodle.view import View, as_json, view_for
from partygames.games.drawing.computer_guesses import Shrug


class Doodle(Game[Options, State, View]):
    name = "doodle"
    # Translators: the name of a game in which one draws and all guess.
    title = marked("Doodle")
    pitch = marked("One draws, everybody guesses. The quickest score most.")
    # Translators: at most 22 cells.
    suits_whom = marked("2-20 people, 10 min")
    emblem = (r"o  .----.  /|  cat?", r" o( o    >< |  bus?", r"   `----'  \| F__H!")
    guide = about.GUIDE
    screens = "doodle"
    word_lists = "doodle"
    computer_lists = "pictionary-computer"
    options = about.OPTIONS
    solo_ways = (about.ALONE,)
    min_words = CHOICES
    min_players = 1
    max_players = MOST_SEATS
    best_for = tuple(range(2, 13))
    all_seats = PLAYER_SEATS
    pipe_moves = ("draw", "wait")
    machine = MACHINE
    options_type = Options
    state_type = State

    def suit(self, options: Options, players: int) -> Options:
        computer = ("player-2",) if players == 1 else ()
        return replace(options, people=min(players, MOST_SEATS), computer=computer)

    def players_needed(self, options: Options) -> int:
        return options.people

    def suits(self, options: Options, players: int) -> bool:
        seats = options.people + len(set(options.computer))
        return options.people == min(players, MOST_SEATS) and 2 <= seats <= MOST_SEATS

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        """The computer takes over one of the players' seats, or adds the next."""
        implied: dict[str, Any] = {"pause": 0, "own_prompts": False} if piped else {}
        if computer := set(flags.get("computer", ())):
            seats = {*PLAYER_SEATS[: max(2, players or Options().people)], *computer}
            if seats != set(PLAYER_SEATS[: len(seats)]):
                last = len(seats - computer) + len(computer)
                raise PlayerError(f"The computer can take a seat from player-1 to player-{last}.")
            implied["people"] = len(seats - computer)
        return implied | flags

    def next_up(self, options: Options, best: Callable[[str], int | None]) -> Options:
        return replace(options, record=best(contest(options)) if options.is_alone else None)

    def describe(self, options: Options) -> str:
        rounds = options.round_count
        if options.computer:
            return tr_n(
                "{count} round, with the computer", "{count} rounds, with the computer", rounds
            )
        return tr_n("{count} round", "{count} rounds", rounds)

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        if len(options.seats) < 2:
            raise PlayerError(tr("Doodle takes two players, of whom one may be the computer."))
        return set_up(options, seed, deck, rematches)

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat, person)

    def for_pipe(self, view: View, strokes: Callable[[str], Strokes]) -> object:
        return as_json(view, strokes)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def shown(self, state: State, seat: str) -> Sequence[int]:
        turn = state.turn
        prompts = turn.choices if seat == turn.drawer else (turn.prompt,) if turn.ending else ()
        return [each.index for each in prompts if each.index is not None]

    def read(self, move: Move, text: str) -> Move | Refusal:
        is_typed = isinstance(move, moves.Guess | moves.AddPrompt)
        return replace(move, text=text) if is_typed else super().read(move, text)

    def arrange(self, state: State, move: Move, facts: Facts) -> Move:
        if isinstance(move, moves.Guess | moves.AddPrompt):
            move = replace(move, by=facts.person)
        if isinstance(move, moves.Guess | moves.Guessed):
            return replace(move, at=facts.elapsed, seconds=facts.seconds)
        if isinstance(move, moves.MissDrawer):
            return replace(move, at=facts.elapsed, has_drawn=bool(facts.inked))
        return replace(move, at=facts.elapsed) if isinstance(move, Shrug) else move

    def gives_away(self, state: State, text: str) -> Move | None:
        is_secret = state.phase == "sketch" and not state.turn.answer_shown
        return moves.Guess(text) if is_secret and verdict_on(state, text) != "wrong" else None

    def name_move(self, before: State, after: State) -> Sentence:
        endings = {"gave-up": sentence("the giving up"), "time": sentence("the end of the time")}
        return endings.get(after.turn.ending or "", sentence("the drawer's call of who got it"))

    def take_back(self, before: State, after: State) -> State:
        """Whoever was told the prompt cannot forget it, so no more guesses are typed."""
        return replace(before, turn=replace(before.turn, answer_shown=True))

    def highlights(self, state: State) -> Iterable[Highlight]:
        prompt = ""
        for each in reversed(state.log):  # A prompt is logged as its turn ends, and public then.
            prompt = each.prompt or prompt
            if each.kind == "solved" and each.points and prompt:
                detail = sentence_n(
                    "Guessed {prompt} in {count} second",
                    "Guessed {prompt} in {count} seconds",
                    max(1, round(each.seconds)),
                    prompt=prompt.upper(),
                )
                yield Highlight(marked("Fastest guess"), each.seat, -each.seconds, detail)

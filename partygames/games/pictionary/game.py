"""Pictionary, as the table sees it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Facts, Game
from partygames.core.machine import Move, Refusal
from partygames.core.party import MOST_PLAYERS
from partygames.core.presentation import Presentation
from partygames.core.scene import TEAMS, THREE_PLAYERS, Bench, Scene
from partygames.core.sentence import Sentence
from partygames.core.translation import either, marked, tr
from partygames.games.drawing.computer_guesses import Shrug
from partygames.games.pictionary import about, seats, story
from partygames.games.pictionary.deal import set_up
from partygames.games.pictionary.moves import Deal, Guess, Redeal
from partygames.games.pictionary.presenter import present
from partygames.games.pictionary.rules import MACHINE, verdicts_on
from partygames.games.pictionary.scene import scene_of
from partygames.games.pictionary.state import Options, State
from partygames.games.pictionary.view import View, view_for

# Two teams draw more often than three or four, so they are kept while they stay small.
_TEAMS_FOR = {1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3}


class Pictionary(Game[Options, State, View]):
    name = "pictionary"
    title = marked("Pictionary")
    pitch = marked("Draw the word, and your team has one minute to guess it.")
    # Translators: at most 22 cells.
    suits_whom = marked("4-16 people, 40 min")
    emblem = (r"  /\    _.-._   \ | /", r" /__\  (_____)  -( )-", r" |[]|    |_|    / | \ ")
    guide = about.GUIDE
    screens = "pictionary"
    word_lists = "pictionary"
    options = about.OPTIONS
    computer_lists = "pictionary-computer"
    solo_ways = (about.ALONE,)
    min_words = 10
    best_for = tuple(range(4, 17))
    min_players = 1
    all_seats = tuple(f"{role}-{n}" for n in range(1, 5) for role in ("picturist", "guesser"))
    machine = MACHINE
    options_type = Options
    state_type = State

    def suit(self, options: Options, players: int) -> Options:
        teams, computer = _TEAMS_FOR.get(players, 4), ("guesser-1",) if players == 1 else ()
        return replace(options, teams=teams, one_picturist=players == 3, computer=computer)

    def benches(self, options: Options) -> tuple[Bench, ...]:
        return THREE_PLAYERS if options.one_picturist else TEAMS[: options.teams]

    def describe(self, options: Options) -> str:
        return about.describe(options)

    def suits(self, options: Options, players: int) -> bool:
        """Not if somebody would be left out: the computer's team has room for one."""
        computers = set(options.computer)
        if not computers <= set(_guessers(options.teams)):
            return False
        most = options.teams if len(computers) == options.teams else MOST_PLAYERS
        most = 3 - len(computers) if options.one_picturist else most
        return self.players_needed(options) <= players <= most

    def from_flags(self, flags: dict[str, Any], players: int | None, piped: bool) -> dict[str, Any]:
        if computers := set(flags.get("computer", ())):
            flags = _around_the_computer(flags, computers, players)
        teams = flags.get("teams", _TEAMS_FOR.get(players or 4, 4))
        if flags.get("all_play") == "race" and (teams != 2 or players == 3):
            raise PlayerError("A race needs two teams, each with a picturist of its own.")
        # A pipe has a seat for every picturist, so nobody needs to share a pad.
        implied: dict[str, Any] = {"all_play": "together"} if piped else {}
        return implied | flags | ({} if teams == 2 else {"one_picturist": False})

    def start(self, options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
        if options.one_picturist and options.teams != 2:
            raise PlayerError(tr("Three players make two teams, with one picturist for both."))
        if not set(options.computer) <= set(guessers := _guessers(options.teams)):
            raise PlayerError(
                tr("The computer can take {seats} in this game.", seats=either(guessers))
            )
        return set_up(options, seed, deck, rematches)

    def seats(self, state: State) -> tuple[str, ...]:
        return self.all_seats[: 2 * state.options.teams]

    def pipe_moves_with(self, options: Options) -> tuple[str, ...]:
        """Only the computer needs ink and time."""
        return ("draw", "wait") if options.computer else ()

    def view(self, state: State, seat: str, person: str = "") -> View:
        return view_for(state, seat, person)

    def scene(self, state: State) -> Scene:
        return scene_of(state)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)

    def read(self, move: Move, text: str) -> Move | Refusal:
        return replace(move, text=text) if isinstance(move, Guess) else super().read(move, text)

    def on_reveal(self, state: State, seat: str) -> Move | None:
        """The card is dealt only then, so that a Fun phrase stays a free choice."""
        return Deal() if state.phase == "ready" else None

    def shown(self, state: State, seat: str) -> Sequence[int]:
        if seat in seats.prompt_readers(state):
            return state.in_play.card or state.in_play.prompts
        return state.last_round.prompts if state.last_round else ()

    def arrange(self, state: State, move: Move, facts: Facts) -> Move:
        if isinstance(move, Guess):
            return replace(move, by=facts.person or move.by, at=facts.elapsed)
        if isinstance(move, Shrug):
            return replace(move, at=facts.elapsed)
        if isinstance(move, Deal | Redeal):
            # The console is a pad for one picturist who has no screen.
            unseated = [t for t in state.teams if f"picturist-{t}" not in facts.with_screens]
            return replace(move, own_pads=len(unseated) <= 1)
        return move

    def gives_away(self, state: State, text: str) -> Move | None:
        if state.round is None or state.round.answer_shown:
            return None
        return None if set(verdicts_on(state, text)) == {"wrong"} else Guess(text)

    def name_move(self, before: State, after: State) -> Sentence | None:
        return story.name_move(before, after)

    def take_back(self, before: State, after: State) -> State:
        if before.round and (after.round is None or after.round.answer_shown):
            return replace(before, round=replace(before.round, answer_shown=True))
        return before


def _guessers(teams: int) -> list[str]:
    return [f"guesser-{team}" for team in range(1, teams + 1)]


def _around_the_computer(
    flags: dict[str, Any], seats: set[str], players: int | None
) -> dict[str, Any]:
    """The teams that suit the people and the computer's guessers together."""
    if flags.get("paper") or flags.get("all_play") == "paper":
        raise PlayerError("The computer cannot see paper.")
    total = players + len(seats) if players else 4
    highest = max((team for team in range(1, 5) if f"guesser-{team}" in seats), default=1)
    teams = flags.get("teams", max(_TEAMS_FOR.get(total, 4), highest))
    return flags | {"teams": teams, "one_picturist": total == 3 and teams == 2}

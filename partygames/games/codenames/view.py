"""What one seat may see of a game of Codenames."""

from msgspec import Struct
from msgspec.structs import replace

from partygames.games.codenames.state import (
    TEAMS,
    Ending,
    Event,
    Identity,
    Mode,
    Phase,
    State,
    Team,
)
from partygames.games.wordgrid.cards import language_of
from partygames.games.wordgrid.typed_clue import GivenClue


class Card(Struct, frozen=True):
    word: str
    covered: bool
    identity: Identity | None


class View(Struct, frozen=True, omit_defaults=True):
    phase: Phase
    turn: Team
    turn_id: int
    cards: tuple[Card, ...]
    clue: GivenClue | None
    guesses_left: int | None
    guesses_made: int
    agents_left: dict[Team, int]
    starts: Team
    mode: Mode
    winner: Team | None
    ending: Ending | None
    score: int | None
    log: tuple[Event, ...]
    language: str = "en"
    readings: dict[str, tuple[str, ...]] = {}  # Of the cards that have any, by word.

    @property
    def doubted_clue(self) -> GivenClue | None:
        """The clue that a computer has just handed back as unsure, which may be given again."""
        return self.log[-1].clue if self.log and self.log[-1].kind == "unsure" else None


def view_for(state: State, seat: str) -> View:
    over = state.phase == "over"
    sees_key = over or seat.endswith("-spymaster")
    cards = (
        Card(word, at in state.covered, state.key[at] if sees_key or at in state.covered else None)
        for at, word in enumerate(state.words)
    )
    return View(
        phase=state.phase,
        turn=state.turn,
        turn_id=state.turn_id,
        cards=tuple(cards),
        clue=state.clue,
        guesses_left=state.guesses_left,
        guesses_made=state.guesses_made,
        agents_left={team: state.agents_left(team) for team in TEAMS},
        starts=state.starts,
        mode=state.options.mode,
        winner=state.winner,
        ending=state.ending,
        score=coop_score(state),
        log=state.log if over else tuple(replace(event, meant=()) for event in state.log),
        language=language_of(state.words, state.deck),
        readings=state.deck.readings_of(state.words),
    )


def coop_score(state: State) -> int | None:
    won = state.options.mode == "coop" and state.winner == "red"
    return state.agents_left("blue") if won else None

"""What one seat may see of a game of Duet."""

from msgspec import Struct
from msgspec.structs import replace

from partygames.games.duet.state import (
    SIDES,
    Ending,
    Event,
    Identity,
    Phase,
    Side,
    State,
    side_of,
)
from partygames.games.wordgrid.cards import language_of
from partygames.games.wordgrid.typed_clue import GivenClue


class Card(Struct, frozen=True, omit_defaults=True):
    word: str
    found: bool
    marks: tuple[Side, ...]  # The sides that guessed it, and met a bystander.
    identity: Identity | None  # On this seat's own side of the key.
    sides: dict[Side, Identity] | None = None  # Once the game is over.

    @property
    def covered(self) -> bool:
        return self.found or len(self.marks) == len(SIDES)

    def is_open_to(self, guesser: Side) -> bool:
        return not self.found and guesser not in self.marks


class View(Struct, frozen=True, omit_defaults=True):
    phase: Phase
    giver: Side | None
    guessers: tuple[Side, ...]
    turn_id: int
    cards: tuple[Card, ...]
    clue: GivenClue | None
    guesses_made: int
    turns_left: int
    mistakes_left: int
    agents_left: int  # Of both sides together: a count for each would tell of its key.
    won: bool | None
    ending: Ending | None
    log: tuple[Event, ...]
    language: str = "en"
    readings: dict[str, tuple[str, ...]] = {}  # Of the cards that have any, by word.

    @property
    def doubted_clue(self) -> GivenClue | None:
        """The clue that a computer has just handed back as unsure, which may be given again."""
        return self.log[-1].clue if self.log and self.log[-1].kind == "unsure" else None


def view_for(state: State, seat: str) -> View:
    over, own = state.phase == "over", side_of(seat)
    cards = (
        Card(
            word,
            found=at in state.found,
            marks=tuple(side for side in SIDES if (at, side) in state.marks),
            identity=state.key[own][at] if own else None,
            sides={side: state.key[side][at] for side in SIDES} if over else None,
        )
        for at, word in enumerate(state.words)
    )
    return View(
        phase=state.phase,
        giver=state.giver,
        guessers=state.guessers,
        turn_id=state.turn_id,
        cards=tuple(cards),
        clue=state.clue,
        guesses_made=state.guesses_made,
        turns_left=state.turns_left,
        mistakes_left=state.mistakes_left,
        agents_left=state.agents_left,
        won=state.ending == "agents" if over else None,
        ending=state.ending,
        log=state.log if over else tuple(replace(event, meant=()) for event in state.log),
        language=language_of(state.words, state.deck),
        readings=state.deck.readings_of(state.words),
    )

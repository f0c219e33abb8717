"""A game of Duet laid out by hand."""

from msgspec.structs import replace

from partygames.core.machine import TABLE
from partygames.games.duet.game import Duet
from partygames.games.duet.state import SIDES, other
from tests.support.rules import Play, plain_deck

DUET = Duet()
A, B = SIDES

# Each card's identity on side A's key, and then on side B's.
BOARD = """
    ++:apple   ++:bank    ++:castle  +.:dragon  +.:engine
    +.:forest  +.:ghost   +.:horse   +X:island  .+:jungle
    .+:knife   .+:lemon   .+:moon    .+:needle  X+:ocean
    ..:piano   ..:queen   ..:robot   ..:spy     ..:torch
    ..:café    ..:witch   .X:violin  X.:wagon   XX:zombie
"""
_MARKS = {"+": "agent", ".": "bystander", "X": "assassin"}
WORDS = [card[3:] for card in BOARD.split()]
KEY = {side: tuple(_MARKS[card[at]] for card in BOARD.split()) for at, side in enumerate(SIDES)}


def on_key(state, side, identity):
    """The words that are this on the side's key, and that its partner may still guess."""
    cards = DUET.view(state, side).cards
    return [c.word for c in cards if c.identity == identity and c.is_open_to(other(side))]


class DuetPlay(Play):
    @property
    def now(self):
        return self.view().giver, self.view().phase

    @property
    def left(self):
        return self.view().turns_left, self.view().mistakes_left

    def card(self, word, seat=TABLE):
        return next(card for card in self.view(seat).cards if card.word == word)

    def clue(self, giver, count=1):
        self.do(giver, "clue", count=count)
        return self

    def guess(self, guesser, *words):
        for word in words:
            self.do(guesser, "guess", word=word)
        return self

    def turn(self, giver, *words):
        """A clue and these guesses, and then a stop if the turn has not ended."""
        self.clue(giver).guess(other(giver), *words)
        if self.state.phase == "guess":
            self.do(other(giver), "pass")
        return self

    def agents(self, side):
        return on_key(self.state, side, "agent")

    def run_down_to(self, turns):
        while self.state.turns_left > turns:
            self.do(TABLE, "timeout")
        return self


def duet(spare=("walrus", "yacht"), **options):
    state = DUET.start(DUET.options_type(**options), "board", plain_deck([*WORDS, *spare]))
    return DuetPlay(DUET, replace(state, grid=tuple(range(25)), key=KEY))

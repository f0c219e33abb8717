"""Games laid out by hand, and played one move at a time."""

import msgspec
from hypothesis import HealthCheck, settings
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.machine import TABLE, Move, Refusal
from partygames.games.codenames.game import Codenames
from partygames.games.pictionary.game import Pictionary
from partygames.games.pictionary.state import CATEGORIES, FUN_PHRASE
from partygames.match.match import Match, Step

CODENAMES, PICTIONARY = Codenames(), Pictionary()

BOARD = """
    r:apple   r:bank    r:castle  r:dragon  r:engine
    r:forest  r:ghost   r:horse   r:island  b:jungle
    b:knife   b:lemon   b:moon    b:needle  b:ocean
    b:piano   b:queen   .:robot   .:spy     .:torch
    .:ear     .:café    .:witch   .:ice_cream  X:zombie
"""
_MARKS = {"r": "red", "b": "blue", ".": "bystander", "X": "assassin"}
RED = [card[2:] for card in BOARD.split() if card[0] == "r"]
BLUE = [card[2:] for card in BOARD.split() if card[0] == "b"]


class Play:
    """Moves are written as in `pipe`. Anything unexpected fails the test."""

    def __init__(self, game, state):
        self.game = game
        self.match = Match(game, [Step(0, state)])

    @property
    def state(self):
        return self.match.state

    @property
    def scene(self):
        return self.game.scene(self.state)

    @property
    def log(self):
        return [event.kind for event in self.view().log]

    @property
    def now(self):
        return self.view().turn, self.view().phase

    def view(self, seat=TABLE, person=""):
        return self.game.view(self.state, seat, person)

    def do(self, seat, move, **fields):
        refusal = self._try(seat, move, fields)
        assert refusal is None, refusal.reason
        return self.view(seat)

    def refusal(self, seat, move, **fields):
        before = self.state
        refusal = self._try(seat, move, fields)
        assert refusal is not None, f"{seat} was allowed to {move}"
        assert self.state == before
        return refusal.reason

    def who_may(self, move, **fields):
        """The seats, the table aside, from which this move would be accepted."""
        parsed = self.game.machine.parse({"move": move, **fields})
        assert isinstance(parsed, Move), parsed
        seats = self.game.seats(self.state)
        results = {seat: self.game.machine.apply(self.state, seat, parsed) for seat in seats}
        return [seat for seat, result in results.items() if not isinstance(result, Refusal)]

    def _try(self, seat, name, fields):
        if name == "undo":
            undone = self.match.undo()
            return undone if isinstance(undone, Refusal) else None
        move = self.game.machine.parse({"move": name, **fields})
        return move if isinstance(move, Refusal) else self.match.play(seat, move)


class CodenamesPlay(Play):
    def clue(self, count, word=None):
        return self.do(f"{self.state.turn}-spymaster", "clue", count=count, word=word)

    def guess(self, *words):
        for word in words:
            self.do(f"{self.state.turn}-operative", "guess", word=word)


class PictionaryPlay(Play):
    @property
    def holder(self):
        return f"picturist-{self.state.turn}"

    @property
    def prompts(self):
        return self.view(self.holder).prompts

    def sketch(self, fun=False):
        """Deals, and starts the clock."""
        if self.do(self.holder, "deal", fun=fun).phase == "choose":
            second = next(kind for kind in CATEGORIES if kind != self.state.category)
            self.do(self.holder, "second", category=second)
        self.do(self.holder, "start")
        return self

    def miss(self):
        self.do(TABLE, "timeout")
        self.do(self.holder, "next")


def plain_deck(texts):
    texts = tuple(texts)
    return Deck(texts, (None,) * len(texts))


def numbered_deck(size):
    return plain_deck(f"word{number:03}" for number in range(size))


def card_deck(cards=40):
    """Each prompt names its category: `action 7`."""
    pairs = [(f"{kind} {n}", kind) for kind in (*CATEGORIES, FUN_PHRASE) for n in range(cards)]
    return Deck(*map(tuple, zip(*pairs, strict=True)))


def codenames(spare=("walrus", "yacht"), **options):
    """BOARD, with red to start."""
    marks, words = zip(*(card.split(":") for card in BOARD.split()), strict=True)
    deck = plain_deck([*(word.replace("_", " ") for word in words), *spare])
    state = CODENAMES.start(CODENAMES.options_type(**options), "board", deck)
    key = tuple(_MARKS[mark] for mark in marks)
    state = replace(state, grid=tuple(range(25)), key=key, starts="red", turn="red")
    return CodenamesPlay(CODENAMES, state)


def pictionary(at=(0, 0), turn=1, face=None, deck=None, seed="unmarked", **options):
    """Pawns stand `at` these squares. With this seed the first cards carry no ALL PLAY mark."""
    options = {"teams": len(at), "all_play": "together", "challenge": bool(face), **options}
    state = PICTIONARY.start(PICTIONARY.options_type(**options), seed, deck or card_deck())
    state = replace(state, positions=tuple(at), turn=turn, challenge=face or state.challenge)
    return PictionaryPlay(PICTIONARY, state)


def seeded(examples):
    return settings(
        max_examples=examples,
        suppress_health_check=list(HealthCheck),
    )


def wander(play, moves_for, rng, steps):
    """Tries moves from any seat, and yields (before, seat, move, refusal) for each."""
    seats = (TABLE, *play.game.seats(play.state))
    for _ in range(steps):
        before = play.state
        if before.phase == "over":
            return
        moves = moves_for(before, rng)
        live = [move for move in moves if play.game.machine.rule_for(before, move)]
        move = rng.choice(live if rng.random() < 0.9 else moves)
        seat = rng.choice([TABLE, *play.scene.waiting * 2, rng.choice(seats)])
        rule = play.match.rule_for(move)
        refusal = play.match.play(seat, move, automatic=bool(rule and rule.automatic))
        yield before, seat, move, refusal


def round_trip(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)

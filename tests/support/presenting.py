"""Calls a game's presenter as a plain function, with no table."""

from partygames.catalog.games import GAMES
from partygames.core.audience import Audience, Place
from partygames.core.deck import Deck
from partygames.core.machine import TABLE, Refusal

DECK = Deck(tuple(f"word{a}{b}" for a in "abcdefgh" for b in "abcdefgh"), (None,) * 64)


class Scenario:
    def __init__(self, game, names=None, seed="1", **options):
        self.game, self.names = GAMES[game], names or {}
        self.state = self.game.start(self.game.options_type(**options), seed, DECK)

    def play(self, name, **fields):
        return self.make({"move": name, **fields})

    def make(self, fields, seat=TABLE):
        after = self.game.machine.apply(self.state, seat, self.game.machine.parse(fields))
        assert not isinstance(after, Refusal), after
        self.state = after
        return self

    def shows(self, seat=TABLE, looked=True, **more):
        """A secret seat is behind its curtain."""
        state, scene = self.state, self.game.scene(self.state)
        places = tuple(
            Place(role, self.names.get(role.seat, ()), seat == TABLE, has_looked=looked)
            for role in scene.roles
        )
        holders = [each for secret in scene.secrets for each in secret.holders]
        audience = Audience(
            self.game.benches(state.options),
            places,
            scene.waiting,
            state.options,
            state.turn_id,
            seat,
            self.game.machine.live_moves(state, seat),
            curtains=tuple(each for each in holders if seat in (each, TABLE)),
            revealed=seat in holders,
            passed_around=seat == TABLE,
            own_bench=None if seat == TABLE else scene.role(seat).bench,
            **more,
        )
        return self.game.present(self.game.view(state, seat), audience)

    def actions(self, seat=TABLE, **more):
        return {action.id: action for action in self.shows(seat, **more).actions}


def leaves(actions):
    for action in actions:
        yield from leaves(action.choices) if action.choices else [action]

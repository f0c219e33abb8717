"""A table with no screens: each player is a link, and remembers all that it was told."""

import msgspec

from partygames.cli import options
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table import door, requests
from partygames.table import messages as m
from partygames.table.connection import Link
from partygames.table.room import Room
from tests.support.timing import HandTurnedTiming


class Player:
    def __init__(self, room, hello=None):
        self.events = []
        self.link = Link(self.events.append, is_console=hello is None)
        self._room = room
        requests.arrive(room, self.link, hello)

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def frame(self):
        return self.heard(m.Frame)[-1]

    @property
    def game(self):
        return self.frame.game

    @property
    def view(self):
        return self.game.view

    @property
    def news(self):
        return self.frame.feed[-1].text

    @property
    def refusal(self):
        return self.heard(m.Refused)[-1].reason

    @property
    def everything(self):
        return msgspec.json.encode(self.events).decode()

    def asks(self, request):
        """Whether the table granted it."""
        return requests.handle(self._room, self.link, request)

    def does(self, request):
        assert self.asks(request), self.refusal

    def tries(self, move, **fields):
        return self.asks(m.Play({"move": move, **fields}))

    def plays(self, move, **fields):
        assert self.tries(move, **fields), self.refusal

    def drops(self):
        door.depart(self._room, self.link)


class Party:
    def __init__(self, shared=False):
        self.store, self.timing = Store(home()), HandTurnedTiming()
        self.room = Room(self.store, options.dealer(), self.timing, shared=shared)
        self.table = Player(self.room)

    @property
    def state(self):
        return self.room.sitting.match.state

    def deal(self, game, players=None, **rules):
        """Red, or team 1, goes first."""
        for seed in range(100):
            self.room.start(options.plan(game, players, None, **rules), str(seed))
            if self.state.turn in ("red", 1):
                break
        self.room.publish()

    def joins(self, name="", seat="", **more):
        return Player(self.room, m.Hello(name, seat, **more))

    def sits(self, name, seat):
        """As from the lobby, so that they take their turn in a rotation."""
        player = self.joins(name)
        player.does(m.Sit(seat))
        return player

    def word(self, identity):
        cards = enumerate(zip(self.state.words, self.state.key, strict=True))
        return next(
            w for at, (w, kind) in cards if kind == identity and at not in self.state.covered
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.room.close()
        self.store.close()

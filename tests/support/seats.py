"""A table with no screens: each player is a link, and remembers all that it was told."""

import dataclasses

import msgspec

from partygames import protocol as m
from partygames.cli import options
from partygames.remote.evenings import claim_evening
from partygames.remote.host_options import HostOptions
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.doors import WayIn
from partygames.table.seating.link import CONSOLE, Origin
from partygames.table.table import Table
from tests.support.timing import HandTurnedTiming

OWN_ACCOUNT = Origin(address="this account")
GUEST = Origin(guest=True, address="127.0.0.1")
PHONE = Origin(guest=True, address="127.0.0.1", flaky=True)


class Player:
    def __init__(self, table, hello=None, origin=OWN_ACCOUNT):
        self.events = []
        self._table = table
        self.link = table.connect(self.events.append, origin if hello else CONSOLE)
        if hello:
            self.asks(hello)

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def frame(self):
        return next(event for event in reversed(self.events) if isinstance(event, m.Frame))

    @property
    def game(self):
        return self.frame.game

    @property
    def seat(self):
        return self.game.seat

    @property
    def shows(self):
        return self.game.shows

    @property
    def view(self):
        """The view that its presenter was given."""
        game = self._table.game
        name = self.link.person.name if self.link.person else ""
        return game.rules.view(game.match.state, game.access.viewing_seat(self.link), name)

    @property
    def curtains(self):
        return [curtain.seat for curtain in self.game.curtains]

    @property
    def actions(self):
        return {action.id: action for action in self.shows.actions}

    @property
    def commands(self):
        return {command.id: command for command in self.frame.commands}

    @property
    def log(self):
        return [line.text for line in self.shows.log]

    @property
    def news(self):
        return self.frame.feed[-1].text

    @property
    def refusal(self):
        return self.heard(m.Refused)[-1].reason

    @property
    def token(self):
        return self.heard(m.Seated)[-1].token

    @property
    def everything(self):
        return msgspec.json.encode(self.events).decode()

    @property
    def key(self):
        """What it has been told of the cards that are still showing."""
        return [
            tile.meaning for tile in self.shows.board.tiles if tile.meaning and not tile.covered
        ]

    def asks(self, request):
        """Whether the table granted it."""
        return self._table.handle(self.link, request)

    def does(self, *requests):
        for request in requests:
            assert self.asks(request), self.refusal

    def tries(self, move, **fields):
        return self.asks(m.Play({"move": move, **fields}))

    def plays(self, move, **fields):
        assert self.tries(move, **fields), self.refusal

    def answers(self, yes=True):
        (ask,) = [ask for ask in self.frame.asks if ask.may_answer]
        self.does(m.Answer(ask.id, yes))

    def drops(self):
        self._table.disconnect(self.link)


class Party:
    def __init__(self, shared=False, headless=False, dealer=None):
        self.store, self.timing = Store(home()), HandTurnedTiming()
        self.table = Table(
            self.store, dealer or options.dealer(), self.timing, not headless, always_shared=shared
        )
        self.console = None if headless else Player(self.table)

    @property
    def state(self):
        return self.table.game.match.state

    def deal(self, game, players=None, **rules):
        """Red, or team 1, goes first."""
        plan, dealer = options.plan(game, players, None, **rules), self.table.dealer
        deck = dealer.deck(plan)
        firsts = (getattr(dealer.deal(plan, deck, str(n)).state, "turn", 1) for n in range(100))
        seed = next(n for n, first in enumerate(firsts) if first in ("red", 1))
        self.table.evening.current.deal(plan, str(seed))
        self.table.publish()

    def joins(self, name="", seat="", origin=OWN_ACCOUNT, **more):
        return Player(self.table, m.Hello(name, seat, **more), origin)

    def guest(self, name="", seat="", **more):
        return self.joins(name, seat, GUEST, **more)

    def big_screen(self, token="", code="first-code"):
        return self.joins(origin=Origin(guest=True, big_screen=True, code=code), token=token)

    def gather(self, count, origin=OWN_ACCOUNT):
        return [self.joins(f"P{number}", origin=origin) for number in range(count)]

    def sits(self, name, seat):
        """As from the lobby, so that they do not keep the role from game to game."""
        player = self.joins(name)
        player.does(m.Sit(seat))
        return player

    def holder(self, seat):
        game = self.table.game
        return next((person.name for person in game.roles.holders(game.scene.role(seat))), None)

    def word(self, identity):
        cards = enumerate(zip(self.state.words, self.state.key, strict=True))
        return next(
            w for at, (w, kind) in cards if kind == identity and at not in self.state.covered
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.table.close()
        self.store.close()


def dealer_with(*games):
    """Ours, with these games registered too."""
    ours = options.dealer()
    return dataclasses.replace(ours, games={**ours.games, **{game.name: game for game in games}})


class Restartable(Party):
    """A hosted table with no doors, whose process can be killed."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self._settings = settings
        evenings = self.table.evenings
        stored = claim_evening(evenings, HostOptions())
        evenings.way_in = WayIn("a-room-code")
        evenings.bring_back(stored)
        if stored.game_id:
            self.table.resume(stored.game_id)
        self.table.publish()

    def restart(self):
        """Nothing is written on the way out."""
        self.store.close()
        self.__init__(**self._settings)

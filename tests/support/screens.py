"""Drives the real app under Textual's pilot, with a clock that the test turns."""

import asyncio
import re
from contextlib import asynccontextmanager

import msgspec
from textual import events
from textual.keys import _character_to_key

from partygames import protocol as m
from partygames.cli import options
from partygames.core.translation import language
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.connection import LocalConnection
from partygames.table.table import Table
from partygames.ui.app import PartyApp
from partygames.ui.environment import Environment
from partygames.ui.presses import STILL_SECONDS
from partygames.ui.text import cells
from tests.support.seats import OWN_ACCOUNT
from tests.support.timing import HandTurnedTiming

_MOUSE = {
    "press": (events.MouseDown, 1),
    "release": (events.MouseUp, 1),
    "drag": (events.MouseMove, 1),
    "hover": (events.MouseMove, 0),
}


def key_event(key):
    """Of a character, or of a key's name."""
    if len(key) == 1:
        return events.Key(key if key.isalnum() else _character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


class Screen:
    def __init__(self, app, pilot, table):
        self.app, self.pilot, self.table = app, pilot, table
        self.timing = table.scheduler
        self._last_press = None, 0

    @property
    def rows(self):
        """Each cell's text and style, as Textual would write them."""
        with self.app._context():
            strips = self.app.screen._compositor.render_strips()
        return [
            [(cell, seg.style) for seg in strip for cell in cells(seg.text)] for strip in strips
        ]

    @property
    def text(self):
        return "\n".join("".join(char for char, _ in row) for row in self.rows).replace("\xa0", " ")

    @property
    def state(self):
        return self.table.game.match.state

    @property
    def page(self):
        return self.app.screen

    def find(self, pattern):
        for y, row in enumerate(self.rows):
            if found := re.search(pattern, "".join(char[:1] or "\0" for char, _ in row)):
                return found.start(), y
        raise LookupError(f"{pattern!r} is not on screen:\n{self.text}")

    def find_in_the_footer(self, label):
        *above, footer = self.text.splitlines()
        return footer.index(label), len(above)

    async def settle(self):
        """Until all input is handled, and the screen is laid out and painted."""
        quiet = 0
        async with asyncio.timeout(30):
            while quiet < 3 and self.app.is_running and not (self.app.crash or self.app._exit):
                await asyncio.sleep(0)
                if self.app._exit or not self.app.screen_stack:
                    break
                with self.app._context():
                    self.app.screen._on_timer_update()  # Rather than wait for the next frame.
                nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
                is_busy = any(node.message_queue_size or not node.is_mounted for node in nodes[1:])
                is_busy |= bool(self.app.message_queue_size or self.app.screen._callbacks)
                quiet = quiet + 1 if self.app.inputs.is_idle and not is_busy else 0
        if self.app.crash:
            raise self.app.crash

    async def press(self, *keys):
        """Each is meant, so a command that follows its like comes after a pause."""
        for key in keys:
            await self._pause_if_repeated(key if re.match(r"enter|ctrl|\d", key) else None)
            self.app.post_message(key_event(key))
        await self.settle()

    async def land(self, press):
        """A key, or a click at a column and a row, however soon after the last."""
        if isinstance(press, str):
            self.app.post_message(key_event(press))
            await self.settle()
        else:
            await self.drag([press])

    async def _pause_if_repeated(self, press):
        last, at = self._last_press
        if press and press == last and self.timing.now() - at < STILL_SECONDS:
            await self.settle()
            await self.wait(STILL_SECONDS + 0.01)
        self._last_press = press, self.timing.now()

    async def type(self, text):
        await self.press(*("space" if char == " " else char for char in text))

    async def enter(self, text):
        await self.type(text)
        await self.press("enter")

    async def paste(self, text):
        self._last_press = None, 0
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def mouse(self, *steps):
        """Each step is a gesture, a column and a row."""
        if not str(self._last_press[0]).startswith("row"):
            self._last_press = None, 0
        for gesture, x, y in steps:
            kind, button = _MOUSE[gesture]
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
        await self.settle()

    async def click(self, pattern):
        x, y = self.find(pattern)
        await self._pause_if_repeated(f"row {y}")
        await self.drag([(x, y)])

    async def drag(self, points):
        moves = [("drag", *point) for point in points[1:]]
        await self.mouse(("press", *points[0]), *moves, ("release", *points[-1]))

    async def wait(self, seconds):
        with self.app._context():
            self.timing.advance(seconds)
        await self.settle()

    async def resize(self, cols, rows):
        await self.pilot.resize_terminal(cols, rows)
        await self.settle()

    async def lift_curtain(self):
        """An own screen has none, and may be showing its secret already."""
        game = self.app.session.game
        if not (game.own_screen and game.revealed):
            await self.press("ctrl+s")
        if type(self.page).__name__ == "CurtainScreen":
            await self.wait(0.6)
            await self.press("enter")
        await self.wait(0.6)

    async def pick(self, label):
        """From the menu."""
        await self.go_to_in_the_menu(label)
        await self.press("enter")

    async def go_to_in_the_menu(self, label):
        await self.press("ctrl+o")
        for _ in range(40):
            options = self.app.screen.query_one("OptionList")
            if re.search(label, str(options.highlighted_option.prompt)):
                return
            await self.press("down")
        raise LookupError(f"{label!r} is not in the menu:\n{self.text}")


@asynccontextmanager
async def _running(connection, environment, table, size):
    app = PartyApp(connection, environment)
    async with app.run_test(size=size) as pilot:
        screen = Screen(app, pilot, table)
        await screen.settle()
        yield screen


@asynccontextmanager
async def console(
    game=None, size=(80, 23), seed="1", players=None, words=None, where=None, dealer=None, **rules
):
    """The console at its home screen, or in a game with these house rules."""
    store, dealer, timing = Store(home()), dealer or options.dealer(), HandTurnedTiming()
    where = dict(where or {})
    table = Table(store, dealer, timing, always_shared=where.get("shared", False))
    if game:
        table.evening.current.deal(options.plan(game, players, words, **rules), seed)
    try:
        environment = Environment(store, dealer, timing, **where)
        async with _running(LocalConnection(table), environment, table, size) as screen:
            yield screen
    finally:
        table.close()
        store.close()


def console_of(party, size=(80, 23)):
    """A screen for the console of a table that is already there."""
    where = Environment(party.store, party.table.dealer, party.timing)
    return _running(LocalConnection(party.table), where, party.table, size)


class _SeatConnection:
    """In this process, but with every event through JSON, as over a socket."""

    def __init__(self, table, hello, origin):
        self._table, self._hello, self._origin = table, hello, origin

    async def open(self, listener):
        def deliver(event):
            if not isinstance(event, m.Seated):
                listener(msgspec.json.decode(msgspec.json.encode(event), type=m.Event))

        self.link = self._table.connect(deliver, self._origin)
        self.send(msgspec.structs.replace(self._hello, language=language()))

    def send(self, request):
        self._table.handle(self.link, request)

    def close(self):
        self._table.disconnect(self.link)


@asynccontextmanager
async def seat(table, name="", role="", size=(80, 23), origin=OWN_ACCOUNT, where=None):
    """A seat's screen at this table."""
    store = None if origin.guest else table.store
    environment = Environment(store, table.dealer, table.scheduler, **(where or {}))
    is_shared = environment.shared or bool(environment.multiplexer)
    hello = m.Hello(name, role, client=environment.client, shared=is_shared)
    connection = _SeatConnection(table, hello, origin)
    async with _running(connection, environment, table, size) as screen:
        yield screen

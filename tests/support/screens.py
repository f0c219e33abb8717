"""Drives the real app under Textual's pilot, with a clock that the test turns."""

import re
from contextlib import asynccontextmanager

from textual import events

from partygames.cli import options
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.requests import LocalConnection
from partygames.table.table import Table
from partygames.ui.app import PartyApp
from partygames.ui.surroundings import Surroundings
from tests.support.timing import HandTurnedTiming

_MOUSE = {
    "press": (events.MouseDown, 1),
    "release": (events.MouseUp, 1),
    "drag": (events.MouseMove, 1),
    "hover": (events.MouseMove, 0),
}


class Screen:
    def __init__(self, app, pilot, room):
        self.app, self.pilot, self.room = app, pilot, room
        self.timing = room.timing

    @property
    def rows(self):
        return self.app.canvas.surface.rows

    @property
    def text(self):
        """Fails while a change has yet to be painted, so no test reads a stale screen."""
        assert not self.app._paint_is_due
        return "\n".join("".join(char for char, _ in row) for row in self.rows)

    @property
    def state(self):
        return self.room.live.match.state

    @property
    def page(self):
        return self.app.router.page

    def find(self, pattern):
        for y, row in enumerate(self.rows):
            if found := re.search(pattern, "".join(char[:1] or "\0" for char, _ in row)):
                return found.start(), y
        raise LookupError(f"{pattern!r} is not on screen:\n{self.text}")

    async def settle(self):
        await self.pilot.pause(0)
        for _ in range(50):
            if self.app._paint_is_due:
                await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        await self.press(*("space" if char == " " else char for char in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def mouse(self, *steps):
        """Each step is a gesture, a column and a row."""
        for gesture, x, y in steps:
            kind, button = _MOUSE[gesture]
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
        await self.settle()

    async def click(self, pattern):
        await self.drag([self.find(pattern)])

    async def drag(self, points):
        moves = [("drag", *point) for point in points[1:]]
        await self.mouse(("press", *points[0]), *moves, ("release", *points[-1]))

    async def wait(self, seconds):
        self.timing.advance(seconds)
        await self.settle()

    async def resize(self, cols, rows):
        await self.pilot.resize_terminal(cols, rows)
        await self.settle()

    async def lift_curtain(self):
        await self.press("s")
        await self.wait(0.6)
        await self.press("enter")
        await self.wait(0.6)


@asynccontextmanager
async def console(
    game=None, size=(80, 23), seed="1", players=None, words=None, where=None, **rules
):
    """The console at its home page, or in a game with these house rules."""
    store, dealer, timing = Store(home()), options.dealer(), HandTurnedTiming()
    surroundings = Surroundings(store, dealer, timing, **(where or {}))
    room = Room(store, dealer, timing, shared=surroundings.shared)
    if game:
        room.start(options.plan(game, players, words, **rules), seed)
    app = PartyApp(LocalConnection(room), surroundings)
    try:
        async with app.run_test(size=size) as pilot:
            screen = Screen(app, pilot, room)
            await screen.settle()
            yield screen
    finally:
        room.close()
        store.close()

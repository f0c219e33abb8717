"""A seeded monkey at the console and at a few seats, all in one process."""

import asyncio
from collections import Counter, deque

import msgspec
from textual import events
from textual.geometry import Size

from partygames import protocol as m
from partygames.core.text import has_control
from partygames.table.connection import LocalConnection
from partygames.ui.app import PartyApp
from partygames.ui.environment import Environment
from partygames.ui.screens.base import TableScreen
from tests.support.screens import Screen, key_event
from tests.support.seats import GUEST, OWN_ACCOUNT

NASTY_TEXTS = (
    "a[/]b", "[bold red]x", "[@click=app.quit]q", "\x1b[2J\x1b]0;title\x07", "\x9b31m\x00\x7f",
    "漢字かな漢字かな漢字", "e\u0301\u0301\u0301", "\u0301", "\u200d", "\u202eabc", "👩‍👩‍👧‍👦🇳🇿",
    "مرحبا", "{0}%s\\", "Ann, Bo, ann", "ocean 3", '"007" 2', "x -1", "x 99999999999", "x ٣", "x ²",
    " \t\r\n", "", "W" * 300, "x" * 1_000_000, "\n".join(f"word{n} [b]" for n in range(40)),
    ",".join(chr(0x4E00 + n) * 12 for n in range(30)),
)  # fmt: skip
_KEYS = (
    *"abcdefghijklmnopqrstuvwxyzAZ0123456789*?[]\\\"',+-=é漢²\u0301", "enter", "escape", "space",
    "tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown", "up", "down",
    "left", "right", "shift+up", "shift+left", "ctrl+u", "ctrl+w", "ctrl+z", "ctrl+y", "f1", "f2",
    "f4", "ctrl+k", "ctrl+left", "ctrl+x", "ctrl+v", "shift+home",
)  # fmt: skip
_SIZES = ((80, 23), (80, 24), (81, 31), (107, 35), (120, 40), (200, 23), (80, 60), (190, 55))
_TOO_SMALL = ((1, 1), (79, 22), (20, 50), (150, 3))
_NAMES = ("", "Ann", "Bo", "Cy", "[/]漢字")
_MOUSE = {
    "press": (events.MouseDown, 1), "release": (events.MouseUp, 1), "drag": (events.MouseMove, 1),
    "hover": (events.MouseMove, 0), "right": (events.MouseDown, 3),
    "up": (events.MouseScrollUp, 0), "down": (events.MouseScrollDown, 0),
}  # fmt: skip


class SeatConnection:
    """Like a socket, it hands over the table's answers as JSON, a little later."""

    def __init__(self, table, hello, origin):
        self._table, self._hello, self._origin = table, hello, origin

    async def open(self, listener):
        self._listener = listener
        self._arrive()

    def send(self, request):
        self._table.handle(self._link, request)

    def close(self):
        self._listener = None
        self._table.disconnect(self._link)

    def drop_or_return(self):
        if self._link in self._table.links:
            self._table.disconnect(self._link)
            self._link.deliver(m.Lost())
        else:
            self._arrive()

    def _arrive(self):
        loop = asyncio.get_running_loop()
        self._link = self._table.connect(
            lambda each: loop.call_soon(self._hear, each), self._origin
        )
        self.send(self._hello)

    def _hear(self, event):
        try:
            if self._listener and not isinstance(event, m.Seated):
                self._listener(msgspec.json.decode(msgspec.json.encode(event), type=m.Event))
        except Exception as error:
            self._listener.__self__.fail(error)


class Window(Screen):
    """One running app."""

    def __init__(self, connection, where, size, table):
        super().__init__(PartyApp(connection, where), None, table)
        self.connection = connection
        self.task = asyncio.create_task(self.app.run_async(headless=True, size=size))

    @property
    def is_open(self):
        return not (self.task.done() or self.app._exit)

    @property
    def page_type(self):
        return type(self.app.screen)

    async def settle(self):
        async with asyncio.timeout(60):
            while self.is_open and not (self.app.inputs.is_idle or self.app.crash):
                await asyncio.sleep(0)
        await super().settle()

    async def close(self):
        self.app.exit()
        await self.task
        if self.app.crash:
            raise self.app.crash


class Doors:
    """They listen to nothing."""

    invitation = None

    def open(self):
        self.invitation = m.Invitation(
            "a-b-c", 1, "ssh a-b-c@h", "SHA256:x", "http://h/#a-b-c", "h"
        )

    def shut(self):
        self.invitation = None

    new_code = next_address = open


class Monkey:
    def __init__(self, chance):
        self.chance = chance
        self.events = 0
        self.pages = Counter()
        self.trail = deque(maxlen=15)
        self._tried = Counter()

    async def visit(self, console, count, where, path=None):
        """Spends `count` events here: keys, mouse reports, pastes, resizes and waits.

        A `path` is keys that lead it to a screen first, or "lost" for a seat that is cut off.
        """
        self._table, self._timing = console.table, console.timing
        self._where = {"dealer": console.table.dealer, "scheduler": console.timing, **where}
        self._where.pop("shared", None)
        self._table.doors = Doors()
        self._table.disconnect(console.link)
        table = Environment(console.store, **self._where)
        self._windows = [Window(LocalConnection(self._table), table, self._size(), self._table)]
        seats = 0 if path else self.chance.choice((0, 0, 1, 3))
        try:
            await self._settle()
            if path:
                await self._follow(path, console.store)
            end = self.events + count
            while self.events < end:
                while len(self._windows) <= seats:
                    await self._join(console.store)
                rarity = [1 / (1 + self.pages[window.page_type]) for window in self._windows]
                await self._act(*self.chance.choices(self._windows, rarity))
        finally:
            for window in reversed(self._windows):
                await window.close()

    async def _follow(self, path, store):
        if path == "lost":
            while len(self._windows) < 2:
                await self._join(store)
            self._drop(self._windows[-1])
        else:
            for key in path.split():
                if key == "wait":
                    self._timing.advance(0.6)
                else:
                    _press(self._windows[0], key)
                await self._settle()
        await self._settle()
        await self._act(self._windows[-1])

    async def _join(self, store):
        pick, game = self.chance.choice, self._table.game and self._table.game.rules
        seat = pick(("", "", pick(game.all_seats))) if game else ""
        hello = m.Hello(pick(_NAMES), seat, client=pick(("", "7", "8")))
        where = {"popups": False, "client": hello.client, "multiplexer": pick(("", "zellij"))}
        origin = pick((OWN_ACCOUNT, GUEST))
        environment = Environment(None if origin.guest else store, **self._where | where)
        connection = SeatConnection(self._table, hello, origin)
        self._windows.append(Window(connection, environment, self._size(), self._table))
        await self._settle()

    async def _act(self, window):
        weights = {
            self._press_offered: 44, self._press_any: 12, self._click_button: 14, self._drag: 6,
            self._poke: 5, self._paste: 5, self._resize: 2, self._wait: 10, self._drop: 1,
        }  # fmt: skip
        if tuple(window.app.size) in _TOO_SMALL:
            weights[self._resize] = 50
        if window.app.session.is_lost:
            weights[self._drop] = 50
        (act,) = self.chance.choices(list(weights), list(weights.values()))
        is_worn = self.pages[window.page_type] > 0.15 * self.pages.total()
        if is_worn and window is self._windows[0] and self.chance.random() < 0.04:
            act = self._go_home
        if len(window.app.screen_stack) > 2 and self.chance.random() < 0.06:
            act = self._go_back
        if self.chance.random() < 0.4:
            self._timing.advance(0.6)  # Long enough for the curtain.
            await self._settle()
        if window.is_open:
            self.pages[window.page_type] += 1
            done = act(window)
            self.events += len(done) if isinstance(done, list) else 1
            self.trail.append((window.page_type.__name__, act.__name__, done))
            await self._settle()
        if window.is_open and self.chance.random() < 0.1:
            _check(window)

    async def _settle(self):
        for window in self._windows * min(2, len(self._windows)):  # The others hear of it later.
            await window.settle()
        for window in [each for each in self._windows[1:] if not each.is_open]:
            self._windows.remove(window)
            await window.close()
        if not self._windows[0].is_open:
            where = self._windows[0].app.where
            await self._windows[0].close()
            self._windows[0] = Window(
                LocalConnection(self._table), where, self._size(), self._table
            )
            await self._settle()

    def _size(self):
        return self.chance.choice(_SIZES[:1] * 6 + _SIZES)

    def _press_offered(self, window):
        """Mostly a key that has seldom been tried on this page."""
        page, names = window.page, ["enter", "down", "down"]
        if isinstance(page, TableScreen):
            with window.app._context():
                ours = [each for each in page.keys_now() if "partygames" in each.node.__module__]
            keys = [each.binding.key for each in ours if each.node not in page.query("Input")]
            names += [key for key in keys if key not in ("ctrl+q", "ctrl+c")]
        weights = [(1 + self._tried[type(page), name]) ** -2 for name in names]
        (name,) = self.chance.choices(names, weights)
        self._tried[type(page), name] += 1
        return _press(window, name)

    def _go_back(self, window):
        return _press(window, "escape")

    def _go_home(self, window):
        window.connection.send(m.PutAway())

    def _press_any(self, window):
        return [
            _press(window, key) for key in self.chance.sample(_KEYS, self.chance.randint(1, 12))
        ]

    def _click_button(self, window):
        areas = [each.region for each in window.page.walk_children() if not each.children]
        area = self.chance.choice([each for each in areas if each.area] or [window.app.size.region])
        spot = area.x + area.width // 2, area.y + self.chance.randrange(area.height)
        return [_mouse(window, gesture, *spot) for gesture in ("press", "release")]

    def _drag(self, window):
        gestures = ["press", *["drag"] * self.chance.randint(0, 12), "release"]
        kept = gestures[: self.chance.choice((-1, None, None))]  # A release can get lost.
        return [_mouse(window, gesture, *self._spot(window)) for gesture in kept]

    def _poke(self, window):
        return _mouse(window, self.chance.choice(list(_MOUSE)), *self._spot(window))

    def _spot(self, window):
        return [self.chance.randint(-1, length + 1) for length in window.app.size]

    def _paste(self, window):
        text = self.chance.choice(NASTY_TEXTS)
        window.app.post_message(events.Paste(text))
        return text[:40]

    def _resize(self, window):
        size = Size(*self.chance.choice(_SIZES[:1] * 4 + _SIZES + _TOO_SMALL))
        window.app._driver._size = size
        window.app.post_message(events.Resize(size, size))
        return size

    def _wait(self, _window):
        seconds = self.chance.choice((0.1, 0.1, 0.6, 2, 2, 9, 65, 200))
        suspended = self.chance.random() < 0.1
        (self._timing.sleep_through if suspended else self._timing.advance)(seconds)
        return seconds, suspended

    def _drop(self, window):
        """Cuts a seat off or, if that has been done, lets it find the table again."""
        if isinstance(window.connection, SeatConnection):
            window.connection.drop_or_return()


def _press(window, key):
    window.app.post_message(key_event(key))
    return key


def _mouse(window, gesture, x, y):
    kind, button = _MOUSE[gesture]
    window.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
    return gesture, x, y


def _check(window):
    for line in window.text.split("\n"):
        assert not has_control(line), f"a control character got through: {line!r}"
        assert line.isascii() or not window.app.session.ascii_only, f"not ASCII: {line!r}"

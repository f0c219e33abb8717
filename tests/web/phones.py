"""A real browser with a touch screen, and a table for it to sit at."""

import asyncio
import inspect
import json
import os
import re
import shutil
import socket
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest
from playwright.async_api import async_playwright, expect

from partygames.cli import options
from partygames.remote.admission import Admission
from partygames.remote.gate import Gate
from partygames.remote.web.door import WebDoor
from partygames.scheduler import LoopScheduler
from partygames.sketch.ops import HEIGHT, WIDE
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.table import Table
from tests.support.seats import Party, Player

CODE = "amber-otter-42"
HOST = "laptop.local"  # As on a home network, and unlike 127.0.0.1, it is not a secure context.
PUBLIC_HOST = "games.example"
PATIENCE = 30
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
NAMES = ("Ana", "Ben", "Cy", "Dee")

_COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => window.clicks++, true)"
# A test taps faster than anybody, so each touch first says that the one before it is over.
TAKES_ITS_TIME = "dispatchEvent(new PointerEvent('pointercancel'))"
_DELIBERATE = f"addEventListener('pointerdown', () => window.isHasty || {TAKES_ITS_TIME}, true)"
_STOPPED_CLOCK = """() => {
  Object.assign(window, { isHasty: true, time: performance.now() + 5000 });
  performance.now = () => time;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time });
}"""
_LAID_OUT_FOR = """() => {
  const { style, classList } = document.querySelector("#app");
  const sides = classList.contains("turned") ? ["--height", "--width"] : ["--width", "--height"];
  return sides.map((side) => Math.round(parseFloat(style.getPropertyValue(side))));
}"""
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]

expect.set_options(timeout=PATIENCE * 1000)


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def missing(program):
    reason = f"this test needs a browser, and there is no {program} on PATH"
    if os.environ.get("PARTYGAMES_REQUIRE_BROWSER") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@asynccontextmanager
async def launched():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


async def until(condition):
    """Waits for it to hold, and returns its value."""
    end = time.monotonic() + PATIENCE
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < end, f"It did not come true in {PATIENCE} seconds."
        await asyncio.sleep(0.02)


def write_prompts(folder):
    """A word list of prompts that nothing else in a message could be taken for."""
    path = folder / "prompts.txt"
    path.write_text("\n".join(f"zeb{a}{b}ra" for a in "bcdfghjklm" for b in "aeiou"))
    return path


class Phone:
    """It keeps every message that it was sent, every address that it loaded, and every error."""

    def __init__(self, page, touch):
        self.page, self._touch = page, touch
        self.name = ""
        self.messages, self.sent, self.loaded, self.errors = [], [], [], []
        self.frames, self.sizes = [], []  # The bytes of each file, as it was sent.
        page.on("websocket", self._listen_to)
        page.on("request", lambda request: self.loaded.append(request.url))
        page.on(
            "response", lambda got: self.sizes.append(int(got.headers.get("content-length", 0)))
        )
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)

    def _listen_to(self, line):
        line.on("framereceived", self._hear)
        line.on("framesent", lambda message: self.sent.append(json.loads(message)))

    def _hear(self, message):
        self.messages.append(message)
        event = json.loads(message)
        if event["type"] == "Frame":
            self.frames.append(event)
        elif event["type"] == "Changed":
            self.frames.append(self.frame | event["fields"])

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def seat(self):
        return (self.frame["game"] or {}).get("seat")

    @property
    def was_sent_a_key(self):
        """Whether any message told of a card that was still showing."""
        tiles = re.findall(r'\{"word":[^}]*\}', "".join(self.messages))
        told = (tile for tile in map(json.loads, tiles) if len(tile) > 1)
        return self.was_sent("Yours:") or any(not tile.get("covered") for tile in told)

    def was_sent(self, text):
        """Whether any message since the game began had those words."""
        began = next(at for at, each in enumerate(self.messages) if '"shows"' in each)
        words = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)
        return any(map(words.search, self.messages[began:]))

    def showing(self, colour):
        """The words that its key gives that colour, and that are not yet covered."""
        tiles = self.frame["game"]["shows"]["board"]["tiles"]
        return [t["word"] for t in tiles if t.get("colour") == colour and not t.get("covered")]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def card(self, word):
        """Only on the grid, since a deal may have MENU, and so has every page."""
        name = re.compile(rf"^{re.escape(word)}(,|$)", re.IGNORECASE)
        return self.page.locator(".cards").get_by_role("button", name=name)

    async def taps(self, *names):
        for name in names:
            sheet = self.page.locator("dialog")
            await self.settles()
            within = sheet if await sheet.count() else self.page
            clicks = await self.page.evaluate("clicks")
            await within.get_by_role("button", name=name, exact=isinstance(name, str)).first.tap()
            # The click follows the tap, and on a busy machine not at once.
            await until(partial(self.page.evaluate, f"clicks > {clicks}"))

    async def types(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        await field.fill(text)
        await field.press("Enter")

    async def says(self, text):
        await self.taps("Chat and log")
        await self.types("Say something", text)

    async def grows_hasty(self):
        """From now on the page's `time` alone, in milliseconds, says how far apart taps are."""
        await self.page.evaluate(_STOPPED_CLOCK)

    async def sees(self, text):
        await expect(self.page.locator("#app")).to_contain_text(text)

    async def settles(self):
        await self.page.evaluate("new Promise(requestAnimationFrame)")

    async def joins(self, url, name):
        self.name = name
        await self.page.goto(url)
        await self.types("Your name", name)
        await expect(self.page.locator(".you")).to_contain_text(name)
        return self

    async def sits(self, seat):
        def command():
            takes = (each["take"] for each in self.frame["openings"] if each["take"])
            return next((take for take in takes if take["request"].get("seat") == seat), None)

        take = await until(lambda: self.frame["game"] and command())
        if self.seat != seat:
            await self.taps("Teams", take["label"])
            await until(lambda: self.seat == seat)
            await self.taps("Close")

    async def has_a_pad(self):
        await expect(self.page.get_by_role("img", name="Your pad")).to_be_visible()
        await expect(self.button("Pen")).to_be_enabled()  # The sketch comes after the frame.
        await self.settles()
        await self.settles()

    async def guesses(self, word):
        await self.card(word).tap()
        await self.taps(re.compile(f"^Guess {re.escape(word)}$", re.IGNORECASE))

    async def resizes(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})

        async def has_followed():
            return tuple(await self.page.evaluate(_LAID_OUT_FOR)) == size

        await until(has_followed)
        await self.settles()
        await self.settles()

    async def touches(self, kind, point=None, width=WIDE):
        """`kind` is Start, Move, End or Cancel, and the point is on the pad, in its own units."""
        points = []
        if point:
            box = await self.page.get_by_role("img", name="Your pad").bounding_box()
            x, y = point[0] / width, point[1] / HEIGHT
            if await self.page.locator(".turned").count():
                x, y = 1 - y, x
            points = [{"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}]
        touch = {"type": f"touch{kind}", "touchPoints": points}
        await self._touch.send("Input.dispatchTouchEvent", touch)

    async def draws(self, points, width=WIDE):
        await self.settles()  # A sheet that was just closed covers the pad until the next frame.
        await self.touches("Start", points[0], width)
        for point in points[1:]:
            await self.touches("Move", point, width)
        await self.touches("End")

    async def ink_at(self, x, y, pad=0, width=WIDE):
        """The colour that it shows at that point of a pad, or None for bare paper."""
        read = """(canvas, [x, y]) => [...canvas.getContext("2d").getImageData(
            x * canvas.width, y * canvas.height, 1, 1).data]"""
        canvas = self.page.locator(".paper canvas").nth(pad)
        *colour, alpha = await canvas.evaluate(read, [x / width, y / HEIGHT])
        return "#" + bytes(colour).hex() if alpha and colour != [255] * 3 else None

    async def shows_ink(self, colour, x, y, **where):
        async def is_shown():
            return await self.ink_at(x, y, **where) == colour

        await until(is_shown)


class Phones:
    def __init__(self, browser):
        self._browser = browser
        self.all = []

    async def new(self, size=UPRIGHT, **settings):
        """With no animation, unless a test asks for it."""
        usual = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        viewport = {"width": size[0], "height": size[1]}
        context = await self._browser.new_context(viewport=viewport, **usual | settings)
        context.set_default_timeout(PATIENCE * 1000)
        await context.add_init_script(f"{_COUNT_CLICKS};{_DELIBERATE}")
        page = await context.new_page()
        self.all.append(Phone(page, await context.new_cdp_session(page)))
        return self.all[-1]

    async def join(self, url, names=NAMES, **settings):
        return [await (await self.new(**settings)).joins(url, name) for name in names]

    async def holding(self, seat):
        return await until(lambda: next((each for each in self.all if each.seat == seat), None))

    async def close(self):
        for phone in self.all:
            await phone.page.context.close()


class Evening(Party):
    """A table in this process, on the real clock, with its web door open."""

    def __init__(self, headless=False, public_url=None, dealer=None):
        self.store, self.timing = Store(home()), LoopScheduler()
        self.table = Table(self.store, dealer or options.dealer(), self.timing, not headless)
        self.console = None if headless else Player(self.table)
        self._public_url = public_url
        self.port = 0

    @property
    def address(self):
        return f"http://{HOST}:{self.port}/"

    @property
    def url(self):
        return f"{self.address}#{CODE}"

    async def open(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.door = WebDoor(Gate(self.table), Admission(CODE, self.timing), self._public_url)
        await self.door.start([listener])

    async def __aenter__(self):
        await self.open()
        return self

    async def __aexit__(self, *_):
        self.door.stop()
        await asyncio.sleep(0.01)
        self.__exit__()

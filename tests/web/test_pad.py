"""The page's pad: sizes and colours, resting hands, the way to say who got it, and the chime."""

import time
from itertools import count

import pytest
from playwright.async_api import expect

from partygames.sketch.ops import HEIGHT, MEDIUM, THICK, THIN, WIDE
from partygames.sketch.paints import PAINTS
from tests.web.phones import SIDEWAYS, until
from tests.web.test_page import FAULTS
from tests.web.test_pictionary import ACROSS, always_roll, pair_in_a_round, strokes

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

CLEARANCE = """() => {
  const button = document.querySelector(".drawing > .buttons").getBoundingClientRect();
  return Math.min(...[...document.querySelectorAll(".paper, .tools *, .colours *")].map((each) => {
    const box = each.getBoundingClientRect();
    return Math.hypot(
      Math.max(box.left - button.right, button.left - box.right, 0),
      Math.max(box.top - button.bottom, button.top - box.bottom, 0));
  }));
}"""
COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) };"""


class Hand:
    """Several touches at once, in the pad's units, on a clock of its own."""

    def __init__(self, devtools, box):
        self._devtools, self._box, self._down, self._now = devtools, box, {}, time.time()
        self._ids = count()

    @classmethod
    async def on(cls, phone):
        await phone.resizes(SIDEWAYS)
        box = await phone.page.get_by_role("img", name="Your pad").bounding_box()
        return cls(await phone.page.context.new_cdp_session(phone.page), box)

    def waits(self, seconds):
        self._now += seconds

    async def puts(self, name, *points):
        for point in points:
            kind = "touchMove" if name in self._down else "touchStart"
            number = self._down[name]["id"] if name in self._down else next(self._ids)
            self._down[name] = self._place(point) | {"id": number}
            await self._send("Touch", type=kind, touchPoints=list(self._down.values()))

    async def lifts(self, name):
        await self._send("Touch", type="touchEnd", touchPoints=[self._down.pop(name)])

    async def stylus(self, kind, point):
        held = {"button": "left", "buttons": int(kind != "Released"), "pointerType": "pen"}
        await self._send("Mouse", type=f"mouse{kind}", **held, **self._place(point))

    def _place(self, point):
        box, (x, y) = self._box, point
        return {"x": box["x"] + x / WIDE * box["width"], "y": box["y"] + y / HEIGHT * box["height"]}

    async def _send(self, device, **event):
        self.waits(0.02)
        await self._devtools.send(f"Input.dispatch{device}Event", event | {"timestamp": self._now})


async def test_every_size_and_the_new_colours_reach_the_guesser(evening, phones):
    picturist, guesser = await pair_in_a_round(evening, phones)
    sizes = {"medium": ("brown", 300), "thick": ("pink", 800), "thin": ("skin", 1300)}
    for size, (colour, y) in sizes.items():
        await picturist.taps(colour)
        await picturist.draws([(600, y), (1800, y)])
        await picturist.taps(f"Size: {size}")
    await picturist.taps("black", "Fill")
    await picturist.draws([(3000, 900)])
    await guesser.shows_ink("#000000", 1200, 350)
    await guesser.shows_ink(PAINTS[8], 1200, 300)
    await guesser.shows_ink(PAINTS[10], 1200, 845)
    drawn = [(stroke.size, stroke.colour) for stroke in strokes(evening)]
    assert drawn == [(MEDIUM, 8), (THICK, 10), (THIN, 11), (MEDIUM, 0)]


async def test_a_resting_thumb_or_palm_neither_blocks_nor_takes_over(evening, phones):
    picturist, _ = await pair_in_a_round(evening, phones)
    hand, wanted = await Hand.on(picturist), []

    async def has_drawn(*ends):
        wanted.append(pytest.approx(ends, abs=10))
        await until(lambda: len(strokes(evening)) >= len(wanted))
        await until(lambda: abs(strokes(evening)[-1].points[-1].x - ends[2]) < 10)
        assert [(*s.points[0][:2], *s.points[-1][:2]) for s in strokes(evening)] == wanted

    await hand.puts("thumb", (100, 1700), (120, 1690))  # It lands first, and trembles.
    await hand.puts("finger", (600, 300), (900, 300))
    await hand.puts("palm", (3000, 1500), (3300, 1600))  # It lands in mid-stroke, and slides.
    await hand.puts("finger", (1200, 300))
    hand.waits(1)  # The finger pauses, and the palm creeps.
    await hand.puts("palm", (3400, 1600))
    await hand.puts("finger", (1500, 300))
    await hand.lifts("finger")
    await hand.lifts("palm")
    await has_drawn(600, 300, 1500, 300)

    await hand.puts("finger", (2000, 600))  # A dot, with the thumb still there.
    await hand.lifts("finger")
    await hand.lifts("thumb")
    await has_drawn(2000, 600, 2000, 600)

    await hand.puts("thumb", (100, 1700))  # Alone, it leaves no mark either.
    hand.waits(3)
    await hand.lifts("thumb")
    await hand.stylus("Pressed", (600, 900))
    await hand.stylus("Moved", (900, 900))
    hand.waits(1)
    await hand.puts("palm", (3000, 1500), (3600, 1600))
    await hand.stylus("Moved", (1700, 900))
    await hand.stylus("Released", (1700, 900))
    await hand.lifts("palm")
    await has_drawn(600, 900, 1700, 900)

    await hand.puts("thumb", (100, 1700), (300, 1700))  # It skids, and so draws, and then rests.
    await has_drawn(100, 1700, 300, 1700)
    hand.waits(1)
    await hand.puts("finger", (600, 1200), (2500, 1200))
    await has_drawn(600, 1200, 2500, 1200)


@pytest.mark.parametrize(("challenge", "clear"), [("one-line", 24), ("eyes-closed", 60)])
async def test_got_it_is_clear_of_the_pad_and_in_its_teams_colour(
    evening, phones, monkeypatch, challenge, clear
):
    always_roll(monkeypatch, challenge)
    picturist, _ = await pair_in_a_round(evening, phones)
    page = picturist.page
    for size in ((640, 360), SIDEWAYS, (360, 640), "upright"):
        await (picturist.taps("Turn the pad") if size == "upright" else picturist.resizes(size))
        await picturist.has_a_pad()
        assert await page.evaluate(CLEARANCE) >= clear, size
        assert await page.evaluate(FAULTS) == [], size
    await expect(picturist.button("Red got it")).to_have_css("background-color", "rgb(217, 54, 62)")

    await picturist.taps("Red got it")
    if challenge == "eyes-closed":
        await picturist.taps("Cancel")
        await picturist.draws(ACROSS)
        await until(lambda: strokes(evening))
        assert evening.state.phase == "sketch"
        await picturist.taps("Red got it", "Yes")
    await until(lambda: evening.state.phase == "roll")


async def test_a_phone_chimes_on_its_turn_only_when_switched_on(evening, phones):
    ana, ben = await phones.new(), await phones.new()
    for phone, name in ((ana, "Ana"), (ben, "Ben")):
        await phone.page.add_init_script(COUNT_NOTES)
        await phone.joins(evening.url, name)
    await ana.taps("Menu", "Chime on my turn: off")
    await ana.page.reload()
    await ana.taps("Menu")
    await ana.sees("Chime on my turn: on")
    assert await ana.page.evaluate("notes") == 0

    evening.deal("pictionary", 2, timer=600)
    picturist = await phones.holding("picturist-1")
    await picturist.taps("See the prompt", "Start the clock")
    for phone in phones.all:
        await until(
            lambda phone=phone: any(f["game"] and f["game"]["your_turn"] for f in phone.frames)
        )
    await until(lambda: ana.page.evaluate("notes > 0"))
    assert await ben.page.evaluate("notes") == 0

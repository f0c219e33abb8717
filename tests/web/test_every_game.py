"""Every game is played to its end through a bad network, and again with a finger that bounces."""

import os
from contextlib import AsyncExitStack
from random import Random

import msgspec
import pytest
import pytest_asyncio
from msgspec.structs import replace

from partygames import protocol as m
from partygames.remote import budget
from partygames.sketch.ops import Begin, End, Extend
from partygames.table import table
from partygames.table.game.clock import Clock
from tests.support.seats import dealer_with
from tests.support.seed import SEED
from tests.web.phones import CODE, HOST, NAMES, Evening, until
from tests.web.playing import EVERY_GAME, SIZE, Players
from tests.web.relay import Relay

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

GAPS = int(os.environ.get("PARTYGAMES_GAPS", "0"))  # With none, one for each kind of control.
# Towards the table, and back.
FAILURES = [("stalled", "stalled"), ("lost", "lost"), ("open", "lost"), ("open", "stalled")]
GIVES_UP_MS, RETRIES_MS = 7000, 1000
MOST_DEALS = 6

_INK = """async () => Object.fromEntries([...(await import("/state.js")).state.sketches].map(
  ([pad, { strokes }]) => [pad, strokes.map(({ points }) => points.map(({ x, y }) => [x, y]))]))"""
_NOTE_TOASTS = """async () => {
  window.told = [];
  new MutationObserver(() => told.push(document.querySelector(".toast")?.textContent ?? ""))
    .observe(document.body, { childList: true, subtree: true });
}"""
_LOOKS = """async () => {
  const { state } = await import("/state.js");
  const pressed = [...document.querySelectorAll("[aria-pressed=true]")].map((x) => x.ariaLabel);
  return [document.querySelector("dialog")?.ariaLabel, state.picked, state.veiled, pressed];
}"""


@pytest_asyncio.fixture(loop_scope="module")
async def evening(home, monkeypatch):
    """Its clocks stand still until the players move them on. It notes all that it carries out."""
    monkeypatch.setattr(Clock, "advance", lambda *_: None)
    monkeypatch.setattr("partygames.table.requests.games.ENDING_SECONDS", 10_000)
    monkeypatch.setattr(table, "_INK_SAVE_SECONDS", 0.01)
    monkeypatch.setattr(budget, "BURST_SECONDS", 1000)
    async with Evening(headless=True, dealer=dealer_with(*EVERY_GAME)) as evening:
        carry_out, evening.handled = evening.table._carry_out, []

        def noting(link, request):
            is_granted = carry_out(link, request)
            if not isinstance(request, m.Hello):
                evening.handled.append((replace(request, number=0, moment=None), is_granted))
            return is_granted

        monkeypatch.setattr(evening.table, "_carry_out", noting)
        yield evening


async def test_no_move_or_stroke_is_lost_or_doubled_in_a_gap(evening, phones):
    async with AsyncExitStack() as stack:
        relays = {}
        for name in NAMES:
            relay = await stack.enter_async_context(Relay(evening.port, Random(SEED + name)))
            phone = await phones.new(SIZE)
            await phone.page.clock.install()
            relays[await phone.joins(f"http://{HOST}:{relay.port}/#{CODE}", name)] = relay
            await phone.page.evaluate(_NOTE_TOASTS)
        players = Players(evening, phones.all, SEED)
        await players.sit_down()
        granted, games = [], []
        while len(games) < len(EVERY_GAME) or len(granted) < GAPS:
            games.append(EVERY_GAME[len(games) % len(EVERY_GAME)])
            async for step in players.play(games[-1]):
                if GAPS or step.is_new:
                    granted.append(await through_a_gap(players, step, relays[step.phone]))
                else:
                    players.takes_at_the_table(step)
        repeats = sum(relay.repeats for relay in relays.values())
        print(f"{len(games)} games, {len(granted)} gaps, {repeats} repeats, {sum(granted)} granted")
        assert repeats and sum(granted) > 0.9 * len(granted)


async def through_a_gap(players, step, relay):
    """Draws if there is a pad, and takes the step. Returns whether the table granted all of it."""
    evening, phone, random = players.evening, step.phone, players.random
    await players.catches_up(phone, is_current=True)
    evening.handled.clear()
    failure, is_dropped = random.choice(FAILURES), random.random() < 0.6
    draws = step.pad is not None
    if draws:
        await phone.has_a_pad()
        await phone.touches("Start", (400, random.randrange(200, 1600)))
        await phone.touches("Move", (1400, 900))
    relay.fails(*failure)
    if draws:
        await phone.touches("Move", (2400, random.randrange(200, 1600)))
        await phone.touches("End")
    if is_dropped and random.random() < 0.5:
        relay.drops()  # So the page knows of the gap while it is used.
    await players.take(step)
    if is_dropped:
        relay.drops()
    relay.recovers()
    if is_dropped or "lost" in failure:
        await phone.page.clock.run_for(RETRIES_MS if is_dropped else GIVES_UP_MS)
    await players.catches_up(phone)
    await players.closes_any_sheet(phone)

    aside = (m.Draw, m.Draft, m.Point)
    made = [each for each, _ in evening.handled if not isinstance(each, aside)]
    assert as_json(made) == as_json([step.made])
    ops = [op for each, _ in evening.handled if isinstance(each, m.Draw) for op in each.ops]
    assert list(map(type, ops)) == ([Begin, Extend, Extend, End] if draws else [])
    is_granted = all(ok for each, ok in evening.handled if not isinstance(each, m.Point))
    was_told = await phone.page.evaluate("told.splice(0).some(Boolean)")
    assert is_granted or was_told, evening.handled
    for each in players.phones if draws else ():
        await until(lambda each=each: has_the_tables_ink(each, evening.table.game))
    return is_granted


def as_json(requests):
    return msgspec.json.decode(msgspec.json.encode(requests))


async def has_the_tables_ink(phone, game):
    def strokes(pad):
        sketch = game.match.sketches.get(pad)
        return sketch and [[[at.x, at.y] for at in each.points] for each in sketch.strokes]

    return all(shown == strokes(pad) for pad, shown in (await phone.page.evaluate(_INK)).items())


class Bouncing(Players):
    """Each tap comes again after 120 ms, and after 300. The page's clock moves only when told."""

    async def taps_at(self, phone, place):
        await phone.page.evaluate("time += 5000")
        await super().taps_at(phone, place)
        after_one = await self.outcome(phone)
        for milliseconds in (120, 300 - 120):
            await phone.page.evaluate(f"time += {milliseconds}")
            await super().taps_at(phone, place)
            assert await self.outcome(phone) == after_one, place["name"]

    async def outcome(self, phone):
        await self.catches_up(phone)
        asked = [each for each, _ in self.evening.handled if not isinstance(each, m.Draft)]
        return asked, self.table.evening.moment, await phone.page.evaluate(_LOOKS)


async def test_a_double_tap_on_any_control_does_what_one_tap_does(evening, phones):
    players = Bouncing(evening, await phones.join(evening.url, size=SIZE), SEED)
    await players.sit_down()
    for phone in phones.all:
        await phone.grows_hasty()
    host, ben, *_ = phones.all
    for name in ("Teams", "Close", "Chat and log", "Close", "Start Codenames"):
        await players.taps(ben, name)
    for rules in EVERY_GAME:
        for _ in range(MOST_DEALS):
            async for step in players.play(rules):
                if not step.is_new:
                    players.takes_at_the_table(step)
                    continue
                players.draws_at_the_table(step)
                await players.catches_up(step.phone, is_current=True)
                await players.take(step)
                await players.closes_any_sheet(step.phone)
            if players.offered <= set(players.pressed):
                break
        assert players.offered <= set(players.pressed)
        game = evening.table.game
        await players.catches_up(host, is_current=True)
        await players.taps(host, "Rematch")
        await players.taps(ben, "Yes")
        assert evening.table.game is not game
    print(f"{len(players.pressed)} kinds of control, {players.pressed.total()} steps")

"""A gap, a second tap, the Back button and the wrong field cost a phone nothing."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from partygames import protocol as m
from partygames.table.seating import roster
from tests.web.phones import CODE, HOST, until
from tests.web.relay import Relay
from tests.web.test_pictionary import (
    ACROSS,
    BLACK,
    LOWER,
    pair_in_a_round,
    prompts,
    starts_drawing,
    strokes,
)

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

SILENCE_SECONDS = roster.SILENCE_SECONDS


@pytest_asyncio.fixture(loop_scope="module")
async def relay(evening):
    async with Relay(evening.port) as relay:
        yield relay


@pytest_asyncio.fixture(loop_scope="module")
async def ana(phones, relay):
    phone = await phones.new()
    await phone.page.clock.install()
    return await phone.joins(f"http://{HOST}:{relay.port}/#{CODE}", "Ana")


async def test_a_socket_that_died_in_silence_is_replaced(evening, relay, ana):
    relay.fails("lost", "lost")
    relay.recovers()
    evening.console.does(m.Say("welcome back"))
    await ana.page.clock.run_for(7000)
    await ana.sees("welcome back")
    assert [each["type"] for each in ana.sent].count("Login") == 2


async def test_a_silent_gap_shows_stops_the_clock_and_keeps_the_ink_across_a_reload(
    evening, relay, ana, monkeypatch
):
    ben = evening.guest("Ben")
    evening.deal("pictionary", 2, timer=600)
    await starts_drawing(ana)
    await until(lambda: evening.table.roster.get("Ana").heard_at)
    pad = ana.page.get_by_role("img", name="Your pad")
    place = await pad.bounding_box()
    await ana.draws(ACROSS)
    relay.fails("lost", "lost")
    await ana.settles()
    await ana.page.clock.run_for(3500)
    assert await ana.page.get_by_text("Reconnecting").is_visible()
    assert await pad.bounding_box() == place
    with monkeypatch.context() as patch:
        patch.setattr(roster, "SILENCE_SECONDS", SILENCE_SECONDS)
        await until(lambda: ben.game.pause == "The clock waits for Ana.")

    await ana.draws(LOWER)
    await ana.shows_ink(BLACK, *LOWER[1])
    await ana.page.reload()
    relay.recovers()
    for line in (ACROSS, LOWER):
        await ana.shows_ink(BLACK, *line[1])
    await until(lambda: [len(each.points) for each in strokes(evening)] == [3, 3])
    assert ben.game.clock.running


async def test_text_that_comes_too_late_is_given_back(evening, relay, ana):
    evening.deal("codenames", 4)
    await ana.sits("red-spymaster")
    await ana.taps("See the key")
    await ana.sees("Yours:")
    relay.fails("stalled", "stalled")
    await ana.types("Your clue", "qqq 2")
    field = ana.page.get_by_role("textbox", name="Your clue")
    await expect(field).to_have_value("")
    evening.table.game.records.moment += 1
    relay.drops()
    relay.recovers()
    await ana.sees("The game had just moved on")
    await expect(field).to_have_value("qqq 2")

    relay.fails("stalled", "stalled")
    await field.press("Enter")
    evening.console.plays("clue", count=1)
    relay.recovers()
    await ana.sees("You typed: qqq 2")


async def test_a_control_that_appears_late_under_a_finger_does_not_take_its_tap(
    evening, relay, ana
):
    evening.deal("codenames", 4)
    evening.console.plays("clue", count=3)
    await ana.sits("red-operative")
    await ana.card(evening.word("assassin")).tap()
    box = await ana.button(f"Guess {evening.word('assassin').upper()}").bounding_box()
    await ana.grows_hasty()

    async def taps_after(milliseconds):
        clicks = await ana.page.evaluate(f"time += {milliseconds}, clicks")
        await ana.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 20)
        await until(lambda: ana.page.evaluate(f"clicks > {clicks}"))

    relay.fails("stalled", "stalled")
    await taps_after(0)
    await ana.page.evaluate("time += 1200")
    relay.recovers()
    await expect(ana.button("Rematch")).to_be_visible()
    ending = evening.table.game
    await taps_after(100)
    await ana.says("once")
    await until(lambda: evening.console.news == "once")
    assert evening.table.game is ending
    await ana.taps("Close")
    await expect(ana.page.locator("dialog")).to_have_count(0)
    await taps_after(600)
    await until(lambda: evening.table.game is not ending)


async def test_a_finger_that_is_still_drawing_presses_nothing_when_the_pad_goes(evening, phones):
    picturist, guesser = await pair_in_a_round(evening, phones)
    await picturist.grows_hasty()
    await picturist.draws(ACROSS)
    await picturist.page.evaluate("time += 400")
    await guesser.types("Guess", prompts(evening)[0])
    roll = picturist.button("Roll the die")
    await expect(roll).to_be_visible()
    await picturist.page.evaluate("time += 300")
    await roll.tap(position={"x": 180, "y": 4})
    await picturist.page.evaluate("time += 600")
    await picturist.says("oops")
    await guesser.sees("oops")
    assert evening.state.phase == "roll"


async def test_back_closes_a_sheet_and_keeps_the_seat(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.taps("Menu", "Teams")
    await ana.sees("Watching")
    await ana.page.evaluate("history.back()")
    await expect(ana.page.get_by_role("dialog")).to_have_count(0)
    length = await ana.page.evaluate("history.length")
    await ana.taps("Menu", "Close", "Teams", "Close")
    await until(lambda: ana.page.evaluate("history.state === null"))
    assert await ana.page.evaluate("[history.length, location.href]") == [length, evening.url]
    assert [each["type"] for each in ana.sent].count("Login") == 1


async def test_a_tap_on_the_guesses_leads_to_the_guess_and_direction_marks_go(evening, phones):
    _, guesser = await pair_in_a_round(evening, phones)
    await guesser.page.locator(".talk").tap()
    await expect(guesser.page.get_by_role("textbox", name="Guess")).to_be_focused()
    await guesser.page.keyboard.insert_text(f"\u200f{prompts(evening)[0]}\u200e")
    await guesser.page.keyboard.press("Enter")
    await guesser.sees("guessed it")
    assert [each["text"] for each in guesser.sent if "text" in each][-1].isascii()

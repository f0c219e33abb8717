"""What a game gets from the page without a board of its own."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from partygames import protocol as m
from partygames.sketch.paints import PAINTS
from tests.support.quick_draw import QuickDraw
from tests.support.seats import dealer_with
from tests.web.phones import Evening, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

ACROSS = [(600, 400), (1200, 400), (1800, 400)]


@pytest_asyncio.fixture(loop_scope="module")
async def evening(home):
    async with Evening(headless=True, dealer=dealer_with(QuickDraw())) as evening:
        yield evening


async def test_everybody_draws_and_types_at_once_and_a_draft_outlives_the_page(evening, phones):
    ana, ben = await phones.join(evening.url, ["Ana", "Ben"])
    await ana.taps("Start Quick Draw")
    for phone in (ana, ben):
        await phone.has_a_pad()
        await phone.sees(f"Draw {evening.state.words[phone.seat]}")
    await ana.draws(ACROSS)
    await ana.taps("Done")
    await ana.page.keyboard.type("a half")
    await until(lambda: evening.state.titles == {ana.seat: "a half"})

    await ana.page.close()
    again = await ana.page.context.new_page()
    await again.goto(evening.address)
    await again.get_by_role("button", name="Done").tap()
    await expect(again.get_by_role("textbox")).to_have_value("a half")
    await again.keyboard.press("Enter")
    await until(lambda: ana.seat in evening.state.points)
    assert evening.state.titles[ana.seat] == "a half"
    assert not ben.was_sent(evening.state.words[ana.seat]) and not ben.was_sent("a half")

    await ben.taps("Done", "Done")
    await ben.sees("All done")
    await ben.shows_ink(PAINTS[0], *ACROSS[1], pad=0)
    assert await ben.ink_at(*ACROSS[1], pad=1) is None


async def test_a_pause_names_who_made_it_and_a_question_can_be_taken_back(evening, phones):
    host, ben = await phones.join(evening.url, ["Ana", "Ben"])
    cy = evening.guest("Cy")
    await host.taps("Start Quick Draw")
    await ben.has_a_pad()
    cy.does(m.Pause(True))
    await ben.sees("Paused by Cy.")
    await ben.taps("Resume")
    await until(lambda: not cy.game.pause)

    await ben.taps("Menu", "Another game", "Start Quick Draw", "Start Quick Draw")
    await host.sees("Ben asks to start Quick Draw.")
    await ben.taps("Cancel")
    await expect(host.page.locator(".notice")).to_have_count(0)

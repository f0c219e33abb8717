"""What a game gets from the page without a board of its own."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from partygames import protocol as m
from partygames.sketch.ops import Begin, End, Extend
from partygames.sketch.paints import PAINTS
from tests.support.quick_draw import QuickDraw
from tests.support.seats import dealer_with
from tests.web.phones import Evening, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

ACROSS = [(600, 400), (1200, 400), (1800, 400)]
SIZE_AND_MIDDLE = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [image.width, image.height, ...context.getImageData(760, 360, 1, 1).data.slice(0, 3)];
}"""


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
    await expect(ana.page.get_by_role("textbox")).to_be_focused()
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


async def test_when_the_game_cannot_go_on_a_phone_is_told_why_and_can_mend_it(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    others = [evening.guest(name) for name in ("Ben", "Cy", "Dee")]
    evening.deal("codenames", 4)
    next(each for each in others if each.seat == "red-operative").does(m.Goodbye())
    await ana.sees("Nobody is left to play")
    await ana.taps("What now?", re.compile(" too$"))
    await expect(ana.page.locator(".notice")).to_have_count(0)


async def test_tonights_pictures_come_in_pages_from_every_game_and_can_be_saved(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    await expect(ana.button("Pictures")).to_have_count(0)
    await ana.taps("Just watch")
    artists = evening.gather(4)
    for colour in (1, 6):
        evening.table.evening.current.deal(evening.table.evening.offers.plan("quickdraw", 4))
        evening.table.publish()
        for artist in artists:
            line = (Begin("line", colour, 200, 900, size=3), Extend(3600, 900), End())
            artist.does(m.Draw(artist.seat, line))
            artist.plays("done")
    await ana.taps("Pictures")  # At the ending.
    await ana.sees("1 to 6 of 8")
    evening.table.evening.current.put_away()
    evening.table.publish()
    await ana.taps("Close", "Pictures", "Older")  # In the lobby.
    await ana.sees("7 to 8 of 8")
    await ana.shows_ink(PAINTS[1], 1900, 900)

    async with ana.page.expect_download() as saving:
        await ana.taps(re.compile("^Save "))
    download, prompt = await saving.value, await ana.page.locator(".wall b").first.inner_text()
    assert download.suggested_filename == f"{prompt.replace(' ', '-')}.png"
    saved = list((await download.path()).read_bytes())
    width, height, *middle = await ana.page.evaluate(SIZE_AND_MIDDLE, saved)
    assert (width, height, f"#{bytes(middle).hex()}") == (1520, 800, PAINTS[1])

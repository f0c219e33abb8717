"""Telephone on a phone, beside two seats with no screen."""

import re

import pytest
from PIL import Image
from playwright.async_api import expect

from partygames import protocol as m
from partygames.sketch.ops import Begin, End, Extend
from tests.web.phones import until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]
RED_LINE = (Begin("pen", 1, 200, 900, size=3), Extend(3600, 900), End())


async def test_a_phone_keeps_its_draft_watches_the_show_and_saves_a_chain(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"], size=(360, 640))
    others = evening.gather(2)
    evening.console.does(m.SetPlayers(3), m.SetRules("telephone", {"timer": 0}))
    await ana.taps("Start Telephone")
    field = ana.page.get_by_role("textbox", name="Your phrase")
    await field.fill("<b>half</b> a phr")
    await until(lambda: evening.state.drafts)
    await ana.page.reload()
    await expect(field).to_have_value("<b>half</b> a phr")
    evening.console.plays("timeout")
    await ana.has_a_pad()
    await ana.draws([(400, 400), (3400, 1400)])
    await ana.taps("Done", "Take it back")
    await ana.shows_ink("#000000", 1900, 900)
    for other in others:
        other.does(m.Draw(other.game.pads[0].pad.id, RED_LINE))
    evening.console.plays("timeout")
    await ana.types("It is", "a red line")
    for other in others:
        other.plays("write", text="who knows")

    await ana.sees("<b>half</b> a phr")
    await expect(ana.button(re.compile("Laugh"))).to_be_disabled()
    await ana.taps("Next", re.compile("Laugh"))
    await until(lambda: evening.state.chains[0][1].laughs)
    while evening.state.phase == "show":
        evening.console.plays("next")
    await ana.sees("Most laughed at")
    await ana.taps("Next chain")
    async with ana.page.expect_download() as download:
        await ana.taps("Save Ana's chain")
    image = Image.open(await (await download.value).path()).convert("RGB")
    middle = [image.getpixel((image.width // 2, y)) for y in range(image.height)]
    assert any(red > 180 and green < 90 and blue < 90 for red, green, blue in middle)

"""What a small phone must still show whole."""

import pytest
from playwright.async_api import expect

from partygames import protocol as m
from partygames.cli import options

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

IS_WHOLE = "(each) => each.scrollWidth <= each.clientWidth"
SHOWS_ITS_EXAMPLE = """(field) => {
  field.value = field.placeholder;
  field.style.fontSize = getComputedStyle(field, "::placeholder").fontSize;
  return field.scrollWidth <= field.clientWidth;
}"""


async def test_a_long_word_stays_whole_and_so_do_the_role_and_the_example(
    evening, phones, tmp_path
):
    words = tmp_path / "words.txt"
    words.write_text("\n".join(["marshmallow", *(f"{a}{b}x" for a in "bcdfgh" for b in "aeio")]))
    (ana,) = await phones.join(evening.url, ["Ana"])
    evening.table.evening.current.deal(options.plan("codenames", 4, [str(words)], timer=600), "1")
    evening.table.publish()
    await ana.sits(f"{evening.state.turn}-spymaster")
    assert await ana.card("marshmallow").locator(".word").text_content() == "MARSHMALLOW"
    await ana.taps("See the key")
    await ana.resizes((640, 360))
    assert await ana.page.get_by_label("Your clue").evaluate(SHOWS_ITS_EXAMPLE)
    assert await ana.page.locator(".you span").evaluate(IS_WHOLE)


async def test_a_round_shows_no_older_chat_and_the_bell_does_not_cover_its_question(
    evening, phones
):
    drawer, *others = [evening.guest(name) for name in ("Ben", "Cy", "Dee")]
    (ana,) = await phones.join(evening.url, ["Ana"])
    drawer.does(m.Say("from before"))
    evening.deal("pictionary", 4)
    await ana.sees("from before")
    for each in (drawer, *others):
        each.asks(m.Reveal())
    drawer.plays("start")
    await ana.types("Guess", "teapot")
    await ana.sees("teapot")
    await expect(ana.page.locator(".talk")).not_to_contain_text("from before")
    evening.table.game.clocks.turn.elapsed = 60
    toast, question = [await ana.page.locator(x).bounding_box() for x in (".toast", ".banner")]
    assert toast["y"] + toast["height"] <= question["y"]

"""What real phones do that a new Chromium does not: old age, forced dark mode, and scanners."""

import pytest
from playwright.async_api import expect

from tests.web.phones import CODE, SIDEWAYS, until
from tests.web.test_pictionary import ACROSS, BLACK, pair_in_a_round

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

BRIGHTNESS = """async ([bytes, places]) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return places.map(([x, y]) =>
    context.getImageData(x * image.width, y * image.height, 1, 1).data[1]);
}"""


async def test_a_browser_that_is_too_old_is_told_so_and_takes_no_seat(evening, phones):
    old, new = await phones.new(), await phones.new()
    await old.page.add_init_script("delete window.HTMLDialogElement")
    await old.page.goto(evening.url)
    await new.joins(evening.url, "Ana")
    await expect(old.page.get_by_text("needs iOS 15.4 or newer")).to_be_visible()
    await expect(new.page.get_by_text("needs iOS 15.4 or newer")).to_be_hidden()
    assert old.sent == []


async def test_a_socket_that_never_opens_brings_advice_and_is_tried_again(evening, phones):
    phone = await phones.new((360, 640))
    await phone.page.clock.install()
    await phone.page.add_init_script(
        "window.Real = WebSocket; window.WebSocket = class { close() {} }"
    )
    await phone.page.goto(evening.url)
    await phone.sees("Looking for the table")
    await phone.page.clock.fast_forward(7000)
    await phone.sees("Join the same Wi-Fi")
    await phone.page.evaluate("void (window.WebSocket = Real)")
    await phone.page.clock.fast_forward(13000)
    await phone.sees("What shall we call you?")


@pytest.mark.parametrize("way", ["scanned", "typed"])
async def test_the_address_takes_the_code_to_another_browser(evening, phones, way):
    scanner, safari = await phones.new(), await phones.new()
    await scanner.page.goto(evening.url if way == "scanned" else evening.address)
    if way == "typed":
        await scanner.types("Room code", "Amber Otter 42")
    await scanner.sees("What shall we call you?")
    await safari.joins(await scanner.page.evaluate("location.href"), "Ana")


async def test_a_wrong_code_leaves_the_address_so_that_a_reload_is_no_new_guess(evening, phones):
    phone = await phones.new()
    await phone.page.goto(f"{evening.address}#last-weeks-code")
    await phone.sees("That is not the room code.")
    assert await phone.page.evaluate("location.href") == evening.address


@pytest.mark.parametrize(
    "pasted",
    [
        f"http://192.168.1.20:8222/#{CODE}",
        f"laptop.local:8222#{CODE.replace('-', '%20')}",
        f"Come and play at https://games.example/{'long/' * 30}#{CODE} tonight",
    ],
    ids=["link", "escaped", "sentence"],
)
async def test_a_whole_link_is_taken_as_the_code(evening, phones, pasted):
    phone = await phones.new()
    await phone.page.goto(evening.address)
    await phone.types("Room code", pasted)
    await phone.sees("What shall we call you?")


async def test_black_ink_shows_when_dark_mode_is_forced(evening, phones):
    picturist, _ = await pair_in_a_round(evening, phones)
    page = picturist.page
    await picturist.resizes(SIDEWAYS)
    # Samsung Internet takes no notice of this tag.
    await page.evaluate("document.querySelector('[name=color-scheme]').remove()")
    devtools = await page.context.new_cdp_session(page)
    await picturist.draws(ACROSS)
    await picturist.shows_ink(BLACK, *ACROSS[1])
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    async def brightness(where, *places):
        return await page.evaluate(BRIGHTNESS, [list(await where.screenshot()), places])

    async def is_forced():
        await page.locator(".drawing").evaluate("(main) => { main.style.background = '#fff' }")
        return (await brightness(page, (0.5, 0.999)))[0] < 60

    await until(is_forced)
    ink, paper = await brightness(page.locator(".paper"), (0.3, 400 / 1800), (0.3, 0.6))
    assert paper - ink > 150

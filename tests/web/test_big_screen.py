"""The big screen's page, in a real browser."""

from urllib.parse import urlsplit

import msgspec
import numpy as np
import pytest
import zxingcpp
from playwright.async_api import expect

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.cli import options
from partygames.core.translation import LANGUAGES
from partygames.remote.web.qr import qr_rows
from partygames.remote.web.site import packed, phone_files
from partygames.sketch.ops import Begin, End, Extend
from tests.support.evening import play_codenames
from tests.support.quick_draw import QuickDraw
from tests.support.seats import Party, dealer_with
from tests.web.phones import CODE, NAMES, Evening, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

# Whatever has words and is cut off, by the screen's edge or by its own box.
CUT_OFF = """() => [...document.querySelectorAll(".fitted > div, .word, .state li, figure")]
  .filter((each) => {
    const [own, box] = [each, each.parentElement].map((it) => it.getBoundingClientRect());
    const isInside = own.left >= box.left - 1 && own.right <= box.right + 1
      && own.top >= box.top - 1 && own.bottom <= Math.min(box.bottom + 1, innerHeight);
    return !isInside || each.scrollWidth > each.clientWidth + 1;
  }).map((each) => each.textContent)"""
MODULES = """(code) => {
  const places = Array.from({ length: code.viewBox.baseVal.width }, (_, at) => at + 0.5);
  const isDark = (x, y) => code.querySelector("path").isPointInFill(new DOMPoint(x, y));
  return places.map((y) => places.map((x) => (isDark(x, y) ? 0 : 255)));
}"""
SHOW = """async (frame) => (await import("/state.js")).update({ frame })"""
SIZE_OF_TYPE = "(element) => parseFloat(getComputedStyle(element).fontSize)"
COUNT_NOTES = """window.notes = 0; const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); }"""


class Doors:
    def __init__(self, evening):
        self._evening = evening
        evening.table.evening.doors = self
        self.invite(CODE)

    def invite(self, code):
        url = f"{self._evening.address}#{code}"
        self._evening.door._admission.code = code
        self.invitation = m.Invitation(code, url=url, address="laptop.local", qr=qr_rows(url))
        self._evening.table.publish()


async def big_screen(phones, address, size=(1280, 720)):
    tv = await phones.new(size, has_touch=False, is_mobile=False)
    await tv.page.add_init_script(COUNT_NOTES)
    await tv.page.goto(address)
    return tv


async def scan(screen):
    modules = await screen.page.get_by_role("img", name="QR code").evaluate(MODULES)
    return zxingcpp.read_barcode(np.uint8(modules).repeat(4, 0).repeat(4, 1)).text


async def test_the_short_address_asks_for_the_code_and_shows_the_way_in(evening, phones):
    Doors(evening)
    tv = await big_screen(phones, f"{evening.address}tv")
    await tv.types("Room code", "wrong")
    await tv.sees("not the room code")
    await tv.types("Room code", CODE.upper().replace("-", " "))
    await tv.sees("Nobody is here yet")
    assert await scan(tv) == evening.url
    evening.guest("<b>Ana</b>")
    await expect(tv.page.locator(".people")).to_contain_text("<b>Ana</b>")
    assert [each.name for each in evening.table.roster] == ["<b>Ana</b>"]
    assert {each["type"] for each in tv.sent} <= {"Login", "Beat"}


async def test_a_hosting_phone_shows_the_qr_code_too(home, phones):
    async with Evening(headless=True) as evening:
        Doors(evening)
        (ana,) = await phones.join(evening.url, ["Ana"])
        assert await scan(ana) == evening.url


async def test_it_comes_back_after_a_change_of_code_and_shows_the_new_one_once_given(
    evening, phones
):
    doors = Doors(evening)
    tv = await big_screen(phones, f"{evening.address}tv#{CODE}")
    await tv.sees(CODE)
    evening.door.stop()
    await tv.sees("Reconnecting")
    await evening.open()
    doors.invite("new-code")
    await tv.sees("The room code has changed")
    await tv.types("Room code", "a slip")
    await expect(tv.page.locator(".notice")).to_contain_text("not the room code")
    assert "new-code" not in "".join(tv.messages)
    await tv.types("Room code", "new code")
    assert await scan(tv) == f"{evening.address}#new-code"


async def test_every_game_fits_even_one_with_no_board(home, phones):
    async with Evening(headless=True, dealer=dealer_with(QuickDraw())) as evening:
        Doors(evening)
        tv = await big_screen(phones, f"{evening.address}tv#{CODE}")
        players = [evening.guest(name * 5) for name in NAMES]
        for game in (*GAMES.values(), QuickDraw()):
            players[0].does(m.Start(game.name))
            await expect(tv.page.get_by_label(game.title).locator("> *").last).to_be_attached()
            await expect(tv.page.locator(".measured:empty")).to_have_count(0)
            assert await tv.page.evaluate(CUT_OFF) == [], game.name
        await tv.page.close()


async def test_a_crowds_podium_and_score_can_be_read_from_a_sofa(home, phones):
    with Party() as party:
        players = [party.guest(f"Player {letter}") for letter in "ABCDEFGHIJKLMNOPQRST"]
        play_codenames(party, players)
        party.table.evening.current.deal(options.plan("doodle", 20, None, rounds=1), "1")
        party.table.publish()
        for _ in players:
            drawer = next(each for each in players if each.seat == party.state.turn.drawer)
            drawer.plays("choose", index=0)
            if drawer is players[0]:
                players[1].plays("guess", text=party.state.turn.prompt.text)
            drawer.plays("give-up")
            party.timing.advance(party.state.options.pause + 1)
        frame = msgspec.to_builtins(party.big_screen().frame)
    async with Evening() as evening:
        tv = await big_screen(phones, f"{evening.address}tv#{CODE}", (1920, 1080))
        await tv.sees("Nobody is here yet")
        await tv.page.evaluate(SHOW, frame)
        await expect(tv.page.locator(".standings li")).to_have_count(17)
        await tv.sees(frame["score_rows"][-1])
        assert await tv.page.evaluate(CUT_OFF) == []
        for words in (".standings b", ".score > div"):
            assert await tv.page.locator(words).first.evaluate(SIZE_OF_TYPE) >= 36
        await tv.page.close()


async def test_doodles_answer_is_shown_when_the_turn_is_over(evening, phones):
    players = [evening.guest(name) for name in NAMES]
    tv = await big_screen(phones, f"{evening.address}tv#{CODE}")
    evening.table.evening.current.deal(options.plan("doodle", 4, None), "1")
    evening.table.publish()
    drawer = next(each for each in players if each.seat == evening.state.turn.drawer)
    drawer.plays("choose", index=0)
    drawer.plays("give-up")
    answer = drawer.shows.board.answer
    assert answer
    await expect(tv.page.locator(".answer strong")).to_have_text(answer)


async def test_ink_is_live_and_a_pause_is_told(evening, phones):
    players = [evening.guest(name) for name in NAMES]
    tv = await big_screen(phones, f"{evening.address}tv#{CODE}")
    evening.deal("pictionary", 4)
    drawer = next(each for each in players if each.seat == "picturist-1")
    drawer.does(m.Reveal())
    drawer.plays("start")
    await expect(tv.page.locator(".paper").first).to_be_visible()
    line = (Begin("pen", 1, 500, 900, 8, 0, 3), Extend(3000, 900), End())
    drawer.does(m.Draw(drawer.game.pads[0].pad.id, line), m.Pause(True))
    await tv.shows_ink("#d62828", 1900, 900)
    await expect(tv.page.locator(".notice")).to_contain_text("Paused by")


async def test_its_sounds_can_be_switched_off_for_good(evening, phones):
    tv = await big_screen(phones, f"{evening.address}tv#{CODE}")
    await tv.sees("Nobody is here yet")
    await tv.page.keyboard.press("Enter")
    await expect(tv.button("Sound is on")).to_be_visible()
    evening.guest("Ana")
    await until(lambda: tv.page.evaluate("notes"))
    await tv.button("Sound is on").click()
    await tv.page.reload()
    await tv.sees("Ana")
    await tv.page.keyboard.press("Enter")
    evening.guest("Ben")
    await tv.sees("Ben")
    assert await tv.page.evaluate("notes") == 0


async def test_a_phone_that_plays_every_game_loads_under_200_kb_and_none_of_it(home, phones):
    async with Evening(headless=True) as evening:
        host = evening.joins("Ben")
        (ana,) = await phones.join(evening.url, ["Ana"])
        evening.gather(2)
        for game in GAMES.values():
            host.does(m.Start(game.name))
            await until(lambda game=game: any(f"/{game.screens}.js" in x for x in ana.loaded))
        await ana.page.close()
    files = phone_files() | {"/": phone_files()["/index.html"]}
    loaded = {urlsplit(address).path for address in ana.loaded}
    assert loaded <= set(files) and not any("tv" in path.split("/") for path in loaded)
    assert sum(ana.sizes) < 200_000
    for code in LANGUAGES:
        assert sum(len(packed(file.read_bytes())) for file in phone_files(code).values()) < 200_000

"""What the page does in every game: getting in, staying in, hosting, and fitting the screen."""

import re
import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from partygames import protocol as m
from partygames.games.codenames.game import Codenames
from partygames.games.codenames.moves import Clue
from partygames.remote.web import site
from partygames.remote.web.site import page_files
from tests.web.phones import CODE, PUBLIC_HOST, Evening, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

FRAME_MS = 20
SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (1280, 800)]
FAULTS = """() => {
  const faults = [];
  const within = document.querySelector("dialog") ?? document.querySelector("#app");
  for (const each of within.querySelectorAll("button, input[name], select")) {
    const box = each.getBoundingClientRect();
    const name = each.ariaLabel || each.textContent;
    if (!name) faults.push(`${each.className} has no label`);
    if (Math.min(box.width, box.height) < 40) faults.push(`${name} is small`);
    if (box.left < 0 || box.right > innerWidth + 1) faults.push(`${name} is off the side`);
    const scrolls = each.closest(".hall, .body");
    if (!scrolls && box.bottom > innerHeight + 1) faults.push(`${name} sinks`);
  }
  for (const word of within.querySelectorAll(".word")) {
    const [box, card] = [word, word.parentNode].map((each) => each.getBoundingClientRect());
    if (box.width > card.width || box.height > card.height) faults.push(`${word.innerText} spills`);
    if (parseFloat(word.style.fontSize) < 10.5) faults.push(`${word.innerText} is tiny`);
  }
  return faults;
}"""


async def fits(phone):
    for size in SIZES:
        await phone.resizes(size)
        assert await phone.page.evaluate(FAULTS) == [], size


async def test_a_scan_and_a_name_seat_you_with_a_light_page_from_nowhere_else(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    assert not await ana.page.evaluate("isSecureContext")
    assert all(address.startswith(evening.address) for address in ana.loaded)
    assert 10_000 < sum(ana.sizes) < 80_000


async def test_the_bare_address_asks_for_the_code(evening, phones):
    phone = await phones.new()
    await phone.page.goto(evening.address)
    await phone.types("Room code", "amber-otter-43")
    await phone.sees("That is not the room code.")
    await phone.types("Room code", "Amber Otter 42")
    await phone.types("Your name", "Computer")
    await phone.sees("Pick another.")
    await phone.types("Your name", "Ana")
    await until(lambda: evening.table.roster.get("Ana"))


async def test_it_works_under_a_public_address_with_a_path(phones):
    async with Evening(public_url=f"http://{PUBLIC_HOST}/party/") as evening:
        url = f"http://{PUBLIC_HOST}:{evening.port}/party#{CODE}"
        (ana,) = await phones.join(url, ["Ana"])
        assert all("/party" in address for address in ana.loaded)


async def test_names_and_chat_that_look_like_html_stay_text(evening, phones):
    name, chat = "<img src=x><b>&amp;", "<script>document.title='x'</script><i>"
    ana, _ = await phones.join(evening.url, [name, "__proto__"])
    await ana.taps("Chat and log")
    await ana.types("Say something", chat)
    await ana.taps("Close")
    evening.deal("codenames", 4)
    for phone in phones.all:
        await phone.sees(f"{name}: {chat}")
        await phone.taps("Teams")
        await expect(phone.page.locator(".name", has_text=name)).to_have_count(1)
        await expect(phone.page.locator("#app :is(img, script, i)")).to_have_count(0)


async def test_a_phone_that_loses_the_network_comes_back_unannounced(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    news = evening.console.news
    evening.door.stop()
    await ana.sees("Reconnecting")
    await evening.open()
    await expect(ana.page.get_by_text("Reconnecting")).to_have_count(0)
    assert evening.table.roster.get("Ana").online
    assert evening.console.news == news


async def test_the_tabs_of_one_browser_are_one_seat(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    other_tab = await ana.page.context.new_page()
    await other_tab.goto(evening.address)
    await expect(other_tab.locator(".you")).to_contain_text("Ana")
    await ana.page.bring_to_front()
    await ana.sees("opened on another screen")
    await ana.taps("Join again")
    await expect(ana.page.locator(".you")).to_contain_text("Ana")


async def test_a_forgotten_tab_does_not_take_the_seat_back_by_itself(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    other_tab = await ana.page.context.new_page()
    await ana.page.route_web_socket("**/table", lambda line: line.close())
    await ana.page.reload()  # It is now cut off, and so cannot be told that it was replaced.
    await other_tab.goto(evening.address)
    await expect(other_tab.locator(".you")).to_contain_text("Ana")
    await ana.sees("open in another tab")


async def test_a_new_phone_gets_an_away_seat_once_somebody_agrees(evening, phones):
    ana, ben = await phones.join(evening.url, ["Ana", "Ben"])
    await ana.page.close()
    await until(lambda: not evening.table.roster.get("Ana").online)
    other = await phones.new()
    await other.page.goto(evening.url)
    await other.types("Your name", "Ana")
    number = await other.page.locator(".number").inner_text()
    await ben.sees(f"their screen shows {number}.")
    await other.taps("Cancel")
    await expect(ben.button("Yes")).to_have_count(0)
    await other.taps("OK")  # The name is still there.
    await ben.taps("Yes")
    await expect(other.page.locator(".you")).to_contain_text("Ana")


async def test_what_somebody_saw_follows_them_when_they_leave_and_join_again(evening, phones):
    evening.deal("codenames", 4)
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.sits("red-spymaster")
    await ana.taps("See the key")
    await ana.sees("Yours:")
    await ana.taps("Menu", "Leave the table", "Leave the table")
    await ana.sees("You have left the table.")
    await ana.page.reload()
    await ana.types("Your name", "Zoe")
    await expect(ana.page.locator(".you")).to_contain_text("Zoe")
    assert evening.table.game.roles.knowledge.known_to(evening.table.roster.get("Zoe"))


async def test_a_page_of_another_version_reloads_once(evening, phones, monkeypatch, tmp_path):
    (ana,) = await phones.join(evening.url, ["Ana"])
    icon = tmp_path / "new.svg"
    icon.write_text("<svg/>")
    files = page_files() | {"/new.svg": icon}
    monkeypatch.setattr(site, "page_files", lambda: files)
    evening.door.stop()
    async with ana.page.expect_event("load"):
        await evening.open()
    await expect(ana.page.locator(".you")).to_contain_text("Ana")

    evening.door._site.version = "newer"  # As if a cache on the way kept serving the old page.
    for connection in list(evening.door._connections.all):
        connection.hang_up()
    await ana.sees("The host has another version of partygames.")
    assert ana.loaded.count(evening.address) == 3


async def test_the_lobby_chooses_spymasters_names_teams_and_hands_over_hosting(phones):
    async with Evening(headless=True) as evening:
        host, ben = await phones.join(evening.url, ["Ana", "Ben"])
        for name in ("Cy", "Dee"):
            evening.guest(name)
        await host.taps("Set up: Codenames")
        await host.types("◆ Red", "Foxes")
        await ben.sees("◆ Foxes")
        await host.types("◆ Red", "")
        await ben.sees("◆ Red")
        await host.taps("Close", "Dee", re.compile("Red spymaster", re.IGNORECASE))
        await host.taps("Close", "Menu", "Hand over hosting", "Ben")
        await expect(ben.button("Set up: Codenames")).to_be_visible()
        await expect(host.button("Set up: Codenames")).to_have_count(0)
        await ben.taps(re.compile("^Be . Blue spymaster", re.IGNORECASE), "Start Codenames")
        for phone in (host, ben):
            await expect(phone.page.locator(".card")).to_have_count(25)
        assert [evening.holder(f"{team}-spymaster") for team in ("red", "blue")] == ["Dee", "Ben"]


async def test_a_phone_hosts_a_whole_evening_at_a_headless_table(phones):
    async with Evening(headless=True) as evening:
        host, ben = await phones.join(evening.url, ["Ana", "Ben"])
        for name in ("Cy", "Dee", "Eve"):
            evening.guest(name)
        await expect(ben.button("Set up: Codenames")).to_have_count(0)

        await host.taps("Dee")
        await host.types("Name", "Di")
        await ben.sees("Dee is now called Di.")
        await host.taps("Close", "Set up: Codenames")
        await host.page.get_by_label("Timer").select_option("2 minutes")
        await host.page.locator("summary").tap()
        await host.page.get_by_role("checkbox", checked=False).first.tap()
        await expect(host.page.get_by_role("checkbox", checked=True)).to_have_count(2)
        await host.types("◆ Red", "Foxes")
        await ben.sees("Foxes")
        await host.taps("Start Codenames")
        await expect(ben.page.locator(".dial")).to_contain_text(re.compile(r"1:\d\d"))
        assert evening.table.game.clocks.turn.seconds == 120
        await until(lambda: host.frame["set_up"] is None)

        await host.taps("Teams", "Eve", "Watching")
        await until(lambda: evening.table.roster.get("Eve").watching)
        await host.taps("Ben", "Remove Ben", "Remove Ben")
        await ben.sees("The host removed you")
        assert [person.name for person in evening.table.roster] == ["Ana", "Cy", "Di", "Eve"]

        await host.taps("Menu", "Lock the table")
        await until(lambda: evening.table.roster.locked)
        await ben.taps("Join again")
        await ben.types("Your name", "Ben")
        await ben.sees("locked the table")

        await host.taps("Menu", "How to play")
        await host.sees(evening.table.game.rules.guide[0].paragraphs[0])
        game = evening.table.game.id
        evening.table.game.play(f"{evening.state.turn}-spymaster", Clue(1))
        evening.table.publish()
        await host.sees("guesses left")  # Only a game with a move in it is asked about.
        await host.taps("Close", "Menu", "To the lobby", "To the lobby", re.compile("^Resume"))
        await until(lambda: evening.table.game and evening.table.game.id == game)


async def test_a_screen_that_has_no_board_can_still_be_played(evening, phones, monkeypatch):
    present = Codenames.present
    monkeypatch.setattr(
        Codenames,
        "present",
        lambda self, *given: replace(present(self, *given), screen="new", board=None),
    )
    evening.deal("codenames", 4)
    evening.console.plays("clue", count=1)
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.sits("red-operative")
    await ana.sees("Which card fits the clue?")
    await ana.taps("Guess", f"Guess {evening.word('red').upper()}")
    await ana.sees("Red: 8 left")


async def test_a_moment_is_shown_once_skipped_by_a_tap_and_off_when_asked(evening, phones):
    evening.deal("codenames", 4)
    evening.console.plays("clue", count=3)
    (calm,) = await phones.join(evening.url, ["Ana"])
    lively = await phones.new(reduced_motion="no-preference")
    await lively.page.clock.install()
    await lively.joins(evening.url, "Ben")
    moment, clock = lively.page.locator(".moment"), lively.page.clock
    await clock.set_fixed_time(now := time.time())
    await clock.pause_at(now)  # Or a moment could be over before a slow machine had looked.

    async def comes_to_show(where, text):
        async def has_it_after_a_frame():
            await clock.run_for(FRAME_MS)
            return text in "".join(await where.all_text_contents())

        await until(has_it_after_a_frame)

    evening.console.plays("guess", word=evening.word("red"))
    await comes_to_show(moment, "YES!")
    await clock.run_for(2000)
    assert await moment.count() == 0

    evening.console.plays("guess", word=evening.word("assassin"))
    await comes_to_show(moment, "ASSASSIN!")
    await calm.sees("picked the assassin")
    assert await calm.page.locator(".moment").count() == 0
    clicks = await lively.page.evaluate("clicks")
    await lively.page.touchscreen.tap(300, 810)  # On Rematch, which lies under it.
    await until(lambda: lively.page.evaluate(f"clicks > {clicks}"))
    await clock.run_for(FRAME_MS)
    assert await moment.count() == 0
    assert "Rematch" not in [each["type"] for each in lively.sent]

    evening.console.does(m.TakeBack())
    await comes_to_show(lively.page.locator("#app"), "guesses left")
    assert await moment.count() == 0


async def test_every_page_fits_and_can_be_pressed_with_a_thumb(evening, phones, tmp_path):
    words = tmp_path / "long.txt"
    long = ["Streichholzschachtel", "Loch Ness monster", "WWW" * 3, "冷蔵庫"]
    words.write_text("\n".join([*long, *(f"word{letter}" for letter in "abcdefghijklmnopqrstu")]))
    (ana,) = await phones.join(evening.url, ["W" * 20])
    await fits(ana)
    evening.table.evening.offers.bring([str(words)])
    await ana.taps("Start Codenames")
    await until(lambda: evening.table.game)
    await ana.sits(f"{evening.state.turn}-spymaster")
    await ana.taps("See the key")
    await ana.sees("Yours:")
    await fits(ana)
    for sheet in ("Menu", "Teams", "Chat and log"):
        await ana.taps(sheet)
        await fits(ana)
        await ana.taps("Close")

    evening.deal("pictionary", 4)
    await ana.sits("picturist-1")
    for step, then in (("See the prompt", "for your eyes"), ("Start the clock", "Draw!")):
        await fits(ana)
        await ana.taps(step)
        await ana.sees(then)
    await fits(ana)


@pytest.mark.parametrize("size", [(360, 300), (844, 170)], ids=["upright", "sideways"])
async def test_the_field_the_key_and_the_clock_stay_above_the_keyboard(evening, phones, size):
    evening.deal("codenames", 4, timer=600)
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.sits("red-spymaster")
    await ana.taps("See the key")
    field = ana.page.get_by_role("textbox", name="Your clue")
    await field.press_sequentially("oce")
    await ana.resizes(size)
    evening.console.does(m.Say("A new frame must not disturb the typing."))
    await ana.sees("disturb")
    await ana.page.keyboard.type("an")
    await expect(field).to_have_value("ocean")
    for each in (field, ana.page.locator(".cards"), ana.page.get_by_role("timer")):
        await expect(each).to_be_in_viewport(ratio=0.99)

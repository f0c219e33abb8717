"""The page and the big screen in a made-up language, and how a screen comes by its language."""

from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import expect

from partygames.catalog.games import GAMES
from partygames.cli import options
from partygames.core.translation import LANGUAGES
from partygames.remote import budget
from partygames.remote.web import site
from partygames.table.game.clock import Clock
from tests.support.made_up import MADE_UP, english_in, installed, made_up, page_catalogue
from tests.web.phones import CODE, Evening
from tests.web.walk import BIG_SCREEN, Walk, with_catalogues

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

NAMES = ("Аня", "Борис", "Вера", "Александра")
LETTERS = "жщфцю"
# The product's name, an invitation's addresses, the ids of word lists, and Duet's marks.
NOT_ENGLISH = ("partygames", CODE, "http laptop local ssh SHA tv", *GAMES, MADE_UP, "AX BX")

WORDS = """() => {
  const shown = document.querySelector("#app").cloneNode(true);
  for (const each of shown.querySelectorAll(".language option, details label")) each.remove();
  const walker = document.createTreeWalker(shown);
  const words = [document.title, document.querySelector("#spoken")?.textContent];
  while (walker.nextNode()) {
    const { data, ariaLabel, title, placeholder } = walker.currentNode;
    words.push(data, ariaLabel, title, placeholder);
  }
  return words.filter(Boolean).join(" ");
}"""
# Old lines of the chat and of the guesses go out of sight on purpose.
CUT_OFF = """() => {
  const within = document.querySelector("dialog") ?? document.querySelector("#app");
  const faults = new Set();
  const clips = ".button, .stamp, .fitted, .headline, .state li";
  const check = (element, box, words) => {
    let scrolls = false;
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(each);
      if (overflowX === "visible" && !each.matches(clips)) continue;
      const edge = each.getBoundingClientRect();
      scrolls ||= overflowY === "auto" && !(each.matches("main") && element.closest(".dock"));
      const slack = Math.min(box.width, box.height) / 4; // A line's box is taller than its letters.
      const [across, down] = within.matches(".turned") ? [slack, 1] : [1, slack];
      if (box.left < edge.left - across || box.right > edge.right + across) faults.add(words);
      if (scrolls) continue;
      if (box.top < edge.top - down || box.bottom > edge.bottom + down) faults.add(words);
    }
  };
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || parentElement.closest(".feed, .guesses, .laughter, select")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) check(parentElement, box, data);
    if (range.getClientRects().length < 2 || parentElement.closest("dd, bdi")) continue;
    for (const { 0: word, index } of data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) faults.add(`${word} is broken`);
    }
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of within.querySelectorAll(".setting select, input[name]")) {
    const words = field.selectedOptions?.[0]?.text ?? field.placeholder;
    const { fontSize, fontFamily } = getComputedStyle(field, field.name && "::placeholder");
    ruler.font = `${fontSize} ${fontFamily}`;
    if (ruler.measureText(words).width > field.clientWidth - 24) faults.add(words);
  }
  return [...faults];
}"""


@pytest_asyncio.fixture(loop_scope="module")
async def evening(home, tmp_path, monkeypatch):
    files = with_catalogues(tmp_path, MADE_UP, page_catalogue(), page_catalogue(big_screen=True))
    monkeypatch.setattr(site, "page_files", files)
    monkeypatch.setattr(Clock, "advance", lambda *_: None)
    monkeypatch.setattr(budget, "BURST_SECONDS", 1000)
    with installed():
        async with Evening(headless=True) as evening:
            yield evening


async def test_a_whole_evening_shows_no_english_and_cuts_nothing_off(evening, phones):
    faults, names = [], set()
    async for stop in Walk(evening, phones, MADE_UP, NAMES, LETTERS).stops():
        page = stop.screen.page
        found = english_in(await page.evaluate(WORDS), NOT_ENGLISH) + await page.evaluate(CUT_OFF)
        faults += [(stop.name, "big screen" if stop.is_big else "phone", each) for each in found]
        names.add(stop.name)
    assert faults == []
    for game in (*GAMES, "finale"):
        assert any(name.startswith(f"{game}, over") for name in names)


async def test_a_phone_follows_its_browser_and_loads_no_other_language(evening, phones):
    phone = await phones.new()
    asks_for = "{ value: ['eo', 'ru-RU', 'de'] }"
    await phone.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {asks_for})")
    await phone.page.goto(evening.url)
    await phone.types(made_up("Your name"), "Аня")
    await phone.sees(made_up("Teams"))
    await phone.sees(made_up(GAMES["doodle"].pitch))
    assert await phone.page.get_attribute("html", "lang") == "ru"
    assert catalogues_loaded(phone) == ["/languages/ru.json"]


async def test_a_browser_in_none_of_our_languages_gets_english(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"], locale="fi-FI")
    await ana.sees(GAMES["doodle"].pitch)
    assert catalogues_loaded(ana) == []


async def test_a_choice_on_the_first_screen_keeps_what_is_typed_and_lasts(evening, phones):
    phone = await phones.new()
    await phone.page.goto(evening.address)
    await expect(phone.page.locator(".language option")).to_have_text(list(LANGUAGES.values()))
    await phone.page.get_by_label("Room code").fill("1234")
    await phone.page.get_by_label("Language").select_option(label="Русский")
    await expect(phone.page.get_by_label(made_up("Room code"))).to_have_value("1234")
    await phone.taps(made_up("OK"))
    await phone.sees(made_up("That is not the room code."))
    await phone.types(made_up("Room code"), CODE)
    await phone.types(made_up("Your name"), "Аня")
    await phone.sees(made_up(GAMES["doodle"].pitch))
    await phone.page.reload()
    await phone.sees(made_up(GAMES["doodle"].pitch))
    await phone.sees(made_up("Teams"))


async def test_a_choice_in_the_menu_keeps_the_seat_the_ink_and_what_is_typed(evening, phones):
    ana, ben = await phones.join(evening.url, ["Ana", "Ben"])
    evening.guest("Cy")
    evening.table.evening.current.deal(options.plan("doodle", 3, None), "1")
    evening.table.publish()
    await ana.page.locator(".choices button").first.tap()
    await ana.has_a_pad()
    await ana.draws([(400, 900), (3000, 900)])
    await ben.page.locator(".dock input").fill("half a gue")
    seats = ana.seat, ben.seat
    for phone in (ana, ben):
        await phone.taps("Menu")
        await phone.page.get_by_label("Language").select_option("ru")
        await phone.sees(made_up("Doodle"))
        await phone.taps(made_up("Close"))
        await phone.shows_ink("#000000", 1700, 900)
    await expect(ben.page.locator(".dock input")).to_have_value("half a gue")
    assert (ana.seat, ben.seat) == seats
    assert [each["type"] for each in ana.sent].count("Login") == 1


async def test_the_big_screen_chooses_too_and_can_go_back_to_english(evening, phones):
    evening.guest("Аня")
    tv = await phones.new(BIG_SCREEN, has_touch=False, is_mobile=False, locale="ru")
    await tv.page.goto(f"{evening.address}tv#{CODE}")
    await tv.sees(made_up("host"))
    assert catalogues_loaded(tv) == ["/tv/languages/ru.json"]
    await tv.page.get_by_label(made_up("Language")).select_option(label="English")
    await tv.sees("Аня is the host.")
    await expect(tv.page.locator(".people small")).to_have_text("host")
    assert await tv.page.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize("catalogue", ['{"Teams": "Команды"}', "<p>Not found"])
async def test_what_a_catalogue_lacks_is_shown_in_english(evening, phones, catalogue):
    phone = await phones.new(locale="ru")
    await phone.page.route("**/ru.json", lambda route: route.fulfill(body=catalogue))
    await phone.joins(evening.url, "Аня")
    await phone.sees("Команды" if "Teams" in catalogue else "Teams")
    await phone.sees("Games")


async def test_plurals_follow_the_languages_own_rules(evening, phones):
    forms = {"one": "{count} кот", "few": "{count} кота", "many": "{count} котов"}
    phone = await phones.new(locale="ru")
    await phone.page.route("**/ru.json", lambda route: route.fulfill(json={"{count} cat": forms}))
    await phone.joins(evening.url, "Аня")
    count = """import("/kit/translation.js").then(({ trN }) => [
      ...[21, 3, 11].map((n) => trN("{count} cat", "{count} cats", n)),
      ...[1, 21].map((n) => trN("{count} dog", "{count} dogs", n))])"""
    assert await phone.page.evaluate(count) == ["21 кот", "3 кота", "11 котов", "1 dog", "21 dogs"]


async def test_the_door_words_what_a_browser_without_the_page_is_told(evening, phones):
    phone = await phones.new(locale="ru")
    await phone.page.add_init_script("delete window.HTMLDialogElement")
    for path in ("", "tv"):
        await phone.page.goto(evening.address + path)
        notice = await phone.page.locator("#too-old:visible").inner_text()
        assert len(notice) > 100 and english_in(notice) == []


def catalogues_loaded(screen):
    return [urlsplit(each).path for each in screen.loaded if "languages/" in each]

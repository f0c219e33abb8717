"""The page and the big screen in a made-up language, and how a screen comes by its language."""

import json
from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import expect

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.core.translation import LANGUAGES
from partygames.remote import budget
from partygames.remote.web import site
from partygames.table.game.clock import Clock
from tests.support.made_up import MADE_UP, english_in, installed, made_up, page_catalogue
from tests.web.phones import CODE, Evening, until
from tests.web.walk import Walk, with_catalogues

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

NAMES = ("Аня", "Борис", "Вера", "Александра")
LETTERS = "жщфцю"
# The product's name, an invitation's addresses, and the ids of word lists.
NOT_ENGLISH = ("partygames", CODE, "http laptop local ssh SHA tv", *GAMES, MADE_UP)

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
  const clips = ".button, .card, .stamp, .fitted, .headline, .state li";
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
    if (range.getClientRects().length < 2 || parentElement.closest("dd")) continue;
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
    assert len(names) > 60

"""Every screen, as text at 80x23 and on poor terminals.

After changing a screen, run these with PARTYGAMES_UPDATE_SNAPSHOTS=1, and read the difference.
"""

import itertools
import os
import time
from dataclasses import replace
from pathlib import Path

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.ui import pictionary, routes, wordgrid
from partygames.ui.app import PartyApp
from partygames.ui.environment import terminal_has_utf8
from partygames.ui.text import as_ascii, fit, wrap
from partygames.words.library import Library
from tests.support.screens import console, seat
from tests.support.seats import GUEST, Party
from tests.support.terminal import PARTYGAMES, Terminal
from tests.support.tiny_game import TakeAway
from tests.support.ui_games import begin_sketch, words_of
from tests.support.walk import INVITATION

SNAPSHOTS = Path(__file__).parent / "snapshots"


class OpenDoors:
    invitation = INVITATION


async def tour(where):
    """Yields each screen in turn, with its name."""
    async with console(where=where) as screen:
        yield "home", screen
        for name, key in (("set-up", "u"), ("word-lists", "w"), ("free-pad", "f"), ("help", "?")):
            await screen.press(key)
            yield name, screen
            await screen.press("escape")
        screen.table.evening.doors = OpenDoors()
        screen.table.publish()
        await screen.press("i")
        yield "invitation", screen
        await screen.resize(60, 12)
        yield "too-small", screen
    async with console("codenames", where=where) as screen:
        await screen.press("s")
        yield "curtain", screen
        await screen.wait(0.6)
        await screen.press("enter")
        yield "key", screen
        await screen.enter("ocean 2")
        await screen.enter(words_of(screen, "red")[0])
        await screen.wait(1)
        yield "grid", screen
        for name, key in (("menu", "ctrl+o"), ("question", "ctrl+z"), ("log", "ctrl+l")):
            await screen.press(key)
            yield name, screen
            await screen.press("escape")
        await screen.enter(words_of(screen, "assassin")[0])
        await screen.wait(1)
        yield "assassin", screen
    async with console("duet", where=where) as screen:
        await screen.press("s")
        yield "duet-curtain", screen
        await screen.press("down")
        await screen.wait(0.6)
        await screen.press("enter")
        yield "duet-key", screen
    async with console("pictionary", where=where) as screen:
        yield "board", screen
        await screen.lift_curtain()
        yield "prompt", screen
        await screen.press("enter")
        await screen.drag([(20, 5), (60, 5), (40, 17), (20, 5)])
        yield "sketch", screen
        await screen.press("1")
        yield "reveal", screen
        await screen.press("f6")
        yield "tonights-pictures", screen
        await screen.press("escape")
        await screen.pick("Home")
        for name, keys in (("saves", ["enter", "m"]), ("gallery", ["escape", "g"])):
            await screen.press(*keys)
            yield name, screen
        await screen.press("enter", "space")
        yield "picture", screen
    dealer = replace(options.dealer(), games={"takeaway": TakeAway()})
    async with console(where=where, dealer=dealer) as screen:
        await screen.press("t")
        yield "plain-game", screen
    with Party() as party:
        party.guest("Ann").does(m.Say("a[/]b [bold]hello"))
        async with seat(party.table, origin=GUEST, where=where) as screen:
            yield "name", screen
            await screen.enter("Bo")
            yield "lobby", screen
            screen.app._hear(m.Lost())
            await screen.settle()
            yield "waiting", screen


@pytest.fixture
def steady_dates(monkeypatch):
    ticks = itertools.count(1_800_000_000, 0.001)
    monkeypatch.setattr(time, "time", lambda: next(ticks))


async def test_every_screen_is_as_its_snapshot_has_it(steady_dates):
    seen, changed = set(), []
    async for name, screen in tour({}):
        seen.add(f"{type(screen.page).__module__}.{type(screen.page).__name__}")
        text = "".join(f"{line.rstrip()}\n" for line in screen.text.splitlines())
        path = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("PARTYGAMES_UPDATE_SNAPSHOTS"):
            path.write_text(text, encoding="utf-8")
        if path.read_text(encoding="utf-8") != text:
            changed.append(f"{name}:\n{text}")
    assert not changed, "\n".join(changed)
    routed = {*routes.OVERLAYS.values()}
    for family in (pictionary, wordgrid):
        routed |= {f"{family.__name__.split('.')[-1]}.{path}" for path in family.SCREENS.values()}
    assert {f"partygames.ui.{path}" for path in routed} <= seen


async def test_with_ascii_and_no_colour_every_screen_has_neither_and_loses_no_mark(monkeypatch):
    def without_colour(*arguments, **options):
        monkeypatch.setenv("NO_COLOR", "1")  # Textual takes it out as it reads it.
        start(*arguments, **options)

    start = PartyApp.__init__
    monkeypatch.setattr(PartyApp, "__init__", without_colour)
    async for name, screen in tour({"ascii_only": True}):
        assert screen.text.isascii() and "??" not in screen.text, f"{name}:\n{screen.text}"
        colours = {
            each for row in screen.rows for _, s in row if s for each in (s.color, s.bgcolor)
        }
        assert all(each is None or each.is_default for each in colours), name
        if name == "key":
            assert screen.text.count(" # ") >= 9 and "X ASSASSIN X" in screen.text


async def test_sixteen_colours_name_only_those(monkeypatch):
    monkeypatch.setattr("partygames.ui.app.PartyApp._depth", lambda _: "sixteen")
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        styles = {style for row in screen.rows for _, style in row}
        assert all(each.number < 16 for s in styles for each in (s.color, s.bgcolor) if each)


async def test_an_empty_no_color_leaves_the_colours(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with console() as screen:
        assert not screen.app.no_color


async def test_f4_switches_to_ascii_and_back():
    async with console("codenames") as screen:
        await screen.press("f4")
        assert screen.text.isascii()
        await screen.press("f4")
        assert "╭" in screen.text


def listed(tmp_path, words):
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    return [str(tmp_path / "words.txt")]


async def test_the_grid_stays_aligned_with_wide_and_combining_characters(tmp_path):
    words = [f"{stem}{n}" for n in range(9) for stem in ("東京", "cafe\u0301", "a[/]b")]
    async with console("codenames", words=listed(tmp_path, words)) as screen:
        rows = [row for row in screen.rows if row[0][0] == "│"]
        assert len(rows) == 5 and "A[/]B" in screen.text
        assert all(row[x][0] == "│" for row in rows for x in (15, 16, 63, 64, 79))


async def test_an_entry_of_35_characters_is_readable_whole_on_the_grid_and_on_the_key(tmp_path):
    phrases = ["the lighthouse keeper's daughter xx", "an extraordinarily uncomfortable xx"]
    words = [phrase.replace("xx", f"{n:02}") for n in range(13) for phrase in phrases]
    async with console("codenames", words=listed(tmp_path, words)) as screen:
        for _ in ("grid", "key"):
            for place, word in enumerate(screen.state.words):
                grid = screen.page.query_one("CardGrid").region
                x, y = place % 5 * 16, grid.y + grid.height % 5 // 2 + place // 5 * 3
                card = "".join(
                    char for row in screen.rows[y : y + 3] for char, _ in row[x + 1 : x + 15]
                )
                assert "".join(filter(str.isalnum, card)) == "".join(
                    filter(str.isalnum, word.upper())
                )
            await screen.lift_curtain()


def test_a_long_word_breaks_near_its_middle():
    assert wrap("DONAUDAMPFSCHIFFE", 14, 3) == ("DONAUDAMPF-", "SCHIFFE")


def test_none_of_our_codenames_breaks_on_the_narrowest_card(tmp_path):
    library = Library(tmp_path)
    names = [name for name in library.shipped_names() if name.startswith("codenames")]
    assert all(len(wrap(each.text, 16, 3)) == 1 for each in library.mix(names).entries)


def test_ascii_keeps_the_width_of_what_it_replaces():
    assert as_ascii("café 東 ◆") == "cafe ?? #"


def test_text_is_cut_between_characters_whatever_it_holds():
    assert [fit(text, 4) for text in ("abcde", "東京都", "a東京都")] == ["abc…", "東…", "a東…"]
    assert fit("\u200d\u200d猫猫", 2) == "…"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [({"LANG": "en_GB.UTF-8"}, True), ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, False), ({}, False)],
)
def test_the_locale_says_whether_the_terminal_has_utf8(monkeypatch, variables, expected):
    for name in ("LANG", "LC_ALL", "LC_CTYPE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert terminal_has_utf8() is expected


@pytest.mark.slow
@pytest.mark.parametrize("lang", [None, "C"])
def test_a_terminal_without_utf8_is_sent_only_ascii(lang):
    with Terminal([*PARTYGAMES, "pictionary"], env={"LANG": lang}) as terminal:
        terminal.wait_for("Help")
        assert terminal.raw.isascii()

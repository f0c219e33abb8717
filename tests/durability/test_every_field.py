"""Markup, escape sequences and a megabyte, in every place that takes text."""

import pytest

from partygames.core.text import has_control
from partygames.games.pictionary.moves import Deal, Start
from partygames.protocol import Hello
from tests.support.screens import console
from tests.support.seats import Player

MARKUP = "[/]a[b]"
TEXTS = {"markup": MARKUP, "escapes": f"\x1b\x9b\x07{MARKUP}\u202e", "megabyte": MARKUP * 150_000}
pytestmark = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)


def assert_shown_as_plain_text(screen):
    assert MARKUP.upper() in screen.text.upper()
    assert not any(map(has_control, screen.text.splitlines()))


async def test_in_a_clue(text):
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.paste(text)
        assert_shown_as_plain_text(screen)
        await screen.press("space", "2", "enter")
        assert not has_control(str(screen.state.clue and screen.state.clue.word))


async def test_in_a_typed_guess(text):
    async with console("pictionary") as screen:
        for move in (Deal(), Start()):
            screen.table.game.play("table", move)
        screen.table.publish()
        await screen.settle()
        await screen.press("g")
        await screen.paste(text)
        await screen.press("enter")
        assert screen.state.round.guesses[0].text.startswith(MARKUP)
        assert_shown_as_plain_text(screen)


async def test_in_the_chat(text):
    async with console("codenames") as screen:
        Player(screen.table, Hello("Ann"))
        await screen.settle()
        await screen.paste(text)
        await screen.press("enter")
        assert screen.app.session.frame.feed[-1].text.startswith(MARKUP)
        assert_shown_as_plain_text(screen)


async def test_in_a_seats_name(text):
    async with console("codenames") as screen:
        Player(screen.table, Hello(text))
        await screen.press("ctrl+t")
        assert_shown_as_plain_text(screen)


async def test_in_the_names_of_a_team_and_its_players(text):
    async with console() as screen:
        await screen.press("u")
        for label in ("Red", "names, with"):
            await screen.click(label)
            await screen.paste(text)
        await screen.press("ctrl+s")
        team, (player, *_) = screen.table.game.roles.benches[0], screen.table.roster.players
        assert (team.title[:7], player.name[:7]) == (MARKUP, MARKUP)
        assert_shown_as_plain_text(screen)


async def test_in_a_files_path(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with console() as screen:
        await screen.press("w", "a")
        await screen.paste(text)
        await screen.press("enter")
        assert_shown_as_plain_text(screen)


async def test_in_a_pasted_list_and_its_name(text, home):
    async with console() as screen:
        await screen.press("w")
        await screen.paste("\n".join(f"{text[:12]}{number}" for number in range(30)))
        await screen.press("ctrl+u")
        await screen.paste(text)
        await screen.press("enter")
        assert len(list((home / "wordlists").glob("*.csv"))) == 1
        await screen.press("escape", "c")
        assert_shown_as_plain_text(screen)

"""A game that is only registered works everywhere, with no change to the table, home or set-up."""

from dataclasses import replace

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.ui.screens.game_line import DRAFT_SECONDS
from tests.support.quick_draw import QuickDraw
from tests.support.screens import console, seat
from tests.support.seats import Party, dealer_with
from tests.support.tiny_game import TakeAway
from tests.support.ui_games import ink


def with_take_away():
    dealer = options.dealer()
    return replace(dealer, games={**dealer.games, "takeaway": TakeAway()})


async def test_it_is_played_from_the_home_screen_saved_undone_and_scored():
    async with console(dealer=with_take_away()) as screen:
        assert all(
            title in screen.text for title in ("CODENAMES", "PICTIONARY", "DUET", "TAKE AWAY")
        )
        await screen.press("k", "down", "enter")
        assert "Blue takes" in screen.text and "3 left." in screen.text
    async with console(dealer=with_take_away()) as screen:
        await screen.press("r", "ctrl+z", "enter")
        for count in ("two", "two", "one"):
            await screen.wait(0.6)
            await screen.click(f"Take {count}")
        assert "Red wins!" in screen.text and screen.app.session.frame.score == "◆ Red 1  ● Blue 0"


async def test_set_up_and_the_word_lists_take_it_too():
    async with console(dealer=with_take_away()) as screen:
        await screen.press("down", "right", "right", "w")
        assert "Take Away deals from: codenames" in screen.text
        await screen.press("escape", "u", "ctrl+s")
        assert "Red takes" in screen.text


@pytest.fixture
def party():
    with Party(dealer=dealer_with(QuickDraw())) as party:
        yield party


async def test_a_game_of_private_pads_and_fields_is_played_on_the_plain_screen(party):
    async with seat(party.table, "Ann") as ann, seat(party.table, "Bo") as bo:
        party.console.does(m.SetPlayers(2), m.Start("quickdraw"))
        await ann.drag([(30, 6), (45, 6)])
        await bo.settle()
        own, other = party.state.words.values()
        assert f"Draw {own}" in ann.text and f"Draw {other}" not in ann.text
        assert "-----" in "".join(ink(ann, range(3, 16)).values()) and not ink(bo, range(3, 16))
        await ann.type("1st sun")
        await ann.wait(DRAFT_SECONDS)
        assert party.state.titles == {"player-1": "1st sun"}
        await ann.enter("set?")
        await bo.press("ctrl+d", "space", "right", "right", "space", "ctrl+d")
        await bo.enter("a dash")
        await ann.settle()
        assert party.state.titles == {"player-1": "1st sunset?", "player-2": "a dash"}
        assert party.table.game.match.sketches["player-2"].strokes
        assert all(text in ann.text for text in ("All done", "Drawn by Ann", "Drawn by Bo"))


async def test_a_draft_is_back_on_a_new_screen_and_its_tail_is_not_chat_when_time_runs_out(party):
    party.joins("Bo")
    async with seat(party.table, "Ann") as ann:
        party.console.does(m.SetPlayers(2), m.Start("quickdraw"))
        await ann.type("a secr")
        await ann.wait(DRAFT_SECONDS)
    async with seat(party.table, "Ann") as ann:
        assert "Its title: a secr" in ann.text
        while party.table.game.clocks.turn.dial.left > 1:
            await ann.wait(1)
        await ann.type("e")
        await ann.wait(1)
        await ann.enter("t plan")
        assert party.state.phase == "over" and "moved on as you typed" in ann.text
        assert not [line for line in party.console.frame.feed if line.author]

"""A game that is only registered works everywhere, with no change to the table, home or set-up."""

from dataclasses import replace

from partygames.cli import options
from tests.support.screens import console
from tests.support.tiny_game import TakeAway


def with_take_away():
    dealer = options.dealer()
    return replace(dealer, games={**dealer.games, "takeaway": TakeAway()})


async def test_it_is_played_from_the_home_screen_saved_undone_and_scored():
    async with console(dealer=with_take_away()) as screen:
        assert all(
            title in screen.text for title in ("CODENAMES", "PICTIONARY", "DUET", "TAKE AWAY")
        )
        await screen.press("t", "down", "enter")
        assert "Blue takes" in screen.text and "3 left." in screen.text
    async with console(dealer=with_take_away()) as screen:
        await screen.press("r", "ctrl+z", "enter")
        for count in ("two", "two", "one"):
            await screen.wait(0.6)
            await screen.click(f"Take {count}")
        assert "Red wins!" in screen.text and screen.app.session.frame.score == "◆ Red 1  ● Blue 0"


async def test_set_up_and_the_word_lists_take_it_too():
    async with console(dealer=with_take_away()) as screen:
        await screen.press("right", "right", "right", "w")
        assert "Take Away deals from: codenames" in screen.text
        await screen.press("escape", "u", "ctrl+s")
        assert "Red takes" in screen.text

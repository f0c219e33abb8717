"""Doodle's screens in a terminal."""

import pytest

from partygames import protocol as m
from tests.support.screens import console, seat
from tests.support.seats import GUEST, Party


def prompt_of(state):
    return state.turn.prompt.text.partition("/")[0]


async def test_the_home_screen_holds_every_game_whole_with_its_numbers():
    async with console() as screen:
        for game in screen.app.session.games.values():
            assert game.suits_whom in screen.text and game.pitch.split()[-1] in screen.text
        await screen.press("down", "enter")
        assert screen.app.session.game.name == "doodle"


async def test_three_play_a_round_on_one_laptop_and_reach_the_podium():
    async with console("doodle", players=3, rounds=1) as screen:
        for shouter in "232":
            await screen.lift_curtain()
            await screen.press("2")
            prompt = prompt_of(screen.state).upper()
            assert "Guessed? Press Enter" in screen.text and prompt not in screen.text
            await screen.drag([(20, 5), (60, 12)])
            await screen.press(shouter)
            await screen.wait(3)
            assert f"Player {shouter} got it!" in screen.text and screen.find(r"\+\d{3} ✓")
            await screen.press("enter")
        await screen.wait(4)
        assert screen.find(r"Player 2 wins, with 11\d\d points!") and "★ ★ ★" in screen.text
        await screen.click("F6 Pictures")
        assert "TONIGHT'S PICTURES  1 of 3" in screen.text


async def test_a_half_typed_prompt_does_not_become_a_guess():
    with Party(headless=True) as party:
        ann = party.guest("Ann")
        async with seat(party.table, "Bo", origin=GUEST) as bo:
            ann.does(m.Start("doodle"))
            await bo.settle()
            await bo.press("tab")
            await bo.enter("moon boots")
            assert "Your prompts: moon boots" in bo.text
            await bo.press("tab")
            await bo.type("zebra")
            ann.plays("choose", index=0)
            await bo.settle()
            await bo.type(" hat")
            await bo.press("enter")
            assert "zebra" not in ann.everything and party.state.turn.guesses == ()


@pytest.mark.parametrize("size", [(80, 23), (200, 55)])
async def test_the_last_of_twenty_sees_the_blanks_who_has_it_and_their_own_row(size):
    with Party(headless=True) as party:
        drawer, *others = party.gather(19, GUEST)
        async with seat(party.table, "Zed", size=size, origin=GUEST) as zed:
            drawer.does(m.Start("doodle"))
            drawer.plays("choose", index=0)
            for player in others[:5]:
                player.plays("guess", text=prompt_of(party.state))
            await zed.settle()
            assert all(each in zed.text for each in ("_ _", "1:20", "✓ 5 have it", "Guess:"))
            drawer.plays("give-up")
            await zed.settle()
            await zed.wait(3)
            assert zed.find(r"7 Zed +0")

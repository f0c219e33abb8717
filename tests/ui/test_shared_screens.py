"""A secret stays off a screen that others may see, until its user says that they are alone."""

from partygames import protocol as m
from partygames.ui.app import IDLE_SECONDS
from tests.support.screens import console, seat
from tests.support.seats import Party


async def say_that_nobody_else_sees(screen):
    await screen.press("ctrl+s")
    await screen.wait(0.6)
    await screen.press("enter")
    assert "ASSASSIN" not in screen.text and "Only I see this screen now" in screen.text
    await screen.press("down")
    await screen.wait(0.6)
    await screen.press("enter")


async def test_a_remembered_tv_asks_again_and_enter_alone_does_not_answer():
    async with console() as screen:
        screen.app.session.send(m.ShareScreen(True))
    async with console("codenames") as screen:
        await say_that_nobody_else_sees(screen)
        assert "ASSASSIN" not in screen.text
        await screen.press("enter")
        assert "ASSASSIN" in screen.text


async def test_a_seat_under_zellij_is_shared_until_its_user_says_that_they_are_alone():
    with Party() as party:
        party.deal("codenames")
        where = {"multiplexer": "zellij"}
        async with seat(party.table, "Ann", "red-spymaster", where=where) as screen:
            await screen.press("enter")
            assert "Everybody attached to this zellij session sees" in screen.text
            await screen.press("escape")
            await say_that_nobody_else_sees(screen)
            assert "ASSASSIN" in screen.text
            await screen.pick("Others can see")
            assert "ASSASSIN" not in screen.text


async def test_duets_curtain_chooses_no_side_for_whoever_is_looking():
    async with console("duet") as screen:
        await screen.press("s")
        await screen.wait(0.6)
        await screen.press("enter")
        assert "Who is looking?" in screen.text and not screen.app.session.game.revealed


async def test_a_secret_on_a_console_that_is_passed_around_lasts_one_idle_minute():
    async with console("pictionary") as screen:
        await screen.lift_curtain()
        await screen.wait(55)
        assert screen.app.session.game.revealed and IDLE_SECONDS == 60
        await screen.wait(5)
        assert not screen.app.session.game.revealed


async def test_somebody_alone_keeps_the_key_open_from_turn_to_turn():
    async with console() as screen:
        await screen.press("a")
        await screen.click("Give clues")
        assert "ASSASSIN" in screen.text
        await screen.enter("ocean 1")
        await screen.wait(2 * IDLE_SECONDS)
        assert "ASSASSIN" in screen.text and screen.state.log

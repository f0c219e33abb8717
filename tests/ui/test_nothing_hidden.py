"""In the smallest window, what matters stays in view, and only what works is offered."""

import pytest

from partygames import protocol as m
from tests.support.screens import console, seat
from tests.support.seats import Party, Player


@pytest.mark.parametrize("size", [(80, 23), (120, 34), (200, 55)])
@pytest.mark.parametrize("has_company", [False, True])
async def test_a_notice_hides_no_card(size, has_company):
    async with console("codenames", size=size) as screen:
        if has_company:
            Player(screen.table, m.Hello("Ann"))
            await screen.settle()
        screen.page.drop_notice()
        await screen.settle()
        rows = screen.page.query_one("CardGrid").region.line_range
        before = [screen.text.split("\n")[y] for y in rows]
        screen.page.say("Mind this. " * 20)
        await screen.settle()
        assert "Mind this." in screen.text
        assert [screen.text.split("\n")[y] for y in rows] == before


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_rounds_guesses_stay_in_view_without_the_chat_from_before(size):
    with Party() as party:
        party.deal("pictionary")
        ann, di = party.joins("Ann", "picturist-1"), party.joins("Di", "guesser-2")
        async with seat(party.table, "Cy", "guesser-1", size=size) as screen:
            di.does(m.Say("pizza is here"))
            await screen.settle()
            assert "pizza is here" in screen.text
            ann.does(m.Reveal())
            ann.plays("start")
            guesses = [f"xylq{letter}" for letter in "abcdefgh"]
            for count, guess in enumerate(guesses, 1):
                di.plays("guess", text=guess)
                await screen.wait(1)
                assert all(f"Di: {each}" in screen.text for each in guesses[:count])
                assert "pizza" not in screen.text


async def test_the_too_small_screen_lists_no_help_since_it_has_no_room_for_any():
    async with console(size=(60, 12)) as screen:
        await screen.press("f1", "?")
        assert "make the window bigger" in screen.text
        assert screen.text.split("\n")[-1].strip() == "^c Leave"

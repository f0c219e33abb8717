from tests.support.evening import play_codenames, play_doodle
from tests.support.screens import console_of
from tests.support.seats import GUEST, Party


async def test_the_console_ends_the_evening_votes_and_goes_through_the_awards():
    with Party() as party:
        players = party.gather(4, GUEST)
        play_codenames(party, players)
        play_doodle(party, players)
        party.console.does(party.console.commands["put-away"].request)
        async with console_of(party) as screen:
            await screen.press("e", "enter")
            assert "the evening!" in screen.text and "in 2 games" in screen.text
            await screen.press("enter")
            assert all(f"by P{number}" in screen.text for number in range(4))
            await screen.press("2")
            assert "1 of 4 have voted" in screen.text
            await screen.wait(46)
            assert "Best drawing" in screen.text and "with 1 vote" in screen.text
            await screen.wait(30)
            await screen.wait(10)
            assert "Thank you for playing" in screen.text and "Best clue" in screen.text

"""What the players see when the store is in trouble, and when a game is waiting for them."""

import pytest

from partygames.store.database import FILE_NAME
from tests.support.consoles import Console
from tests.support.faults import full_disk
from tests.support.screens import console


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        ("codenames", "clue"),
        ("codenames", "over"),
        ("pictionary", "ready"),
        ("pictionary", "sketch"),
        ("pictionary", "over"),
    ],
)
async def test_a_game_that_is_not_saved_says_so_until_it_is(game, phase):
    with Console() as earlier:
        earlier.start(game).play_to(phase)
        game_id = earlier.live.id
    async with console() as screen:
        with full_disk(screen.table.store):
            screen.table.evening.current.resume(game_id)
            screen.table.publish()
            await screen.settle()
            text = screen.text
        assert "NOT SAVED" in text
        await screen.wait(2)
        assert "NOT SAVED" not in screen.text


async def test_the_home_page_tells_of_a_damaged_file(home):
    home.mkdir()
    (home / FILE_NAME).write_text("not a database")
    async with console() as screen:
        assert f"{FILE_NAME}.damaged-1" in screen.text


async def test_the_home_page_tells_of_a_newer_file(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"SQLite format 3\0".ljust(60) + (99).to_bytes(4, "big"))
    async with console() as screen:
        assert "newer release" in screen.text


async def test_the_home_page_offers_an_unfinished_game():
    with Console() as earlier:
        state = earlier.start("codenames").state
    async with console() as screen:
        await screen.click("Continue")
        assert screen.state == state

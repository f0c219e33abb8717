"""What the players see when the store is in trouble, and when a game is waiting for them."""

import pytest

from partygames.store.database import FILE_NAME
from tests.support.consoles import Console
from tests.support.faults import full_disk, turned_read_only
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


async def test_quitting_unsaved_asks_first_and_can_save_in_another_folder(
    home, tmp_path, monkeypatch
):
    async with console("codenames") as screen:
        with turned_read_only(screen.table.store):
            await screen.press("2", "ctrl+q", "enter")
            assert screen.app.return_code is None
            await screen.press("ctrl+q", "down", "enter", "ctrl+u")
            await screen.paste(str(home))
            await screen.press("enter")
            assert "saved data of its own" in screen.text
            await screen.press("ctrl+u")
            await screen.paste(str(tmp_path / "stick"))
            await screen.press("enter")
            state, words = screen.state, screen.app.parting_words
    assert screen.app.return_code == 0 and f"Saved in {tmp_path / 'stick'}" in words
    monkeypatch.setenv("PARTYGAMES_HOME", str(tmp_path / "stick"))
    with Console() as later:
        assert later.resume().state == state and state.phase == "guess"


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

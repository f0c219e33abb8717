"""Whatever is wrong with the file or its folder, the game goes on."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from partygames import protocol as m
from partygames.core.errors import PlayerError
from partygames.games.codenames.moves import Clue, Guess
from partygames.store.database import FILE_NAME
from partygames.store.schema import FORMAT
from partygames.table.storage.saves import latest_game
from tests.support.consoles import Console
from tests.support.faults import FAULTS, bound_by_permissions, full_disk, read_only
from tests.support.processes import stored, stored_state

deletes_an_open_file = pytest.mark.skipif(os.name == "nt", reason="Windows deletes no open file")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob(f"{FILE_NAME}*")}


def leave_a_game(phase="guess"):
    with Console() as console:
        console.start("codenames").play_to(phase)
        console.store.set_setting("ink", "blocks")
        return console.state


def assert_resumes_as(state):
    with Console() as console:
        assert console.resume().state == state
        assert console.frame.warning is None


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes")
def test_only_this_user_can_read_anything_that_is_stored(home):
    with Console() as console:
        console.start("codenames")
        modes = {path.name: path.stat().st_mode & 0o777 for path in [home, *home.rglob("*")]}
    assert {FILE_NAME, f"{FILE_NAME}-wal"} < modes.keys()
    assert set(modes.values()) == {0o600, 0o700}


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes")
def test_a_file_that_was_copied_in_is_made_private(home):
    leave_a_game()
    (home / FILE_NAME).chmod(0o644)
    with Console():
        assert (home / FILE_NAME).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("stamp_is_in_the_log", [False, True])
def test_a_newer_file_is_left_untouched_and_the_console_says_so(
    stamp_is_in_the_log, home, tmp_path, monkeypatch
):
    leave_a_game()
    newer = tmp_path / "newer"
    with closing(sqlite3.connect(home / FILE_NAME)) as file:
        file.execute(f"PRAGMA user_version = {FORMAT + 1}")
        if not stamp_is_in_the_log:
            file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.copytree(home, newer, ignore=shutil.ignore_patterns("*-shm"))
    before = contents(newer)
    monkeypatch.setenv("PARTYGAMES_HOME", str(newer))
    with Console() as console:
        with pytest.raises(PlayerError, match="newer release"):
            latest_game(console.store)
        console.start("pictionary").play_to("roll")
        assert "newer release" in console.frame.warning
        assert console.store.gallery.count() == 1
    assert before.items() <= contents(newer).items()


def test_a_file_that_a_newer_release_takes_over_in_mid_game_is_written_no_more(home):
    with Console() as console:
        console.start("codenames")
        with closing(sqlite3.connect(home / FILE_NAME)) as file:
            file.execute(f"PRAGMA user_version = {FORMAT + 1}")
        console.play(Clue(2))
        assert "newer release" in console.frame.warning
    assert stored_state()["phase"] == "clue"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"This is not a database.",
        lambda data: data[:50],
        lambda data: data[:100] + b"\xff" * (len(data) - 100),
        lambda data: data.replace(b"pictures", b"paintins"),
    ],
    ids=["text", "cut short", "overwritten", "other tables"],
)
def test_a_damaged_file_is_set_aside_and_the_console_starts(spoil, home):
    leave_a_game()
    for number in (1, 2):
        damaged = spoil((home / FILE_NAME).read_bytes())
        (home / FILE_NAME).write_bytes(damaged)
        with Console() as console:
            assert f"damaged-{number}" in console.frame.feed[-1].text
            console.start("codenames", "again").play(Clue(1))
            state = console.state
        assert (home / f"{FILE_NAME}.damaged-{number}").read_bytes() == damaged
        assert_resumes_as(state)


def test_resume_says_that_the_file_was_damaged(home):
    home.mkdir()
    (home / FILE_NAME).write_text("not a database")
    with Console() as console, pytest.raises(PlayerError, match=r"damaged.*set aside"):
        latest_game(console.store)


def test_damage_to_one_table_costs_nothing_in_the_others(home):
    state = leave_a_game()
    ((page,),) = stored("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    ((size,),) = stored("PRAGMA page_size")
    with (home / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with Console() as console:
        console.store.database.read("SELECT * FROM results")
        assert console.resume().state == state
        assert "damaged-1" in console.frame.feed[-1].text
    with Console() as console:
        assert console.store.setting("ink", "") == "blocks"
    assert stored("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda home: (home / FILE_NAME).write_bytes(b"rubbish" * 999),
        lambda home: (home / FILE_NAME).write_bytes(b""),
        pytest.param(lambda home: (home / FILE_NAME).unlink(), marks=deletes_an_open_file),
        pytest.param(shutil.rmtree, marks=deletes_an_open_file),
    ],
    ids=["overwritten", "emptied", "deleted", "folder deleted"],
)
def test_games_whose_file_is_lost_in_mid_game_are_stored_again_whole(spoil, home):
    with Console() as first, Console() as second:
        first.start("pictionary").play_to("sketch")
        for height in (100, 300):
            first.draw(height)
            first.timing.advance(1)
        second.start("codenames")
        spoil(home)
        first.draw(700)
        first.timing.advance(1)
        second.play(Clue(2))
        for console in (first, second, first):  # On Windows they take turns to let go of it.
            console.timing.advance(2)
        assert (first.frame.warning, second.frame.warning) == (None, None)
        games = first.live, second.live
    assert len(list(home.glob("*.damaged-?"))) <= 1
    for game in games:
        with Console() as console:
            console.send(m.Resume(game.id))
            assert console.live.match.steps == game.match.steps
            for pad, sketch in game.match.sketches.items():
                assert console.live.match.sketches[pad].ops == sketch.ops


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE steps SET step = '{'",
        "DELETE FROM steps",
        "DELETE FROM parts WHERE name = 'records'",
        "UPDATE parts SET value = '{}' WHERE name = 'deck'",
        "UPDATE parts SET value = CAST(x'ff' AS TEXT)",
    ],
)
def test_one_damaged_game_is_refused_and_others_can_be_played(sql, home):
    leave_a_game()
    with closing(sqlite3.connect(home / FILE_NAME)) as file, file:
        file.execute(sql)
    with Console() as console:
        with pytest.raises(PlayerError, match="damaged"):
            console.table.evening.current.resume(latest_game(console.store))
        console.start("codenames").play(Clue(1))


@pytest.mark.parametrize("fault", FAULTS)
def test_the_game_goes_on_with_a_warning_and_is_saved_when_it_can_be(fault, home):
    leave_a_game()
    with Console() as console:
        console.resume()
        with FAULTS[fault](console.store):
            console.play(Guess(console.word(console.state.turn)), Guess(console.word("bystander")))
            console.send(m.TakeBack())
            console.timing.advance(5)
            assert console.frame.warning.startswith("Not saved: ")
            assert fault in console.frame.warning
        assert stored_state()["guesses_made"] == 0
        console.timing.advance(2)
        assert console.frame.warning is None
        assert stored_state()["guesses_made"] == 1
        state = console.state
    assert_resumes_as(state)


def test_a_game_that_could_not_be_saved_can_still_be_left_and_continued():
    earlier = leave_a_game()
    with Console() as console:
        with full_disk(console.store):
            console.start("pictionary").play_to("roll")
            state = console.state
            console.send(m.PutAway())
            assert len(console.store.games.latest(9)) == 2
            assert console.store.gallery.count() == 1
            assert console.resume().state == state
            console.send(m.PutAway())
        console.timing.advance(2)
        assert console.frame.warning is None
    assert_resumes_as(state)
    with Console() as console:
        console.send(m.Resume(console.store.games.latest(2)[1].id))
        assert console.state == earlier


def test_a_read_only_folder_gives_up_its_games_and_takes_them_back_later(home):
    state = leave_a_game()
    with read_only(home):
        console = Console().__enter__()
        assert console.store.setting("ink", "") == "blocks"
        assert console.resume().state == state
        console.play(Guess(console.word("bystander")))
        assert console.frame.warning
    console.timing.advance(2)
    with Console() as other:
        assert other.store.games.latest(1)[0].in_use
    console.close()
    assert stored_state()["phase"] == "clue"


def test_a_data_folder_that_cannot_be_made_stops_no_game(home):
    home.write_text("a file is in the way")
    with Console() as console:
        console.start("codenames").play_to("over")
        assert console.frame.warning.startswith("Not saved")
        assert sorted(console.frame.score.split()[2::3]) == ["0", "1"]
        home.unlink()
        console.timing.advance(2)
        assert stored_state()["phase"] == "over"


@pytest.mark.parametrize("fault", [full_disk, read_only])
@pytest.mark.parametrize("lost", ["nothing", "*-shm"])
def test_moves_from_just_before_a_kill_come_back_where_nothing_can_be_written(
    fault, lost, home, tmp_path, monkeypatch
):
    killed = tmp_path / "killed"
    with Console() as console:
        console.start("codenames").play_to("guess")
        state = console.state
        shutil.copytree(home, killed, ignore=shutil.ignore_patterns(lost))
    monkeypatch.setenv("PARTYGAMES_HOME", str(killed))
    with fault(killed), Console() as console:
        assert console.resume().state == state
    assert_resumes_as(state)


def test_saving_goes_on_once_a_read_only_file_is_made_writable(home):
    leave_a_game()
    (home / FILE_NAME).chmod(0o400)
    with bound_by_permissions(), Console() as console:
        console.resume().play(Guess(console.word("bystander")))
        console.timing.advance(2)
        assert "read-only" in console.frame.warning
        (home / FILE_NAME).chmod(0o600)
        console.timing.advance(2)
        assert console.frame.warning is None

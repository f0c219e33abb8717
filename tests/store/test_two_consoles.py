import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from partygames import protocol as m
from partygames.cli.store_watch import StoreWatch
from partygames.core.errors import PlayerError
from partygames.games.codenames.moves import Clue
from partygames.store import database, games
from partygames.store.database import FILE_NAME
from partygames.table.storage.saves import latest_game
from tests.support.consoles import Console
from tests.support.faults import held_by_another
from tests.support.processes import stored

BUSY_CONSOLE = """
import sys
from tests.support.consoles import Console
print(flush=True), sys.stdin.read()
with Console() as console:
    for _ in range(3):
        console.start("codenames", None).play_to("over")
        console.live.undo()
        console.table.publish()
"""


def test_two_consoles_keep_their_own_games():
    with Console() as first, Console() as second:
        first.start("codenames", "a")
        second.start("codenames", "b")
        first.play(Clue(1))
        second.play(Clue(2))
        states = {each.live.id: each.state for each in (first, second)}
    with Console() as console:
        for game_id, state in states.items():
            console.send(m.Resume(game_id))
            assert console.state == state


def test_one_game_cannot_be_opened_by_both():
    with Console() as first, Console() as second:
        game_id = first.start("codenames").live.id
        assert [game.in_use for game in second.store.games.latest(9)] == [True]
        with pytest.raises(PlayerError, match="another console"):
            latest_game(second.store)
        with pytest.raises(PlayerError, match="another console"):
            second.table.evening.current.resume(game_id)
        first.send(m.PutAway())
        assert second.resume().live.id == game_id


def test_resume_passes_over_a_game_that_is_open_elsewhere():
    with Console() as first, Console() as second:
        older = first.start("pictionary").live.id
        first.start("codenames")
        assert latest_game(second.store) == older


def test_a_new_game_leaves_a_result_that_another_console_is_showing():
    with Console() as first, Console() as second:
        first.start("codenames").play_to("over")
        second.start("codenames")
        first.send(m.TakeBack())
        state = first.state
    with Console() as console:
        assert console.resume().state == state


def test_a_new_game_leaves_one_whose_result_is_taken_back_at_that_moment(monkeypatch):
    monkeypatch.setattr(games, "time", SimpleNamespace(time=lambda: 1e9))  # Windows' is coarse.
    with Console() as first, Console() as second:
        first.start("codenames").play_to("over")
        game_id, read, states = first.live.id, second.store.database.read, []

        def read_and_be_overtaken(*query):
            rows = read(*query)
            if first.live and any(game_id in row for row in rows):
                first.send(m.TakeBack())
                states.append(first.state)
                first.send(m.PutAway())
            return rows

        monkeypatch.setattr(second.store.database, "read", read_and_be_overtaken)
        second.start("codenames")
        first.send(m.Resume(game_id))
        assert [first.state] == states


def test_a_game_with_unsaved_moves_opens_elsewhere_only_once_they_are_saved():
    with Console() as first, Console() as second:
        game_id = first.start("codenames").live.id
        with held_by_another(first.store):
            first.play(Clue(1))
            state = first.state
            first.send(m.PutAway())
        with pytest.raises(PlayerError, match="another console"):
            second.table.evening.current.resume(game_id)
        first.timing.advance(2)
        assert second.resume().state == state


def test_a_game_that_is_opened_again_before_it_is_saved_stays_that_consoles():
    with Console() as first, Console() as second:
        game_id = first.start("codenames").live.id
        with held_by_another(first.store):
            first.play(Clue(1))
            first.send(m.PutAway())
            first.send(m.Resume(game_id))
        first.timing.advance(2)
        assert first.frame.warning is None
        assert [game.in_use for game in second.store.games.latest(9)] == [True]


def test_the_last_save_waits_for_a_file_that_is_still_busy(home, monkeypatch):
    with Console() as console:
        console.start("codenames")
        other = sqlite3.connect(home / FILE_NAME, check_same_thread=False)
        other.execute("BEGIN IMMEDIATE")
        console.play(Clue(1))
        state = console.state
        monkeypatch.setattr(database, "_BUSY_MILLISECONDS", 30_000)
        threading.Timer(0.3, other.close).start()
    with Console() as console:
        assert console.resume().state == state


async def test_a_damaged_file_is_set_aside_though_an_idle_console_has_it_open(home):
    with Console() as busy, Console() as idle:
        busy.start("codenames", "a")
        idle.start("codenames", "b")
        await StoreWatch(idle.store.database, idle.timing).start()
        with closing(sqlite3.connect(home / FILE_NAME)) as other:  # Or the log would mend it.
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with (home / FILE_NAME).open("r+b") as file:
            file.write(b"rubbish" * 999)
        busy.play(Clue(1))
        idle.timing.advance(2)
        busy.timing.advance(2)
        assert busy.frame.warning is None
        idle.play(Clue(2))
        assert idle.frame.warning is None
        states = {each.live.id: each.state for each in (busy, idle)}
    assert [path.name for path in home.glob("*.damaged-?")] == [f"{FILE_NAME}.damaged-1"]
    with Console() as console:
        for game_id, state in states.items():
            console.send(m.Resume(game_id))
            assert console.state == state


@pytest.mark.slow
def test_processes_that_start_together_on_an_empty_folder_lose_nothing(home, pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": pytestconfig.rootpath}
    consoles = [subprocess.Popen([sys.executable, "-c", BUSY_CONSOLE], **pipes) for _ in range(3)]
    for console in consoles:
        console.stdout.readline()
    for console in consoles:
        console.stdout.close()
        console.stdin.close()
    assert [console.wait(60) for console in consoles] == [0, 0, 0]
    assert stored("SELECT count(*) FROM steps GROUP BY game_id") == [(10,)] * 9
    assert list(home.glob("*damaged*")) == []

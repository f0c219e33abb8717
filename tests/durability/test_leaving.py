"""However the process ends, the terminal is as it was and nothing is left running."""

import os
import re
import signal
import subprocess
import sys
import termios

import pytest

from partygames.remote.sockets import socket_folder
from tests.support.consoles import Console
from tests.support.processes import (
    has_no_process_left,
    last_modes,
    press_until,
    running,
    stored_state,
    wait_until,
)
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow

CLUE, GUESS = "gives a clue", "guesses left"
# Each fault's message holds the whole state, as a careless one might.
CRASHES = {
    "key": "fail(table)",
    "timer": "table.scheduler.later(0, lambda: fail(table))",
    "thread": "table.scheduler.aside(lambda: fail(table), print)",
    "saving": "setattr(Save, 'write', lambda *_: fail(table)), fail(table)",
}
CRASHING = """
from partygames.cli import main
from partygames.table.storage.saves import Save
from partygames.table.table import Table

def fail(table):
    state = table.game.match.state
    raise ValueError(state)

assert Save.write
Table.handle = lambda table, *_: ({})
main()
"""
SIGNALLED = """
import functools, signal
from partygames.cli import main
from partygames.table.table import Table
from partygames.ui.app import PartyApp

def after_a_signal(method):
    @functools.wraps(method)
    def signalled(*args, **named):
        signal.raise_signal(signal.SIGTERM)
        return method(*args, **named)
    return signalled

{0}, Table.close = after_a_signal({0}), after_a_signal(Table.close)
main()
"""


def assert_restored(terminal):
    last_set = last_modes(terminal)
    assert last_set[b"1049"] == b"l"
    assert {mode for mode, state in last_set.items() if state == b"h"} <= {b"7", b"25"}
    assert (last_set[b"7"], last_set[b"25"]) == (b"h", b"h")
    wanted = termios.ECHO | termios.ICANON | termios.ISIG
    assert termios.tcgetattr(terminal.fd)[3] & wanted == wanted


def assert_nothing_left(terminal, home):
    assert has_no_process_left(terminal)
    assert not socket_folder().exists()
    assert [path.name for path in (home / "locks").iterdir()] == []


def last_words(terminal):
    after = terminal.raw.rpartition(b"\x1b[?1049l")[2].decode()
    return re.sub(r"\x1b\[[^a-zA-Z]*[a-zA-Z]", "", after).strip()


@pytest.mark.parametrize(
    ("way", "status"),
    [("ctrl+q", 0), ("ctrl+c", 0), ("SIGTERM", 143), ("SIGHUP", 129), ("SIGINT", 130)],
)
def test_leaving_restores_the_terminal_and_leaves_nothing(way, status, home):
    with running("codenames") as terminal:
        terminal.wait_for(CLUE)
        assert list(socket_folder().iterdir())
        if way.startswith("SIG"):
            terminal.process.send_signal(getattr(signal, way))
        else:
            terminal.press(way)
        assert terminal.wait_for_exit() == status
        assert_restored(terminal)
        assert last_words(terminal) == ""
        assert_nothing_left(terminal, home)


@pytest.mark.parametrize("prefix", [[], ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"]])
def test_a_closed_terminal_ends_the_process_with_or_without_a_signal(prefix, home):
    with running("codenames", program=[*prefix, *PARTYGAMES]) as terminal:
        terminal.wait_for(CLUE)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 129
        assert_nothing_left(terminal, home)
    assert not (home / "crash.log").exists()


@pytest.mark.parametrize("moment", ["PartyApp.run", "PartyApp.on_mount"])
def test_signals_that_come_while_starting_and_while_clearing_up_leave_nothing(moment, home):
    with running("codenames", program=[sys.executable, "-c", SIGNALLED.format(moment)]) as terminal:
        assert terminal.wait_for_exit() == 143
        assert_nothing_left(terminal, home)
        if terminal.raw:
            assert_restored(terminal)


def test_a_terminal_that_stops_reading_holds_up_neither_the_game_nor_leaving(home):
    with running("codenames", cols=200, rows=60) as terminal:
        terminal.wait_for(CLUE)
        far_end = os.open(f"/proc/{terminal.process.pid}/fd/0", os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(far_end, termios.TCOOFF)
        os.close(far_end)
        for key in ["ctrl+t"] * 80 + ["3"]:
            terminal.press(key)
            terminal.read(0.01)
        wait_until(terminal, lambda: stored_state()["phase"] == "guess", timeout=180)  # 80 screens.
        terminal.process.terminate()
        assert terminal.process.wait(30) == 143
        assert_nothing_left(terminal, home)


@pytest.mark.parametrize(
    ("stop", "shell_takes_over"),
    [(signal.SIGSTOP, False), (signal.SIGSTOP, True), (signal.SIGTSTP, True)],
)
def test_a_suspended_process_comes_back_paused_and_still_restores_the_terminal(
    stop, shell_takes_over, home
):
    with running("codenames", "--timer", "600") as terminal:
        shell_modes = termios.tcgetattr(terminal.fd)
        terminal.wait_for(r"\d:\d\d")
        terminal.process.send_signal(stop)
        pid = terminal.process.pid
        wait_until(terminal, lambda: os.waitid(os.P_PID, pid, os.WSTOPPED | os.WNOHANG))
        if stop == signal.SIGTSTP:
            terminal.settle()
            assert_restored(terminal)
        terminal.keep_still(1.6)
        if shell_takes_over:
            termios.tcsetattr(terminal.fd, termios.TCSANOW, shell_modes)
            terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("PAUSED")
        terminal.wait_for(CLUE)
        press_until(terminal, "3", GUESS)
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)
        assert_nothing_left(terminal, home)


@pytest.mark.parametrize(
    ("game", "phase", "fault"),
    [
        ("codenames", "guess", "key"),
        ("pictionary", "sketch", "timer"),
        ("pictionary", "sketch", "thread"),
        ("codenames", "guess", "saving"),
    ],
)
def test_a_crash_prints_one_line_and_tells_no_secret(game, phase, fault, home):
    with Console() as console:
        console.start(game, "hushhush", timer=600).play_to(phase)
        state = console.state
    secrets = ["hushhush", "bystander", "assassin"]
    secrets += state.texts(state.round.prompts) if game == "pictionary" else []
    program = [sys.executable, "-c", CRASHING.format(CRASHES[fault])]
    with running("resume", program=program) as terminal:
        terminal.wait_for("PAUSED")
        terminal.press("ctrl+p")
        assert terminal.wait_for_exit() == 1
        assert_restored(terminal)
        assert_nothing_left(terminal, home)
    (line,) = last_words(terminal).splitlines()
    assert str(home / "crash.log") in line
    assert "partygames resume" in line
    log = (home / "crash.log").read_text()
    assert "ValueError" in log
    assert "in fail" in log
    told = (line + log).replace(str(home), "")
    assert [secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", told)] == []
    assert (home / "crash.log").stat().st_mode & 0o777 == 0o600
    with Console() as console:
        assert console.resume().state == state


def test_a_game_that_one_process_has_open_is_refused_to_another():
    with running("codenames") as first:
        first.wait_for(CLUE)
        with running("resume") as second:
            assert second.wait_for_exit() == 1
            assert "open in another console" in second.text
        first.press("3")
        first.wait_for(GUESS)


@pytest.mark.parametrize(
    "command", [[], ["codenames"], ["pictionary"], ["sketch"], ["resume"]], ids=str
)
def test_without_a_terminal_a_screen_command_refuses_to_start(command, home):
    done = subprocess.run(
        [*PARTYGAMES, *command], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, b"")
    (line,) = done.stderr.splitlines()
    assert b"needs a terminal" in line
    assert not home.exists()


def test_the_screen_is_drawn_even_when_errors_go_to_a_file(tmp_path):
    shell = ["sh", "-c", 'exec "$@" 2>errors', "sh", *PARTYGAMES]
    with running("codenames", program=shell, cwd=tmp_path) as terminal:
        terminal.wait_for(CLUE)
    assert (tmp_path / "errors").read_bytes() == b""

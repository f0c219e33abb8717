"""What once went wrong only on Windows. CI runs these under Wine too."""

import json
import os
import socket
import struct
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.terminal import PARTYGAMES

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
LOOK = b'{"seat": "table", "move": "look"}\n'
only_windows = pytest.mark.skipif(os.name != "nt", reason="needs Windows")


def run(*argv, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(argv, timeout=120, **streams | options)


def test_a_seed_is_not_expanded_as_a_shell_would(tmp_path):
    def deal(user):
        (folder := tmp_path / user).mkdir()
        env = {**os.environ, "WHO": user, "USERPROFILE": str(folder), "HOME": str(folder)}
        done = run(*PARTYGAMES, "pipe", "codenames", "--seed", "~/$WHO*", input=LOOK, env=env)
        return json.loads(done.stdout)["view"]["cards"]

    assert deal("ann") == deal("bob")


def test_the_null_device_is_no_terminal(home):
    done = run(*PARTYGAMES, "codenames", stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    assert done.returncode == 1 and b"needs a terminal" in done.stderr
    piped = run(*PARTYGAMES, "pipe", "codenames", stdin=subprocess.DEVNULL)
    assert (piped.returncode, piped.stdout, piped.stderr) == (0, b"", b"")
    assert not home.exists()


def test_a_listing_whose_reader_has_left_ends_quietly(home):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*PARTYGAMES, "words", "list", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
    assert not (home / "crash.log").exists()


def test_connections_that_are_reset_at_once_do_not_close_the_web_door():
    argv = [*PARTYGAMES, "host", "--headless", "--json", "--no-ssh", "--web-port", "0"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        try:
            url = json.loads(host.stdout.readline())["url"]
            no_lingering = struct.pack("hh" if os.name == "nt" else "ii", 1, 0)
            for _ in range(30):
                with socket.create_connection(("127.0.0.1", urlsplit(url).port), 30) as client:
                    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
            with build_opener(ProxyHandler({})).open(url, timeout=30) as answer:
                assert b"<html" in answer.read()
        finally:
            host.kill()


@only_windows
def test_ctrl_c_under_play_py_is_left_to_the_console():
    script = (
        "import environment, signal, subprocess\n"
        "subprocess.call = lambda _: signal.raise_signal(signal.SIGINT) or 130\n"
        "environment.become()"
    )
    done = run(sys.executable, "-c", script, cwd=SCRIPTS)
    assert (done.returncode, done.stderr) == (130, b"")


@only_windows
async def test_the_screen_is_wiped_before_it_is_given_back():
    from textual.app import App

    from partygames.ui.internals import sturdy_driver

    written = []
    driver = sturdy_driver(print)(App())
    driver.write = written.append
    driver.stop_application_mode()
    output = "".join(written)
    assert output.index("\x1b[2J") < output.index("\x1b[?1049l")

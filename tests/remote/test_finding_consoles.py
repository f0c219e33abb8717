"""Which consoles `join` finds, when its login and the host's have different environments."""

import shutil
import socket
import sys
from contextlib import ExitStack

import pytest

from partygames.remote import share, sockets
from tests.support.terminal import PARTYGAMES, Terminal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's data folders")

# The paths are inside the account's own folder.
LOGINS = {
    "bare": {},
    "desktop": {"XDG_DATA_HOME": "data"},
    "line printed at the desktop": {"PARTYGAMES_HOME": "data/partygames"},
    "line printed in a bare login": {"PARTYGAMES_HOME": ".local/share/partygames"},
    "share at the desktop": {"XDG_DATA_HOME": "data", "PARTYGAMES_HOME": "data/partygames"},
    "club": {"PARTYGAMES_HOME": "club"},
    "club at the desktop": {"XDG_DATA_HOME": "data", "PARTYGAMES_HOME": "club"},
    "family": {"PARTYGAMES_HOME": "family"},
    "another HOME": {"HOME": "elsewhere"},
}


@pytest.fixture
def log_in(tmp_path, monkeypatch):
    def log_in(login):
        monkeypatch.setenv("HOME", str(tmp_path))
        for name in ("XDG_DATA_HOME", "PARTYGAMES_HOME"):
            monkeypatch.delenv(name, raising=False)
        for name, folder in LOGINS[login].items():
            monkeypatch.setenv(name, str(tmp_path / folder))

    return log_in


@pytest.fixture
def host(log_in, monkeypatch):
    """Listens where a console would, and gives the socket's path."""
    monkeypatch.setattr(sockets, "_PROBE_SECONDS", 0.01)
    with ExitStack() as cleanup:

        def host(login):
            log_in(login)
            path = sockets.socket_folder(create=True) / "1.sock"
            cleanup.callback(shutil.rmtree, path.parent)
            door = cleanup.enter_context(socket.socket(socket.AF_UNIX))
            door.bind(str(path))
            door.listen()
            return path

        yield host


def found():
    return [console.path for console in sockets.running_consoles()]


@pytest.mark.parametrize(
    ("hosts", "joins"),
    [
        ("desktop", "bare"),
        ("bare", "desktop"),
        ("desktop", "desktop"),
        ("share at the desktop", "bare"),
        ("desktop", "line printed at the desktop"),
        ("desktop", "line printed in a bare login"),
        ("bare", "line printed in a bare login"),
        ("line printed at the desktop", "desktop"),
        ("club at the desktop", "club"),
    ],
)
def test_a_seat_finds_the_hosts_game_once(host, log_in, hosts, joins):
    path = host(hosts)
    log_in(joins)
    assert found() == [path]


@pytest.mark.parametrize(
    ("hosts", "joins"),
    [
        ("club", "family"),
        ("club", "bare"),
        ("club at the desktop", "desktop"),
        ("bare", "club"),
        ("desktop", "club at the desktop"),
        ("bare", "another HOME"),
    ],
)
def test_a_data_folder_of_its_own_keeps_a_game_apart(host, log_in, hosts, joins):
    host(hosts)
    log_in(joins)
    assert found() == []


@pytest.mark.slow
@pytest.mark.parametrize("login", ["bare", "line printed at the desktop"])
def test_the_real_join_reaches_a_console_that_has_xdg_data_home(log_in, login):
    log_in("desktop")
    with Terminal([*PARTYGAMES, "codenames"]) as console:
        console.wait_for("(?i)clue")
        log_in(login)
        with Terminal([*PARTYGAMES, "join", "--name", "Ann"]):
            console.wait_for("Ann")


def test_a_lookalike_folder_that_others_can_open_is_passed_over(host, log_in):
    host("desktop").parent.chmod(0o777)
    log_in("bare")
    assert found() == []


def test_share_reaches_one_tmux_server_from_either_login(log_in):
    names = []
    for login in ("bare", "desktop", "line printed in a bare login"):
        log_in(login)
        names.append(share.server_name())
    assert len(set(names)) == 1

"""`partygames host` as a process with no screen."""

import json
import select
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import msgspec
import pytest
from websockets.sync.client import connect

from partygames import protocol as p
from partygames.remote import sockets
from partygames.remote.frame_changes import with_changes
from partygames.remote.host_options import HostOptions
from partygames.store.database import FILE_NAME
from tests.hosting.headless import ANY_PORTS, Headless
from tests.support.terminal import PARTYGAMES

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs signals")]


class Phone:
    def __init__(self, connection):
        self._connection = connection
        self._frame = None
        self.token = ""

    def asks(self, request, until):
        self._connection.send(msgspec.json.encode(request).decode())
        end = time.monotonic() + 30  # The door's beats would keep a plain timeout from coming.
        while time.monotonic() < end:
            event = msgspec.json.decode(self._connection.recv(30), type=p.Event | p.Beat)
            if isinstance(event, p.Seated):
                self.token = event.token
            assert not isinstance(event, p.Refused), event
            if isinstance(event, p.Changed):
                event = with_changes(self._frame, event)
            if isinstance(event, p.Frame):
                self._frame = event
                if until(event):
                    return event
        raise TimeoutError(request)


@contextmanager
def phone(invitation):
    page = invitation["url"].partition("/#")[0]
    with connect(f"ws{page[4:]}/table", origin=page, proxy=None) as connection:
        yield Phone(connection)


def sit(seat, invitation, name):
    seat.asks({"type": "Login", "code": invitation["code"]}, until=lambda frame: True)
    return seat.asks(p.Hello(name), until=lambda frame: frame.you)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_it_prints_one_line_and_runs_until_a_signal(ending, home, monkeypatch):
    monkeypatch.setattr(sockets, "_PROBE_SECONDS", 30)  # A busy machine may need over a second.
    with Headless("--code", "Heron Drum Maple") as table:
        told = table.invitation
        assert list(told) == ["code", "ssh_port", "ssh_command", "fingerprint", "url", "tv_url"]
        assert told["ssh_command"] == f"ssh -p {told['ssh_port']} heron-drum-maple@127.0.0.1"
        assert told["fingerprint"].startswith("SHA256:")
        assert told["url"].endswith("/#heron-drum-maple")
        assert told["tv_url"] == told["url"].replace("/#", "/tv#")
        assert [each.summary for each in sockets.running_consoles()] == [
            "Between games; seated: nobody"
        ]
        table.process.send_signal(getattr(signal, ending))
        assert table.process.wait(30) == 0
    assert table.output == b""
    assert table.errors.decode().splitlines() == [
        "partygames: Only this machine is listened to, so nobody elsewhere can join."
    ]
    assert not sockets.socket_folder().exists() and not (home / "crash.log").exists()


def test_a_headless_host_says_when_saving_stops_and_when_it_works_again(home):
    def next_warning():
        assert select.select([table.process.stderr], [], [], 30)[0]
        return table.process.stderr.readline().decode()

    with Headless() as table, phone(table.invitation) as ann:
        assert "Only this machine" in next_warning()
        with closing(sqlite3.connect(home / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            sit(ann, table.invitation, "Ann")
            assert "Not saved: another program holds the file" in next_warning()
        assert "Saving works again" in next_warning()
    assert table.errors == b""


@pytest.mark.parametrize(
    ("flag", "nulls", "unused"),
    [
        ("--no-ssh", ["ssh_port", "ssh_command", "fingerprint"], "asyncssh"),
        ("--no-web", ["url", "tv_url"], "websockets"),
    ],
)
def test_a_shut_door_is_null_and_neither_its_library_nor_textual_is_loaded(flag, nulls, unused):
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from partygames.cli import main; main()"
    )
    with Headless(flag, program=[sys.executable, "-c", script]) as table:
        assert [name for name, value in table.invitation.items() if value is None] == nulls
    loaded = set(table.output.decode().split())
    assert "partygames.table.table" in loaded and not loaded & {"textual", unused}


def test_without_json_it_prints_the_lines_to_paste():
    argv = [*PARTYGAMES, "host", "--headless", *ANY_PORTS, "--code", "heron-drum-maple"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert select.select([process.stdout], [], [], 60)[0]
        finally:
            process.terminate()
        printed = process.communicate(timeout=30)[0].decode()
    for part in (" heron-drum-maple@127.0.0.1\n", "SHA256:", "/#heron-drum-maple\n", "/tv#heron"):
        assert part in printed


def test_a_killed_host_brings_back_its_game_its_line_and_its_seats(tmp_path):
    words = tmp_path / "office.txt"
    words.write_text("\n".join(f"office{a}{b}" for a in "abcdef" for b in "abcdef"))
    with (
        Headless("--words", words) as table,
        phone(table.invitation) as ann,
        phone(table.invitation) as bob,
    ):
        assert sit(ann, table.invitation, "Ann").is_host
        sit(bob, table.invitation, "Bob")
        before = ann.asks(p.Start("codenames"), until=lambda frame: frame.game).game
        ann.asks(p.ChangeDoors("new-code"), until=lambda frame: "changed" in frame.feed[-1].text)
        changed = table.next_invitation()
        assert changed["code"] != table.invitation["code"]
        table.process.kill()
    assert json.dumps(msgspec.to_builtins(before.shows.board)).lower().count("office") >= 25
    with Headless() as again, phone(changed) as back:
        assert again.invitation == changed
        frame = back.asks({"type": "Login", "token": ann.token}, until=lambda frame: frame.you)
    assert (frame.you, frame.is_host) == ("Ann", True)
    assert (frame.game.id, frame.game.seat) == (before.id, before.seat)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("host", "--headless"),
        ("host --json", "--json goes with --headless"),
        ("host --headless --code party", "too easy to guess"),
        ("host --headless --no-ssh --no-web", "no guest could join"),
        ("host --headless --words nowhere.txt", "nowhere.txt"),
        ("host --headless --public-url example.org", "takes a web address"),
        ("host --headless --web-port 0 --ssh-port {taken}", "is in use"),
        ("share --no-web", "--no-web goes with --host"),
        ("share --host --code party", "too easy to guess"),
    ],
)
def test_what_cannot_be_done_gets_one_plain_line(arguments, message):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        argv = [*PARTYGAMES, *arguments.format(taken=taken.getsockname()[1]).split()]
        done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)
    assert message in done.stderr.decode()


def test_share_hands_every_option_on_to_host(monkeypatch):
    from partygames.cli import headless
    from partygames.cli.commands import app

    chosen = HostOptions(
        listen="127.0.0.1",
        ssh_port=0,
        web_port=8000,
        web=False,
        code="heron-drum-maple",
        public_host="example.org",
        public_url="https://example.org/",
        words=("-odd name.txt", "codenames"),
        new_evening=True,
    )
    given = []
    monkeypatch.setattr(headless, "run_headless", lambda options, *_: given.append(options))
    app(["host", "--headless", *chosen.flags], standalone_mode=False)
    assert given == [chosen]

"""A guest with the line from `invite`, on a real sshd."""

import socket
import subprocess

import pytest

from tests.support.remote import processes_using
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow


def run(*argv):
    return subprocess.run(
        argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )


@pytest.fixture
def key(sshd):
    key = sshd.make_key("guest")
    sshd.authorize(run(*PARTYGAMES, "invite", key).stdout)
    return key


def test_a_guest_plays_whatever_command_they_ask_for_and_gets_no_file_screens(
    crowd, sshd, key, home, tmp_path
):
    table = crowd.open([*PARTYGAMES, "codenames", "--players", 2])
    table.wait_for("gives a clue")
    guest = crowd.open([*sshd.ssh(key, "-t"), f"touch {tmp_path}/ran"])
    guest.wait_for("your name")
    guest.send("Guest\r")
    guest.wait_for("Guest joined as Red spymaster")

    guest.press("ctrl+t")
    guest.wait_for("(?s)TEAMS.*Leave the table for good")
    assert "Set up" not in guest.text  # The only way from here to the word lists and their files.
    guest.press("ctrl+l")
    guest.send("\x1b[200~one\ntwo\x1b[201~")
    guest.wait_for("Say: one two")
    guest.press("ctrl+u", "escape")
    guest.wait_for("See the key")

    guest.look("ASSASSIN")
    guest.send("zyzzyva 2\r")
    table.wait_for("(?i)zyzzyva")
    guest.process.kill()
    table.wait_for("Guest is away")
    crowd.until(lambda: processes_using(home) == [table.process.pid], "the guest's seat to end")
    assert not (tmp_path / "ran").exists() and not (home / "wordlists").exists()


def test_a_guest_gets_no_shell_no_files_and_no_forwarding(sshd, key):
    files = run(*sshd.ssh(key, "-s"), "sftp")  # A file server would end with 0 here.
    assert (files.returncode, files.stdout) == (1, "")
    for asked in ([*sshd.ssh(key), "echo shell"], sshd.ssh(key)):
        done = run(*asked)
        assert (done.returncode, done.stdout) == (1, "")
        assert "partygames: No game is running" in done.stderr
    with socket.create_server(("127.0.0.1", 0)) as private:
        address = f"127.0.0.1:{private.getsockname()[1]}"
        assert "administratively prohibited" in run(*sshd.ssh(key, "-W", address)).stderr
        backwards = sshd.ssh(key, "-N", "-oExitOnForwardFailure=yes", "-R", f"0:{address}")
        assert "forwarding failed" in run(*backwards).stderr

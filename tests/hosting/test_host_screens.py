"""Hosting and joining on the real screens, in real terminals."""

import re
import socket
import subprocess

import pytest

from partygames.remote import share
from tests.hosting.guests import SSH_LINE, look, start, take_seats
from tests.hosting.headless import ANY_PORTS, Headless
from tests.hosting.hosts import ssh_line
from tests.support.remote import processes_using
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow


def line_to(table, folder, **options):
    return ssh_line(folder, table.invitation["ssh_port"], table.invitation["code"], **options)


def test_the_host_and_three_guests_are_dealt_as_four_players(crowd, tmp_path):
    console = crowd.open([*PARTYGAMES, "host", *ANY_PORTS], rows=23)
    line = ssh_line(tmp_path, *console.wait_for(SSH_LINE).groups())
    console.wait_for("(?s)SHA256:.*Your name")
    console.send("Hana\r")
    console.wait_for("Red: Hana")
    guests = take_seats(crowd, dict.fromkeys(("Ann", "Bo", "Cy"), line))
    start(console, "Codenames")
    guests["Bo"].wait_for("gives a clue")
    assert not console.was_sent("ASSASSIN")
    look(console, "ASSASSIN")
    assert not any(guest.was_sent("ASSASSIN") for guest in guests.values())


@pytest.mark.parametrize("command", [[], ["codenames"]], ids=["home", "a running game"])
def test_inviting_players_opens_the_doors_and_shutting_them_ends_the_guests(
    crowd, tmp_path, home, command
):
    console = crowd.open([*PARTYGAMES, *command], rows=30)  # Its list need not scroll.
    console.wait_for("Help")
    assert "OPEN" not in console.text.splitlines()[0]
    console.send("\x1b[15~")  # F5
    line = ssh_line(tmp_path, *console.wait_for(SSH_LINE).groups())
    console.wait_for(r"\A.*OPEN")  # In the top row.
    guest = crowd.open(line)
    guest.wait_for("your name")
    console.click(*console.find("Shut the doors"))
    console.wait_for("are disconnected")
    console.insist("enter", "doors are shut")
    guest.wait_for_exit()
    assert guest.was_sent("The host has closed the table")
    crowd.until(lambda: processes_using(home) == [console.process.pid], "the guest's seat to end")


def test_each_guest_has_their_own_window_and_colours(crowd, tmp_path):
    with Headless() as table:
        line = line_to(table, tmp_path)
        small = crowd.open(line, cols=60, rows=20)
        plain = crowd.open(line_to(table, tmp_path, flags=["-oSetEnv=NO_COLOR=1"]))
        large = crowd.open(line, cols=132, rows=50)
        small.wait_for("it is 60x20")
        for guest in (plain, large):
            guest.wait_for("your name")
        assert large.find("Help")[1] == 49
        assert b"38;5;" in large.raw and b"38;5;" not in plain.raw
        small.resize(100, 30)
        small.wait_for("(?s)your name.*Help")
        small.resize(5000, 10)
        small.wait_for("it is 500x10")


def test_a_guest_with_another_user_name_types_the_code_and_can_step_out(crowd, tmp_path, home):
    with Headless() as table:
        guest = crowd.open(ssh_line(tmp_path, table.invitation["ssh_port"], "ann"))
        guest.wait_for("Room code:")
        assert processes_using(home) == [table.process.pid]
        guest.send(table.invitation["code"].upper() + "\r")
        guest.wait_for("your name")
        guest.send("Ann\r")
        guest.wait_for("Welcome, Ann")
        guest.press("ctrl+z", "ctrl+\\", "ctrl+q")
        assert guest.wait_for_exit() == 0
        assert guest.raw.rindex(b"\x1b[?1049l") > guest.raw.rindex(b"\x1b[?1049h")


_CRASH = """
import sys
if "--guest" in sys.orig_argv:
    from partygames.remote import client
    client._LineConnection._write = lambda *_: {}["/the/hosts/file"]
"""


def test_a_guests_crash_is_logged_and_shows_nothing_of_the_hosts_machine(
    crowd, tmp_path, home, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text(_CRASH)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Headless() as table:
        guests = [
            crowd.open(line_to(table, tmp_path)),
            crowd.open([*PARTYGAMES, "join", "--guest"]),
        ]
        for guest in guests:
            assert guest.wait_for_exit() == 1
            assert guest.was_sent("Sorry, your screen crashed")
            assert not any(map(guest.was_sent, ("hosts/file", home.name, ".py", "resume")))
        assert table.process.poll() is None
    assert "KeyError" in (home / "crash.log").read_text()


def test_a_shared_host_outlives_its_terminal_and_keeps_secrets_out_of_the_pane(
    modern_tmux, crowd, short_folder, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMUX_TMPDIR", str(short_folder))
    try:
        host = crowd.open([*PARTYGAMES, "share", "--host", *ANY_PORTS, "--code", "elk-owl-yak"])
        port, code = host.wait_for(SSH_LINE).groups()
        assert code == "elk-owl-yak"
        host.hang_up()
        host.process.wait(30)
        guests = take_seats(crowd, dict.fromkeys(("Ann", "Bo"), ssh_line(tmp_path, port, code)))
        guests["Ann"].wait_for("Start Codenames +2 players")
        guests["Ann"].click(*guests["Ann"].find("Start Codenames"))
        guests["Ann"].wait_for("See the key")
        guests["Ann"].look("ASSASSIN")

        again = crowd.open([*PARTYGAMES, "share", "--host"])
        again.wait_for("(?s)Ann gives a clue.*already running")
        assert not again.was_sent("ASSASSIN")
    finally:
        argv = ["tmux", "-L", share.server_name(), "kill-server"]
        subprocess.run(argv, capture_output=True, timeout=30)


@pytest.fixture
def invited(sshd):
    """The `ssh` lines of a guest invited today, and of one whose line names no key."""
    lines = []
    for name in ("today", "first"):
        key = sshd.make_key(name)
        done = subprocess.run([*PARTYGAMES, "invite", key], capture_output=True, timeout=60)
        line = done.stdout.decode()
        sshd.authorize(line if name == "today" else re.sub(r' --key [^"]+', "", line))
        lines.append(sshd.ssh(key, "-t"))
    return lines


def test_early_invited_guests_wait_for_the_game_and_get_their_seats_back(crowd, invited):
    early = [crowd.open(line) for line in invited]
    for guest in early:
        guest.wait_for("has not started yet")
        guest.send("impatient\r")
    console = crowd.open([*PARTYGAMES, "codenames"])
    for guest, name in zip(early, ("Ann", "Bo"), strict=True):
        guest.wait_for("your name")
        guest.send(f"{name}\r")
        guest.wait_for("(?s)CODENAMES|TEAMS")
        guest.process.kill()
        console.wait_for(f"{name} is away")
    assert not console.was_sent("impatient")

    by_key, by_name = (crowd.open(line) for line in invited)
    by_key.wait_for("Ann is back")
    assert not by_key.was_sent("your name")
    by_name.wait_for("your name")
    by_name.send("Bo\r")
    number = by_name.wait_for(r"Your number is (\d+)")[1]
    console.wait_for(f"shows {number}")
    console.press("ctrl+y")
    by_name.wait_for("CODENAMES|TEAMS")


def test_an_early_guest_who_gives_up_leaves_no_process(crowd, invited, home):
    guest = crowd.open(invited[0])
    guest.wait_for("has not started yet")
    guest.process.kill()
    crowd.until(lambda: not processes_using(home), "the guest's process to end")


def test_join_with_no_game_says_what_works_across_accounts():
    done = subprocess.run([*PARTYGAMES, "join"], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "`partygames host`" in done.stderr


def test_a_port_that_was_taken_meanwhile_is_noted_in_the_screens_language(crowd):
    with Headless() as table:
        port = table.invitation["ssh_port"]
    with socket.create_server(("127.0.0.1", port)):
        console = crowd.open([*PARTYGAMES, "host", "--web-port", "0", "--language", "de"], rows=40)
        console.wait_for(f"Port {port} ist jetzt belegt")

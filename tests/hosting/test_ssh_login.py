"""Who gets through the SSH door, and as whom."""

import re
import signal
import subprocess

import pytest

from partygames import protocol as p
from partygames.remote.admission import EACH_ADDRESS, THROTTLED, Admission
from partygames.remote.invite import authorized_lines
from partygames.remote.ssh import limits
from tests.hosting.hosts import is_running, make_key, until
from tests.support.remote import need


async def test_a_guest_with_no_key_is_asked_nothing_but_their_name(host, ssh):
    guest = await ssh(host.invitation.code.upper()).sits_as("Ann")
    assert guest.questions == []
    (link,) = [link for link in host.table.links if link.person]
    assert (link.origin.guest, link.origin.address, link.origin.key) == (True, "127.0.0.1", "")


async def test_the_fingerprint_that_is_shown_is_the_one_that_ssh_sees(host, ssh, tmp_path):
    await ssh().shows("a stranger")
    argv = [need("ssh-keygen"), "-l", "-f", tmp_path / "known_hosts"]
    seen = subprocess.run(argv, capture_output=True, text=True, timeout=30).stdout
    assert seen.split()[1] == host.invitation.fingerprint


@pytest.mark.parametrize("keys", [1, 12])
async def test_a_killed_guest_with_a_key_goes_straight_back_to_their_seat(
    host, ssh, tmp_path, keys
):
    ring = [make_key(tmp_path, f"key{number}") for number in range(keys)]
    guest = await ssh(keys=ring, flags=["-tt", "-oBatchMode=yes"]).sits_as("Ann")
    guest.process.kill()
    await until(lambda: not host.online, "Ann to be away")
    await until(lambda: not is_running(guest.seat_process), "her process to end")
    back = ssh(keys=ring)
    await back.shows("You are Ann")
    assert "stranger" not in back.text


async def test_a_key_is_the_same_person_here_as_in_an_invite_line(host, ssh, tmp_path):
    key = make_key(tmp_path, "ann")
    await ssh(keys=[key]).sits_as("Ann")
    (line,) = authorized_lines([key.with_suffix(".pub")])
    assert host.gate.knows(key=re.search(r'--key (\S+)"', line)[1])


async def test_a_key_replaces_its_own_older_connection(host, ssh, tmp_path):
    key = make_key(tmp_path, "ann")
    first = await ssh(keys=[key]).sits_as("Ann")
    await ssh(keys=[key]).shows("You are Ann")
    await first.ends()
    assert "opened on another screen" in first.text


async def test_a_guest_with_no_key_asks_for_their_seat_back_by_name(host, ssh):
    (await ssh().sits_as("Ann")).process.kill()
    await until(lambda: not host.online, "Ann to be away")
    back = ssh()
    await back.shows("a stranger")
    back.type("Ann")
    await until(lambda: host.console.frame.asks, "the question")
    assert "You are Ann" not in back.text
    host.console.answers(yes=True)
    await back.shows("You are Ann")


async def test_another_user_name_is_asked_for_the_code_and_no_unproved_key_is_learnt(
    host, ssh, tmp_path
):
    ring = [make_key(tmp_path, f"key{number}") for number in range(12)]
    typed = ["wrong", host.invitation.code.replace("-", " ")]
    guest = await ssh("ann", ring, answers=typed).sits_as("Ann")
    assert len(guest.questions) == 2 and "Room code" in guest.questions[0]
    await ssh(keys=ring[-1:]).shows("You are a stranger")


async def test_a_seated_key_needs_no_code_even_as_the_last_of_a_full_agent(host, ssh, tmp_path):
    ring = [make_key(tmp_path, f"key{number}") for number in range(12)]
    await ssh(keys=ring).sits_as("Ann")
    back = ssh("ann", [*ring[1:], ring[0]])
    await back.shows("You are Ann")
    assert back.questions == []


async def test_a_dead_guest_with_no_key_is_soon_away(plain_seats, hosts, ssh, monkeypatch):
    assert limits.KEEPALIVE_SECONDS * (limits.KEEPALIVES_MISSED + 1) <= 10
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.3)
    host = await hosts(web=False, new_evening=True).open()
    guest = await ssh(at=host).sits_as("Ann")
    guest.process.send_signal(signal.SIGSTOP)  # Its socket stays open, and says nothing.
    await until(lambda: not host.online, "Ann to be away")


async def test_an_exception_in_the_login_is_told_to_the_host_once(host, ssh, monkeypatch, home):
    monkeypatch.setattr(Admission, "check", lambda *_: 1 / 0)
    for _ in range(2):
        assert await ssh().ends() == 255
    await until(lambda: "at the SSH door (ZeroDivisionError)" in host.console.news, "the news")
    assert (home / "crash.log").read_text().count("ZeroDivisionError") == 1
    (home / "crash.log").unlink()


async def test_three_wrong_codes_end_the_login_before_any_session(host, ssh, tmp_path):
    typed = ["one", "two", "three", host.invitation.code]
    guest = ssh("ann", [make_key(tmp_path, "ann")], answers=typed)
    assert await guest.ends() == 255
    assert len(guest.questions) == 3
    assert "not the room code" in guest.text and "Process" not in guest.text


async def test_a_seated_key_is_no_use_to_somebody_who_has_only_its_public_half(host, ssh, tmp_path):
    key = make_key(tmp_path, "ann")
    await ssh(keys=[key]).sits_as("Ann")
    key.unlink()
    public = [key.with_suffix(".pub")]
    assert await ssh("bob", public, ["-tt", "-oBatchMode=yes"]).ends() == 255
    await ssh(keys=public).shows("You are a stranger")
    assert host.online == ["Ann"]


async def test_guessing_shuts_out_newcomers_for_a_while_but_never_a_seated_key(host, ssh, tmp_path):
    key = make_key(tmp_path, "ann")
    await ssh(keys=[key]).sits_as("Ann")
    for number in range(EACH_ADDRESS.at_once):
        assert await ssh(f"guess-{number}", flags=["-oBatchMode=yes"]).ends() == 255
    newcomer = ssh()
    assert await newcomer.ends() == 255
    assert THROTTLED in newcomer.text
    await ssh(keys=[key]).shows("You are Ann")
    host.timing.advance(EACH_ADDRESS.seconds_each)
    await ssh().sits_as("Bob")


async def test_a_new_code_keeps_those_who_are_seated_and_ends_the_old_one(host, ssh, tmp_path):
    key, old = make_key(tmp_path, "ann"), host.invitation.code
    await ssh(keys=[key]).sits_as("Ann")
    host.console.does(p.ChangeDoors("new-code"))
    assert host.console.frame.invitation.code != old and host.online == ["Ann"]
    assert await ssh(old, flags=["-oBatchMode=yes"]).ends() == 255
    await ssh(old, [key]).shows("You are Ann")
    await ssh().sits_as("Bob")


async def test_somebody_who_was_removed_needs_the_code_again(host, ssh, tmp_path):
    key = make_key(tmp_path, "ann")
    guest = await ssh(keys=[key]).sits_as("Ann")
    host.console.does(p.Remove("Ann"))
    await guest.ends()
    assert await ssh("ann", [key], ["-tt", "-oBatchMode=yes"]).ends() == 255


async def test_a_restarted_host_has_the_same_key_and_knows_its_guests(host, hosts, ssh, tmp_path):
    key, before = make_key(tmp_path, "ann"), host.invitation
    await ssh(keys=[key]).sits_as("Ann")
    host.quit()
    again = await hosts(web=False).open()
    assert again.invitation == before
    await ssh(keys=[key], at=again).shows("You are Ann")

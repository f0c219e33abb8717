"""A guest can play, and nothing else."""

import asyncio
import json
import os
import signal
import socket

import asyncssh
import pytest

from partygames import protocol as p
from partygames.core.translation import set_language
from partygames.remote.ssh import limits, session
from tests.hosting.hosts import is_running, make_key, until

pytestmark = pytest.mark.slow


async def test_a_command_is_not_run(ssh, tmp_path):
    guest = ssh(command=[f"touch {tmp_path}/ran"])
    assert await guest.ends() == 255
    assert "exec request failed" in guest.text and "Process" not in guest.text
    assert not (tmp_path / "ran").exists()


async def test_there_is_no_file_transfer(ssh):
    guest = ssh(flags=["-s"], command=["sftp"])
    assert await guest.ends() == 255
    assert "subsystem request failed" in guest.text


async def test_a_guest_with_no_terminal_is_told_what_to_do(ssh):
    guest = ssh(flags=["-T"])
    assert await guest.ends() == 1
    assert "Run `ssh -t`" in guest.text and "Process" not in guest.text


async def test_nothing_is_forwarded_to_a_port_or_a_socket_of_the_hosts(ssh, short_folder):
    path = str(short_folder / "private")
    with socket.create_server(("127.0.0.1", 0)) as port, socket.socket(socket.AF_UNIX) as unix:
        unix.bind(path)
        unix.listen()
        guest = ssh(flags=["-W", f"127.0.0.1:{port.getsockname()[1]}"])
        assert await guest.ends() == 255
        assert "open failed" in guest.text

        near_end = short_folder / "near"
        guest = ssh(flags=["-N", "-L", f"{near_end}:{path}"])
        await until(near_end.exists, "ssh to listen")
        with socket.socket(socket.AF_UNIX) as caller:
            await until(lambda: caller.connect_ex(str(near_end)) == 0, "ssh to answer")
            await guest.shows("open failed")
        for private in (port, unix):
            private.setblocking(False)
            with pytest.raises(BlockingIOError):
                private.accept()


async def test_the_host_listens_on_nothing_for_a_guest(ssh, short_folder):
    for far_end in ("127.0.0.1:0", short_folder / "far"):
        forward = ["-R", f"{far_end}:{short_folder / 'near'}"]
        guest = ssh(flags=["-N", "-oExitOnForwardFailure=yes", *forward])
        assert await guest.ends() == 255
        assert "forwarding failed" in guest.text
    assert not (short_folder / "far").exists()


async def test_there_is_no_tunnel_device(host):
    """OpenSSH would need a device of its own before it asked, so another client does."""
    way = host.invitation
    plain = dict.fromkeys(("config", "known_hosts", "client_keys", "agent_path")) | {"password": ""}
    async with asyncssh.connect("127.0.0.1", way.ssh_port, username=way.code, **plain) as guest:
        for open_tunnel in (guest.open_tun, guest.open_tap):
            with pytest.raises(asyncssh.ChannelOpenError):
                await open_tunnel()


async def environment_of(guest):
    await guest.shows("a stranger")
    guest.type("environment")
    return json.loads((await guest.shows("Environment (.*) ends"))[1])


async def test_neither_an_agent_nor_a_display_is_forwarded(ssh, short_folder):
    path = str(short_folder / "agent")
    agent = await asyncio.start_unix_server(lambda _, writer: writer.close(), path)
    flags = ["-tt", "-vv", "-Y", "-oXAuthLocation=none", "-A", f"-oIdentityAgent={path}"]
    guest = ssh(flags=flags, env={"DISPLAY": str(short_folder / "display:0")})
    environment = await environment_of(guest)
    agent.close()
    assert "X11 forwarding request failed" in guest.text
    assert "request auth-agent-req" in guest.text
    assert not {"SSH_AUTH_SOCK", "DISPLAY"} & environment.keys()


async def test_a_seat_has_nothing_of_the_guests_environment_or_the_hosts_but_colours(
    ssh, monkeypatch
):
    for name in ("TMUX", "STY", "API_TOKEN", "NO_COLOR", "COLUMNS"):
        monkeypatch.setenv(name, "the-hosts")
    chosen = ["PYTHONPATH", "PYTHONHOME", "LD_PRELOAD", "PARTYGAMES_HOME", "LANG", "TEXTUAL_LOG"]
    sent = " ".join([*(f"{name}=the-guests" for name in chosen), "COLORTERM=24bit"])
    guest = ssh(flags=["-tt", f"-oSetEnv={sent}"], env={"TERM": "../the-guests"})
    environment = await environment_of(guest)
    assert "the-guests" not in str(environment) and "the-hosts" not in str(environment)
    assert (environment["TERM"], environment["COLORTERM"]) == ("xterm", "truecolor")
    plain = await environment_of(ssh(flags=["-tt", "-oSetEnv=NO_COLOR=yes"], env={"TERM": "vt100"}))
    assert (plain["TERM"], plain["NO_COLOR"], plain.get("COLORTERM")) == ("vt100", "1", None)


@pytest.mark.parametrize(
    ("sent", "spoken"),
    [("LANG=ja_JP.UTF-8", "ja"), ("LANG=en_GB LC_ALL=pt_BR", "pt"), ("LANG=sv_SE.UTF-8", "nl")],
)
async def test_a_guest_gets_their_clients_language_or_else_the_tables(ssh, sent, spoken):
    set_language("nl")
    environment = await environment_of(ssh(flags=["-tt", f"-oSetEnv={sent}"]))
    assert (environment["LANGUAGE"], environment["LANG"]) == (spoken, "C.UTF-8")


async def test_endless_variables_are_not_kept(ssh, monkeypatch):
    kept = []
    monkeypatch.setattr(session, "environment", lambda _, sent: kept.extend(sent) or {})
    many = {f"MANY_{number}": "x" for number in range(200)}
    flags = ["-tt", "-oSendEnv=MANY_*", "-oSetEnv=NO_COLOR=1"]
    await ssh(flags=flags, env=many).shows("a stranger")
    assert kept == [b"NO_COLOR"]


async def test_a_connection_has_one_session(ssh, short_folder):
    control = ["-tt", f"-oControlPath={short_folder / 'control'}"]
    await ssh(flags=[*control, "-M"]).sits_as("Ann")
    await ssh(flags=control).shows("Session open refused")


async def test_keys_that_a_shell_would_turn_into_signals_do_nothing(host, ssh):
    guest = ssh()
    await guest.shows("a stranger")
    guest.type("\x03\x1a\x1csize")
    await guest.shows("Size 80x24")


async def test_what_python_says_of_a_crash_does_not_reach_the_guest(ssh):
    guest = ssh()
    await guest.shows("a stranger")
    guest.type("crash")
    await guest.ends()
    assert "Traceback" not in guest.text and "plain_seat" not in guest.text


async def test_a_seat_that_cannot_start_says_so_and_no_more(host, ssh, monkeypatch, home):
    for program, message in (("/no/such/python", "no room"), ("false", "could not start")):
        monkeypatch.setattr("partygames.remote.ssh.seat_process.SEAT_COMMAND", [program])
        guest = ssh()
        assert await guest.ends() == 1
        assert message in guest.text and program not in guest.text
        assert "at the SSH door" in host.console.news
        (home / "crash.log").unlink()


async def test_a_guests_screen_gives_way_to_the_table(ssh):
    guest = await ssh().sits_as("Ann")
    own = os.getpriority(os.PRIO_PROCESS, 0)
    assert os.getpriority(os.PRIO_PROCESS, guest.seat_process) == min(19, own + 5)


async def test_a_seat_that_is_killed_leaves_the_guests_terminal_usable(ssh):
    guest = await ssh().sits_as("Ann")
    os.kill(guest.seat_process, signal.SIGKILL)
    assert await guest.ends() == 1
    assert "\x1b[?1049l" in guest.text and "screen was stopped" in guest.text


async def test_shutting_the_doors_ends_every_guest_and_tells_them(host, ssh):
    guest, port = await ssh().sits_as("Ann"), host.invitation.ssh_port
    host.console.does(p.ChangeDoors("shut"))
    await guest.ends()
    assert "\x1b[?1003l" in guest.text and "has closed the table" in guest.text
    assert not is_running(guest.seat_process)
    await until(lambda: not host.online, "Ann to be away")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port), 5)


async def test_a_connection_with_no_session_is_ended(host, ssh):
    guest = ssh(flags=["-N", "-v"])
    await guest.shows("Authenticated to")
    host.timing.advance(limits.SESSIONLESS_SECONDS)
    assert await guest.ends() == 255
    assert "only for playing" in guest.text


async def test_an_idle_guest_is_let_go_and_keeps_their_seat(host, ssh):
    guest = await ssh().sits_as("Ann")
    host.timing.advance(limits.IDLE_SECONDS - 1)
    guest.type("size")
    await guest.shows("Size")
    host.timing.advance(limits.IDLE_SECONDS - 1)
    assert is_running(guest.seat_process)
    host.timing.advance(1)
    await guest.ends()
    assert "pressed nothing for 2 hours" in guest.text
    await until(lambda: host.table.roster.named("Ann").is_away, "Ann to be away")


async def test_a_guest_who_stops_reading_is_let_go_and_the_others_play_on(host, ssh):
    guest = await ssh().sits_as("Ann")
    seat = guest.seat_process
    guest.type("flood")
    await guest.shows("xxx")
    guest.process.send_signal(signal.SIGSTOP)
    await ssh().sits_as("Bob")
    await until(lambda: host.timing.advance(1) or not is_running(seat), "the seat to end")
    assert host.timing.time < 1000 + limits.IDLE_SECONDS
    await until(lambda: host.online == ["Bob"], "Ann to be away")


async def test_a_guest_who_sends_too_much_is_read_slowly_and_not_cut_off(host, ssh):
    guest = await ssh().sits_as("Ann")
    began = host.timing.time
    typed = (" " * 999 + "\n") * 1000 + "size"
    typing = asyncio.create_task(asyncio.to_thread(guest.type, typed))
    await until(lambda: host.timing.advance(0.1) or "Size" in guest.text, "the seat to answer")
    await typing
    assert host.timing.time - began > 0.4 * len(typed) / limits.BYTES_A_SECOND
    assert host.online == ["Ann"]


async def knock(host):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.invitation.ssh_port)
    assert await asyncio.wait_for(reader.readline(), 30) == b"SSH-2.0-partygames\r\n"
    return asyncio.create_task(reader.read()), writer


async def test_an_unfinished_login_is_ended(host):
    ended, writer = await knock(host)
    host.timing.advance(limits.LOGIN_SECONDS - 1)
    await asyncio.sleep(0.05)
    assert not ended.done()
    host.timing.advance(1)
    await until(ended.done, "the login to end")
    writer.close()


async def test_unfinished_logins_are_capped_and_cannot_block_the_door(host, ssh):
    knocks = [await knock(host) for _ in range(limits.MOST_LOGINS_FROM_AN_ADDRESS + 5)]
    await ssh().sits_as("Ann")
    assert [ended.done() for ended, _ in knocks] == [True] * 6 + [False] * (len(knocks) - 6)
    for _, writer in knocks:
        writer.close()


@pytest.mark.parametrize("limit", ["MOST_GUESTS", "MOST_GUESTS_FROM_AN_ADDRESS"])
async def test_a_full_door_turns_away_newcomers_but_not_a_seated_key(
    host, ssh, tmp_path, monkeypatch, limit
):
    monkeypatch.setattr(limits, limit, 2)
    key = make_key(tmp_path, "ann")
    await ssh(keys=[key]).sits_as("Ann")
    await ssh().sits_as("Bob")
    third = ssh()
    assert await third.ends() == 255
    assert "all the guests that it can take" in third.text
    await ssh(keys=[key]).shows("You are Ann")


async def test_endless_keys_end_the_login(ssh, tmp_path):
    keys = range(limits.MOST_KEYS + limits.MOST_CODES)
    guest = ssh("ann", [make_key(tmp_path, f"key{number}") for number in keys])
    assert await guest.ends() == 255
    assert "Too many authentication failures" in guest.text


async def test_what_is_not_ssh_costs_only_its_own_connection(host, ssh):
    ended, writer = await knock(host)
    writer.write(b"GET / HTTP/1.1\r\n\r\n")
    await until(ended.done, "the connection to end")
    writer.close()
    await ssh().sits_as("Ann")

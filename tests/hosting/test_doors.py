"""Opening and shutting a table's doors, and what guests are told."""

import asyncio
import errno
import os
import socket
import stat
import subprocess
import sys

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.remote import hosting, ports
from partygames.remote.host_options import checked_host, checked_url
from tests.hosting.hosts import until

needs_terminals = pytest.mark.skipif(os.name == "nt", reason="needs the SSH door")


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


async def invite_players(host):
    host.console.does(p.ChangeDoors("open"))
    return await until(lambda: host.console.frame.invitation, "the invitation")


def web_port(invitation):
    return int(invitation.address.rpartition(":")[2])


async def first_line(port, request=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    line = await asyncio.wait_for(reader.readline(), 30)
    writer.close()
    return line


def test_a_console_imports_no_network_library_until_its_doors_are_opened():
    script = "import sys, partygames.cli.console, partygames.cli.commands; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    loaded = set(done.stdout.split())
    assert "partygames.remote.hosting" in loaded
    assert not loaded & {"asyncssh", "cryptography", "websockets", "ifaddr", "segno", "wakepy"}


async def test_nothing_listens_until_players_are_invited(hosts, monkeypatch, home):
    monkeypatch.setattr(ports, "listen", lambda *_: pytest.fail("It listened."))
    host = hosts()
    await host.hosting.start()
    host.deal("codenames")
    assert not host.console.frame.doors_open and not (home / "ssh_host_key").exists()


@needs_terminals
async def test_inviting_players_opens_both_doors_and_shutting_closes_them(hosts):
    host = hosts()
    invitation = await invite_players(host)
    code, ssh, web = invitation.code, invitation.ssh_port, web_port(invitation)
    assert invitation.ssh_command == f"ssh -p {ssh} {code}@127.0.0.1"
    assert invitation.url == f"http://127.0.0.1:{web}/#{code}"
    assert (await first_line(ssh)).startswith(b"SSH-2.0")
    assert b"200" in await first_line(web, b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")

    host.console.does(p.ChangeDoors("open"), p.ChangeDoors("shut"))
    assert not host.console.frame.doors_open
    for port in (ssh, web):
        with pytest.raises(ConnectionRefusedError):
            await first_line(port)
    assert await invite_players(host) == invitation


async def test_doors_that_are_shut_while_they_open_stay_shut(hosts):
    host = hosts()
    for turns in range(12):
        host.console.does(p.ChangeDoors("open"))
        await asyncio.sleep(turns / 1000)
        host.console.does(p.ChangeDoors("shut"))
    await asyncio.sleep(0.2)
    assert host.invitation is None
    assert (await invite_players(host)).url


@pytest.mark.parametrize("broken", ["site.Site.answer", "door.WebDoor._objection"])
async def test_an_exception_in_the_web_door_is_told_to_the_host_alone(
    hosts, monkeypatch, home, broken
):
    host = await hosts(ssh=False).open()
    guest = host.guest("Ann")
    monkeypatch.setattr(f"partygames.remote.web.{broken}", lambda *_: 1 / 0)
    place = host.invitation.address
    with pytest.raises(WebSocketException):
        async with connect(f"ws://{place}/table", origin=f"http://{place}", proxy=None) as page:
            await page.send('{"type": "Login"}')
            await page.recv()
    assert "at the web door (ZeroDivisionError)" in host.console.news
    assert "web door" not in guest.everything
    (home / "crash.log").unlink()


async def test_there_is_no_code_to_change_while_the_doors_are_shut(hosts):
    console = hosts().console
    assert not console.asks(p.ChangeDoors("new-code"))
    assert "doors are shut" in console.refusal


@needs_terminals
async def test_a_second_table_takes_the_next_free_ports_and_another_code(hosts, monkeypatch, taken):
    monkeypatch.setattr(hosting, "USUAL_PORTS", {"ssh": taken, "web": taken})
    tables = [await hosts(ssh_port=None, web_port=None).open() for _ in range(2)]
    used = [port for t in tables for port in (t.invitation.ssh_port, web_port(t.invitation))]
    assert len(set(used)) == 4 and all(taken < port < taken + 20 for port in used)
    assert tables[0].invitation.code != tables[1].invitation.code


async def test_a_fixed_port_that_is_in_use_is_a_plain_error(hosts, taken):
    with pytest.raises(PlayerError, match=f"Port {taken} is in use"):
        await hosts(web_port=taken).open()


@needs_terminals
async def test_an_address_that_is_not_ours_is_told_to_the_host_alone(hosts, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    host = hosts()
    guest = host.guest("Ann")
    host.console.does(p.ChangeDoors("open"))
    assert (
        host.console.news
        == "127.0.0.1 is not an address of this machine, so nothing can listen there."
    )
    assert "127.0.0.1" not in guest.everything and not host.console.frame.doors_open


async def test_without_pseudo_terminals_the_ssh_door_says_so_and_the_web_door_opens(
    hosts, monkeypatch
):
    monkeypatch.delattr(os, "openpty", raising=False)
    invitation = (await hosts().open()).invitation
    assert (invitation.ssh_port, invitation.ssh_command, invitation.fingerprint) == (None,) * 3
    assert invitation.url and "pseudo-terminals" in invitation.notes[0]
    with pytest.raises(PlayerError, match="pseudo-terminals"):
        await hosts(web=False).open()


@needs_terminals
async def test_guests_are_told_the_public_name_and_the_page_answers_to_it(hosts):
    invitation = (await hosts(public_host="games.example.org").open()).invitation
    assert invitation.ssh_command.endswith("@games.example.org")
    assert "need https" in invitation.notes[0]
    assert invitation.url.startswith("http://games.example.org:")
    request = b"GET / HTTP/1.1\r\nHost: games.example.org\r\n\r\n"
    assert b"200" in await first_line(web_port(invitation), request)


async def test_a_public_url_carries_the_code(hosts):
    url = checked_url("https://example.org/party")
    invitation = (await hosts(public_url=url, code="otter-kite-banjo").open()).invitation
    assert invitation.url == "https://example.org/party/#otter-kite-banjo"
    assert invitation.address == "https://example.org/party"


@pytest.mark.parametrize("typed", ["a;b", "-oProxyCommand=x", "https://a.org", "a b", "a.org:22"])
def test_a_public_name_must_be_safe_to_paste_into_a_shell(typed):
    with pytest.raises(PlayerError, match="a name or an address alone"):
        checked_host(typed)


@pytest.mark.parametrize(
    "typed", ["a.org", "javascript:x", "http://", "http://a/#b", "http://a:x", "http://a/\x1b"]
)
def test_a_public_url_must_be_a_plain_web_address(typed):
    with pytest.raises(PlayerError, match="takes a web address"):
        checked_url(typed)


@needs_terminals
async def test_the_host_key_is_private_and_a_damaged_one_is_set_aside(hosts, home):
    first = (await hosts().open()).invitation
    assert stat.S_IMODE((home / "ssh_host_key").stat().st_mode) == 0o600
    assert (await hosts().open()).invitation.fingerprint == first.fingerprint
    (home / "ssh_host_key").write_text("scribble")
    after = (await hosts().open()).invitation
    assert after.fingerprint != first.fingerprint and "was damaged" in after.notes[0]
    assert (home / "ssh_host_key.damaged-1").read_text() == "scribble"


@needs_terminals
async def test_a_host_key_that_cannot_be_kept_does_not_stop_the_evening(hosts, home):
    (home / "ssh_host_key").mkdir(parents=True)
    invitation = (await hosts().open()).invitation
    assert invitation.fingerprint and "cannot be kept" in invitation.notes[0]

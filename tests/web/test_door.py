"""The web door, spoken to without a browser."""

import asyncio
import json
import re
import socket
from contextlib import asynccontextmanager
from urllib.parse import urljoin

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from partygames import protocol as m
from partygames.remote.admission import EACH_ADDRESS, Admission
from partygames.remote.gate import LONGEST_REQUEST, NAME_SECONDS, Gate
from partygames.remote.web import door as web_door
from partygames.remote.web.door import WebDoor
from partygames.remote.web.site import page_files
from partygames.remote.web.wire import BEAT_SECONDS
from tests.support.seats import Party

CODE = "amber-otter-42"
PATIENCE = 10


class Served:
    def __init__(self, party, door, port):
        self.party, self.door, self.port = party, door, port

    async def get(self, path, host=None):
        """The status, the headers and the body."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        host = host or f"127.0.0.1:{self.port}"
        writer.write(f"GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        head, _, body = (await asyncio.wait_for(reader.read(), PATIENCE)).partition(b"\r\n\r\n")
        writer.close()
        status, *lines = head.decode().split("\r\n")
        return int(status.split()[1]), dict(line.split(": ", 1) for line in lines), body

    async def connect(self, origin="own", path="/table"):
        origin = f"http://127.0.0.1:{self.port}" if origin == "own" else origin
        return await connect(f"ws://127.0.0.1:{self.port}{path}", origin=origin, proxy=None)

    async def logs_in(self, **fields):
        page = await self.connect()
        await send(page, "Login", **fields)
        return page

    async def seats(self, name):
        page = await self.logs_in(code=CODE)
        await send(page, "Hello", name=name)
        token = (await hears(page, "Seated"))["token"]
        await hears(page, "Changed")
        return page, token


@asynccontextmanager
async def served(public_url=None):
    with Party() as party, socket.create_server(("127.0.0.1", 0), backlog=256) as listener:
        door = WebDoor(Gate(party.table), Admission(CODE, party.timing), public_url)
        await door.start([listener])
        try:
            yield Served(party, door, listener.getsockname()[1])
        finally:
            door.stop()
            await asyncio.sleep(0.01)


@pytest.fixture
async def site():
    async with served() as site:
        yield site


async def send(page, kind, **fields):
    await page.send(json.dumps({"type": kind, **fields}))


async def hears(page, kind):
    async with asyncio.timeout(PATIENCE):
        while (event := json.loads(await page.recv()))["type"] != kind:
            pass
    return event


async def rest(page):
    """All that is said until the door closes."""
    heard = []
    with pytest.raises(ConnectionClosed):
        async with asyncio.timeout(PATIENCE):
            while True:
                heard.append(json.loads(await page.recv()))
    return heard


async def test_the_code_and_a_name_get_a_guests_seat(site):
    await site.seats("Ana")
    (link,) = [link for link in site.party.table.links if link.person]
    assert (link.person.name, link.origin.guest, link.origin.flaky) == ("Ana", True, True)


@pytest.mark.parametrize(
    ("login", "why"),
    [({}, "no-code"), ({"token": "0" * 32}, "no-code"), ({"code": "amber-otter-43"}, "wrong")],
)
async def test_without_the_code_a_page_learns_nothing_of_the_table(site, login, why):
    await site.seats("Ana")
    (answer,) = await rest(await site.logs_in(**login))
    assert (answer["type"], answer["why"]) == ("TurnedAway", why)


async def test_wrong_codes_are_throttled_but_a_token_still_gets_in(site):
    _, token = await site.seats("Ana")
    for _ in range(EACH_ADDRESS.at_once):
        await rest(await site.logs_in(code="wrong"))
    assert (await hears(await site.logs_in(code=CODE), "TurnedAway"))["why"] == "throttled"
    assert (await hears(await site.logs_in(token=token), "Frame"))["you"] == "Ana"


async def test_a_token_lets_in_its_own_seat_and_nobody_new(site):
    first, token = await site.seats("Ana")
    second = await site.logs_in(token=token)
    await send(second, "Hello", name="Ben")
    assert "already has its place" in (await hears(second, "Refused"))["reason"]
    assert "another screen" in (await rest(first))[-1]["reason"]
    assert [person.name for person in site.party.table.roster] == ["Ana"]


async def test_a_big_screen_needs_the_code_once_and_no_name_ever(site):
    assert (await hears(await site.logs_in(big_screen=True), "TurnedAway"))["why"] == "no-code"
    token = (await hears(await site.logs_in(big_screen=True, code=CODE), "Seated"))["token"]
    tv = await site.logs_in(big_screen=True, token=token)
    assert (await hears(tv, "Frame"))["kind"] == "big-screen"
    site.party.timing.advance(NAME_SECONDS + 1)
    await send(tv, "Hello", name="Ana")
    assert "only shows" in (await hears(tv, "Refused"))["reason"]


async def test_a_seats_token_opens_no_big_screen_and_a_big_screens_no_seat(site):
    _, of_a_seat = await site.seats("Ana")
    of_a_tv = (await hears(await site.logs_in(big_screen=True, code=CODE), "Seated"))["token"]
    for login in ({"token": of_a_seat, "big_screen": True}, {"token": of_a_tv}):
        (answer,) = await rest(await site.logs_in(**login))
        assert answer["why"] == "no-code"


@pytest.mark.parametrize("first", ["", "{", '{"type":"Hello","name":"Ana"}', "[" * 9000, b"\xff"])
async def test_whatever_is_not_a_login_is_shown_the_door(site, first):
    page = await site.connect()
    await page.send(first)
    assert await rest(page) == []


async def test_a_page_of_another_version_is_told_so_before_it_is_let_in(site):
    _, token = await site.seats("Ana")
    (version,) = re.findall(r'name="version" content="(\w+)"', (await site.get("/"))[2].decode())
    (answer,) = await rest(await site.logs_in(token=token, version="older"))
    assert answer["why"] == "outdated"
    assert (await hears(await site.logs_in(token=token, version=version), "Frame"))["you"] == "Ana"


async def test_a_page_of_release_1_1_is_asked_to_reload(site):
    page = await site.connect()
    await send(page, "Knock", code=CODE, token="")
    (answer,) = await rest(page)
    assert answer["type"] == "Dismissed" and "Reload this page" in answer["reason"]


async def test_a_message_that_is_too_long_ends_only_that_connection(site):
    (ana, _), (ben, _) = await site.seats("Ana"), await site.seats("Ben")
    await send(ana, "Say", text="x" * LONGEST_REQUEST)
    await rest(ana)
    await send(ben, "AskGuide", game="codenames")
    assert (await hears(ben, "Guide"))["sections"]


async def test_somebody_who_is_removed_is_told_why_and_their_token_is_void(site):
    page, token = await site.seats("Ana")
    site.party.console.does(m.Remove("Ana"))
    assert "removed you" in (await rest(page))[-1]["reason"]
    assert (await hears(await site.logs_in(token=token), "TurnedAway"))["why"] == "no-code"


async def test_a_quiet_table_still_shows_that_it_is_alive(site):
    page, _ = await site.seats("Ana")
    site.party.timing.advance(BEAT_SECONDS)
    assert await hears(page, "Beat") == {"type": "Beat"}


async def test_stopping_hangs_up_without_dismissing_anybody(site):
    page, _ = await site.seats("Ana")
    site.door.stop()
    assert "Dismissed" not in [event["type"] for event in await rest(page)]
    with pytest.raises(ConnectionRefusedError):
        await site.connect()


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1:1"])
async def test_another_sites_page_may_not_connect(site, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await site.connect(origin)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.5:8000", 200),
        ("[fe80::1]:8000", 200),
        ("localhost", 200),
        ("Laptop.local:8000", 200),
        ("elsewhere.test:8000", 403),
        ("127.0.0.1.elsewhere.test", 403),
        ("a; script-src *", 403),
    ],
)
async def test_it_answers_only_to_names_that_no_web_site_can_own(site, host, status):
    assert (await site.get("/", host))[0] == status


async def test_every_file_comes_with_a_strict_policy_and_no_referrer(site):
    for path in {*page_files(), "/", "/tv"} - {"/index.html", "/tv/index.html"}:
        status, headers, body = await site.get(path)
        assert (status, len(body)) == (200, int(headers["Content-Length"]))
        assert headers["Content-Security-Policy"].startswith("default-src 'none';")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize("typed", ["/tv/", "/TV", "/Tv/"])
async def test_the_big_screens_address_forgives_a_remote(site, typed):
    assert urljoin(typed, (await site.get(typed))[1]["Location"]) == "/tv"


@pytest.mark.parametrize("path", ["/../door.py", "/%2e%2e/door.py", "/door.py", "//", "/static"])
async def test_it_serves_nothing_but_the_pages_own_files(site, path):
    assert (await site.get(path))[0] == 404


@pytest.mark.parametrize("prefix", ["/party", ""], ids=["path passed on", "path cut off"])
async def test_it_works_behind_an_https_proxy_with_a_path(prefix):
    async with served("https://Games.example:443/party/") as site:
        status, headers, _ = await site.get(f"{prefix}/", "games.example")
        assert status == 200
        assert "wss://games.example" in headers["Content-Security-Policy"].split()
        assert (await site.get("/party", "games.example"))[1]["Location"] == "/party/"
        page = await site.connect("https://games.example", f"{prefix}/table")
        await send(page, "Login", code=CODE)
        assert (await hears(page, "Frame"))["kind"] == "stranger"


@pytest.mark.parametrize("cap", ["MOST_CONNECTIONS", "MOST_UNFINISHED", "MOST_UNFINISHED_FROM_ONE"])
async def test_connections_over_a_cap_are_dropped_and_the_seated_play_on(site, monkeypatch, cap):
    ana, _ = await site.seats("Ana")
    monkeypatch.setattr(web_door, cap, 4 if cap == "MOST_CONNECTIONS" else 3)
    waiting = [await site.connect() for _ in range(3)]
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    assert await asyncio.wait_for(reader.read(), PATIENCE / 2) == b""
    writer.close()
    await send(ana, "Say", text="still here")
    assert (await hears(ana, "Changed"))["fields"]["feed"][-1]["text"] == "still here"
    await waiting[0].close()
    assert (await site.get("/"))[0] == 200


async def test_a_login_that_is_never_finished_is_closed(site, monkeypatch):
    monkeypatch.setattr(web_door, "LOGIN_SECONDS", 0.05)
    assert await rest(await site.connect()) == []

"""Seats over a real socket, well and badly behaved."""

import asyncio
import os
import socket
import stat
from contextlib import asynccontextmanager, nullcontext, suppress

import msgspec
import pytest

from partygames.catalog.games import GAMES
from partygames.core.errors import PlayerError
from partygames.remote import client, sockets
from partygames.remote.server import HELLO_SECONDS, STALL_SECONDS, SeatServer
from partygames.table import messages as m
from partygames.table.members import MOST_MEMBERS
from tests.support.seats import Party

PATIENCE_SECONDS = 30


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(client, "RETRY_SECONDS", 0.01)


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.002)


@asynccontextmanager
async def console(game="codenames"):
    with Party() as party:
        party.server = SeatServer(party.room)
        if game:
            party.deal(game)
        await party.server.start()
        try:
            yield party
        finally:
            party.server.stop()
            party.server.remove()
            await until(lambda: not party.server.seats)


@asynccontextmanager
async def seat(party, name, role=""):
    events = []
    connection = client.SocketConnection(party.server.path, m.Hello(name, role), GAMES)
    await connection.open(events.append)
    try:
        await until(lambda: events)
        yield connection, events
    finally:
        connection.close()


def line(request):
    return msgspec.json.encode(request) + b"\n"


def hello(name, role=""):
    return b"%d %s" % (sockets.PROTOCOL, line(m.Hello(name, role)))


def connect(party, data=b""):
    """A bare socket, which reads nothing unless it is told to."""
    bare = socket.socket(socket.AF_UNIX)
    bare.connect(str(party.server.path))
    bare.sendall(data)
    bare.setblocking(False)
    return bare


async def last_words(bare):
    heard, loop = b"", asyncio.get_running_loop()
    with bare, suppress(ConnectionResetError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while chunk := await loop.sock_recv(bare, 1 << 16):
                heard += chunk
    return msgspec.json.decode(heard.splitlines()[-1], type=m.Dismissed).reason


def online(party):
    return [person.name for person in party.table.frame.people if person.online]


async def others_play_on(party):
    async with seat(party, "Bo", "red-spymaster") as (bo, events):
        bo.send(m.Play({"move": "clue", "count": 1}))
        await until(lambda: events[-1].game.view.phase == "guess")


async def test_a_seat_gets_its_own_typed_view():
    async with console() as party, seat(party, "Ann", "red-spymaster") as (ann, events):
        assert not any(card.identity for card in events[-1].game.view.cards)
        ann.send(m.Reveal())
        await until(lambda: events[-1].revealed)
        assert tuple(card.identity for card in events[-1].game.view.cards) == party.state.key


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"not json\n", "malformed", id="text"),
        pytest.param(b"\n", "malformed", id="blank"),
        pytest.param(b'{"type":"Say","text":"\xff"}\n', "malformed", id="not-utf-8"),
        pytest.param(b'{"type":"Say","text":"\\ud800"}\n', "malformed", id="surrogate"),
        pytest.param(b'{"type":"Reveal","seat":"table"}\n', "malformed", id="extra-field"),
        pytest.param(b'{"type":"Point","at":-1}\n', "malformed", id="out-of-range"),
        pytest.param(b'{"type":"Play","move":{"a":' + b"[" * 9000 + b"\n", "malformed", id="deep"),
        pytest.param(b"x" * 20_000 + b"\n", "line of over", id="long"),
        pytest.param(b"x" * 20_000, "line of over", id="endless"),
        pytest.param(line(m.Sit("nowhere")) * 300, "too fast", id="flood"),
    ],
)
async def test_a_seat_that_misbehaves_is_cut_off_with_a_reason(data, reason):
    async with console() as party:
        assert reason in await last_words(connect(party, hello("Ann", "blue-spymaster") + data))
        await until(lambda: not online(party))
        assert party.table.game.notes[-1].text.startswith("Ann was cut off.")
        assert party.table.game.place("blue-spymaster").holder == "Ann"
        await others_play_on(party)


@pytest.mark.parametrize(
    "wish",
    [
        m.Play({}),
        m.Play({"move": "clue", "count": 10**30}),
        m.NewGame(m.Plan("chess")),
        m.NewGame(m.Plan("pictionary", {"teams": 0})),
        m.NewGame(m.Plan("pictionary", {"squares": 10**9})),
        m.NewGame(m.Plan("codenames", {"computer": ["table"]})),
    ],
)
async def test_a_well_formed_but_wrong_request_is_only_refused(wish):
    async with console() as party, seat(party, "Ann", "red-spymaster") as (ann, events):
        before = party.state
        ann.send(wish)
        await until(lambda: isinstance(events[-1], m.Refused))
        assert (online(party), party.state) == (["Ann"], before)


async def test_a_flood_is_cut_off_even_when_each_request_takes_the_table_a_while():
    async with console() as party:
        party.table.link.deliver = lambda _: party.timing.advance(0.05)
        flood = hello("Ann") + line(m.Point(1)) * 300
        with connect(party, flood):
            await until(lambda: any("too fast" in each.text for each in party.room.feed))


async def test_a_seat_must_say_hello_first_in_this_release_and_soon():
    async with console() as party:
        assert "releases" in await last_words(connect(party, b"999 {}\n"))
        first = b"%d %s" % (sockets.PROTOCOL, line(m.Reveal()))
        assert "hello" in await last_words(connect(party, first))
        await until(lambda: not party.server.seats)
        silent = connect(party)
        await until(lambda: party.server.seats)
        party.timing.advance(HELLO_SECONDS)
        assert "hello" in await last_words(silent)


async def test_a_seat_that_stops_reading_is_cut_off_and_holds_nobody_up():
    async with console() as party:
        with connect(party, hello("Ann")):
            await until(lambda: online(party))
            for _ in range(1000):
                party.table.does(m.Say("filler " * 17))
                party.timing.advance(STALL_SECONDS / 4)
                await asyncio.sleep(0)
                if not online(party):
                    break
            assert party.table.game.notes[-1].text == "Ann was cut off. Their seat stopped reading."
            await others_play_on(party)


async def test_a_seat_that_is_cut_off_and_then_reads_its_backlog_crashes_nothing():
    async with console() as party:
        bare = connect(party, hello("Ann"))
        await until(lambda: online(party))
        for _ in range(250):
            party.table.does(m.Say("filler " * 17))
        party.table.does(m.Free("Ann"))
        assert await last_words(bare) == "The table freed your seat."
        await until(lambda: not party.server.seats)
        party.timing.advance(60)
        await others_play_on(party)


async def test_a_seat_that_is_cut_off_or_freed_does_not_come_back_by_itself():
    async with console() as party, seat(party, "Ann") as (ann, events):
        party.table.does(m.Free("Ann"))
        await until(ann._task.done)
        assert events[-1] == m.Dismissed("The table freed your seat.")


async def test_the_table_takes_its_stated_number_of_seats_and_no_more():
    async with console() as party:
        seated = [connect(party, hello(f"P{number}")) for number in range(MOST_MEMBERS)]
        await until(lambda: len(online(party)) == MOST_MEMBERS)
        assert await last_words(connect(party, hello("Extra"))) == (
            "The table is full: it has 64 seats."
        )
        (listed,) = await asyncio.to_thread(sockets.running_consoles)
        assert listed.summary.startswith("Codenames")
        party.room.links.clear()
        for bare in seated:
            bare.close()


async def test_only_this_user_can_open_the_folder_and_it_goes_with_the_console(socket_folder):
    async with console() as party:
        assert stat.S_IMODE(socket_folder.stat().st_mode) == 0o700
        assert stat.S_IMODE(party.server.path.stat().st_mode) == 0o600
    assert not socket_folder.exists()


def test_a_folder_that_others_can_open_is_refused(socket_folder):
    socket_folder.mkdir()
    socket_folder.chmod(0o755)
    with pytest.raises(PlayerError, match="not private"):
        sockets.running_consoles()


def test_a_link_in_place_of_the_folder_is_refused(socket_folder, tmp_path):
    socket_folder.symlink_to(tmp_path)
    try:
        with pytest.raises(PlayerError, match="not private"):
            sockets.socket_folder(create=True)
    finally:
        socket_folder.unlink()


def test_a_folder_of_another_user_is_refused(socket_folder, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: 54321)
    theirs = sockets.socket_folder()
    theirs.mkdir(mode=0o700)
    try:
        with pytest.raises(PlayerError, match="not private"):
            sockets.socket_folder()
    finally:
        theirs.rmdir()


def test_each_home_has_its_own_short_path(socket_folder, monkeypatch, tmp_path):
    monkeypatch.setenv("PARTYGAMES_HOME", str(tmp_path / ("long" * 50)))
    assert socket_folder != sockets.socket_folder()
    assert len(str(sockets.socket_folder())) < 60


async def test_several_consoles_are_listed_and_a_dead_one_is_cleared_away(socket_folder):
    async with console() as first, console("pictionary"):
        first.joins("Ann")
        with socket.socket(socket.AF_UNIX) as dead:
            dead.bind(str(socket_folder / "1-dead.sock"))
        found = sorted(each.summary for each in await asyncio.to_thread(sockets.running_consoles))
        assert [text.split(",")[0] for text in found] == ["Codenames", "Pictionary"]
        assert found[0].endswith("seated: Ann")
        assert len(list(socket_folder.iterdir())) == 2


@pytest.mark.parametrize("is_new", [True, False])
async def test_a_seat_waits_for_its_own_game_and_joins_no_other(is_new):
    async with console("pictionary") as strangers, console(None) as idle:
        async with console() as first:
            events, game_id = [], first.table.game.id
            ann = client.SocketConnection(first.server.path, m.Hello("", "red-spymaster"), GAMES)
            await ann.open(events.append)
            await until(lambda: events)
        await until(lambda: m.Lost() in events)
        await asyncio.sleep(0.05)
        async with console(None) if is_new else nullcontext(idle) as second:
            second.table.does(m.Resume(game_id))
            await until(lambda: online(second) and isinstance(events[-1], m.Frame))
            assert (events[-1].you, events[-1].game.curtain) == ("Player 1", "red-spymaster")
            ann.close()
        assert strangers.table.frame.people == ()

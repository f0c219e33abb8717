"""Seats over a real socket, well and badly behaved."""

import asyncio
import os
import socket
import stat
from contextlib import asynccontextmanager, nullcontext, suppress

import msgspec
import pytest

from partygames import protocol as m
from partygames.core.errors import PlayerError
from partygames.remote import client, sockets
from partygames.remote.budget import BURST_SECONDS, SHARE, least_cost
from partygames.remote.gate import HELLO_SECONDS, MOST_STRANGERS, NAME_SECONDS, STALL_SECONDS, Gate
from partygames.remote.unix_door import UnixDoor
from partygames.sketch.ops import Begin, Clear, End, Extend, Redo, Undo
from partygames.store.folders import home
from partygames.table.seating.roster import MOST_PEOPLE
from tests.support.seats import Party

PATIENCE_SECONDS = 30


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(client, "RETRY_SECONDS", 0.01)


@pytest.fixture(autouse=True)
def patient_probes(monkeypatch):
    monkeypatch.setattr(sockets, "_PROBE_SECONDS", PATIENCE_SECONDS)


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.002)


@asynccontextmanager
async def console(game="codenames"):
    with Party() as party:
        party.gate = Gate(party.table, work_clock=lambda: party.work)
        party.server, party.work = UnixDoor(party.gate), 0.0
        if game:
            party.deal(game)
        await party.server.start()
        try:
            yield party
        finally:
            party.server.stop()
            party.server.remove()
            await until(lambda: not party.gate.clients)


@asynccontextmanager
async def seat(party, name, role=""):
    events = []
    connection = client.SocketConnection(party.server.path, m.Hello(name, role), sockets.Caller())
    await connection.open(events.append)
    try:
        await until(lambda: events)
        yield connection, events
    finally:
        connection.close()


def line(request):
    return msgspec.json.encode(request) + b"\n"


def hello(name, role=""):
    return sockets.first_line(sockets.Caller(guest=True)) + line(m.Hello(name, role))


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
    return [person.name for person in party.console.frame.people if person.online]


async def others_play_on(party):
    async with seat(party, "Bo", "red-spymaster") as (bo, _):
        bo.send(m.Play({"move": "clue", "count": 1}))
        await until(lambda: party.state.phase == "guess")


async def test_a_seat_gets_its_own_view_and_keeps_its_token_to_itself():
    async with console() as party, seat(party, "Ann", "red-spymaster") as (ann, events):
        assert not any("meaning" in tile for tile in events[-1].game.shows.board["tiles"])
        ann.send(m.Reveal())
        await until(lambda: events[-1].game.revealed)
        tiles = events[-1].game.shows.board["tiles"]
        assert tuple(tile["meaning"].split()[1] for tile in tiles) == party.state.key
        assert not any(isinstance(event, m.Seated) for event in events)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"not json\n", "malformed", id="text"),
        pytest.param(b"\n", "malformed", id="blank"),
        pytest.param(b'{"type":"Say","text":"\xff"}\n', "malformed", id="not-utf-8"),
        pytest.param(b'{"type":"Say","text":"\\ud800"}\n', "malformed", id="surrogate"),
        pytest.param(b'{"type":"Reveal","as":"table"}\n', "malformed", id="extra-field"),
        pytest.param(b'{"type":"Point","at":-1}\n', "malformed", id="out-of-range"),
        pytest.param(b'{"type":"Play","move":{"a":' + b"[" * 9000 + b"\n", "malformed", id="deep"),
        pytest.param(b"x" * 20_000 + b"\n", "line of over", id="long"),
        pytest.param(b"x" * 20_000, "line of over", id="endless"),
    ],
)
async def test_a_seat_that_misbehaves_is_cut_off_with_a_reason(data, reason):
    async with console() as party:
        assert reason in await last_words(connect(party, hello("Ann", "blue-spymaster") + data))
        await until(lambda: not online(party))
        assert party.console.log[-1].startswith("Ann was cut off.")
        assert party.holder("blue-spymaster") == "Ann"
        await others_play_on(party)


@pytest.mark.parametrize(
    "wish",
    [
        m.Play({}),
        m.Play({"move": "clue", "count": 10**30}),
        m.Start("chess"),
        m.SetRules("pictionary", {"teams": 0}),
        m.SetRules("pictionary", {"squares": 10**9}),
        m.Play({"move": "clue", "count": 1}, text=", 2"),
    ],
)
async def test_a_well_formed_but_wrong_request_is_only_refused(wish):
    async with console() as party, seat(party, "Ann", "red-spymaster") as (ann, events):
        before = party.state
        ann.send(wish)
        await until(lambda: isinstance(events[-1], m.Refused))
        assert (online(party), party.state) == (["Ann"], before)


def count_requests(party, seconds_each=0.0):
    served, handle = [], party.table.handle

    def counting(link, request):
        served.append(request)
        party.work += seconds_each
        return handle(link, request)

    party.table.handle = counting
    return served


async def settled(served):
    """Until the table takes no more from anybody."""
    count = -1
    while count != len(served):
        count = len(served)
        await asyncio.sleep(0.02)
        for _ in range(50):  # On a busy machine that time can pass in one turn of the loop.
            await asyncio.sleep(0)


async def test_a_held_key_never_gets_a_player_cut_off():
    async with console() as party, seat(party, "Ann", "red-operative") as (ann, _):
        for number in range(300):
            ann.send(m.Point(number % 25))
        ann.send(m.Say("done"))
        await until(lambda: party.console.news == "done")
        assert (online(party), party.console.game.pointers) == (["Ann"], {"Ann": 299 % 25})


async def test_a_flood_waits_for_what_it_costs_and_holds_nobody_else_up():
    async with console() as party, seat(party, "Ann", "red-operative") as (ann, _):
        served = count_requests(party, seconds_each=0.05)
        for _ in range(250):
            ann.send(m.Say("again"))
        await settled(served)
        assert len(served) == pytest.approx(BURST_SECONDS / 0.05, abs=1)
        await others_play_on(party)
        served.clear()
        party.timing.advance(2 * 0.05 / SHARE)
        await settled(served)
        assert 1 <= len(served) <= 3 and "Ann" in online(party)


async def test_reconnecting_does_not_renew_a_persons_budget():
    async with console() as party:
        served = count_requests(party, seconds_each=BURST_SECONDS * 2)
        ann = party.guest("Ann")
        party.gate.budgets._paid_up_at[ann.link.person] = party.timing.now() + 60
        served.clear()
        back = line(m.Hello(token=ann.token)) + line(m.Say("again"))
        with connect(party, sockets.first_line(sockets.Caller(guest=True)) + back):
            await until(lambda: served)
            await settled(served)
            assert [type(request) for request in served] == [m.Hello]


async def test_a_storm_of_connections_waits_its_turn_and_holds_nobody_seated_up():
    async with console() as party, seat(party, "Bo", "red-spymaster") as (bo, _):
        served = count_requests(party, seconds_each=0.01)
        for _ in range(600):
            connect(party, hello("Ann")).close()
            await asyncio.sleep(0)
        bo.send(m.Play({"move": "clue", "count": 1}))
        await until(lambda: party.state.phase == "guess")
        assert len(served) < 2 * BURST_SECONDS / 0.01
        assert len(party.gate.clients) <= MOST_STRANGERS + 10


@pytest.mark.parametrize(
    "ops",
    [
        [(Begin("fill", 1, 9, 9),)] * 60 + [(Clear(),), (Undo(),)] * 100,
        [(Begin("pen", 0, 9, 9), *(Extend(9 + 3000 * (n % 2), n) for n in range(150)), End())]
        + [(Undo(),), (Redo(),)] * 1000,
    ],
    ids=["fills", "undos"],
)
async def test_ink_that_makes_every_screen_repaint_is_charged_for_that(ops):
    async with console("pictionary") as party, seat(party, "Ann", "picturist-1") as (ann, events):
        party.console.plays("deal")
        party.console.plays("start")
        await until(lambda: isinstance(events[-1], m.Inked))
        pad, served = events[-1].pad, count_requests(party)
        for each in ops:
            ann.send(m.Draw(pad, each))
        await until(lambda: served)
        await settled(served)
        assert len(served) <= 2 + BURST_SECONDS / least_cost(m.Draw(pad, (Undo(),))) < len(ops)
        assert online(party) == ["Ann"]


async def test_a_fault_in_serving_one_seat_costs_that_seat_only_and_logs_no_secret():
    async with console() as party:
        add = party.table.feed.add

        def fails_on_chat(author, words, *more, **named):
            return {}[repr(words)] if "hush" in repr(words) else add(author, words, *more, **named)

        party.table.feed.add = fails_on_chat
        assert "went wrong" in await last_words(
            connect(party, hello("Ann", "red-operative") + line(m.Say("hush")))
        )
        party.table.feed.add = add
        await others_play_on(party)
    log = (home() / "crash.log").read_text()
    assert "KeyError" in log and "hush" not in log


async def test_a_connection_that_never_gives_a_name_is_let_go():
    async with console() as party:
        bare = connect(party, hello(""))
        await until(lambda: len(party.table.links) == 2)
        party.timing.advance(NAME_SECONDS)
        assert "No name" in await last_words(bare)


async def test_a_seat_must_say_hello_first_in_this_release_and_soon():
    async with console() as party:
        assert "releases" in await last_words(connect(party, b"999 {}\n"))
        first = sockets.first_line(sockets.Caller()) + line(m.Reveal())
        assert "hello" in await last_words(connect(party, first))
        await until(lambda: not party.gate.clients)
        silent = connect(party, sockets.first_line(sockets.Caller()))
        await until(lambda: party.gate.clients)
        party.timing.advance(HELLO_SECONDS)
        assert "hello" in await last_words(silent)


async def test_a_seat_that_stops_reading_is_cut_off_and_holds_nobody_up():
    async with console() as party:
        with connect(party, hello("Ann")):
            await until(lambda: online(party))
            for _ in range(1000):
                party.console.does(m.Say("filler " * 17))
                party.timing.advance(STALL_SECONDS / 4)
                await asyncio.sleep(0)
                if not online(party):
                    break
            assert party.console.log[-1] == "Ann was cut off. The seat stopped reading."
            await others_play_on(party)


async def test_a_seat_that_is_cut_off_and_then_reads_its_backlog_crashes_nothing():
    async with console() as party:
        bare = connect(party, hello("Ann"))
        await until(lambda: online(party))
        for _ in range(250):
            party.console.does(m.Say("filler " * 17))
        party.console.does(m.Remove("Ann"))
        assert await last_words(bare) == "The host removed you from the table."
        await until(lambda: not party.gate.clients)
        party.timing.advance(60)
        await others_play_on(party)


async def test_a_seat_that_is_cut_off_or_freed_does_not_come_back_by_itself():
    async with console() as party, seat(party, "Ann") as (ann, events):
        party.console.does(m.Remove("Ann"))
        await until(ann._task.done)
        assert events[-1] == m.Dismissed("The host removed you from the table.")


async def test_the_table_takes_its_stated_number_of_seats_and_no_more():
    async with console() as party:
        party.gather(MOST_PEOPLE)
        async with seat(party, "Extra") as (_, events):
            assert events[0] == m.Refused("The table is full: it has 64 seats.")
        (listed,) = await asyncio.to_thread(sockets.running_consoles)
        assert listed.summary.startswith("Codenames")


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
            events, game_id = [], first.console.game.id
            ann = client.SocketConnection(
                first.server.path, m.Hello("", "red-spymaster"), sockets.Caller()
            )
            await ann.open(events.append)
            await until(lambda: events)
        await until(lambda: m.Lost() in events)
        await asyncio.sleep(0.05)
        async with console(None) if is_new else nullcontext(idle) as second:
            second.console.does(m.Resume(game_id))
            await until(lambda: online(second) and isinstance(events[-1], m.Frame))
            assert (events[-1].you, events[-1].game.seat) == ("Player 1", "red-spymaster")
            ann.close()
        assert strangers.console.frame.people == ()

"""A seat in a terminal loses nothing, and doubles nothing, when its socket drops."""

import asyncio

import pytest

from partygames import protocol as m
from partygames.core.translation import set_language
from partygames.remote import client, sockets
from partygames.remote.gate import Gate
from partygames.remote.unix_door import UnixDoor
from partygames.sketch.ops import Begin, End
from tests.hosting.hosts import until
from tests.support.seats import Party

pytestmark = pytest.mark.skipif(not sockets.SUPPORTED, reason="needs Unix sockets")


@pytest.mark.parametrize("arrives", [True, False])
async def test_what_was_sent_as_the_line_dropped_counts_once(monkeypatch, arrives):
    monkeypatch.setattr(client, "RETRY_SECONDS", 0.01)
    with Party() as party:
        party.deal("pictionary", teams=1)
        gate, events = Gate(party.table, work_clock=lambda: 0.0), []
        door = UnixDoor(gate)
        await door.start()
        seat = client.SocketConnection(door.path, m.Hello("Ann", "picturist-1"), sockets.Caller())
        await seat.open(events.append)
        await until(lambda: events, "a frame")
        party.console.plays("deal")
        party.console.plays("start")
        (sketch,), handle = party.table.game.match.sketches.values(), party.table.handle

        def drop_the_line(link, request):
            monkeypatch.setattr(party.table, "handle", handle)
            for each in gate.clients:
                each.end()
            party.table.links.append(link)
            if arrives:
                handle(link, request)
            party.table.links.remove(link)

        monkeypatch.setattr(party.table, "handle", drop_the_line)
        seat.send(m.Draw("1-1", (Begin("pen", 0, 9, 9), End())))
        seat.send(m.Pause(True))
        await until(lambda: party.table.game.records.paused_by, "the seat's return")
        await asyncio.sleep(0.01)
        whole = [each for each in events if isinstance(each, m.Inked) and each.whole][-1]
        assert (len(sketch.ops), len(whole.ops), m.Lost() in events) == (2, 2, True)
        seat.close()
        door.stop()
        door.remove()


async def test_a_seat_comes_back_in_the_language_that_it_changed_to(monkeypatch):
    monkeypatch.setattr(client, "RETRY_SECONDS", 0.01)
    with Party() as party:
        gate = Gate(party.table, work_clock=lambda: 0.0)
        door = UnixDoor(gate)
        await door.start()

        def spoken():
            return [link.language for link in party.table.links if not link.is_console]

        seat = client.SocketConnection(door.path, m.Hello("Ann"), sockets.Caller())
        set_language("fr")
        await seat.open(lambda _: None)
        await until(lambda: spoken() == ["fr"], "a hello in French")
        set_language("ja")
        for each in list(gate.clients):
            each.end()
        await until(lambda: spoken() == ["ja"], "a hello in Japanese")
        seat.close()
        door.stop()
        door.remove()

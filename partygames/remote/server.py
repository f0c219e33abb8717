"""Accepting seats. One that misbehaves is cut off, and the others play on."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import cast

import msgspec

from partygames.remote import sockets
from partygames.table import door, requests
from partygames.table.connection import Link
from partygames.table.members import MOST_MEMBERS, TABLE_FULL
from partygames.table.messages import Dismissed, Draw, Event, Hello, Request
from partygames.table.room import Room
from partygames.table.timing import Alarm

MOST_UNREAD_BYTES = 8_000_000
STALL_SECONDS = 15.0
HELLO_SECONDS = 30.0
# Each request spends from an allowance that refills. Ink is cheap, and comes in fast.
_ALLOWANCE, _REFILL_A_SECOND = 4000.0, 2000.0
_INK_COST, _REQUEST_COST = 1, 20
_GOODBYE_SECONDS = 2.0
_NO_HELLO = "Your seat did not say hello first."

_decoder = msgspec.json.Decoder(Request)


class SeatServer:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.seats: set[_Seat] = set()
        self._server: asyncio.Server | None = None
        self.path = sockets.socket_folder(create=True) / f"{os.getpid()}-{os.urandom(2).hex()}.sock"
        sockets.clear_away_dead()
        # Listening before it has its name, so that no other console takes it for a dead one.
        self._socket = socket.socket(socket.AF_UNIX)
        unnamed = self.path.with_suffix(".new")
        self._socket.bind(str(unnamed))
        self._socket.listen(MOST_MEMBERS)
        unnamed.chmod(0o600)
        unnamed.rename(self.path)

    async def start(self) -> None:
        loop = asyncio.get_running_loop()
        self._server = await loop.create_unix_server(lambda: _Seat(self), sock=self._socket)

    def stop(self) -> None:
        """Stops serving; call it while the loop still runs."""
        if self._server:
            self._server.close()
        for seat in list(self.seats):
            seat.hang_up()

    def remove(self) -> None:
        self._socket.close()
        sockets.remove_files_of(self.path)
        with suppress(OSError):
            self.path.parent.rmdir()

    def summary(self) -> str:
        """The game's id, a space, and a line for whoever is choosing among consoles."""
        sitting, names = self.room.sitting, [member.name for member in self.room.members.regulars]
        game = f"{sitting.game.title}, {sitting.scene.summary}" if sitting else "Between games"
        seated = ", ".join(names[:6]) or "nobody"
        return f"{sitting.opening.id if sitting else ''} {game}; seated: {seated}"


class _Seat(asyncio.Protocol):
    """The first line is the protocol's number, a space and a Hello; each later one, a request."""

    _transport: asyncio.Transport

    def __init__(self, server: SeatServer) -> None:
        self._server = server
        self._room = server.room
        self._link = Link(self._deliver)
        self._unread = b""
        self._greeted = self._closing = False
        self._allowance, self._counted_at = _ALLOWANCE, self._room.timing.now()
        self._stalled_at: float | None = None
        self._patience = Alarm(self._room.timing, lambda: self._cut_off(_NO_HELLO))
        self._goodbye = Alarm(self._room.timing, self.hang_up)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.seats.add(self)
        self._patience.set(HELLO_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing = True
        self._patience.cancel()
        self._goodbye.cancel()  # A transport that has gone raises when it is aborted.
        self._server.seats.discard(self)
        door.depart(self._room, self._link)

    def pause_writing(self) -> None:
        self._stalled_at = self._room.timing.now()

    def resume_writing(self) -> None:
        self._stalled_at = None

    def data_received(self, data: bytes) -> None:
        self._refill()
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            if not self._closing:
                self._read(line)
        if len(self._unread) > sockets.LONGEST_REQUEST:
            self._read(self._unread)

    def hang_up(self) -> None:
        self._closing = True
        self._transport.abort()

    def _read(self, line: bytes) -> None:
        if len(line) > sockets.LONGEST_REQUEST:
            return self._cut_off(f"Your seat sent a line of over {sockets.LONGEST_REQUEST} bytes.")
        if not self._greeted:
            if line + b"\n" == sockets.ASK_SUMMARY:
                return self._close_with(self._server.summary().encode() + b"\n")
            version, _, line = line.partition(b" ")
            if version != str(sockets.PROTOCOL).encode():
                return self._cut_off("Your seat and the console are different releases.")
        try:
            request = _decoder.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return self._cut_off("Your seat sent a malformed line.")
        self._allowance -= _INK_COST if isinstance(request, Draw) else _REQUEST_COST
        if self._allowance < 0:
            return self._cut_off("Your seat sent too much, too fast.")
        if self._greeted:
            requests.handle(self._room, self._link, request)
        elif not isinstance(request, Hello):
            self._cut_off(_NO_HELLO)
        elif sum(not link.is_console for link in self._room.links) >= MOST_MEMBERS:
            self._cut_off(TABLE_FULL)
        else:
            self._greeted = True
            self._patience.cancel()
            requests.arrive(self._room, self._link, request)
        return None

    def _refill(self) -> None:
        """Not line by line: at a big table, a flood would earn its keep while being served."""
        now = self._room.timing.now()
        refill, self._counted_at = (now - self._counted_at) * _REFILL_A_SECOND, now
        self._allowance = min(_ALLOWANCE, self._allowance + refill)

    def _deliver(self, event: Event) -> None:
        if self._closing or self._transport.is_closing():
            return
        stalled = self._stalled_at is not None and (
            self._room.timing.now() - self._stalled_at > STALL_SECONDS
        )
        if isinstance(event, Dismissed):
            self._cut_off(event.reason)
        elif stalled or self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._cut_off("Your seat stopped reading.")
        else:
            self._transport.write(msgspec.json.encode(event) + b"\n")

    def _cut_off(self, reason: str) -> None:
        if self._closing:
            return
        if self._link.member and self._link in self._room.links:
            why = reason.replace("Your", "Their")
            self._room.announce(f"{self._link.name} was cut off. {why}", logged=True)
        self._close_with(msgspec.json.encode(Dismissed(reason)) + b"\n")
        # Not at once: the table may be in the middle of showing a move to everybody.
        asyncio.get_running_loop().call_soon(door.depart, self._room, self._link)

    def _close_with(self, last_words: bytes) -> None:
        self._closing = True
        self._transport.write(last_words)
        self._transport.close()
        self._goodbye.set(_GOODBYE_SECONDS)

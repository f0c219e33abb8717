"""The door for seats on the host's own account: a Unix socket that only that account can open."""

import asyncio
import os
import socket
from contextlib import suppress

import msgspec

from partygames.protocol import Dismissed
from partygames.remote import sockets
from partygames.remote.gate import HELLO_SECONDS, Gate
from partygames.remote.stream_wire import READ_LIMIT, StreamWire
from partygames.table.seating.link import Origin
from partygames.table.seating.roster import MOST_PEOPLE


class UnixDoor:
    """A connection's first line is the protocol's number, a space and a `sockets.Caller`."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._server: asyncio.Server | None = None
        self._wires: dict[StreamWire, asyncio.Task[object] | None] = {}
        self.path = sockets.socket_folder(create=True) / f"{os.getpid()}-{os.urandom(2).hex()}.sock"
        sockets.clear_away_dead()
        # Listening before it has its name, so that no other console takes it for a dead one.
        self._socket = socket.socket(socket.AF_UNIX)
        unnamed = self.path.with_suffix(".new")
        self._socket.bind(str(unnamed))
        self._socket.listen(MOST_PEOPLE)
        unnamed.chmod(0o600)
        unnamed.rename(self.path)

    async def start(self) -> None:
        self._server = await asyncio.start_unix_server(
            self._answer, sock=self._socket, limit=READ_LIMIT
        )

    def stop(self) -> None:
        """Stops serving; call it while the loop still runs."""
        if self._server:
            self._server.close()
        for wire, task in list(self._wires.items()):
            wire.close()
            wire.abort()
            if task:
                task.cancel()

    def remove(self) -> None:
        self._socket.close()
        sockets.remove_files_of(self.path)
        with suppress(OSError):
            self.path.parent.rmdir()

    def summary(self) -> str:
        """The game's id, a space, and a line for whoever is choosing among consoles."""
        game = self._gate.table.game
        names = [person.name for person in self._gate.table.roster if person.has_screen]
        playing = f"{game.rules.title}, {game.scene.summary}" if game else "Between games"
        seated = ", ".join(names[:6]) or "nobody"
        return f"{game.id if game else ''} {playing}; seated: {seated}"

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        scheduler = self._gate.table.scheduler
        wire = StreamWire(reader, writer, scheduler)
        self._wires[wire] = asyncio.current_task()
        patience = scheduler.later(HELLO_SECONDS, wire.close)
        # Python 3.11 logs an error for a handler that ends by being cancelled.
        with suppress(asyncio.CancelledError):
            try:
                first = await wire.receive()
                patience.cancel()
                if first == sockets.ASK_SUMMARY.strip():
                    wire.send(self.summary().encode())
                elif origin := _origin(first or b""):
                    await self._gate.serve(wire, origin)
                else:
                    reason = "Your seat and the console are different releases."
                    wire.send(msgspec.json.encode(Dismissed(reason)))
            finally:
                del self._wires[wire]
                wire.close()


def _origin(line: bytes) -> Origin | None:
    """Taken on trust: what connects here runs as the host, by a command that the host wrote."""
    version, _, rest = line.partition(b" ")
    if version != str(sockets.PROTOCOL).encode():
        return None
    try:
        caller = msgspec.json.decode(rest, type=sockets.Caller)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    if not caller.guest:
        return Origin(address="this account")
    return Origin(guest=True, address="invited", key=caller.key)

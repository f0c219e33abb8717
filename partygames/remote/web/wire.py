"""Requests and events as the messages of a WebSocket."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from partygames.scheduler import Alarm, Scheduler

# A page cannot see the protocol's own pings, and a dead socket may never say that it is dead.
# The page answers each beat, so that the table too learns of a gap.
BEAT_SECONDS = 1.0
BEAT = b'{"type":"Beat"}'


class WebWire:
    def __init__(self, connection: ServerConnection, first: bytes, scheduler: Scheduler) -> None:
        """`first` is received before anything that the browser sends."""
        self._connection = connection
        self._first: bytes | None = first
        self._is_closed = False
        self._waiting: asyncio.Timeout | None = None
        self._heart = Alarm(scheduler, self._beat)
        self._heart.set(BEAT_SECONDS)

    async def receive(self) -> bytes | None:
        if self._is_closed:
            return None
        if first := self._first:
            self._first = None
            return first
        try:
            async with asyncio.timeout(None) as self._waiting:
                return await self._connection.recv(decode=False)
        except (ConnectionClosed, TimeoutError):
            return None
        finally:
            self._waiting = None

    def send(self, event: bytes) -> None:
        broadcast([self._connection], event.decode())  # The library's one way not to wait.

    @property
    def unsent(self) -> int:
        return self._connection.transport.get_write_buffer_size()

    def close(self) -> None:
        """Ends `receive`. The door then closes the socket."""
        if self._waiting and not self._is_closed:
            self._waiting.reschedule(0)
        self._is_closed = True
        self._heart.cancel()

    def _beat(self) -> None:
        self.send(BEAT)
        self._heart.set(BEAT_SECONDS)

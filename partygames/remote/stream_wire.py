"""Requests and events as lines on a stream socket."""

import asyncio

from partygames.remote.gate import LONGEST_REQUEST
from partygames.scheduler import Scheduler

READ_LIMIT = LONGEST_REQUEST + 1  # For the reader that is handed to a StreamWire.
_GOODBYE_SECONDS = 2.0


class StreamWire:
    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, scheduler: Scheduler
    ) -> None:
        self._reader = reader
        self._writer = writer
        self._scheduler = scheduler

    async def receive(self) -> bytes | None:
        try:
            return (await self._reader.readuntil(b"\n"))[:-1]
        except asyncio.LimitOverrunError:
            return await self._reader.read(READ_LIMIT)  # Enough to tell that it is too long.
        except (asyncio.IncompleteReadError, OSError):
            return None

    def send(self, event: bytes) -> None:
        if not self._writer.is_closing():
            self._writer.write(event + b"\n")

    @property
    def unsent(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    def close(self) -> None:
        self._writer.close()
        self._reader.feed_eof()
        if self.unsent:
            self._scheduler.later(_GOODBYE_SECONDS, self.abort)

    def abort(self) -> None:
        if self.unsent:  # A transport that has already gone raises when it is aborted.
            self._writer.transport.abort()

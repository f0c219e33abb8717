"""A seat's connection to the console, which it finds again if it goes away."""

import asyncio
import os
import socket
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.translation import language, tr
from partygames.protocol import (
    Changed,
    Dismissed,
    Done,
    Event,
    Frame,
    Hello,
    Inked,
    Lost,
    Request,
    Seated,
)
from partygames.remote import sockets
from partygames.remote.frame_changes import with_changes
from partygames.remote.outbox import Outbox
from partygames.table.seating.link import Listener

_LONGEST_EVENT = 64_000_000  # A page of pictures comes as one line.
RETRY_SECONDS = 0.5

_decoder = msgspec.json.Decoder(Event)


class _LineConnection:
    def __init__(self, hello: Hello) -> None:
        self._hello = replace(hello, session=os.urandom(16).hex())
        self._outbox = Outbox()
        self._frame: Frame | None = None  # The latest on this connection.
        self._game_id: str | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._task: asyncio.Task[None] | None = None

    async def open(self, listener: Listener) -> None:
        self._task = asyncio.create_task(self._stay_connected(listener))
        # A fault in here should be a crash that is reported, not a seat that goes quiet.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def send(self, request: Request) -> int:
        request = self._outbox.add(request)
        if self._frame:
            self._write(request)
        return request.number

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _stay_connected(self, listener: Listener) -> None:
        raise NotImplementedError

    async def _attend(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, listener: Listener
    ) -> bool:
        """Whether the table dismissed this seat, rather than vanish."""
        self._writer = writer
        try:
            self._write(self._hello)
            while (line := await _next_line(reader)).endswith(b"\n"):
                event = _decoder.decode(line)
                self._hear(event, listener)
                if isinstance(event, Dismissed):
                    return True
                await asyncio.sleep(0)  # A backlog must not keep the keyboard waiting.
            return False
        finally:
            self._frame = None
            writer.close()

    def _write(self, request: Request) -> None:
        if isinstance(request, Hello):
            request = replace(request, language=language())
        if self._writer and not self._writer.is_closing():
            self._writer.write(msgspec.json.encode(request) + b"\n")

    def _hear(self, event: Event, listener: Listener) -> None:
        match event:
            case Seated():
                self._hello = replace(self._hello, token=event.token)
            case Done():
                self._outbox.forget_up_to(event.number)
            case Frame():
                for request in self._outbox.waiting:
                    self._write(request)
                listener(self._remember(event))
            case Changed() if self._frame:
                listener(self._remember(with_changes(self._frame, event)))
            case Inked(whole=True):
                listener(replace(event, ops=event.ops + self._outbox.ink_missing_from(event)))
            case _:
                listener(event)

    def _remember(self, frame: Frame) -> Frame:
        if frame.kind == "seat":
            self._hello = replace(self._hello, name=frame.you, seat="", shared=frame.shared)
        self._frame, self._game_id = frame, frame.game.id if frame.game else None
        return frame


class SocketConnection(_LineConnection):
    def __init__(self, path: Path, hello: Hello, caller: sockets.Caller) -> None:
        super().__init__(hello)
        self._path = path
        self._caller = caller

    async def _stay_connected(self, listener: Listener) -> None:
        while not await self._call(listener):
            others: set[Path] = set()
            with suppress(PlayerError):
                others = set(sockets.socket_paths()) - {self._path}
            listener(Lost())
            self._path = await self._find_console(others)

    async def _call(self, listener: Listener) -> bool:
        try:
            reader, writer = await asyncio.open_unix_connection(self._path, limit=_LONGEST_EVENT)
        except OSError:
            return False
        writer.write(sockets.first_line(self._caller))
        return await self._attend(reader, writer, listener)

    async def _find_console(self, others: set[Path]) -> Path:
        """One that has our game, or has started since. The `others` are other people's."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(PlayerError):
                consoles = await asyncio.to_thread(sockets.running_consoles)
                ours = [each for each in consoles if each.game_id == self._game_id]
                if found := ours or [each for each in consoles if each.path not in others]:
                    return found[0].path


class InheritedConnection(_LineConnection):
    """Over a socket that a door opened for this process, and has told the table all about."""

    def __init__(self, descriptor: int, hello: Hello) -> None:
        super().__init__(hello)
        self._socket = socket.socket(fileno=descriptor)

    async def _stay_connected(self, listener: Listener) -> None:
        streams = await asyncio.open_unix_connection(sock=self._socket, limit=_LONGEST_EVENT)
        if not await self._attend(*streams, listener):
            listener(Dismissed(tr("The table has gone. Run the same line again when it is back.")))


async def _next_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readline()
    except OSError:
        return b""

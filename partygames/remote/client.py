"""A seat's connection to the console, which it finds again if it goes away."""

import asyncio
import socket
from contextlib import suppress
from pathlib import Path

import msgspec

from partygames.core.errors import PlayerError
from partygames.remote import sockets
from partygames.table.link import Listener
from partygames.table.protocol import Dismissed, Event, Frame, Hello, Lost, Request, Seated

_LONGEST_EVENT = 64_000_000  # A whole game's gallery comes as one line.
RETRY_SECONDS = 0.5

_decoder = msgspec.json.Decoder(Event)


class _LineConnection:
    def __init__(self, hello: Hello) -> None:
        self._hello = hello
        self._token = ""
        self._game_id: str | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._task: asyncio.Task[None] | None = None

    async def open(self, listener: Listener) -> None:
        self._task = asyncio.create_task(self._stay_connected(listener))
        # A fault in here should be a crash that is reported, not a seat that goes quiet.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def send(self, request: Request) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(msgspec.json.encode(request) + b"\n")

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
            self.send(self._hello)
            while (line := await _next_line(reader)).endswith(b"\n"):
                event = _decoder.decode(line)
                if isinstance(event, Seated):
                    self._token = event.token
                    continue
                if isinstance(event, Frame):
                    self._remember(event)
                listener(event)
                if isinstance(event, Dismissed):
                    return True
                await asyncio.sleep(0)  # A backlog must not keep the keyboard waiting.
            return False
        finally:
            writer.close()

    def _remember(self, frame: Frame) -> None:
        if frame.kind == "seat":
            self._hello = Hello(frame.you, token=self._token, client=self._hello.client)
        self._game_id = frame.game.id if frame.game else None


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
            listener(Dismissed("The table has gone. Run the same line again when it is back."))


async def _next_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readline()
    except OSError:
        return b""

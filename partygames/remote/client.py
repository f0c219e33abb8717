"""A seat's connection to the console, which it finds again if it goes away."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from partygames.core.game import Game
from partygames.remote import sockets
from partygames.table.connection import Listener
from partygames.table.messages import Dismissed, Event, Frame, Hello, Lost, Request

_LONGEST_EVENT = 64_000_000  # A whole game's gallery comes as one line.
_RETRY_SECONDS = 0.5

_decoder = msgspec.json.Decoder(Event)


class SocketConnection:
    def __init__(self, path: Path, hello: Hello, games: Mapping[str, Game]) -> None:
        self._path = path
        self._hello = hello
        self._games = games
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
        path = self._path
        while not await self._attend(path, listener):
            listener(Lost())
            path = await self._find_console()

    async def _find_console(self) -> Path:
        """One that has started since: any that was already running is somebody else's game."""
        folder = self._path.parent
        others = set(folder.glob("*.sock")) - {self._path}
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            for path in sorted(set(sockets.socket_folder().glob("*.sock")) - others):
                with suppress(OSError):
                    _, probe = await asyncio.open_unix_connection(path)
                    probe.close()
                    self._path = path
                    return path

    async def _attend(self, path: Path, listener: Listener) -> bool:
        """Whether the table dismissed this seat, rather than vanish."""
        try:
            reader, self._writer = await asyncio.open_unix_connection(path, limit=_LONGEST_EVENT)
        except OSError:
            return False
        try:
            self._writer.write(b"%d %s\n" % (sockets.PROTOCOL, msgspec.json.encode(self._hello)))
            while (line := await _next_line(reader)).endswith(b"\n"):
                event = _decoder.decode(line)
                listener(self._typed(event) if isinstance(event, Frame) else event)
                if isinstance(event, Dismissed):
                    return True
            return False
        finally:
            self._writer.close()

    def _typed(self, frame: Frame) -> Frame:
        if frame.you and not frame.borrows:
            self._hello = Hello(frame.you, client=self._hello.client, take_over=True)
        if frame.game is None:
            return frame
        view = msgspec.convert(frame.game.view, self._games[frame.game.name].view_type)
        return replace(frame, game=replace(frame.game, view=view))


async def _next_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readline()
    except OSError:
        return b""

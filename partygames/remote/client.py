"""A seat's connection to the console, which it finds again if it goes away."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.game import Game
from partygames.remote import sockets
from partygames.table.connection import Listener
from partygames.table.messages import Dismissed, Event, Frame, Hello, Lost, Request

_LONGEST_EVENT = 64_000_000  # A whole game's gallery comes as one line.
RETRY_SECONDS = 0.5

_decoder = msgspec.json.Decoder(Event)


class SocketConnection:
    def __init__(self, path: Path, hello: Hello, games: Mapping[str, Game]) -> None:
        self._path = path
        self._hello = hello
        self._games = games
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
        while not await self._attend(self._path, listener):
            others = set(self._path.parent.glob("*.sock")) - {self._path}
            listener(Lost())
            self._path = await self._find_console(others)

    async def _find_console(self, others: set[Path]) -> Path:
        """One that has our game, or has started since. The `others` are other people's."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(PlayerError):
                consoles = await asyncio.to_thread(sockets.running_consoles)
                ours = [each for each in consoles if each.game_id == self._game_id]
                if found := ours or [each for each in consoles if each.path not in others]:
                    return found[0].path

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
            self._hello = Hello(frame.you, client=self._hello.client)
        self._game_id = frame.game.id if frame.game else None
        if frame.game is None:
            return frame
        view = msgspec.convert(frame.game.view, self._games[frame.game.name].view_type)
        return replace(frame, game=replace(frame.game, view=view))


async def _next_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readline()
    except OSError:
        return b""

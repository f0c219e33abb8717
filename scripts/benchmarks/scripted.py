"""Seats with no screen, which speak the protocol at a real console's socket."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import msgspec

from partygames import protocol as p
from partygames.remote import sockets
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe

_LONGEST_EVENT = 64_000_000


class Seat:
    """It notes when each event came, and decodes only what it is asked for."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._latest: dict[str, tuple[float, bytes]] = {}
        self._fields: dict[str, object] = {}  # Of the frame, before these changes to it.
        self._changes: list[bytes] = []
        self._stirred = asyncio.Event()
        self._task = asyncio.create_task(self._read(reader))

    def latest(self, kind: type[p.Message]):
        if kind is p.Frame:
            while self._changes:
                self._fields |= msgspec.json.decode(self._changes.pop(0))["fields"]
            return msgspec.convert(self._fields, p.Frame) if self._fields else None
        heard = self._latest.get(kind.__name__)
        return heard and msgspec.json.decode(heard[1], type=kind)

    def heard_at(self, kind: type[p.Message]) -> float:
        return self._latest.get(kind.__name__, (0.0,))[0]

    @property
    def game(self) -> p.GameFrame:
        return self.latest(p.Frame).game

    def send(self, *requests: p.Request) -> None:
        self.write(b"".join(msgspec.json.encode(each) + b"\n" for each in requests))

    def write(self, data: bytes) -> None:
        self._writer.write(data)

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                if problem := self.latest(p.Refused) or self.latest(p.Dismissed):
                    raise RuntimeError(f"A scripted seat was told: {problem.reason}")
                if self._task.done():
                    raise RuntimeError("The console closed a scripted seat's connection.")
                self._stirred.clear()
                await self._stirred.wait()

    async def catch_up(self) -> None:
        """Requests are served in order, so this one's answer comes after all of theirs."""
        asked_at = time.perf_counter()
        self.send(p.AskGuide("codenames"))
        await self.until(lambda: self.heard_at(p.Guide) > asked_at)

    async def play(self, move: str, **fields: object) -> float:
        """Returns the seconds until a frame showed the move. Nobody else may move meanwhile."""
        before, began = _last_move(self.game), time.perf_counter()
        self.send(p.Play({"move": move, **fields}))
        await self.until(
            lambda: self.heard_at(p.Frame) > began and _last_move(self.game) not in (before, None)
        )
        return self.heard_at(p.Frame) - began

    async def chat(self) -> float:
        """Returns the seconds until a frame showed the line."""
        began = time.perf_counter()
        self.send(p.Say(str(began)))
        await self.until(lambda: any(each.text == str(began) for each in self.latest(p.Frame).feed))
        return self.heard_at(p.Frame) - began

    async def see_move_of(self, other: "Seat") -> None:
        await self.until(lambda: _last_move(self.game) == _last_move(other.game))

    def close(self) -> None:
        self._task.cancel()
        self._writer.transport.abort()

    async def _read(self, reader: asyncio.StreamReader) -> None:
        with suppress(ConnectionError):
            while (line := await reader.readline()).endswith(b"\n"):
                kind = line[:40].split(b'"')[3].decode()  # Every event starts {"type":"…".
                if kind == "Frame":
                    self._fields = msgspec.json.decode(line)
                elif kind == "Changed":
                    kind = "Frame"
                    self._changes.append(line)
                self._latest[kind] = (time.perf_counter(), line)
                self._stirred.set()
        self._stirred.set()


class Room:
    """A console, and the way to its socket."""

    def __init__(self, console: Probe, home: Path) -> None:
        self.console, self.home = console, home
        self.seats: list[Seat] = []
        self.terminals: list[Probe] = []
        self._drawn_at = 0.0
        with patch.dict(os.environ, PARTYGAMES_HOME=str(home)):
            (self._path,) = sockets.socket_paths()

    async def join(self, name: str = "", role: str = "", token: str = "", guest=True) -> Seat:
        seat = Seat(*await asyncio.open_unix_connection(self._path, limit=_LONGEST_EVENT))
        self.seats.append(seat)
        seat.write(sockets.first_line(sockets.Caller(guest=guest)))
        seat.send(p.Hello(name, role, token))
        await seat.until(lambda: seat.heard_at(p.Frame) and seat.latest(p.Frame).you)
        return seat

    def keep_reading(self, probe: Probe) -> None:
        """A program whose terminal is not read would stop."""

        def read() -> None:
            self._drawn_at = time.perf_counter()
            try:
                os.read(probe.fd, 1 << 16)
            except OSError:
                asyncio.get_running_loop().remove_reader(probe.fd)

        self.terminals.append(probe)
        asyncio.get_running_loop().add_reader(probe.fd, read)

    async def settle(self, quiet: float = 0.3) -> None:
        """Until no terminal has been written to for that many seconds."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.sleep(quiet)
            while (wait := self._drawn_at + quiet - time.perf_counter()) > 0:
                await asyncio.sleep(wait)


@asynccontextmanager
async def room_of(console: Probe, home: Path) -> AsyncIterator[Room]:
    room = Room(console, home)
    room.keep_reading(console)
    try:
        yield room
    finally:
        for seat in room.seats:
            seat.close()
        for probe in room.terminals:
            asyncio.get_running_loop().remove_reader(probe.fd)


async def start_round(picturist: Seat) -> str:
    """Returns the pad's id."""
    picturist.send(p.Reveal(), p.Play({"move": "start"}))
    await picturist.until(lambda: picturist.heard_at(p.Inked))
    return picturist.latest(p.Inked).pad


def _last_move(game: p.GameFrame) -> object:
    event = max((line.event for line in game.shows.log), default=-1)
    guesses = game.shows.remarks[-1:]
    return (game.id, event, guesses) if event >= 0 or guesses else None

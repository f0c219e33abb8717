"""A bad network between one phone and the door, on loopback."""

import asyncio
from contextlib import suppress

_TEXT = 0x81  # The first byte of a WebSocket frame that is a whole message.


class Relay:
    """`up` is towards the table. Each way is "open", "stalled" or "lost"."""

    def __init__(self, door_port, random=None):
        """With `random`, it says some of the phone's messages again."""
        self._door_port, self._random = door_port, random
        self._lines = set()
        self._tasks = set()
        self.repeats = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self._is_reachable = True
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def fails(self, up, down):
        """No new WebSocket gets through either."""
        self._is_reachable = False
        for line in self._lines:
            line.ways = {"up": up, "down": down}

    def drops(self):
        """Both ends hear that their connection has gone, and what it held is lost."""
        for line in list(self._lines):
            line.ways = {"up": "lost", "down": "lost"}
            for writer in line.writers.values():
                writer.transport.abort()

    def recovers(self):
        """A connection that has lost something stays dead, and tells nobody."""
        self._is_reachable = True
        for line in self._lines:
            line.recover()

    async def _serve(self, from_phone, to_phone):
        self._tasks.add(asyncio.current_task())
        with suppress(OSError, EOFError, asyncio.CancelledError):
            request = await from_phone.readuntil(b"\r\n\r\n")
            is_socket = b"websocket" in request
            if self._is_reachable or not is_socket:
                await self._join(request, is_socket, from_phone, to_phone)
        to_phone.close()
        self._tasks.discard(asyncio.current_task())

    async def _join(self, request, is_socket, from_phone, to_phone):
        from_door, to_door = await asyncio.open_connection("127.0.0.1", self._door_port)
        line = _Line({"up": to_door, "down": to_phone})
        to_door.write(request)
        upwards = asyncio.create_task(self._pass_up(from_phone, line))
        try:
            if is_socket:
                self._lines.add(line)
            while data := await from_door.read(65536):
                line.carry("down", data)
        finally:
            upwards.cancel()
            self._lines.discard(line)
            to_door.close()

    async def _pass_up(self, reader, line):
        said = []
        with suppress(OSError, EOFError):
            while True:
                head = await reader.readexactly(2)
                size = head[1] & 0x7F
                more = await reader.readexactly(2) if size == 126 else b""
                mask_and_body = await reader.readexactly(4 + (int.from_bytes(more) or size))
                frame = head + more + mask_and_body
                line.carry("up", frame)
                if head[0] == _TEXT and b'"number"' in _unmasked(mask_and_body):
                    said.append(frame)
                    if self._random and self._random.random() < 0.3:
                        self.repeats += 1
                        line.carry("up", self._random.choice(said[-3:]))
        if line.ways["up"] == "open":
            line.writers["up"].close()


def _unmasked(data):
    return bytes(byte ^ data[at % 4] for at, byte in enumerate(data[4:]))


class _Line:
    def __init__(self, writers):
        self.writers = writers
        self.ways = {"up": "open", "down": "open"}
        self._held = []

    def carry(self, way, data):
        if self.ways[way] == "stalled":
            self._held.append((way, data))
        elif self.ways[way] == "open" and not self.writers[way].is_closing():
            self.writers[way].write(data)

    def recover(self):
        self.ways = {way: "open" if now == "stalled" else now for way, now in self.ways.items()}
        held, self._held = self._held, []
        for way, data in held:
            self.carry(way, data)

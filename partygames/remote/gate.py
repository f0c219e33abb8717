"""The one gate under every door: it reads requests, budgets their work, and contains faults.

Whatever goes wrong in serving one connection costs that connection only.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import Protocol

import msgspec

from partygames import protocol as p
from partygames.core.sentence import Sentence, sentence
from partygames.remote.budget import Budgets
from partygames.remote.frame_changes import changes
from partygames.scheduler import Alarm
from partygames.store.crash_log import report
from partygames.table.seating.link import Link, Origin
from partygames.table.seating.person import Proof, hashed
from partygames.table.seating.roster import MOST_PEOPLE
from partygames.table.table import Table

LONGEST_REQUEST = 16_384
MOST_UNREAD_BYTES = 8_000_000
STALL_SECONDS = 15.0
HELLO_SECONDS = 30.0
NAME_SECONDS = 600.0
MOST_STRANGERS = MOST_PEOPLE  # Connections from one address that have yet to get a seat.

_BACKLOG_BYTES = 65_536
_NO_HELLO = sentence("The seat did not say hello first.")

_decoder = msgspec.json.Decoder(p.Request)


class Wire(Protocol):
    """One connection, as its door hands it over."""

    async def receive(self) -> bytes | None:
        """The next request, or None once the other end has gone."""

    def send(self, event: bytes) -> None:
        """Never waits."""

    @property
    def unsent(self) -> int:
        """How many bytes the other end has yet to take."""

    def close(self) -> None:
        """Sends what is left, if the other end takes it soon. `receive` must then end."""


class Gate:
    def __init__(self, table: Table, work_clock: Callable[[], float] = time.thread_time) -> None:
        self.table = table
        self.budgets = Budgets(table.scheduler, work_clock)
        self.clients: set[Client] = set()
        self._encoded: tuple[p.Event | None, bytes] = (None, b"")

    def knows(self, token: str = "", key: str = "") -> bool:
        """Whether this token or SSH key has a seat, and so needs no room code."""
        return self.table.roster.recognise(Proof(hashed(token), key)) is not None

    def knows_big_screen(self, token: str) -> bool:
        return hashed(token) in self.table.evening.seating.big_screens

    async def serve(self, wire: Wire, origin: Origin) -> None:
        """Serves one connection until it ends. It raises nothing but cancellation."""
        client = Client(self, wire, origin)
        strangers = Counter(each.origin.address for each in self.clients if each.is_stranger)
        self.clients.add(client)
        try:
            if strangers[origin.address] >= MOST_STRANGERS:
                client.cut_off(
                    sentence("Too many connections from your address are waiting to sit down.")
                )
            await client.run()
        except Exception as error:
            report(error)
            client.cut_off(sentence("The seat asked for something that went wrong at the table."))
        finally:
            self.clients.discard(client)
            client.end()

    def encode(self, event: p.Event) -> bytes:
        """Ink and ticks go to many screens in a row, and are encoded once."""
        if event is not self._encoded[0]:
            self._encoded = (event, msgspec.json.encode(event))
        return self._encoded[1]


class Client:
    """One connection, from its first request until it ends."""

    def __init__(self, gate: Gate, wire: Wire, origin: Origin) -> None:
        self.origin = origin
        self._gate = gate
        self._table = gate.table
        self._wire = wire
        self._link: Link | None = None
        self._frame: p.Frame | None = None
        self._is_closed = False
        self._notice: Sentence | None = None
        self._backlog_since: float | None = None
        self._woken = asyncio.Event()
        self._alarm = Alarm(gate.table.scheduler, self._woken.set)
        self._patience = Alarm(gate.table.scheduler, self._lose_patience)
        self._patience.set(HELLO_SECONDS)

    @property
    def is_stranger(self) -> bool:
        return self._link is None or self._link.is_stranger

    async def run(self) -> None:
        """Stops reading until this client's CPU budget refills, so a flood delays only itself."""
        budgets = self._gate.budgets
        while not self._is_closed and (line := await self._wire.receive()) is not None:
            await self._wait_for_budget()
            if self._is_closed:
                return
            with budgets.charging(self._account) as bill:
                if request := self._decode(line):
                    bill.add(request)
                    self._pass_on(request)
            await asyncio.sleep(0)  # Everybody else gets a turn between any two requests.

    def cut_off(self, reason: Sentence) -> None:
        if not self._is_closed:
            self._notice = reason
            self._close(p.Dismissed(self._link.worded(reason) if self._link else str(reason)))

    def end(self) -> None:
        self._patience.cancel()
        self._alarm.cancel()
        self._close(None)
        try:
            if self._link:
                with self._gate.budgets.charging(self.origin.address):
                    self._table.disconnect(self._link, self._notice)
        except Exception as error:
            report(error)

    @property
    def _account(self) -> object:
        """A person's, however often they reconnect; until it has one, its address's."""
        return self._link.person if self._link and self._link.person else self.origin.address

    async def _wait_for_budget(self) -> None:
        while (delay := self._gate.budgets.delay(self._account)) > 0 and not self._is_closed:
            self._woken.clear()
            self._alarm.reset(delay + 0.001)
            await self._woken.wait()

    def _decode(self, line: bytes) -> p.Request | None:
        if len(line) > LONGEST_REQUEST:
            self.cut_off(
                sentence("The seat sent a line of over {number} bytes.", number=LONGEST_REQUEST)
            )
            return None
        try:
            request: p.Request = _decoder.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            self.cut_off(sentence("The seat sent a malformed line."))
            return None
        return request

    def _pass_on(self, request: p.Request) -> None:
        if self._link is None:
            if not isinstance(request, p.Hello):
                self.cut_off(_NO_HELLO)
                return
            self._link = self._table.connect(self._deliver, self.origin)
            self._patience.reset(NAME_SECONDS)
        self._table.handle(self._link, request)

    def _lose_patience(self) -> None:
        if self._link is None:
            self.cut_off(_NO_HELLO)
        elif self._link.is_stranger:
            self.cut_off(sentence("No name was given for ten minutes."))

    def _deliver(self, event: p.Event) -> None:
        if self._is_closed:
            return
        if isinstance(event, p.Dismissed):
            self._close(event)
        elif self._has_stalled():
            self.cut_off(sentence("The seat stopped reading."))
        elif isinstance(event, p.Frame):
            self._send(changes(self._frame, event))
            self._frame = event
        else:
            self._send(event)

    def _has_stalled(self) -> bool:
        unsent, now = self._wire.unsent, self._table.scheduler.now()
        if unsent < _BACKLOG_BYTES:
            self._backlog_since = None
        elif self._backlog_since is None:
            self._backlog_since = now
        waited = 0.0 if self._backlog_since is None else now - self._backlog_since
        return waited > STALL_SECONDS or unsent > MOST_UNREAD_BYTES

    def _send(self, event: p.Event) -> None:
        """The table is in the middle of showing a change to everybody, and must not be stopped."""
        try:
            self._wire.send(self._gate.encode(event))
        except Exception as error:
            report(error)
            self._close(None)

    def _close(self, last_words: p.Dismissed | None) -> None:
        if not self._is_closed:
            self._is_closed = True
            if last_words:
                self._send(last_words)
            self._wire.close()
            self._woken.set()

"""One guest's SSH connection, from its first byte to its last, held to its limits."""

import asyncio
from collections import Counter
from typing import Literal, cast

import asyncssh

from partygames.remote.admission import network_of
from partygames.remote.budget import SHARE
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits
from partygames.remote.ssh.login import Login
from partygames.remote.ssh.session import SeatSession
from partygames.table.people.identity import Origin
from partygames.table.scheduler import Alarm

_GOODBYE_SECONDS = 2.0
_CROWDED = "Too many logins are unfinished. Try again."
_FULL = "The table has all the guests that it can take."


class Crowd:
    """Every open connection, oldest first."""

    def __init__(self) -> None:
        self.logins: list[Connection] = []
        self.guests: list[Connection] = []

    def arrive(self, newcomer: "Connection") -> None:
        """A login too many drops the oldest of the address that has most."""
        self.logins.append(newcomer)
        ((busiest, most),) = Counter(each.network for each in self.logins).most_common(1)
        if most > limits.MOST_LOGINS_FROM_AN_ADDRESS or len(self.logins) > limits.MOST_LOGINS:
            oldest = next(each for each in self.logins if each.network == busiest)
            self.forget(oldest)
            oldest.turn_away(_CROWDED)

    def lets_in(self, newcomer: "Connection") -> bool:
        self.forget(newcomer)
        spare = limits.SPARE_FOR_SEATED if newcomer.login.has_seat else 0
        neighbours = sum(each.network == newcomer.network for each in self.guests)
        if len(self.guests) >= limits.MOST_GUESTS + spare:
            return False
        if neighbours >= limits.MOST_GUESTS_FROM_AN_ADDRESS + spare:
            return False
        self.guests.append(newcomer)
        return True

    def forget(self, connection: "Connection") -> None:
        for connections in (self.logins, self.guests):
            if connection in connections:
                connections.remove(connection)


class Connection(asyncssh.SSHServerConnection):
    """A subclass, since asyncssh tells its owner of neither traffic nor a key's proof."""

    login: Login
    _socket: asyncio.Transport

    def __init__(
        self, options: asyncssh.SSHServerConnectionOptions, gate: Gate, crowd: Crowd
    ) -> None:
        super().__init__(asyncio.get_running_loop(), options, acceptor=lambda _: self._logged_in())
        self.network = ""
        self._gate = gate
        self._crowd = crowd
        self._is_welcome = False
        self._seat_session: SeatSession | None = None
        self._account: object = None
        self._overdue = ""
        self._deadline = Alarm(gate.table.scheduler, lambda: self.turn_away(self._overdue))
        self._paid_up = Alarm(gate.table.scheduler, lambda: self._socket.resume_reading())

    def turn_away(self, reason: str) -> None:
        self._is_welcome = False
        self.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def say_goodbye(self, reason: str) -> None:
        """OpenSSH drops what it has yet to show when it is disconnected, so it may go first."""
        if self._seat_session and self._seat_session.has_seat:
            self._seat_session.end(reason)
            self._allow(_GOODBYE_SECONDS, reason)
        else:
            self.turn_away(reason)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._socket = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(limits.MOST_UNSENT_BYTES)
        self.login = cast(Login, self.get_owner())
        self.login.new_session = self._new_session
        self.network = network_of(self.login.address)
        self._account = ("logging in", self.network)
        self._allow(limits.LOGIN_SECONDS, "The login took too long.")
        self._crowd.arrive(self)

    def connection_lost(self, exc: Exception | None = None) -> None:
        if self._seat_session:
            self._seat_session.connection_lost(exc)
        self._deadline.cancel()
        self._paid_up.cancel()
        self._crowd.forget(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        """As at the gate, whoever sends too much is read more slowly."""
        budgets, account = self._gate.budgets, self._account
        with budgets.charging(account) as bill:
            bill.least = max(bill.least, SHARE * len(data) / limits.BYTES_A_SECOND)
            super().data_received(data, datatype)
        if self._seat_session and self._seat_session.variables_sent > limits.MOST_VARIABLES:
            self.turn_away("Too many environment variables were sent.")
        elif (delay := budgets.delay(account)) > 0:
            self._socket.pause_reading()
            self._paid_up.reset(delay)

    def pause_writing(self) -> None:
        self.abort()  # It has promised room for megabytes that it does not read.

    async def validate_public_key(
        self, username: str, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        """With a `msg` the key is being proved, and without one only offered."""
        is_valid = await super().validate_public_key(username, key_data, msg, signature)
        return self.login.key_was_proved() if is_valid and msg else is_valid

    def _logged_in(self) -> None:
        if self in self._crowd.logins and self._crowd.lets_in(self):
            self._is_welcome, self._account = True, self
            self._update_deadline()
        else:
            self.turn_away(_FULL)

    def _new_session(self) -> SeatSession | Literal[False]:
        if self._seat_session or not self._is_welcome:
            return False
        origin = Origin(guest=True, address=self.login.address, key=self.login.key)
        self._seat_session = SeatSession(self._gate, origin, self._update_deadline)
        return self._seat_session

    def _update_deadline(self) -> None:
        if self._seat_session and self._seat_session.has_seat:
            self._deadline.cancel()
        else:
            self._allow(limits.SESSIONLESS_SECONDS, "This connection is only for playing.")

    def _allow(self, seconds: float, overdue: str) -> None:
        self._overdue = overdue
        self._deadline.reset(seconds)

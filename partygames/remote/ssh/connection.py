"""One guest's SSH connection, from its first byte to its last, held to its limits."""

from collections import Counter
from typing import Literal

import asyncssh

from partygames.core.sentence import Sentence
from partygames.core.translation import marked, tr
from partygames.remote.admission import Admission, network_of
from partygames.remote.faults import OnFault
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits
from partygames.remote.ssh.login import Login
from partygames.remote.ssh.session import SeatSession
from partygames.scheduler import Alarm
from partygames.table.seating.link import Origin

_GOODBYE_SECONDS = 2.0
_CROWDED = marked("Too many logins are unfinished. Try again.")
_FULL = marked("The table has all the guests that it can take.")


class Connections:
    """Every open connection, oldest first."""

    def __init__(self) -> None:
        self.logins: list[Connection] = []
        self.guests: list[Connection] = []

    def add_login(self, newcomer: "Connection") -> None:
        """A login too many drops the oldest of the address that has most."""
        self.logins.append(newcomer)
        ((busiest, most),) = Counter(each.network for each in self.logins).most_common(1)
        if most > limits.MOST_LOGINS_FROM_AN_ADDRESS or len(self.logins) > limits.MOST_LOGINS:
            oldest = next(each for each in self.logins if each.network == busiest)
            oldest.turn_away(_CROWDED)

    def add_guest(self, newcomer: "Connection") -> bool:
        """False if there is no room."""
        self.remove(newcomer)
        spare = limits.SPARE_FOR_SEATED if newcomer.has_seat else 0
        neighbours = sum(each.network == newcomer.network for each in self.guests)
        if len(self.guests) >= limits.MOST_GUESTS + spare:
            return False
        if neighbours >= limits.MOST_GUESTS_FROM_AN_ADDRESS + spare:
            return False
        self.guests.append(newcomer)
        return True

    def remove(self, connection: "Connection") -> None:
        for connections in (self.logins, self.guests):
            if connection in connections:
                connections.remove(connection)


class Connection(Login):
    """asyncssh refuses whatever is not granted here, and so every kind of forwarding."""

    _ssh: asyncssh.SSHServerConnection

    def __init__(
        self, gate: Gate, admission: Admission, connections: Connections, on_fault: OnFault
    ) -> None:
        super().__init__(gate, admission)
        self.network = ""
        self._connections = connections
        self._on_fault = on_fault
        self._session: SeatSession | None = None
        self._deadline_reason = ""
        self._deadline = Alarm(gate.table.scheduler, lambda: self.turn_away(self._deadline_reason))

    def turn_away(self, reason: str) -> None:
        """The reason is `marked`. Until a session starts, only the table's language is known."""
        self._connections.remove(self)
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, tr(reason))

    def say_goodbye(self, reason: str) -> None:
        """OpenSSH drops what it has yet to show when it is disconnected, so it may go first."""
        if self._session and self._session.has_seat:
            self._session.end(Sentence(reason))
            self._set_deadline(_GOODBYE_SECONDS, reason)
        else:
            self.turn_away(reason)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self.address = str((conn.get_extra_info("peername") or [""])[0])
        self.network = network_of(self.address)
        self._set_deadline(limits.LOGIN_SECONDS, marked("The login took too long."))
        self._connections.add_login(self)

    def connection_lost(self, exc: Exception | None) -> None:
        """asyncssh ends a connection on any exception in it or in our hooks, and passes it here."""
        if exc and not isinstance(exc, asyncssh.Error | OSError):
            self._on_fault(exc)
        if self._session:
            self._session.connection_lost(exc)
        self._deadline.cancel()
        self._connections.remove(self)

    def auth_completed(self) -> None:
        if self in self._connections.logins and self._connections.add_guest(self):
            self._update_deadline()
        else:
            self.turn_away(_FULL)

    def session_requested(self) -> SeatSession | Literal[False]:
        if self._session or self not in self._connections.guests:
            return False
        origin = Origin(guest=True, address=self.address, key=self.key)
        self._session = SeatSession(self._gate, origin, self._update_deadline, self._on_fault)
        return self._session

    def _update_deadline(self) -> None:
        if self._session and self._session.has_seat:
            self._deadline.cancel()
        else:
            self._set_deadline(
                limits.SESSIONLESS_SECONDS, marked("This connection is only for playing.")
            )

    def _set_deadline(self, seconds: float, reason: str) -> None:
        self._deadline_reason = reason
        self._deadline.reset(seconds)

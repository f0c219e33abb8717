"""The SSH server."""

import asyncio
import socket
from functools import partial

import asyncssh

from partygames.core.translation import marked
from partygames.remote.admission import Admission
from partygames.remote.faults import OnFault
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits
from partygames.remote.ssh.connection import Connection, Connections
from partygames.remote.ssh.host_key import host_key
from partygames.remote.ssh.seat_process import GUEST_VARIABLES
from partygames.store.folders import home

SHUT = marked("The host has closed the table. Run the same line again when it is back.")


class SshDoor:
    def __init__(self, gate: Gate, admission: Admission, on_fault: OnFault) -> None:
        self.host_key = host_key(home())
        self._connections = Connections()
        self._new_connection = partial(Connection, gate, admission, self._connections, on_fault)
        self._servers: list[asyncssh.SSHAcceptor] = []
        self._is_stopped = False

    @property
    def has_guests(self) -> bool:
        return bool(self._connections.guests)

    async def start(self, sockets: list[socket.socket]) -> None:
        """They are bound and listening."""
        # If cancelled halfway, asyncssh would leave a listener that nobody can close. So it runs to
        # its end, on copies of the sockets, which the caller may close at any time.
        await asyncio.shield(self._listen([each.dup() for each in sockets]))

    def stop(self) -> None:
        """Call it while the loop still runs."""
        self._is_stopped = True
        while self._servers:
            self._servers.pop().close()
        for connection in [*self._connections.logins, *self._connections.guests]:
            connection.say_goodbye(SHUT)

    async def _listen(self, sockets: list[socket.socket]) -> None:
        for each in sockets:
            self._servers.append(await asyncssh.listen(sock=each, options=self._options()))
        if self._is_stopped:
            self.stop()

    def _options(self) -> asyncssh.SSHServerConnectionOptions:
        return asyncssh.SSHServerConnectionOptions(
            server_factory=self._new_connection,
            server_host_keys=[self.host_key.private],
            server_version="partygames",
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            x509_trusted_certs=None,
            gss_host=None,  # Or it would look up this machine's name.
            # The larger groups would hold up the table at each login.
            kex_algs="*25519*,ecdh-sha2-nistp*,diffie-hellman-group14-sha256",
            compression_algs=["none"],  # A few bytes could unpack to a great many.
            login_timeout=0,  # The connection keeps that time, by the table's clock.
            max_startups=None,  # It would refuse newcomers, where `Connections` drops the oldest.
            max_auth_tries=limits.MOST_KEYS + limits.MOST_CODES,
            accept_env=GUEST_VARIABLES,
            window=limits.MOST_UNTYPED_BYTES,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.KEEPALIVES_MISSED,
        )

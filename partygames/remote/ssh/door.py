"""The SSH server."""

import asyncio
import socket
from functools import partial

import asyncssh

from partygames.remote.admission import Admission
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits
from partygames.remote.ssh.connection import Connection, Crowd
from partygames.remote.ssh.host_key import host_key
from partygames.remote.ssh.login import Login
from partygames.store.folders import home

SHUT = "The host has closed the table. Run the same line again when it is back."


class SshDoor:
    def __init__(self, gate: Gate, admission: Admission) -> None:
        self.host_key = host_key(home())
        self._gate = gate
        self._admission = admission
        self._crowd = Crowd()
        self._servers: list[asyncio.Server] = []

    async def start(self, sockets: list[socket.socket]) -> None:
        """They are bound and listening."""
        connect = partial(Connection, self._options(), self._gate, self._crowd)
        loop = asyncio.get_running_loop()
        for each in sockets:
            server = await loop.create_server(connect, sock=each, start_serving=False)
            self._servers.append(server)  # Before any wait, in which the door may be shut.
            await server.start_serving()

    def stop(self) -> None:
        """Call it while the loop still runs."""
        while self._servers:
            self._servers.pop().close()
        for connection in [*self._crowd.logins, *self._crowd.guests]:
            connection.say_goodbye(SHUT)

    def _options(self) -> asyncssh.SSHServerConnectionOptions:
        return asyncssh.SSHServerConnectionOptions(
            server_factory=partial(Login, self._gate, self._admission),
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
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.KEEPALIVES_MISSED,
        )

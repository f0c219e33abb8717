"""The door for browsers. It serves the page, asks for the room code, and hands over to the gate.

A page's first message is a `Login`. The door answers `TurnedAway`, or says hello to the table on
the page's behalf. From then on both ends speak the table's own protocol.
"""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import Any, Literal

import msgspec
from msgspec.structs import replace
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from partygames.core.translation import ENGLISH, language_of, marked, speaking, tr
from partygames.protocol import Dismissed, Hello, Message, Short
from partygames.remote.addresses import is_nearby
from partygames.remote.admission import THROTTLED, WRONG, Admission, network_of
from partygames.remote.faults import OnFault
from partygames.remote.gate import LONGEST_REQUEST, MOST_UNREAD_BYTES, Gate
from partygames.remote.web.site import Site, language_asked_for, too_far
from partygames.remote.web.wire import WebWire
from partygames.store.crash_log import report
from partygames.table.seating.link import Origin

MOST_CONNECTIONS = 200
MOST_UNFINISHED = 128  # Connections that have yet to show a code or a token.
MOST_UNFINISHED_FROM_ONE = 64  # A browser opens six at once, and a proxy speaks for everybody.
LOGIN_SECONDS = 10.0

_PING_SECONDS = 10.0
_GOODBYE_SECONDS = 2.0
_OUTDATED = marked("The host has another version of partygames. Reload this page to play on.")
_REASONS = {"no-code": "", "wrong": WRONG, "throttled": THROTTLED, "outdated": _OUTDATED}

# The library's warnings would land on the console's screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)

Why = Literal["no-code", "wrong", "throttled", "outdated"]


class Login(Message, frozen=True):
    version: Short = ""  # Of the page's files. A program that is not the page gives none.
    code: Short = ""
    token: Short = ""
    session: Short = ""
    big_screen: bool = False
    language: Short = ""


class OutdatedLogin(Message, frozen=True, tag="Knock", forbid_unknown_fields=False):
    """How a page of release 1.1 begins. It cannot reload itself, but it shows a dismissal."""


class TurnedAway(Message, frozen=True):
    why: Why
    reason: str


_decoder = msgspec.json.Decoder(Login | OutdatedLogin)


class Connections:
    """Every open connection, counted from its first byte."""

    def __init__(self) -> None:
        self.all: set[PageConnection] = set()
        self.unfinished: set[PageConnection] = set()

    def add(self, connection: "PageConnection") -> bool:
        neighbours = sum(each.network == connection.network for each in self.unfinished)
        if (
            len(self.all) >= MOST_CONNECTIONS
            or len(self.unfinished) >= MOST_UNFINISHED
            or neighbours >= MOST_UNFINISHED_FROM_ONE
        ):
            return False
        self.all.add(connection)
        self.unfinished.add(connection)
        return True

    def remove(self, connection: "PageConnection") -> None:
        self.all.discard(connection)
        self.unfinished.discard(connection)


class PageConnection(ServerConnection):
    def __init__(self, connections: Connections, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._connections = connections
        self.address = self.network = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = str((transport.get_extra_info("peername") or [""])[0])
        self.network = network_of(self.address)
        if not (self.address and self._connections.add(self)):  # With none, it has already gone.
            self.transport.abort()
            return
        # Ink is many small messages. asyncio sets this only on sockets that name their protocol.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.remove(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # The library answers every ping, whether or not its answers are being read.
        if self.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self.transport.abort()

    def hang_up(self) -> None:
        if self in self._connections.all:  # A transport that has gone raises when it is aborted.
            self.transport.abort()


class WebDoor:
    def __init__(
        self,
        gate: Gate,
        admission: Admission,
        public_url: str | None = None,
        on_fault: OnFault = report,
        allows_anybody: bool = False,
    ) -> None:
        """Unless it `allows_anybody`, plain http is served only on the local network."""
        self._allows_anybody = allows_anybody
        self._on_fault = on_fault
        self._gate = gate
        self._admission = admission
        self._site = Site(public_url)
        self._connections = Connections()
        self._servers: list[Server] = []

    @property
    def has_guests(self) -> bool:
        return len(self._connections.all) > len(self._connections.unfinished)

    async def start(self, sockets: list[socket.socket]) -> None:
        """They are bound and listening. From here on they are the door's to close."""
        make_connection: Any = partial(PageConnection, self._connections)
        for each in sockets:
            server = await serve(
                self._answer,
                sock=each,
                create_connection=make_connection,
                process_request=self._answer_http,
                compression=None,
                server_header=None,
                max_size=LONGEST_REQUEST,
                open_timeout=LOGIN_SECONDS,
                close_timeout=_GOODBYE_SECONDS,
                ping_interval=_PING_SECONDS,
                ping_timeout=_PING_SECONDS,
                logger=_SILENT,
            )
            self._servers.append(server)

    def stop(self) -> None:
        """Call it while the loop still runs. Pages are told nothing, so they keep trying."""
        while self._servers:
            self._servers.pop().server.close()
        for connection in list(self._connections.all):
            connection.hang_up()

    def _answer_http(self, connection: ServerConnection, request: Request) -> Response | None:
        assert isinstance(connection, PageConnection)
        try:
            with speaking(language_asked_for(request)):
                if not (self._allows_anybody or is_nearby(connection.address)):
                    return too_far()
                return self._site.answer(request)
        except Exception as error:
            self._on_fault(error)
            raise  # The library answers with status 500.

    async def _answer(self, connection: ServerConnection) -> None:
        assert isinstance(connection, PageConnection)
        try:
            login = await _login(connection)
            if isinstance(login, OutdatedLogin):
                await _tell(connection, Dismissed(_OUTDATED))
            elif login and (why := self._objection(login, connection.address)):
                with speaking(language_of(login.language) or ENGLISH):
                    reason = tr(_REASONS[why])
                await _tell(connection, TurnedAway(why, reason))
            elif login:
                self._connections.unfinished.discard(connection)
                # The door says hello, so that a token lets in its own seat and nobody else.
                hello = Hello(token=login.token, session=login.session, language=login.language)
                wire = WebWire(connection, msgspec.json.encode(hello), self._gate.table.scheduler)
                origin = Origin(guest=True, address=connection.address, flaky=True)
                if login.big_screen:
                    origin = replace(origin, big_screen=True, code=self._admission.code)
                await self._gate.serve(wire, origin)
        except Exception as error:
            self._on_fault(error)
        finally:
            asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, connection.hang_up)

    def _objection(self, login: Login, address: str) -> Why | None:
        if login.version not in ("", self._site.version):
            return "outdated"
        knows = self._gate.knows_big_screen if login.big_screen else self._gate.knows
        if knows(login.token):
            return None
        if not login.code:
            return "no-code"
        verdict = self._admission.check(address, login.code)
        return None if verdict == "right" else verdict


async def _tell(connection: PageConnection, message: Message) -> None:
    with suppress(ConnectionClosed):
        await connection.send(msgspec.json.encode(message).decode())


async def _login(connection: PageConnection) -> Login | OutdatedLogin | None:
    try:
        async with asyncio.timeout(LOGIN_SECONDS):
            first: Login | OutdatedLogin = _decoder.decode(await connection.recv(decode=False))
            return first
    except (ConnectionClosed, TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None

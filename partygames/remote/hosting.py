"""A table's doors to the network. Nothing listens, or is even imported, until they are opened."""

import asyncio
import os
import socket
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.translation import marked, tr
from partygames.protocol import Invitation
from partygames.remote import addresses, ports
from partygames.remote.admission import Admission
from partygames.remote.awake import StayAwake
from partygames.remote.evenings import claim_evening
from partygames.remote.faults import Faults
from partygames.remote.gate import Gate
from partygames.remote.host_options import HostOptions
from partygames.remote.room_code import new_code
from partygames.scheduler import Alarm
from partygames.store.crash_log import report
from partygames.table.doors import WayIn

USUAL_PORTS = {"ssh": 2222, "web": 8222}
_PORTS_TRIED = 20
_NO_TERMINALS = marked(
    "The SSH door is shut: it needs pseudo-terminals, which this system does not have."
)
_NO_NETWORK = marked(
    "This machine has no network address, so only people on it can join. Connect it."
)
_ONLY_LOOPBACK = marked("Only this machine is listened to, so nobody elsewhere can join.")
_NOBODY_YET = marked("Nobody can connect? Let Python in through this machine's firewall.")
_UNDER_WSL = marked(
    "Phones reach WSL only if its networkingMode is mirrored. Or host from Windows itself."
)
_NO_HTTPS = marked(
    "Browsers on the internet need https in front of the table, and its --public-url."
)
FIREWALL_HINT_SECONDS = 30.0
AWAKE_AFTER_GUESTS_SECONDS = 600.0  # A phone that locks drops its connection.
_CHECK_SECONDS = 2.0


class Door(Protocol):
    @property
    def has_guests(self) -> bool: ...

    async def start(self, sockets: list[socket.socket]) -> None: ...

    def stop(self) -> None: ...


class Hosting:
    """It is the table's `Doors`, and runs in the table's loop from `start` until `stop`."""

    def __init__(
        self, gate: Gate, options: HostOptions, wall_clock: Callable[[], float] = time.time
    ) -> None:
        self.invitation: Invitation | None = None
        self.addresses: list[str] = []  # The first is the one that guests are told.
        self._gate = gate
        self._table = gate.table
        self._options = options
        self._evenings = gate.table.evenings
        self._evenings.wall_clock = wall_clock
        self._admission = Admission("", gate.table.scheduler)
        self._sockets: dict[str, list[socket.socket]] = {}
        self._doors: list[Door] = []
        self._fingerprint: str | None = None
        self._notes: list[str] = []
        self._opening: asyncio.Task[None] | None = None
        self.tell_host: Callable[[str], None] = self._announce
        self.faults = Faults(lambda text: self.tell_host(text))
        self._awake = StayAwake(gate.table.roster.has_console, report)
        self._check = Alarm(gate.table.scheduler, self._check_guests)
        self._opened_at = 0.0
        self._guest_seen_at: float | None = None
        self._hints_at_firewall = False
        self._table.evening.doors = self

    def host(self) -> str:
        """For the `host` command, before `start`. Says why if tonight's game stays away."""
        self._table.evening.offers.bring(self._options.words)
        self._table.roster.forget_last_party()
        stored = claim_evening(self._evenings, self._options)
        self._listen(strictly=True)
        self._evenings.bring_back(stored)
        if stored.game_id and self._table.store.games.parts(stored.game_id):
            try:
                self._table.resume(stored.game_id)
            except PlayerError as error:
                return tr("Tonight's game was not brought back. {why}", why=error)
        return ""

    def offer_to_reopen(self) -> None:
        """A resumed game does not listen unasked, though its guests may be waiting."""
        if self._evenings.way_in.code:
            text = marked("The doors are shut. Invite players, and tonight's line works again.")
            self._table.feed.announce(text, private=True)

    async def start(self) -> None:
        if self._sockets:
            self._opening = self._opening or asyncio.create_task(self._open_doors())
            await asyncio.wait([self._opening])

    def stop(self) -> None:
        if self._opening:
            self._opening.cancel()
        self._check.cancel()
        self._awake.stop()
        for door in self._doors:
            door.stop()
        for listeners in self._sockets.values():
            for listener in listeners:
                listener.close()
        self.invitation = self._opening = self._fingerprint = None
        self._doors, self._sockets = [], {}

    def open(self) -> None:
        if self._sockets:
            return
        if not self._evenings.way_in.code:
            stored = claim_evening(self._evenings, self._options)
            if not self._table.game and not any(each.has_screen for each in self._table.roster):
                self._evenings.bring_back(stored)
        try:
            self._listen(strictly=False)
        except PlayerError as error:
            self._table.feed.announce(str(error), private=True)
        else:
            self._opening = asyncio.create_task(self._open_doors())

    def shut(self) -> None:
        self.stop()

    def new_code(self) -> None:
        """Those who are seated stay, and come back by their key or token."""
        if self.invitation is None:
            raise PlayerError(tr("The doors are shut, so there is no code to change."))
        self._admission.code = new_code()
        self._evenings.way_in = replace(self._evenings.way_in, code=self._admission.code)
        self._invite()
        self._table.feed.announce("The room code has changed.")

    def next_address(self) -> None:
        """It looks again, since a laptop may have joined another network."""
        if self.invitation:
            shown, found = self.addresses[0], self._find_addresses(self._bound())
            at = found.index(shown) + 1 if shown in found else 0
            self.addresses = found[at:] + found[:at]
            self._invite()

    def _listen(self, strictly: bool) -> None:
        """Without one of its doors a table goes on, unless the host fixed that door's port."""
        options, last = self._options, self._evenings.way_in
        wanted = {}
        self._notes = []
        if options.ssh and not hasattr(os, "openpty"):
            self._notes.append(_NO_TERMINALS)
        elif options.ssh:
            wanted["ssh"] = options.ssh_port, last.ssh_port
        if options.web:
            wanted["web"] = options.web_port, last.web_port
        # A door with a fixed port goes first, so that the other cannot take it.
        for door, (chosen, before) in sorted(wanted.items(), key=lambda each: not each[1][0]):
            try:
                tried = _ports_to_try(chosen, before, USUAL_PORTS[door])
                self._sockets[door] = ports.listen(options.address, tried)
            except PlayerError as error:
                if strictly and chosen:
                    self.stop()
                    raise
                self._notes.append(str(error))
            else:
                if before and not chosen and self._port(door) != before:
                    self._notes.append(
                        tr("Port {port} is taken now, so guests need this new line.", port=before)
                    )
        if not self._sockets:
            raise PlayerError(" ".join(dict.fromkeys(self._notes)))
        code = self._admission.code = (
            self._admission.code or options.code or last.code or new_code()
        )
        ssh_port, web_port = self._port("ssh") or last.ssh_port, self._port("web") or last.web_port
        self._evenings.way_in = WayIn(code, ssh_port, web_port)

    async def _open_doors(self) -> None:
        try:
            self.addresses = await asyncio.to_thread(self._find_addresses, self._bound())
            for name, listeners in self._sockets.items():
                # Its library takes long enough to import that the screen would freeze.
                door = await asyncio.to_thread(self._ssh_door if name == "ssh" else self._web_door)
                self._doors.append(door)
                await door.start(listeners)
        except Exception as error:
            report(error)
            self._opening = None
            self.stop()
            text = marked(
                "The doors could not be opened. crash.log, in the data folder, tells where."
            )
            self._table.feed.announce(text, private=True)
        else:
            self._opened_at, self._guest_seen_at = self._table.scheduler.now(), None
            self._hints_at_firewall = False
            self._check.set(_CHECK_SECONDS)
            self._invite()
        self._table.publish()

    def _ssh_door(self) -> Door:
        from partygames.remote.ssh.door import SshDoor

        door = SshDoor(
            self._gate, self._admission, partial(self.faults.report, marked("at the SSH door"))
        )
        self._fingerprint = door.host_key.fingerprint
        self._notes += door.host_key.notes
        return door

    def _web_door(self) -> Door:
        from partygames.remote.web.door import WebDoor

        options = self._options
        return WebDoor(
            self._gate,
            self._admission,
            public_url=self._page() if options.public_url or options.public_host else None,
            on_fault=partial(self.faults.report, marked("at the web door")),
            allows_anybody=options.public_url.startswith("http://"),
        )

    def _bound(self) -> list[str]:
        return [each.getsockname()[0] for each in next(iter(self._sockets.values()))]

    def _find_addresses(self, bound: list[str]) -> list[str]:
        if self._options.public_host:
            return [self._options.public_host]
        if bound[0] not in ports.EVERY_INTERFACE:
            return bound[:1]
        found = addresses.own_addresses(with_ipv6="::" in bound)
        if bound == ["::"]:
            return [each for each in found if ":" in each] or ["::1"]
        return found or [addresses.LOOPBACK]

    def _port(self, door: str) -> int:
        return ports.port_of(self._sockets[door]) if door in self._sockets else 0

    def _page(self) -> str:
        place = addresses.with_port(self.addresses[0], self._port("web"))
        return self._options.public_url or f"http://{place}/"

    def _invite(self) -> None:
        code, host = self._admission.code, self.addresses[0]
        ssh_port, web_port = self._port("ssh"), self._port("web")
        invitation = Invitation(
            code,
            has_other_addresses=len(self.addresses) > 1,
            notes=tuple(dict.fromkeys([*self._notes, *self._notes_on_reach(host)])),
        )
        if ssh_port:
            command = f"ssh -p {ssh_port} {code}@{host}"
            invitation = replace(
                invitation, ssh_port=ssh_port, ssh_command=command, fingerprint=self._fingerprint
            )
        if web_port:
            from partygames.remote.web.qr import qr_rows

            page = self._page()
            url, short = f"{page}#{code}", page.removeprefix("http://").removesuffix("/")
            invitation = replace(invitation, url=url, address=short, qr=qr_rows(url))
            invitation = replace(invitation, tv_url=f"{page}tv#{code}", tv_address=f"{short}/tv")
        self.invitation = invitation

    def _notes_on_reach(self, host: str) -> list[str]:
        options = self._options
        if options.public_url:
            return []
        if not options.public_host and addresses.is_loopback(host):
            is_everywhere = options.address in ("", *ports.EVERY_INTERFACE)
            return [_NO_NETWORK if is_everywhere else _ONLY_LOOPBACK]
        notes = {
            _NO_HTTPS: options.public_host and "web" in self._sockets,
            _UNDER_WSL: addresses.is_wsl() and self._guest_seen_at is None,
            _NOBODY_YET: self._hints_at_firewall,
        }
        return [note for note, applies in notes.items() if applies]

    def _check_guests(self) -> None:
        now, before = self._table.scheduler.now(), self.invitation
        self._check.set(_CHECK_SECONDS)
        if any(door.has_guests for door in self._doors):
            self._guest_seen_at = now
            self._awake.start()
        elif self._guest_seen_at is None or now >= self._guest_seen_at + AWAKE_AFTER_GUESTS_SECONDS:
            self._awake.stop()
        has_waited = now - self._opened_at >= FIREWALL_HINT_SECONDS
        self._hints_at_firewall = has_waited and self._guest_seen_at is None
        self._invite()
        if self.invitation != before:
            self._table.publish()

    def _announce(self, text: str) -> None:
        self._table.feed.announce(text, private=True)
        self._table.publish()


def _ports_to_try(chosen: int | None, before: int, usual: int) -> list[int]:
    """`before` is the port that this table had earlier tonight."""
    if chosen:
        return [chosen]
    earlier = [before] if before else []
    following = range(usual, usual + _PORTS_TRIED) if chosen is None else ()
    return [*earlier, *following, 0]

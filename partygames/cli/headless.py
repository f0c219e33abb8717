"""`partygames host --headless`: a table with no screen, which its guests run from their seats."""

import asyncio
import json
import select
import sys
from contextlib import ExitStack, suppress
from typing import Any, TextIO

from msgspec.structs import replace

from partygames.cli import options
from partygames.cli.store_watch import StoreWatch
from partygames.cli.terminal import new_loop
from partygames.core.errors import PlayerError
from partygames.core.translation import set_language, speaking
from partygames.protocol import Invitation
from partygames.remote import sockets
from partygames.remote.faults import Faults
from partygames.remote.gate import Gate
from partygames.remote.host_options import HostOptions
from partygames.remote.hosting import Hosting
from partygames.remote.locales import system_language
from partygames.scheduler import LoopScheduler
from partygames.store.folders import home
from partygames.store.signals import on_ending_signals
from partygames.store.store import Store
from partygames.table.table import Table

_JSON_FIELDS = ("code", "ssh_port", "ssh_command", "fingerprint", "url", "tv_url")


def run_headless(chosen: HostOptions, as_json: bool, language: str | None) -> None:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_run(chosen, as_json, language))


async def _run(chosen: HostOptions, as_json: bool, asked: str | None) -> None:
    signalled = _await_signals()
    with ExitStack() as cleanup:
        store = Store(home())
        cleanup.callback(store.close)
        own_language = asked or system_language()
        with speaking(own_language):
            table = Table(store, options.dealer(), LoopScheduler(), has_console=False)
        gate = Gate(table)
        hosting = Hosting(gate, chosen)
        hosting.tell_host = _warn
        _report_loop_faults(hosting.faults)
        cleanup.callback(hosting.stop)
        cleanup.callback(table.close, keep_finished=True)
        warnings = [hosting.host(), await _open_unix_door(gate, cleanup)]
        if asked and not chosen.words:
            table.evening.offers.use_tonight(asked)
        await hosting.start()
        watch = StoreWatch(store.database, table.scheduler)
        await watch.start()
        cleanup.callback(watch.stop)
        if hosting.invitation is None:
            raise PlayerError(f"The doors could not be opened. The log is {home() / 'crash.log'}.")
        print(_describe(hosting.invitation, hosting.addresses[1:], as_json), flush=True)
        for warning in filter(None, [*hosting.invitation.notes, *warnings]):
            _warn(warning)
        _print_changes(table, hosting, as_json)
        _report_saving(table)
        set_language(own_language)  # For guests who name none. What is printed at first is English.
        await signalled.wait()
    if store.database.warning:
        _warn("The table has closed, and what was played since saving stopped is lost.")


def _report_saving(table: Table) -> None:
    """Nobody sees a NOT SAVED sign here, so say when saving stops and when it works again."""
    told: str | None = None

    def follow() -> None:
        nonlocal told
        if (warning := table.store.database.warning) != told:
            told = warning
            _warn(warning or "Saving works again, and nothing was lost.")

    follow()
    table.observers.append(follow)


def _await_signals() -> asyncio.Event:
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()

    def note_signal(_number: int, _frame: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(signalled.set)

    on_ending_signals(note_signal)
    return signalled


def _report_loop_faults(faults: Faults) -> None:
    """Only a signal ends the table: after a fault in the loop the evening goes on."""

    def handle(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, OSError):
            faults.report("at the table", error)

    asyncio.get_running_loop().set_exception_handler(handle)


def _warn(text: str) -> None:
    with suppress(OSError):
        if _has_room(sys.stderr):
            print(f"partygames: {text}", file=sys.stderr, flush=True)


def _has_room(stream: TextIO) -> bool:
    """Whoever started the table may have stopped reading, and a write would then block it."""
    return sys.platform == "win32" or bool(select.select([], [stream], [], 0)[1])


async def _open_unix_door(gate: Gate, cleanup: ExitStack) -> str:
    """Says why, if it cannot be opened."""
    if not sockets.SUPPORTED:
        return ""
    from partygames.remote.unix_door import UnixDoor

    try:
        door = UnixDoor(gate)
    except (PlayerError, OSError) as error:
        return f"Nobody can run `join` for this game: {error}"
    cleanup.callback(door.remove)
    await door.start()
    cleanup.callback(door.stop)
    return ""


def _describe(invitation: Invitation, other_addresses: list[str], as_json: bool) -> str:
    if as_json:
        return json.dumps({name: getattr(invitation, name) for name in _JSON_FIELDS})
    rows = {
        "In a terminal": invitation.ssh_command,
        "Its host key": invitation.fingerprint,
        "In a browser": invitation.url,
        "On a TV": invitation.tv_url,
        "Room code": invitation.code,
        "Other addresses": ", ".join(other_addresses),
    }
    lines = [f"  {label + ':':<17}{value}" for label, value in rows.items() if value]
    return "\n".join(["The table is open. The first to sit down is its host.", *lines])


def _print_changes(table: Table, hosting: Hosting, as_json: bool) -> None:
    printed = hosting.invitation

    def follow() -> None:
        nonlocal printed
        before, latest = printed, hosting.invitation
        if not (before and latest) or latest == before:
            return
        printed = latest
        for note in latest.notes:
            if note not in before.notes:
                _warn(note)
        if replace(latest, notes=before.notes) != before:
            with suppress(OSError):
                if _has_room(sys.stdout):
                    print(_describe(latest, hosting.addresses[1:], as_json), flush=True)

    table.observers.append(follow)

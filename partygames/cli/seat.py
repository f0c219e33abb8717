"""`partygames join`: finding a console on this machine, and running a seat at it."""

import gc
import sys
import time
from contextlib import suppress
from pathlib import Path

import typer
from msgspec import Struct

from partygames.cli import options, terminal
from partygames.cli.terminal import Look
from partygames.core.errors import PlayerError
from partygames.core.translation import ENGLISH, marked, speaking, tr
from partygames.protocol import Hello
from partygames.remote import sockets, tmux
from partygames.remote.client import RETRY_SECONDS, InheritedConnection, SocketConnection
from partygames.remote.locales import system_language
from partygames.store.crash_log import report
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.connection import Connection

_NO_GAME = (
    "No game is running on this account. Start one with `partygames`. To join somebody on another "
    "account, have them run `partygames host`, and type the `ssh` line that it shows."
)
_NO_GAME_FOR_A_GUEST = "No game is running yet. With a terminal (`ssh -t`) you could wait for it."
_WAITING = marked("The game has not started yet. Wait here, and you will be let in. Ctrl+C leaves.")
_CRASHED = marked("Sorry, your screen crashed. Run the same line again to get your seat back.")


class Joining(Struct, frozen=True):
    seat: str
    name: str
    guest: bool
    key: str  # The fingerprint of the key that sshd let in.
    path: Path | None
    descriptor: int | None  # Of a socket to the table, from the SSH door.
    client: list[str]  # What tmux says of a popup's client: its process id, if UTF-8, if nested.


def run_seat(look: Look, joining: Joining) -> None:
    try:
        _run_discreetly(look, joining)
    except PlayerError as error:
        if joining.descriptor is not None:  # The door throws standard error away.
            with suppress(OSError):  # A host that was killed took the terminal with it.
                print(f"partygames: {error}")
            raise typer.Exit(1) from None
        if not joining.client:
            raise
        with suppress(EOFError, OSError):  # A popup vanishes with its command.
            input(f"{error}\n" + tr("Press Enter to close.") + " ")


def _run_discreetly(look: Look, joining: Joining) -> None:
    """The usual report of a crash names the host's files."""
    try:
        _run(look, joining)
    except (PlayerError, typer.Exit):
        raise
    except Exception as error:
        if not joining.guest:
            raise
        report(error)
        raise PlayerError(tr(_CRASHED)) from None


def _run(look: Look, joining: Joining) -> None:
    dealer = options.dealer()
    seats = [each for game in dealer.games.values() for each in game.all_seats]
    if joining.seat and joining.seat not in seats:
        choices = ", ".join(seats)
        raise PlayerError(f"There is no seat {joining.seat} to take. Choose from: {choices}.")
    connection = _connection(joining, look)
    terminal.need_terminal()
    gc.disable()
    from partygames.ui.app import PartyApp
    from partygames.ui.environment import Environment

    store = None if joining.guest else Store(home())
    try:
        where = Environment.of_seat(store, dealer, look.ascii_only, look.shared, joining.client)
        where.find_language(look.language)
        terminal.run(PartyApp(connection, where))
    finally:
        if store:
            store.close()


def _connection(joining: Joining, look: Look) -> Connection:
    client, _, nested = [*joining.client, "", "", ""][:3]
    is_overlooked = nested == "1" if client else bool(tmux.multiplexer())
    hello = Hello(joining.name, joining.seat, client=client, shared=look.shared or is_overlooked)
    if joining.descriptor is not None:
        return InheritedConnection(joining.descriptor, hello)
    if joining.path and not sockets.is_listening(joining.path):
        raise PlayerError("The console that was running here has gone. Try `partygames resume`.")
    path = joining.path or _choose(_await_consoles(look) if joining.guest else _consoles())
    return SocketConnection(path, hello, sockets.Caller(joining.guest, joining.key))


def _consoles() -> list[sockets.Console]:
    if consoles := sockets.running_consoles():
        return consoles
    raise PlayerError(_NO_GAME)


def _await_consoles(look: Look) -> list[sockets.Console]:
    """A guest cannot start a game, and so waits for one."""
    if consoles := _consoles_for_a_guest():
        return consoles
    if not terminal.has_terminal():
        raise PlayerError(_NO_GAME_FOR_A_GUEST)
    import termios

    from partygames.ui.environment import terminal_has_utf8

    is_plain = look.ascii_only or not terminal_has_utf8()
    with speaking(ENGLISH if is_plain else look.language or system_language()):
        print(tr(_WAITING), flush=True)
    while not (consoles := _consoles_for_a_guest()):
        time.sleep(RETRY_SECONDS)
    termios.tcflush(sys.stdin, termios.TCIFLUSH)  # Keys pressed while waiting are not a name.
    return consoles


def _consoles_for_a_guest() -> list[sockets.Console]:
    try:
        return sockets.running_consoles()
    except PlayerError:  # It would name a folder.
        raise PlayerError("Seats cannot be opened here. Ask the host to try `join`.") from None


def _choose(consoles: list[sockets.Console]) -> Path:
    if len(consoles) == 1:
        return consoles[0].path
    terminal.need_terminal()
    for number, console in enumerate(consoles, 1):
        print(f"{number}. {console.summary}".encode("ascii", "replace").decode())
    while True:
        try:
            answer = input(f"Which game? Type 1 to {len(consoles)}, then Enter: ").strip()
        except (EOFError, UnicodeError):
            raise PlayerError("No game was chosen.") from None
        if answer in map(str, range(1, len(consoles) + 1)):
            return consoles[int(answer) - 1].path

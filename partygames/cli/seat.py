"""`partygames join`: finding a console on this machine, and running a seat at it."""

import gc
from contextlib import suppress
from pathlib import Path

from partygames.cli import options, terminal
from partygames.cli.terminal import Look
from partygames.core.errors import PlayerError
from partygames.core.text import one_line
from partygames.remote import sockets
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.protocol import Hello


def run_seat(look: Look, seat: str, name: str, guest: bool, path: Path | None, popup: str) -> None:
    """`popup` holds what tmux says of its client: its process id, and if it is UTF-8 and nested."""
    try:
        _run_seat(look, seat, one_line(name, 100), guest, path, popup.split())
    except PlayerError as error:
        if not popup:
            raise
        with suppress(EOFError, OSError):  # A popup vanishes with its command.
            input(f"{error}\nPress Enter to close. ")


def _run_seat(
    look: Look, seat: str, name: str, guest: bool, path: Path | None, client: list[str]
) -> None:
    dealer = options.dealer()
    seats = [each for game in dealer.games.values() for each in game.all_seats]
    if seat and seat not in seats:
        raise PlayerError(f"There is no seat {seat} to take. Choose from: {', '.join(seats)}.")
    if path and not sockets.is_listening(path):
        raise PlayerError("The console that was running here has gone. Try `partygames resume`.")
    consoles = [] if path else sockets.running_consoles()
    if not path and not consoles:
        raise PlayerError("No game is running on this machine. Start one with `partygames`.")
    terminal.need_terminal()
    path = path or _choose(consoles)
    gc.disable()
    from partygames.remote.client import SocketConnection
    from partygames.ui.app import PartyApp
    from partygames.ui.surroundings import Surroundings

    store = None if guest else Store(home())
    where = Surroundings.of_seat(store, dealer, look.ascii_only, look.shared, client)
    hello = Hello(name, seat, client=where.client)
    try:
        terminal.run(PartyApp(SocketConnection(path, hello, sockets.Caller(guest)), where))
    finally:
        if store:
            store.close()


def _choose(consoles: list[sockets.Console]) -> Path:
    if len(consoles) == 1:
        return consoles[0].path
    for number, console in enumerate(consoles, 1):
        print(f"{number}. {console.summary}".encode("ascii", "replace").decode())
    while True:
        try:
            answer = input(f"Which game? Type 1 to {len(consoles)}, then Enter: ").strip()
        except (EOFError, UnicodeError):
            raise PlayerError("No game was chosen.") from None
        if answer in map(str, range(1, len(consoles) + 1)):
            return consoles[int(answer) - 1].path

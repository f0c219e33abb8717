"""Putting a console or a seat together, running it, and clearing up after it."""

import gc
import os
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from partygames.cli import options
from partygames.core.errors import PlayerError
from partygames.core.text import one_line
from partygames.remote import sockets, tmux
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table import plans
from partygames.table.archive import latest_game
from partygames.table.messages import Hello
from partygames.table.plan import Plan
from partygames.table.requests import LocalConnection
from partygames.table.room import Room
from partygames.table.timing import RealTiming

if TYPE_CHECKING:
    from partygames.ui.app import PartyApp


@dataclass(frozen=True)
class Look:
    ascii_only: bool
    shared: bool

    @staticmethod
    def of(context: typer.Context, ascii_only: bool, shared: bool) -> "Look":
        """The two flags count before the command's name as well as after it."""
        before = context.find_root().params
        return Look(ascii_only or before["ascii_only"], shared or before["shared"])


def run_console(
    look: Look,
    plan: Plan | None = None,
    seed: str | None = None,
    resume: bool = False,
    sketch: bool = False,
) -> None:
    dealer = options.dealer()
    if plan and not _has_terminal():
        dealer.deal(plan, dealer.deck(plan), seed)  # A bad option is the more useful thing to hear.
    _need_terminal()
    with ExitStack() as cleanup:
        store = Store(home())
        cleanup.callback(store.close)
        room = Room(store, dealer, RealTiming(), shared=look.shared or tmux.is_inside())
        if plan:
            room.start(plans.with_last_names(store, dealer, plan), seed)
        elif resume:
            room.resume(latest_game(store))
        gc.disable()  # Nothing made while starting is garbage, so looking for it only costs time.
        from partygames.ui.app import PartyApp
        from partygames.ui.surroundings import Surroundings, terminal_has_utf8

        where = Surroundings(
            store=store,
            dealer=dealer,
            ascii_only=look.ascii_only or not terminal_has_utf8(),
            shared=room.shared,
            in_tmux=tmux.is_inside(),
            sketch_only=sketch,
        )
        app = PartyApp(LocalConnection(room), where)
        if sockets.SUPPORTED and not sketch:
            from partygames.remote.server import SeatServer

            try:
                server = SeatServer(room)
            except (PlayerError, OSError) as error:
                room.announce(f"Nobody can join this game: {error}")
            else:
                cleanup.callback(server.remove)
                app.services.append(server)
                if where.in_tmux and not look.shared:  # A projector shows a popup too.
                    from partygames.remote.popups import Popups

                    popups = Popups(server.path)
                    cleanup.callback(popups.remove)
                    where.popups = popups.install(look.ascii_only)
        cleanup.callback(lambda: room.close(keep_finished=app.return_code != 0))
        _run(app)


def run_seat(look: Look, seat: str, name: str, guest: bool, path: Path | None, popup: str) -> None:
    """`popup` holds what tmux says of its client: its process id, and if it is UTF-8 and nested."""
    try:
        _run_seat(look, seat, one_line(name, 100), guest, path, popup.split())
    except PlayerError as error:
        if not popup:
            raise
        with suppress(EOFError, OSError):  # A popup vanishes with its command.
            input(f"{error}\nPress Enter to close. ")


def run_share(look: Look) -> None:
    from partygames.remote.share import check_tmux, open_session

    check_tmux()
    _need_terminal()
    flags = ["--ascii"] * look.ascii_only + ["--shared-screen"] * look.shared
    open_session(flags)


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
    _need_terminal()
    path = path or _choose(consoles)
    gc.disable()
    from partygames.remote.client import SocketConnection
    from partygames.ui.app import PartyApp
    from partygames.ui.surroundings import Surroundings, terminal_has_utf8

    pid, utf8, nested = [*client, "", "", ""][:3]
    where = Surroundings(
        store=None if guest else Store(home()),
        dealer=dealer,
        ascii_only=look.ascii_only or (utf8 != "1" if client else not terminal_has_utf8()),
        is_seat=True,
        shared=look.shared,
        in_popup=bool(client),
        client=pid,
        overlooked=nested == "1" if client else tmux.is_inside() or "STY" in os.environ,
    )
    try:
        _run(PartyApp(SocketConnection(path, Hello(name, seat, pid), dealer.games), where))
    finally:
        if where.store:
            where.store.close()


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


def _run(app: "PartyApp") -> None:
    app.run()
    if app.crash:
        raise app.crash
    if app.farewell:
        raise PlayerError(app.farewell)
    if app.return_code:
        raise typer.Exit(app.return_code)


def _has_terminal() -> bool:
    return os.isatty(0) and os.isatty(1) and sys.stdin is not None


def _need_terminal() -> None:
    if not _has_terminal():
        raise PlayerError("This needs a terminal. Over SSH use `ssh -t`; scripts can use `pipe`.")
    if all(os.get_terminal_size(1)):
        # Textual would believe these, though tmux hands on whatever its first client exported.
        for name in ("LINES", "COLUMNS"):
            os.environ.pop(name, None)

"""Putting a table, its doors and the console's screen together, and clearing up after them."""

import gc
from contextlib import ExitStack
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from partygames.cli import options, terminal
from partygames.cli.store_watch import StoreWatch
from partygames.cli.terminal import Look
from partygames.core.errors import PlayerError
from partygames.core.translation import marked, speaking
from partygames.match.plan import Plan
from partygames.remote import sockets, tmux
from partygames.remote.gate import Gate
from partygames.remote.host_options import HostOptions
from partygames.remote.hosting import Hosting
from partygames.scheduler import LoopScheduler
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.connection import LocalConnection
from partygames.table.requests.games import SHARED_SETTING
from partygames.table.storage.saves import latest_game
from partygames.table.table import Table
from partygames.ui.environment import Environment
from partygames.ui.text import shown_language

if TYPE_CHECKING:
    from partygames.ui.app import PartyApp


def run_console(
    look: Look,
    plan: Plan | None = None,
    seed: str | None = None,
    resume: bool = False,
    opens_on: Literal["home", "sketch", "invitation"] = "home",
    host: HostOptions | None = None,
) -> None:
    """With `host`, the doors to the network are open from the start."""
    dealer = options.dealer()
    if plan and not terminal.has_terminal():
        dealer.deal(plan, dealer.deck(plan), seed)  # A bad option is the more useful thing to hear.
    terminal.need_terminal()
    with ExitStack() as cleanup:
        store = Store(home())
        cleanup.callback(store.close)
        always_shared = look.shared or tmux.is_inside()
        where = Environment.of_console(store, dealer, look.ascii_only, opens_on)
        where.shared = always_shared
        where.find_language(look.language)
        # Until the app starts, English is spoken, except around what is worded for the screen.
        language = shown_language(where.language, where.ascii_only)
        with speaking(language):
            table = Table(store, dealer, LoopScheduler(), True, always_shared, tmux.is_attached)
        table.starts_shared |= bool(tmux.multiplexer())
        if look.shared:  # A TV is still a TV after a restart.
            store.set_setting(SHARED_SETTING, True)
        gate = Gate(table)
        hosting = Hosting(gate, host or HostOptions())
        if plan:
            is_free = not (look.language or plan.lists) and seed is None
            table.evening.current.deal(
                _in_the_tables_language(plan, table) if is_free else plan, seed
            )
        elif resume:
            table.resume(latest_game(store))
            hosting.offer_to_reopen()
        elif host:
            with speaking(language):
                if warning := hosting.host():
                    table.feed.announce(warning, private=True)
        if look.language and not (plan and plan.lists) and not (host and host.words):
            table.evening.offers.use_tonight(look.language)
        gc.disable()  # Nothing made while starting is garbage, so looking for it only costs time.
        from partygames.ui.app import PartyApp

        app = PartyApp(LocalConnection(table), where)
        app.services += [hosting, StoreWatch(store.database, table.scheduler)]
        if sockets.SUPPORTED and opens_on != "sketch":
            _open_unix_door(gate, app, look, cleanup)
        cleanup.callback(lambda: table.close(keep_finished=app.return_code != 0))
        terminal.run(app)


def _in_the_tables_language(plan: Plan, table: Table) -> Plan:
    """Unless the computer plays a game whose words it knows only in English."""
    if plan.options.get("computer") and not table.dealer.game(plan.game).computer_lists:
        return plan
    return replace(plan, language=table.evening.offers.choices.language)


def _open_unix_door(gate: Gate, app: "PartyApp", look: Look, cleanup: ExitStack) -> None:
    from partygames.remote.unix_door import UnixDoor

    try:
        door = UnixDoor(gate)
    except (PlayerError, OSError) as error:
        text = marked("Nobody can run `join` for this game: {error}")
        gate.table.feed.announce(text, private=True, error=str(error))
        return
    cleanup.callback(door.remove)
    app.services.append(door)
    if tmux.is_inside() and not look.shared:  # A projector shows a popup too.
        from partygames.remote.popups import Popups

        popups = Popups(door.path)
        cleanup.callback(popups.remove)
        app.where.popups = popups.install(look.ascii_only, look.language)

"""What a hosted table must remember, so that a restart on the same evening brings it back.

Each table has a numbered setting, and holds the lock of that name for as long as it runs.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.remote.host_options import HostOptions
from partygames.store.scores import EVENING_GAP_SECONDS
from partygames.table.people.reunion import reunite
from partygames.table.people.roster import Person
from partygames.table.table import Table

_PREFIX = "hosted-"
_ACTIVITY_SECONDS = 60  # How often activity that changes nothing else is written down.


class WayIn(Struct, frozen=True):
    """What guests were told."""

    code: str = ""
    ssh_port: int = 0
    web_port: int = 0


class Evening(Struct, frozen=True):
    way_in: WayIn = WayIn()
    fixed_ports: tuple[int, int] = (0, 0)  # Those that the command line asked for.
    game_id: str = ""
    scores: str = ""  # The evening that the scores are filed under.
    people: tuple[Person, ...] = ()
    team_names: tuple[str, ...] = ()
    last_held: dict[str, str] = {}
    locked: bool = False
    active_at: float = 0.0


class Evenings:
    def __init__(
        self, table: Table, options: HostOptions, wall_clock: Callable[[], float] = time.time
    ) -> None:
        self._table = table
        self._store = table.store
        self._options = options
        self._fixed_ports = (options.ssh_port or 0, options.web_port or 0)
        self._now = wall_clock
        self._name = ""
        self._written, self._written_at = b"", 0.0

    def claim(self) -> Evening:
        """Tonight's evening of this table, if it has one that no other table has taken."""
        tonight, locks = self._tonight(), self._store.locks
        ours = [name for name, each in tonight.items() if not self._is_another_tables(each)]
        for name in sorted(ours, key=lambda name: self._likeness(tonight[name]), reverse=True):
            if locks.take(name):
                self._name = name
                return Evening() if self._options.new_evening else tonight[name]
        names = (f"{_PREFIX}{number}" for number in count(1))
        self._name = next(name for name in names if name not in tonight and locks.take(name))
        return Evening()

    def was_hosted(self, game_id: str) -> bool:
        return any(each.game_id == game_id for each in self._tonight().values())

    def bring_back_people(self, evening: Evening) -> None:
        table, roster = self._table, self._table.roster
        people = [each for each in evening.people if each.has_screen or table.has_console]
        if people:
            reunite(roster, people, table.scheduler.now())
            for person in roster:
                person.left_out = False
            roster.name_teams(evening.team_names)
            roster.last_held, roster.locked = dict(evening.last_held), evening.locked
        if evening.scores:
            self._store.scores.go_on_with(evening.scores)

    def bring_back_game(self, evening: Evening) -> str:
        """Says why, if there is one that cannot be had."""
        if evening.game_id and self._store.games.parts(evening.game_id):
            try:
                self._table.current.resume(evening.game_id)
            except PlayerError as error:
                return f"Tonight's game was not brought back. {error}"
        return ""

    def remember(self, way_in: WayIn) -> None:
        table, roster, now = self._table, self._table.roster, self._now()
        evening = Evening(
            way_in,
            self._fixed_ports,
            table.game.origins.id if table.game else "",
            self._store.scores.evening,
            tuple(person.as_stored() for person in roster),
            tuple(roster.team_names),
            roster.last_held,
            roster.locked,
        )
        encoded = msgspec.json.encode(evening)
        if encoded != self._written or abs(now - self._written_at) >= _ACTIVITY_SECONDS:
            self._written, self._written_at = encoded, now
            self._store.set_setting(self._name, replace(evening, active_at=now))

    def _tonight(self) -> dict[str, Evening]:
        found = {}
        for name, value in self._store.stored_settings(_PREFIX):
            with suppress(msgspec.DecodeError, RecursionError):
                evening = msgspec.json.decode(value, type=Evening)
                is_recent = abs(self._now() - evening.active_at) < EVENING_GAP_SECONDS
                if is_recent and name.removeprefix(_PREFIX).isdigit():
                    found[name] = evening
        return found

    def _is_another_tables(self, evening: Evening) -> bool:
        """Two commands that each fix their own ports are two tables."""
        both_are_fixed = any(self._fixed_ports) and any(evening.fixed_ports)
        return both_are_fixed and not self._shares_a_port(evening)

    def _shares_a_port(self, evening: Evening) -> bool:
        used = (evening.way_in.ssh_port, evening.way_in.web_port)
        pairs = zip(self._fixed_ports, used, strict=True)
        return any(ours == theirs for ours, theirs in pairs if ours)

    def _likeness(self, evening: Evening) -> tuple[object, ...]:
        game = self._table.game
        return (
            game is not None and game.origins.id == evening.game_id,
            self._shares_a_port(evening),
            evening.way_in.code == self._options.code,
            evening.fixed_ports == self._fixed_ports,
            evening.active_at,
        )

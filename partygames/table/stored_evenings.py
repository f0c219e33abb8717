"""Storing the evening with each change, so that a restart brings all of it back.

Each table has a numbered setting, and holds the lock of that name for as long as it runs.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from partygames.core.recap import Highlight
from partygames.store.scores import EVENING_GAP_SECONDS
from partygames.table.doors import WayIn
from partygames.table.evening import Evening
from partygames.table.feed import Entry
from partygames.table.seating import saved_people
from partygames.table.setup.offers import Choices
from partygames.table.storage import older

_PREFIX = "table-"
_ACTIVITY_SECONDS = 60  # How often activity that changes nothing else is written down.


class StoredEvening(Struct, frozen=True):
    way_in: WayIn = WayIn()
    fixed_ports: tuple[int, int] = (0, 0)  # Those that the command line asked for.
    game_id: str = ""
    scores: str = ""  # The evening that the scores are filed under.
    people: list[Any] = []
    team_names: list[str] = []
    last_held: dict[str, str] = {}
    locked: bool = False
    active_at: float = 0.0
    unnamed: int = 0
    gone: list[list[str]] = []
    chat: list[Entry] = []
    choices: Choices | None = None
    illustrated: list[str] = []
    highlights: list[Highlight] = []
    big_screens: dict[str, str] = {}

    @property
    def was_hosted(self) -> bool:
        return bool(self.way_in.code)


class Evenings:
    def __init__(self, evening: Evening) -> None:
        self.wall_clock: Callable[[], float] = time.time
        self.way_in = WayIn()  # Empty until the table has been hosted.
        self.fixed_ports = (0, 0)
        self._evening = evening
        self._store = evening.store
        self._name = ""
        self._written, self._written_at, self._losses = b"", 0.0, 0

    def tonight(self) -> dict[str, StoredEvening]:
        """The other tables', by name."""
        found = {}
        for name, value in self._store.stored_settings(_PREFIX):
            with suppress(msgspec.MsgspecError, RecursionError, AttributeError, LookupError):
                stored = msgspec.json.decode(value, type=StoredEvening)
                is_recent = abs(self.wall_clock() - stored.active_at) < EVENING_GAP_SECONDS
                if is_recent and name.removeprefix(_PREFIX).isdigit() and name != self._name:
                    found[name] = replace(stored, people=older.read_people(stored.people))
        return found

    def take_over(self, name: str) -> bool:
        """Stores this table's evening under that name from now on, unless that table is running."""
        if not self._store.locks.take(name):
            return False
        if self._name:
            self._store.set_setting(self._name, StoredEvening())
            self._store.database.release_once_saved(self._name)
        self._name, self._written = name, b""
        return True

    def go_on_with(self, game_id: str) -> None:
        """A game that is resumed at a new table brings back the evening that it was part of."""
        for name, stored in () if self._name else self.tonight().items():
            if stored.game_id == game_id and self.take_over(name):
                self.way_in, self.fixed_ports = stored.way_in, stored.fixed_ports
                self.bring_back(stored)
                return

    def bring_back(self, stored: StoredEvening) -> None:
        """All but its game."""
        evening, roster = self._evening, self._evening.roster
        roster.gone.extend(stored.gone)
        evening.seating.big_screens.update(stored.big_screens)
        if people := [each for each in stored.people if each.has_screen or roster.has_console]:
            saved_people.bring_back(roster, people, evening.seating.now(), are_expected=True)
            for person in roster:
                person.left_out = False
            roster.unnamed = stored.unnamed if roster.has_console else 0
            roster.name_teams(stored.team_names)
        roster.last_held, roster.locked = dict(stored.last_held), roster.locked or stored.locked
        evening.feed.bring_back(stored.chat)
        evening.offers.choices = stored.choices or evening.offers.choices
        evening.current.illustrated = list(stored.illustrated)
        evening.current.highlights = list(stored.highlights)
        if stored.scores:
            self._store.scores.go_on_with(stored.scores)

    def write(self) -> None:
        evening, roster, now = self._evening, self._evening.roster, self.wall_clock()
        if not (self._name or evening.game or any(person.has_screen for person in roster)):
            return
        if not self._name:
            self.take_a_free_name()
        stored = StoredEvening(
            self.way_in,
            self.fixed_ports,
            evening.game.id if evening.game else "",
            self._store.scores.evening,
            [saved_people.as_stored(person) for person in roster],
            roster.team_names,
            roster.last_held,
            roster.locked,
            unnamed=roster.unnamed,
            gone=list(roster.gone),
            chat=[entry for entry in evening.feed.entries if not entry.private],
            choices=evening.offers.choices,
            illustrated=evening.current.illustrated,
            highlights=evening.current.highlights,
            big_screens=evening.seating.big_screens,
        )
        encoded, losses = msgspec.json.encode(stored), self._store.database.losses
        is_stale = abs(now - self._written_at) >= _ACTIVITY_SECONDS or losses != self._losses
        if is_stale or encoded != self._written:
            self._written, self._written_at, self._losses = encoded, now, losses
            self._store.set_setting(self._name, replace(stored, active_at=now))

    def take_a_free_name(self) -> None:
        wanted = {name for name, each in self.tonight().items() if each.was_hosted or each.game_id}
        names = (f"{_PREFIX}{number}" for number in count(1))
        self._name = self._name or next(
            name for name in names if name not in wanted and self._store.locks.take(name)
        )

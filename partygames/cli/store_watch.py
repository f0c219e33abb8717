"""Letting go of a damaged store while idle, since Windows cannot rename a file that is open."""

from partygames.scheduler import Alarm, Scheduler
from partygames.store.database import Database

_SECONDS = 2.0


class StoreWatch:
    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database = database
        self._alarm = Alarm(scheduler, self._check)

    async def start(self) -> None:
        self._alarm.set(_SECONDS)

    def stop(self) -> None:
        self._alarm.cancel()

    def _check(self) -> None:
        self._database.close_if_asked()
        self._alarm.set(_SECONDS)

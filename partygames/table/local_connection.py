"""The console's connection to the table, which is in its own process."""

from partygames.table import protocol as p
from partygames.table.link import Link, Listener
from partygames.table.table import Table


class LocalConnection:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._link: Link | None = None

    async def open(self, listener: Listener) -> None:
        self._link = self._table.connect(listener)

    def send(self, request: p.Request) -> None:
        if self._link:
            self._table.handle(self._link, request)

    def close(self) -> None:
        if self._link:
            self._table.disconnect(self._link)

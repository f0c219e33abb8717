"""A screen's end of its connection to the table."""

from typing import Protocol

from partygames.core.translation import language, speaking
from partygames.protocol import Event, Request
from partygames.table.seating.link import Link, Listener
from partygames.table.table import Table


class Connection(Protocol):
    """A screen cannot tell whether the table is in this process."""

    async def open(self, listener: Listener) -> None: ...

    def send(self, request: Request) -> int | None:
        """Returns the number that a refusal would carry, unless it has been answered already."""

    def close(self) -> None: ...


class LocalConnection:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._link: Link | None = None

    async def open(self, listener: Listener) -> None:
        def deliver(event: Event) -> None:
            # The table may be speaking to somebody else just now.
            with speaking(self._link.language if self._link else language()):
                listener(event)

        self._link = self._table.connect(deliver)

    def send(self, request: Request) -> None:
        if self._link:
            self._table.handle(self._link, request)

    def close(self) -> None:
        if self._link:
            self._table.disconnect(self._link)

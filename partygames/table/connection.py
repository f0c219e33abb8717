"""The one way in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from partygames.table.members import Member
from partygames.table.messages import Event, Request

Listener = Callable[[Event], None]


class Connection(Protocol):
    """A screen's end. It cannot tell whether the table is in this process."""

    async def open(self, listener: Listener) -> None: ...

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class Link:
    """The table's end. Whose it is, the table alone decides."""

    deliver: Listener
    is_console: bool = False
    member: Member | None = None
    revealed: str | None = None  # The secret seat that this screen is behind the curtain of.
    pads_sent: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.member.name if self.member else ""

    @property
    def borrows(self) -> bool:
        return self.is_console or (self.member is not None and self.member.visitor)

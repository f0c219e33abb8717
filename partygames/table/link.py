"""The two ends of one screen's connection to the table."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct, field

from partygames.table.people.identity import Origin
from partygames.table.people.proposals import Proposal
from partygames.table.people.roster import Person
from partygames.table.protocol import Event, Request

Listener = Callable[[Event], None]


class Connection(Protocol):
    """A screen's end. It cannot tell whether the table is in this process."""

    async def open(self, listener: Listener) -> None: ...

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


class Link(Struct, eq=False):
    """The table's end. Whose it is, the table alone decides."""

    deliver: Listener
    origin: Origin
    person: Person | None = None  # Of a seat.
    visiting: str | None = None  # The secret seat that a tmux popup has borrowed from the console.
    client: str = ""  # That popup's tmux client.
    revealed: str | None = None  # The secret seat whose curtain this screen has lifted.
    setting_up: str = ""
    pads_sent: set[str] = field(default_factory=set)

    @property
    def is_console(self) -> bool:
        return self.origin.console

    @property
    def passed_around(self) -> bool:
        """It goes behind the curtain only for a visit, as a shared laptop does."""
        return self.is_console or self.visiting is not None

    @property
    def is_stranger(self) -> bool:
        return self.person is None and not self.passed_around

    def may_answer(self, proposal: Proposal) -> bool:
        return self.is_console or proposal.may_answer(self.person)

"""What the table needs from whatever lets guests in."""

from typing import Protocol

from msgspec import Struct

from partygames.protocol import Invitation


class WayIn(Struct, frozen=True):
    """What guests were told."""

    code: str = ""
    ssh_port: int = 0
    web_port: int = 0


class Doors(Protocol):
    """Each calls `Table.publish` once its work is done, which may be later."""

    @property
    def invitation(self) -> Invitation | None:
        """None while nothing listens."""

    def open(self) -> None: ...

    def shut(self) -> None: ...

    def new_code(self) -> None: ...

    def next_address(self) -> None: ...

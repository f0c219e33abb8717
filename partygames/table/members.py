"""The people who have screens of their own. They stay from one game to the next."""

from collections.abc import Collection, Iterator
from itertools import count

from msgspec import Struct, field

from partygames.core.errors import PlayerError
from partygames.core.text import fold

MOST_MEMBERS = 64
TABLE_FULL = f"The table is full: it has {MOST_MEMBERS} seats."


class Member(Struct):
    name: str
    bench: int | None = None
    pins: list[str] = field(default_factory=list)  # Seats kept out of the rotation, one a game.
    client: str = ""  # The tmux client that last opened this seat.
    nameless: bool = False
    visitor: bool = False  # Holds a secret seat only while its popup is open.
    online: bool = False
    points_at: int | None = None


class Members:
    def __init__(self) -> None:
        self._by_name: dict[str, Member] = {}

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._by_name.values()))

    @property
    def regulars(self) -> list[Member]:
        return [member for member in self if not member.visitor]

    def get(self, name: str) -> Member | None:
        return self._by_name.get(fold(name))

    def add(self, member: Member) -> Member:
        """At a full table, somebody who is away and has no role of their own makes room."""
        if len(self._by_name) >= MOST_MEMBERS and not self.get(member.name):
            away = next((m for m in self if not m.online and (m.visitor or not m.pins)), None)
            if away is None:
                raise PlayerError(TABLE_FULL)
            self.remove(away)
        return self._by_name.setdefault(fold(member.name), member)

    def remove(self, member: Member) -> None:
        self._by_name.pop(fold(member.name), None)

    def free_name(self, stem: str, avoid: Collection[str] = ()) -> str:
        names = (f"{stem} {number}" for number in count(1))
        return next(name for name in names if not self.get(name) and fold(name) not in avoid)

    def of_client(self, client: str) -> Member | None:
        return next((member for member in self if client and member.client == client), None)

"""Lending one of the console's secrets to a tmux popup, which only one person sees."""

from collections.abc import Callable, Collection

from partygames.table.seating.person import client_mark
from partygames.table.seating.roles import Roles

SUMMONS_SECONDS = 60


class Popups:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._summoned = ""
        self._summoned_until = 0.0
        self._first_to_come: str | None = None
        self._borrowed: dict[str, str] = {}  # The seat that each tmux client last visited.

    def summon(self, seat: str) -> None:
        self._summoned, self._first_to_come = seat, None
        self._summoned_until = self._now() + SUMMONS_SECONDS

    def forget(self) -> None:
        self._summoned_until = 0.0
        self._borrowed.clear()

    def seat_for(self, client: str, roles: Roles, at_console: Collection[str]) -> str | None:
        """The secret that the console asked for, or one that this client has already seen."""
        seat = self._borrowed.get(client, "")
        if self._now() < self._summoned_until and self._first_to_come in (None, client):
            seat, self._first_to_come = self._summoned, client
        elif not roles.knowledge.has(client_mark(client), roles.scene().secret_of(seat)):
            return None
        if seat not in at_console:
            return None
        self._borrowed[client] = seat
        return seat

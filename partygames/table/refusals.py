"""Saying no to a request, in a way that lets its screen offer a way on."""

from partygames.core.errors import PlayerError
from partygames.core.translation import tr
from partygames.protocol import Command


class RefusedError(PlayerError):
    def __init__(self, reason: str, kind: str = "rule", insist: Command | None = None) -> None:
        super().__init__(reason)
        self.kind = kind
        self.insist = insist


def too_late() -> RefusedError:
    return RefusedError(tr("The game had just moved on, so that did nothing."), "late")

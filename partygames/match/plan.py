"""What to play, and with whom."""

from typing import Any

from msgspec import Struct

from partygames.core.party import Party


class Plan(Struct, frozen=True):
    game: str
    options: dict[str, Any] = {}
    lists: tuple[str, ...] = ()  # Names or paths; empty for the game's own list.
    party: Party = Party()
    language: str = "en"

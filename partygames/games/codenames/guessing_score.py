"""The score for guessing a computer's clues alone.

The co-op score counts turns, and so mostly tells how many words the computer dared to clue. This
one counts how much of what it did clue was understood.
"""

from collections.abc import Sequence
from typing import NamedTuple

from partygames.games.codenames.state import Event, Options


class Tally(NamedTuple):
    meant: int  # A word counts again each time that it is clued again.
    found: int
    misses: int
    met_assassin: bool

    @property
    def score(self) -> int:
        """Out of 100."""
        return (
            0 if self.met_assassin else round(100 * max(0, self.found - self.misses) / self.meant)
        )


def tally(options: Options, log: Sequence[Event]) -> Tally | None:
    """None unless people guessed the clues of a computer in co-op."""
    if options.mode != "coop" or set(options.computer) != {"red-spymaster"}:
        return None
    meant: list[str] = []
    found = misses = 0
    for event in log:
        if event.kind == "rekey":
            meant = []
        meant += event.meant
        if event.kind == "guess":
            found += event.word in meant
            misses += event.identity != event.team
    met_assassin = any(event.identity == "assassin" for event in log)
    return Tally(len(meant), found, misses, met_assassin) if meant else None

"""What one person may not do alone, waiting for a second to agree."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal

from msgspec import Struct

from partygames.table.people.roster import Person

PATIENCE_SECONDS = 120

Kind = Literal["undo", "start", "skip", "claim"]


class Proposal(Struct, frozen=True, eq=False):
    id: int  # On the roster's count: only those who were seated before it may agree.
    kind: Kind
    asker: object  # A connection, which has one proposal at a time.
    person: Person | None
    text: str
    carry_out: Callable[[], object]
    made_at: float
    voters: Collection[Person] | None = None  # If it takes one of these, and not any player.

    def may_answer(self, person: Person | None) -> bool:
        """For a seat; the console always may."""
        if person is None or person is self.person or person.seated_at > self.id:
            return False
        has_a_vote = person.plays or (person.is_host and self.kind == "claim")
        return has_a_vote and (self.voters is None or person in self.voters)


class Proposals:
    def __init__(self) -> None:
        self._waiting: list[Proposal] = []

    def __iter__(self) -> Iterator[Proposal]:
        return iter(list(self._waiting))

    def add(self, proposal: Proposal) -> None:
        self.drop(lambda each: each.asker is proposal.asker)
        self._waiting.append(proposal)

    def drop(self, is_moot: Callable[[Proposal], bool]) -> list[Proposal]:
        moot = [each for each in self._waiting if is_moot(each)]
        self._waiting = [each for each in self._waiting if each not in moot]
        return moot

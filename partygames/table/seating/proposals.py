"""What one person may not do alone, waiting for a second to agree."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from partygames.core.errors import PlayerError
from partygames.core.party import name_to_show
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import speaking, tr
from partygames.protocol import Refused
from partygames.table.seating.link import Link
from partygames.table.seating.person import Person

PATIENCE_SECONDS = 120

Kind = Literal["undo", "start", "skip", "claim"]


class Proposal(Struct, eq=False):
    id: int  # On the roster's count: only those who were seated before it may agree.
    kind: Kind
    asker: Link  # It has one proposal at a time.
    question: Sentence
    waiting: Sentence  # What the asker is told meanwhile.
    carry_out: Callable[[str], object]  # Takes the name of whoever agreed.
    may_agree: Callable[[Link], bool]
    ends_at: float
    passes: bool = False  # It is carried out then, unless somebody has said no.
    claimed: Person | None = None

    def may_answer(self, link: Link) -> bool:
        was_here = link.is_console or (link.person is not None and link.person.seated_at < self.id)
        return link is not self.asker and was_here and self.may_agree(link)


class Proposals:
    def __init__(self) -> None:
        self._waiting: list[Proposal] = []

    def __iter__(self) -> Iterator[Proposal]:
        return iter(list(self._waiting))

    def add(self, proposal: Proposal) -> None:
        self.drop(lambda each: each.asker is proposal.asker)
        self._waiting.append(proposal)

    def drop(self, is_moot: Callable[[Proposal], bool], reason: Sentence | None = None) -> None:
        for proposal in filter(is_moot, self):
            self._waiting.remove(proposal)
            if reason:
                proposal.asker.deliver(Refused(proposal.asker.worded(reason), "declined"))

    def answer(self, link: Link, name: str, id_: int, yes: bool) -> None:
        proposal = next((each for each in self if each.id == id_), None)
        if proposal is None:
            raise PlayerError(tr("That question is no longer open."))
        is_withdrawn = proposal.asker is link and not yes
        if not is_withdrawn and not proposal.may_answer(link):
            raise PlayerError(tr("That is for somebody else to answer."))
        said_no = sentence("{name} said no.", name=name_to_show(name))
        self.drop(lambda each: each is proposal, None if yes or is_withdrawn else said_no)
        if yes and not _carry_out(proposal, name):
            raise PlayerError(tr("That could not be done. They have been told why."))

    def follow(self, links: Sequence[Link], now: float) -> None:
        """A claim has no time limit while there is nobody to ask."""
        for proposal in self:
            if proposal.claimed and not any(map(proposal.may_answer, links)):
                proposal.ends_at = now + PATIENCE_SECONDS
            elif proposal.ends_at <= now and proposal in self._waiting:
                reason = None if proposal.passes else sentence("Nobody answered.")
                self.drop(lambda each, ended=proposal: each is ended, reason)  # type: ignore[misc]
                if proposal.passes:
                    _carry_out(proposal, "")


def _carry_out(proposal: Proposal, agreed_by: str) -> bool:
    """Only the asker hears why not, since the reason may name one of the host's files."""
    try:
        with speaking(proposal.asker.language):
            proposal.carry_out(agreed_by)
    except PlayerError as error:
        proposal.asker.deliver(Refused(str(error), "declined"))
        return False
    return True

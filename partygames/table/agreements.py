"""Asking a second player before one seat undoes a move, skips somebody or replaces the game."""

from collections.abc import Callable, Collection

from partygames.core.errors import PlayerError
from partygames.table.arrivals import Arrivals
from partygames.table.feed import Feed
from partygames.table.link import Link
from partygames.table.people.proposals import PATIENCE_SECONDS, Kind, Proposal, Proposals
from partygames.table.people.roster import Person, Roster
from partygames.table.protocol import Refused
from partygames.table.scheduler import Alarm, Scheduler


class Agreements:
    def __init__(
        self,
        proposals: Proposals,
        roster: Roster,
        arrivals: Arrivals,
        feed: Feed,
        scheduler: Scheduler,
        on_change: Callable[[], None],
    ) -> None:
        self._proposals = proposals
        self._roster = roster
        self._arrivals = arrivals
        self._feed = feed
        self._now = scheduler.now
        self._alarm = Alarm(scheduler, on_change)
        self._game: object = None
        self._state: object = None

    def ask(
        self,
        link: Link,
        kind: Kind,
        wish: str,
        carry_out: Callable[[], object],
        rivals: Collection[Person] = (),
    ) -> None:
        """If there are `rivals`, it takes one of them."""
        person = link.person
        assert person is not None
        others = [each for each in self._roster.players if each is not person]
        if not others and not self._arrivals.console:
            carry_out()
            return
        text = f"{person.name} asks to {wish}."
        proposal = Proposal(
            self._roster.next_number(),
            kind,
            link,
            person,
            text,
            carry_out,
            self._now(),
            rivals or None,
        )
        self._proposals.add(proposal)
        self._feed.announce(f"{text} The other team must agree." if rivals else text)

    def open_to(self, link: Link, kind: Kind) -> Proposal | None:
        return next((p for p in self._proposals if p.kind == kind and link.may_answer(p)), None)

    def answer(self, link: Link, id_: int, yes: bool) -> None:
        proposal = next((each for each in self._proposals if each.id == id_), None)
        if proposal is None:
            raise PlayerError("That question is no longer open.")
        is_withdrawn = proposal.asker is link and not yes
        if not is_withdrawn and not link.may_answer(proposal):
            raise PlayerError("That is for somebody else to answer.")
        self._proposals.drop(lambda each: each is proposal)
        if yes:
            self._carry_out(proposal, link)
        elif not is_withdrawn:
            self._tell_asker(
                proposal, f"{link.person.name if link.person else 'The host'} said no."
            )

    def follow(self, game: object, state: object) -> None:
        """Drops what has waited too long, or was about a moment that has passed."""
        if game is not self._game:
            self._proposals.drop(lambda each: each.kind != "claim")
        elif state is not self._state:
            self.drop_undos()
        self._game, self._state = game, state
        overdue = self._now() - PATIENCE_SECONDS
        for proposal in self._proposals.drop(lambda each: each.made_at <= overdue):
            self._tell_asker(proposal, "Nobody answered.")
        self._alarm.cancel()
        if waits := [proposal.made_at - overdue for proposal in self._proposals]:
            self._alarm.set(min(waits))

    def drop_undos(self) -> None:
        self._proposals.drop(lambda each: each.kind == "undo")

    def stop(self) -> None:
        self._alarm.cancel()

    def _carry_out(self, proposal: Proposal, answerer: Link) -> None:
        try:
            proposal.carry_out()
        except PlayerError as error:
            self._tell_asker(proposal, str(error))
            if answerer.origin.guest:  # The reason may name one of the host's files.
                raise PlayerError("That could not be done. They have been told why.") from None
            raise

    def _tell_asker(self, proposal: Proposal, text: str) -> None:
        for link in self._arrivals.links:
            if link is proposal.asker:
                link.deliver(Refused(text, "declined"))

"""The people, their screens and their roles, kept in step with one another."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext

from partygames.core.game import AnyGame
from partygames.core.party import THE_HOST, name_to_show
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import marked
from partygames.protocol import Dismissed
from partygames.table.feed import Feed
from partygames.table.seating.check import Gap, find_gap
from partygames.table.seating.link import Link
from partygames.table.seating.person import Person
from partygames.table.seating.popups import Popups
from partygames.table.seating.proposals import PATIENCE_SECONDS, Kind, Proposal, Proposals
from partygames.table.seating.roles import Roles
from partygames.table.seating.roster import PHONE_LINGERS_SECONDS, QUIET_GAP_SECONDS, Roster

HOST_GRACE_SECONDS = 60
UNLOCK_SECONDS = 1800  # A locked table with no console opens once it has been empty for this long.
AWAY = marked("{name} is away. Their seat is kept.")


class Seating:
    def __init__(
        self, roster: Roster, feed: Feed, games: Collection[AnyGame], now: Callable[[], float]
    ) -> None:
        self.games = games
        self.roster = roster
        self.feed = feed
        self.now = now
        self.links: list[Link] = []
        self.big_screens: dict[str, str] = {}  # By hashed token, the room code that let each in.
        self.proposals = Proposals()
        self.popups = Popups(now)
        self.roles: Roles | None = None  # Of the game in play.
        self.gap: Gap | None = None
        self.unannounced: set[Person] = set()  # Phones that have only just dropped.

    @property
    def console(self) -> Link | None:
        return next((link for link in self.links if link.is_console), None)

    def person_at(self, link: Link) -> Person | None:
        return self.roster.console_person if link.is_console else link.person

    def name_at(self, link: Link) -> str:
        person = self.person_at(link)
        return person.name if person else THE_HOST

    def named(self, link: Link) -> Sentence:
        return name_to_show(self.name_at(link))

    def begin_game(self, roles: Roles | None) -> None:
        self.roles, self.gap = roles, None
        self.proposals.drop(lambda each: each.kind != "claim")
        self.popups.forget()
        for link in self.links:
            link.revealed = link.visiting = None
            link.pads_sent.clear()
        for screen in (each.screen for each in (*self.links, *self.roster)):
            screen.hidden = ""

    def settle(self) -> None:
        """The one check: nobody may guess what they have seen, and a gap in the game is found."""
        if self.roles:
            self.roles.settle()
            self.gap = find_gap(self.roles, self.roster)

    def follow_time(self) -> None:
        """Acts on whoever has been away, and whatever has waited, for long enough."""
        for person in self.roster:
            if person in self.unannounced and self.now() >= person.left_at + QUIET_GAP_SECONDS:
                self.unannounced.remove(person)
                self.feed.announce(AWAY, name=person.name)
        if not self.roster.has_console:
            self._find_a_host()
        self.proposals.follow(self.links, self.now())

    def next_due(self) -> float | None:
        """The seconds until time alone may change something."""
        waits = (QUIET_GAP_SECONDS, HOST_GRACE_SECONDS, PHONE_LINGERS_SECONDS, UNLOCK_SECONDS)
        times = [p.left_at + wait for p in self.roster if p.is_away for wait in waits]
        times += [proposal.ends_at for proposal in self.proposals]
        return min((at - self.now() for at in times if at > self.now()), default=None)

    def keeping_knowledge(self, person: Person) -> AbstractContextManager[None]:
        return self.roles.knowledge.carried_over(person) if self.roles else nullcontext()

    def tell_role(self, person: Person, text: str) -> bool:
        """Says what role they have, if any. The taking of a secret one is logged too."""
        self.settle()
        role = self.roles.of(person) if self.roles else None
        if self.roles and role and role.bench is not None:
            tell = self.feed.log if role.secret else self.feed.announce
            tell(text, name=person.name, role=self.roles.title(role))
        return role is not None and role.bench is not None

    def ask(
        self,
        link: Link,
        kind: Kind,
        question: Sentence,
        carry_out: Callable[[str], object],
        voters: Collection[Person] = (),
        passes_in: float | None = None,
    ) -> None:
        """It takes one of the `voters`, or else any other player. Alone, it is done at once."""
        asker = self.person_at(link)
        others = [each for each in voters or self.roster.players if each is not asker]

        def may_agree(each: Link) -> bool:
            if each.person:
                return each.person.plays and each.person in others
            has_no_side = not voters or self.person_at(each) not in self.roster.players
            return has_no_side or any(not person.has_screen for person in others)

        if not others and self.console in (None, link):
            carry_out("")
            return
        waiting = (
            sentence("Waiting for the other team.")
            if voters
            else sentence("Waiting for somebody to agree.")
        )
        if passes_in is not None:
            waiting = sentence("In a moment, so that everybody sees how it ended.")
        ends_at = self.now() + (PATIENCE_SECONDS if passes_in is None else passes_in)
        parts = (kind, link, question, waiting, carry_out, may_agree, ends_at)
        self.proposals.add(Proposal(self.roster.next_number(), *parts, passes_in is not None))
        self.feed.add("", question)

    def drop(self, link: Link) -> None:
        self.links.remove(link)
        self.proposals.drop(lambda proposal: proposal.asker is link)

    def dismiss(self, person: Person, reason: Sentence) -> None:
        for link in [link for link in self.links if link.person is person]:
            self.send_away(link, reason)

    def send_away(self, link: Link, reason: Sentence) -> None:
        self.drop(link)
        link.deliver(Dismissed(link.worded(reason)))

    def _find_a_host(self) -> None:
        roster, now = self.roster, self.now()
        host = next((person for person in roster if person.is_host), None)
        if host and (host.online or now < host.left_at + HOST_GRACE_SECONDS):
            return
        online = (person for person in roster if person.online)
        if successor := min(online, key=lambda person: person.seated_at, default=None):
            if host:
                host.is_host, host.was_host = False, host.was_host or not roster.absent_host
            successor.is_host = True
            self.feed.announce("{name} is the host.", name=successor.name)
        elif all(now >= person.left_at + UNLOCK_SECONDS for person in roster):
            roster.locked = False  # Nobody is left who could unlock it.

"""What each screen may see and do in the game. Nothing else decides whose view a screen gets."""

from collections.abc import Iterable

from partygames.core.errors import PlayerError
from partygames.core.machine import HOST, TABLE, WATCHER
from partygames.core.scene import Pad, Role, Secret
from partygames.core.translation import tr
from partygames.match.match import Match, open_to
from partygames.table.seating.knowledge import CONSOLE_MARK
from partygames.table.seating.link import Link
from partygames.table.seating.person import Person, client_mark
from partygames.table.seating.roles import Roles
from partygames.table.seating.roster import Roster


class Access:
    def __init__(self, match: Match, roles: Roles, roster: Roster) -> None:
        self._match = match
        self._roles = roles
        self._roster = roster

    def is_own(self, link: Link) -> bool:
        """Whether it is one person's screen, which nobody else looks at."""
        is_ones = link.person or link.computer or (link.is_console and self._roles.is_alone)
        return bool(is_ones) and not link.shared

    def acting_seat(self, link: Link) -> str | None:
        """The seat whose moves this screen makes. A host who plays alone there is just a player."""
        if not link.is_console:
            role = self._roles.of(link.person)
            return link.computer or link.visiting or (role.seat if role else None)
        roles, host, at_console = self._roles, self._roster.console_person, self._at_console()
        if link.revealed or not at_console:
            return link.revealed or (None if roles.sits_out(host) else TABLE)
        there = [person for person in roles.holders(at_console[0]) if not person.has_screen]
        is_one = roles.is_alone or (there == [host] and not roles.has_unnamed_players)
        return at_console[0].seat if is_one and len(at_console) == 1 else TABLE

    def speaks_for_all(self, link: Link) -> bool:
        """Whether it is the whole table's screen, which needs nobody's agreement."""
        is_one_of_several = len(self._at_console()) == 1 and self.acting_seat(link) != TABLE
        return self._roles.is_alone or (link.is_console and not is_one_of_several)

    def viewing_seat(self, link: Link) -> str:
        """The seat whose view it gets. Until a secret is on show, that is the public one."""
        seat = self.acting_seat(link) or TABLE
        is_hidden = self._match.scene.secret_of(seat) and link.revealed != seat
        return TABLE if link.shared or (is_hidden and not link.computer) else seat

    def moves(self, link: Link) -> tuple[str, ...]:
        """The whole table is offered what any person could do, but not the computer's moves."""
        seat = self.acting_seat(link)
        people = [role.seat for role in self._match.scene.roles if not role.computer]
        seats = people if seat == TABLE else [seat] if seat else []
        seats = [*seats, *self._other_capacities(link)]
        return tuple(dict.fromkeys(move for each in seats for move in self._match.moves_of(each)))

    def seat_for(self, link: Link, move: str) -> str | None:
        """Its acting seat, unless it can make this move only as the host or as a watcher."""
        own = self.acting_seat(link)
        seats = filter(None, [own, *self._other_capacities(link)])
        return next((seat for seat in seats if move in self._match.moves_of(seat)), own)

    def needs_no_seat(self, move: str) -> bool:
        return any(move in self._match.moves_of(each) for each in (HOST, WATCHER))

    def owners_of(self, move: str) -> list[Person]:
        """Those who could make this move now, if all of them have screens of their own."""
        roles = [r for r in self._match.scene.roles if move in self._match.moves_of(r.seat)]
        if any(map(self._roles.is_at_console, roles)):
            return []
        return [person for role in roles for person in self._roles.holders(role)]

    def curtains(self, link: Link) -> list[str]:
        """The seats whose secrets it may ask to see: its own, or those played at the console."""
        scene, own = self._match.scene, self._seats_at(link)
        holders = (scene.role(seat) for secret in scene.secrets for seat in secret.holders)
        return list(dict.fromkeys(role.seat for role in holders if role and role.seat in own))

    def curtain_to_lift(self, link: Link, wanted: str) -> str:
        curtains = self.curtains(link)
        seat = wanted or link.revealed or next(iter(curtains), "")
        if seat not in curtains:
            raise PlayerError(tr("No secret is yours to see now."))
        return seat

    def pads(self, link: Link) -> list[Pad]:
        """A public pad is kept from a screen whose players may not see it."""
        seats, private = self._seats_at(link), self.viewing_seat(link)

        def is_seen(pad: Pad) -> bool:
            is_theirs = not seats or not seats.isdisjoint(pad.viewers)
            return (pad.public and is_theirs) or private in pad.viewers

        return list(filter(is_seen, self._match.scene.pads))

    def own_pads(self, link: Link) -> list[Pad]:
        seat, pads = self.acting_seat(link), self.pads(link)
        seats = self._seats_at(link) if seat == TABLE else [seat] if seat else []
        return [pad for each in seats for pad in open_to(each, pads)]

    def follow(self, links: Iterable[Link]) -> None:
        """Shows an own screen its secret, ends looks that are over, and notes who saw what."""
        scene, knowledge = self._match.scene, self._roles.knowledge
        for link in links:
            curtains = [] if link.shared else self.curtains(link)
            if self.is_own(link) and len(curtains) == 1:
                link.revealed = curtains[0] if self._shows_by_itself(link, curtains[0]) else None
            secret = scene.secret_of(link.revealed)
            if secret and secret.dealt and link.revealed in curtains:
                knowledge.note(secret, self._marks_of(link))
            else:
                link.revealed = None

    def secrets_of(self, person: Person | None) -> list[Secret]:
        """Those that they have seen, and one that their role could look at."""
        role = self._roles.of(person)
        own = self._match.scene.secret_of(role.seat if role else None)
        known = self._roles.knowledge.known_to(person) if person else []
        return [own, *known] if own and own.dealt else known

    def is_muted(self, person: Person | None) -> bool:
        talk = {secret.talk for secret in self.secrets_of(person)}
        return "muted" in talk or ("free" in talk and self._roles.sits_out(person))

    def _other_capacities(self, link: Link) -> list[str]:
        is_watcher = self.acting_seat(link) is None and not link.origin.big_screen
        return [HOST] * link.is_host + [WATCHER] * is_watcher

    def _at_console(self) -> list[Role]:
        return [role for role in self._match.scene.roles if self._roles.is_at_console(role)]

    def _seats_at(self, link: Link) -> set[str]:
        """Those that are played at this screen."""
        if link.is_console or link.visiting:
            return {r.seat for r in self._at_console() if link.visiting in (None, r.seat)}
        return set(filter(None, [self.acting_seat(link)]))

    def _shows_by_itself(self, link: Link, seat: str) -> bool:
        secret = self._match.scene.secret_of(seat)
        if secret is None or secret.id == link.screen.hidden:
            return False
        has_seen = link.person and secret in self._roles.knowledge.known_to(link.person)
        return bool(not secret.asks_first or has_seen or link.revealed or self._roles.is_alone)

    def _marks_of(self, link: Link) -> set[str]:
        if link.person:
            return link.person.marks
        role = self._match.scene.role(link.revealed or "")
        holders = self._roles.holders(role) if role else []
        readers = [mark for person in holders if not person.has_screen for mark in person.marks]
        return {CONSOLE_MARK, *readers, *([client_mark(link.client)] if link.client else [])}

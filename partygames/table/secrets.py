"""All of who may see, and has seen, which secret.

A game may have several at once, each with its own holders. Knowing one gives no right to another.
"""

from collections.abc import Callable, Iterable

from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE
from partygames.core.scene import Pad, Role, Scene, Secret
from partygames.core.text import fold
from partygames.table.link import Link
from partygames.table.people.roles import Ledger, Roles
from partygames.table.people.roster import Person

SEEN_SECRET = (
    "You have seen a secret that this role may not know, so you must wait until it is out."
)
CONSOLE_MARK = "\nconsole"  # No name holds a line break.


class Secrets:
    def __init__(self, ledger: Ledger, roles: Roles, scene: Callable[[], Scene]) -> None:
        self._ledger = ledger
        self._roles = roles
        self._scene = scene

    # What a screen gets.

    def acting_seat(self, link: Link) -> str | None:
        """The seat whose moves this screen makes."""
        if link.passed_around:
            return link.visiting or link.revealed or TABLE
        role = self._roles.of(link.person)
        return role.seat if role else None

    def viewing_seat(self, link: Link) -> str:
        """The seat whose view it gets. In front of the curtain, that is the public one."""
        seat = self.acting_seat(link) or TABLE
        return TABLE if self._scene().secret_of(seat) and link.revealed != seat else seat

    def curtains(self, link: Link) -> list[str]:
        """The secret seats that it may look through: its own, or those played at the console."""
        scene = self._scene()
        seats = [seat for secret in scene.secrets for seat in secret.holders]
        roles = [role for role in map(scene.role, dict.fromkeys(seats)) if role]
        if link.person:
            own = self._roles.of(link.person)
            return [own.seat] if own and own in roles and self.may_take(link.person, own) else []
        free = [role.seat for role in roles if self._roles.is_at_console(role)]
        return [seat for seat in free if link.is_console or seat == link.visiting]

    def pads(self, link: Link) -> list[Pad]:
        seat = self.acting_seat(link)
        sees_all = link.passed_around or seat is None
        return [pad for pad in self._scene().pads if sees_all or seat in pad.viewers]

    # Lifting and dropping curtains.

    def curtain_to_lift(self, link: Link, wanted: str) -> str:
        curtains = self.curtains(link)
        seat = wanted or link.revealed or next(iter(curtains), "")
        if seat not in curtains:
            raise PlayerError("No secret is yours to see now.")
        return seat

    def follow(self, links: Iterable[Link]) -> None:
        """Ends each look that is no longer that screen's to take, and notes the others."""
        for link in links:
            secret = self._scene().secret_of(link.revealed)
            if secret is None or not secret.dealt or link.revealed not in self.curtains(link):
                link.revealed = None
            else:
                self._ledger.knows.setdefault(secret.id, set()).update(self._marks_of(link))

    # What people know.

    def known_to(self, person: Person) -> list[Secret]:
        marks = _marks(person)
        return [secret for secret in self._scene().secrets if marks & self._who_knows(secret)]

    def may_take(self, person: Person, role: Role) -> bool:
        return all(role.seat in secret.holders for secret in self.known_to(person))

    def is_offered_by_default(self, person: Person, role: Role) -> bool:
        is_played_there = self.was_shown_at_console(role) and self._roles.is_at_console(role)
        return self.may_take(person, role) and not role.computer and not is_played_there

    def has_seen(self, person: Person, role: Role) -> bool:
        return any(role.seat in secret.holders for secret in self.known_to(person))

    def was_shown_at_console(self, role: Role) -> bool:
        secret = self._scene().secret_of(role.seat)
        return secret is not None and CONSOLE_MARK in self._who_knows(secret)

    def was_shown_to_client(self, client: str, seat: str) -> bool:
        secret = self._scene().secret_of(seat)
        return secret is not None and _client_mark(client) in self._who_knows(secret)

    def has_looked(self, role: Role) -> bool:
        if self._roles.is_at_console(role):
            return self.was_shown_at_console(role)
        return any(self.has_seen(person, role) for person in self._roles.holders(role))

    def names_in_the_know(self) -> set[str]:
        return {mark for secret in self._scene().secrets for mark in self._who_knows(secret)}

    def carry_over(self, person: Person, change: Callable[[], object]) -> None:
        """Changes how somebody is known, without their forgetting anything."""
        known = self.known_to(person)
        change()
        for secret in known:
            self._ledger.knows[secret.id] |= _marks(person)

    def sits_out(self, person: Person | None) -> bool:
        """Whoever knows a secret that their role may not know makes no move until it is out."""
        role = self._roles.of(person)
        return person is not None and role is not None and not self.may_take(person, role)

    def is_muted(self, person: Person | None) -> bool:
        if person is None:
            return False
        role = self._roles.of(person)
        own = self._scene().secret_of(role.seat if role else None)
        held = [own] if own and own.dealt else []
        return self.sits_out(person) or any(s.mutes for s in (*held, *self.known_to(person)))

    def _who_knows(self, secret: Secret) -> set[str]:
        return self._ledger.knows.get(secret.id, set())

    def _marks_of(self, link: Link) -> set[str]:
        if link.person:
            return _marks(link.person)
        role = self._scene().role(link.revealed or "")
        holders = self._roles.holders(role) if role else []
        readers = [mark for person in holders if not person.has_screen for mark in _marks(person)]
        return {CONSOLE_MARK, *readers, *([_client_mark(link.client)] if link.client else [])}


def _marks(person: Person) -> set[str]:
    """Every way in which somebody can be known, so that a new name alone hides nothing."""
    marks = {fold(person.name)}
    if person.client:
        marks.add(_client_mark(person.client))
    return marks | {f"\n{each}" for each in (person.token, person.key) if each}


def _client_mark(client: str) -> str:
    return f"client {client}"

"""Connections coming and going: who each one is, who is away, and who hosts."""

from collections.abc import Callable, Mapping
from functools import partial

from partygames.core.audience import role_title
from partygames.core.errors import PlayerError
from partygames.table.current import CurrentGame
from partygames.table.lineup import Lineup
from partygames.table.link import Link
from partygames.table.people.identity import checked_name, hashed, new_token
from partygames.table.people.proposals import Proposal, Proposals
from partygames.table.people.roster import Person, Roster
from partygames.table.protocol import Dismissed, Hello, Refused, Seated, Sit
from partygames.table.scheduler import Alarm, Scheduler
from partygames.table.visits import Visits

QUIET_GAP_SECONDS = 20  # A phone that is back by then is not announced as away.
PHONE_LINGERS_SECONDS = 180  # Until then it is still dealt in.
HOST_GRACE_SECONDS = 60


class Arrivals:
    def __init__(
        self,
        roster: Roster,
        current: CurrentGame,
        lineup: Lineup,
        proposals: Proposals,
        scheduler: Scheduler,
        on_change: Callable[[], None],
    ) -> None:
        self.links: list[Link] = []
        self.visits = Visits(scheduler.now)
        self._roster = roster
        self._current = current
        self._lineup = lineup
        self._proposals = proposals
        self._now = scheduler.now
        self._unannounced: dict[Person, bool] = {}  # With whether the clock stopped for them.
        self._alarm = Alarm(scheduler, on_change)

    @property
    def console(self) -> Link | None:
        return next((link for link in self.links if link.is_console), None)

    def person_at(self, link: Link) -> Person | None:
        """A seat's person or, at the console, the host if they have a name and play there."""
        host = self._roster.host
        return host if link.is_console and host and not host.has_screen else link.person

    def greet(self, link: Link, hello: Hello) -> Refused | None:
        if link.is_console or link.person:
            raise PlayerError("This screen already has its place.")
        client = "" if link.origin.guest else hello.client
        if known := self._roster.recognise(hello.token, link.origin.key):
            has_token = known is self._roster.recognise(hello.token)
            self._seat(link, known, client, needs_token=not has_token)
        elif hello.name or hello.seat:
            return self._admit(link, hello, client)
        elif known := self._roster.of_client(client):
            self._seat(link, known, client)
        elif client:
            self._lend_a_secret(link, client)
        return None

    def depart(self, link: Link, for_good: bool = False) -> None:
        """Its person keeps their place, and a secret role stays theirs."""
        self._drop(link)
        person, game = link.person, self._current.game
        if person is None:
            return
        person.online, person.left_at = False, self._now()
        stopped = game is not None and game.pause_for(person)
        if game:
            game.pointers.pop(person, None)
        if for_good:
            person.client = ""
            person.is_host = False
            self._lineup.tell(f"{person.name} has left.")
        elif link.origin.flaky:
            person.expected_until = self._now() + PHONE_LINGERS_SECONDS
            self._unannounced[person] = stopped
        else:
            self._lineup.tell(f"{person.name} is away. Their seat is kept.")

    def dismiss(self, person: Person, reason: str) -> None:
        for link in [link for link in self.links if link.person is person]:
            self._drop(link)
            link.deliver(Dismissed(reason))

    def doubt(self, unproven: Mapping[Person, Person]) -> None:
        """After a resume, a guest with only the name of a secret's holder must claim the seat."""
        game, claims = self._current.playing, []
        for person, saved in unproven.items():
            link = next((each for each in self.links if each.person is person), None)
            role = game.roles.of(person)
            if not (role and role.secret) and not game.secrets.known_to(person):
                continue
            if person.is_host or (link and not link.origin.guest):
                self._lineup.tell_role(person, "is back as")
                continue
            person.token, person.key, person.online = saved.token, saved.key, False
            if link:
                link.person = link.revealed = None
                claims.append((link, person))
        for link, person in claims:
            self._claim(link, person, Hello(), client="")

    def is_briefly_away(self, person: Person) -> bool:
        return person in self._unannounced

    def follow(self) -> None:
        """Acts on whoever has been away for long enough, and waits for the next of them."""
        now, waits = self._now(), []
        for person in list(self._unannounced):
            if (wait := person.left_at + QUIET_GAP_SECONDS - now) > 0:
                waits.append(wait)
                continue
            del self._unannounced[person]
            if self._roster.get(person.name) is person:
                self._lineup.tell(f"{person.name} is away. Their seat is kept.")
        waits += [p.expected_until - now for p in self._roster if p.expected_until > now]
        host = self._roster.host
        if not self._roster.has_console and not (host and host.online):
            if host and (wait := host.left_at + HOST_GRACE_SECONDS - now) > 0:
                waits.append(wait)
            else:
                self._pass_hosting_on(host)
        self._alarm.cancel()
        if waits:
            self._alarm.set(min(waits))

    def stop(self) -> None:
        self._alarm.cancel()
        self.links.clear()

    def _drop(self, link: Link) -> None:
        self.links.remove(link)
        self._proposals.drop(lambda proposal: proposal.asker is link)

    def _admit(self, link: Link, hello: Hello, client: str) -> Refused | None:
        game, roster = self._current.game, self._roster
        role = game.scene.role(hello.seat) if game else None
        seat = role.seat if role else hello.seat
        name = checked_name(hello.name) if hello.name else ""
        away = (p for p in roster if p.nameless and not p.online and seat in p.pins)
        if known := roster.get(name) if name else next(away, None):
            return self._claim(link, known, hello, client)
        if roster.locked:
            raise PlayerError("The host has locked the table, so nobody new can join.")
        unused = roster.free_name(game.secrets.names_in_the_know() if game else ())
        person = Person(name or unused, client=client, nameless=not name, key=link.origin.key)
        person.online, unnamed = True, roster.unnamed
        self._lineup.add(person)
        try:
            if seat:
                self._lineup.sit(person, Sit(seat, stay=True))
        except PlayerError:
            roster.remove(person)
            roster.unnamed = unnamed
            raise
        self._connect(link, person, client, needs_token=True)
        if not (seat and game) and not self._lineup.tell_role(person, "joined as"):
            self._lineup.tell(f"{person.name} is here.")
        return None

    def _claim(self, link: Link, person: Person, hello: Hello, client: str) -> Refused | None:
        """By name alone, which proves nothing of a guest."""
        guest = link.origin.guest
        if person.online and guest:
            raise PlayerError(f"Somebody called {person.name} is already here. Pick another name.")
        if person.online and not hello.take_over:
            return Refused(f"{person.name} is already connected.", "name-taken")
        take = partial(self._take_by_name, link, person, hello.seat, client)
        if not self._needs_agreement(link, person):
            take()
            return None
        text = f"Somebody asks for {person.name}'s seat. Is it really {person.name}?"
        proposal = Proposal(
            self._roster.next_number(),
            "claim",
            link,
            person,
            text,
            take,
            self._now(),
            voters=() if self._roster.has_console and not person.has_screen else None,
        )
        if any(each.may_answer(proposal) for each in self.links):
            self._proposals.add(proposal)
        else:
            take()
        return None

    def _needs_agreement(self, link: Link, person: Person) -> bool:
        if not link.origin.guest:
            return False
        if person.has_screen:
            return not link.origin.invited
        game = self._current.game
        knows_a_secret = game is not None and bool(game.secrets.known_to(person))
        return person.is_host or knows_a_secret or self._roster.locked

    def _take_by_name(self, link: Link, person: Person, seat: str, client: str) -> None:
        if self._roster.get(person.name) is not person or (person.online and link.origin.guest):
            raise PlayerError(f"{person.name}'s seat is no longer free.")
        if seat and seat not in person.pins:
            self._lineup.sit(person, Sit(seat, stay=True))
        person.key = link.origin.key
        self._unannounced.pop(person, None)  # Every taking of a seat by name is announced.
        self._seat(link, person, client, is_proven=False)

    def _seat(
        self,
        link: Link,
        person: Person,
        client: str,
        needs_token: bool = True,
        is_proven: bool = True,
    ) -> None:
        """Somebody who is already on the roster."""
        game, had_screen = self._current.game, person.has_screen
        is_quiet = is_proven and not needs_token and (person.online or person in self._unannounced)
        if self._unannounced.pop(person, False) and game and game.clocks.turn:
            game.clocks.turn.paused = False
        if not (had_screen and is_proven):
            person.seated_at = self._roster.next_number()
        self._connect(link, person, client, needs_token)
        if person.left_out and not person.watching:
            self._lineup.place(person)
        verb = "is back as" if had_screen else "has a screen now, as"
        if not is_quiet and not self._lineup.tell_role(person, verb):
            self._lineup.tell(f"{person.name} is here.")

    def _connect(self, link: Link, person: Person, client: str, needs_token: bool) -> None:
        self.dismiss(person, "Your seat was opened on another screen.")
        self._proposals.drop(lambda proposal: proposal.asker is link)
        while previous := self._roster.of_client(client):
            previous.client = ""
        token = new_token() if needs_token else ""

        def bind() -> None:
            person.client = client
            if token:
                person.token = hashed(token)

        if game := self._current.game:
            game.secrets.carry_over(person, bind)
        else:
            bind()
        person.online, person.has_screen, person.expected_until = True, True, 0.0
        link.person, link.visiting, link.revealed, link.client = person, None, None, ""
        if token:
            link.deliver(Seated(token))

    def _lend_a_secret(self, link: Link, client: str) -> None:
        game, console = self._current.game, self.console
        seat = self.visits.seat_for(client, game, console) if game and console else None
        role = game.scene.role(seat) if game and seat else None
        if game and role:
            link.visiting, link.client = role.seat, client
            title = role_title(role, game.benches)
            self._lineup.tell(f"Somebody in a popup took the seat of {title}.", logged=True)

    def _pass_hosting_on(self, host: Person | None) -> None:
        online = (person for person in self._roster if person.online)
        if successor := min(online, key=lambda person: person.seated_at, default=None):
            if host:
                host.is_host = False
            successor.is_host = True
            self._lineup.tell(f"{successor.name} is the host.")
        elif not any(person.has_screen and self._roster.is_here(person) for person in self._roster):
            self._roster.locked = False  # Nobody is left who could unlock it.

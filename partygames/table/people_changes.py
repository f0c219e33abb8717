"""Requests to add, rename, move, skip or remove somebody, or name a team, and who may make each."""

from functools import partial

from msgspec import Struct

from partygames.core.errors import PlayerError
from partygames.table import permissions
from partygames.table import protocol as p
from partygames.table.agreements import Agreements
from partygames.table.arrivals import Arrivals
from partygames.table.current import CurrentGame
from partygames.table.lineup import NO_CONSOLE, Lineup
from partygames.table.link import Link
from partygames.table.people.identity import checked_name
from partygames.table.people.roster import Person, Roster


class PeopleChanges(Struct):
    _current: CurrentGame
    _roster: Roster
    _lineup: Lineup
    _arrivals: Arrivals
    _agreements: Agreements

    def carry_out(self, link: Link, request: p.Request) -> None:
        own = self._arrivals.person_at(link)
        match request:
            case p.Rename(who="") if own is None:
                self._lineup.name_host(request.name)
            case p.Rename():
                self._rename(link, self._meant(request.who, own), request.name)
            case p.NameTeam():
                self._check_not_muted(link.person)
                self._roster.name_team(request.bench, request.name)
            case p.Sit():
                self._lineup.sit(self._meant(request.who, own), request)
            case p.AddPlayer():
                self._add(request.name)
            case p.Remove():
                self._remove(link, self._roster.named(request.who), own)
            case p.Skip():
                self._skip(link, self._lineup.holder_to_skip(request.seat), own)
            case p.Lock():
                self._roster.locked = request.locked
                self._lineup.tell(f"The table is {'locked' if request.locked else 'unlocked'}.")

    def _meant(self, name: str, own: Person | None) -> Person:
        if name:
            return self._roster.named(name)
        if own is None:
            raise PlayerError("Give your name before you take a seat.")
        return own

    def _rename(self, link: Link, person: Person, name: str) -> None:
        if person is link.person:
            self._check_not_muted(person)
        self._lineup.rename(person, name)

    def _check_not_muted(self, namer: Person | None) -> None:
        game = self._current.game
        if game and game.secrets.is_muted(namer):
            raise PlayerError("You know the secret, and a new name could give it away.")

    def _add(self, name: str) -> None:
        if not self._roster.has_console:
            raise PlayerError(NO_CONSOLE)
        person = self._lineup.add(Person(checked_name(name), has_screen=False))
        self._lineup.tell(f"{person.name} is playing at the console.")

    def _remove(self, link: Link, person: Person, own: Person | None) -> None:
        if (person.online or person.is_host) and not permissions.is_host(link):
            raise PlayerError("Only the host can remove somebody who is here.")
        self._lineup.remove(person, by=own.name if own else "The host")
        self._arrivals.dismiss(person, "The host removed you from the table.")

    def _skip(self, link: Link, holder: Person, own: Person | None) -> None:
        skip = partial(self._lineup.skip, holder)
        if permissions.manages(link) or holder is own:
            skip()
        else:
            self._agreements.ask(link, "skip", f"skip {holder.name}", skip)

"""Matching the people who were saved with a game to those who are at the table now."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from partygames.core.text import fold
from partygames.table.seating import arrivals
from partygames.table.seating.dealing import add_latecomer
from partygames.table.seating.person import Person, Screen
from partygames.table.seating.roles import Roles
from partygames.table.seating.roster import Roster
from partygames.table.seating.seating import Seating


class Matches(Struct):
    renamed: dict[str, str] = field(default_factory=dict)  # Saved names, and today's.
    namesakes: dict[Person, Person] = field(default_factory=dict)  # With no proof that it is them.
    others: list[Person] = field(default_factory=list)  # They were not saved.


def as_stored(person: Person) -> Person:
    return replace(person, online=False, left_at=0.0, heard_at=None, seated_at=0)


def bring_back(roster: Roster, saved: Sequence[Person], now: float, are_expected: bool) -> Matches:
    """Puts the saved people back in their places, and leaves the others out.

    After a restart they `are_expected`, and get the time to return that a phone gets.
    """
    matches = Matches()
    for each in saved:
        person = next((person for person in roster if person.is_same_as(each)), None)
        if person and all(fold(person.name) != fold(other.name) for other in saved):
            matches.renamed[each.name], each.name = person.name, person.name
    saved = [each for each in saved if not roster.has_left(each)]
    names = {fold(each.name) for each in saved}
    for person in roster:
        if fold(person.name) in names:
            continue
        person.left_out = True
        if roster.is_presumed and not person.has_screen and not person.is_host:
            roster.remove(person)
        else:
            matches.others.append(person)
    for each in saved:
        person = roster.get(each.name)
        if person is None or not (person.has_screen or person.is_host):
            person = replace(each, flaky=are_expected, left_at=now, seated_at=roster.next_number())
            if not _hosts_again(roster, each, are_expected):
                person.is_host = person.was_host = False
        elif person.has_screen and not person.is_same_as(each):
            matches.namesakes[person] = each
        person.bench, person.pins, person.chose_team = each.bench, each.pins, each.chose_team
        person.watching = each.watching
        person.left_out = each.left_out or not (person.has_screen or roster.has_console)
        roster.put_last(person)
    roster.is_presumed = False
    return matches


def seat_again(seating: Seating, roles: Roles, matches: Matches) -> None:
    """In a resumed game. A guest with only the name of a secret's holder must claim the seat."""
    for old, new in matches.renamed.items():
        roles.rename(old, new)
    seating.settle()
    claims = []
    for person, saved in matches.namesakes.items():
        link = next((each for each in seating.links if each.person is person), None)
        role = roles.of(person)
        has_secret = role and (role.secret or role.bench is None)
        if (has_secret or roles.knowledge.known_to(person)) and not (
            link and not link.origin.guest
        ):
            person.proofs, person.screen, person.online = saved.proofs, Screen(), False
            person.is_host, person.left_at = False, seating.now()
            claims += [(link, person)] if link else []
    for link, person in claims:
        link.person = None
        arrivals.claim(seating, link, person)
    for person in matches.others:
        if person.online and not person.watching:
            add_latecomer(roles, seating.roster, person)


def _hosts_again(roster: Roster, saved: Person, is_restart: bool) -> bool:
    """An old game brings no second host to a table that has one."""
    if not saved.has_screen:
        return roster.has_console and not roster.console_person
    return is_restart or not (roster.has_console or any(each.is_host for each in roster))

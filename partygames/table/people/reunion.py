"""Matching the people who were saved with a game to those who are at the table now."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from partygames.core.text import fold
from partygames.table.people.roster import Person, Roster


class Reunion(Struct):
    renamed: dict[str, str] = field(default_factory=dict)  # Saved names, and today's.
    unproven: dict[Person, Person] = field(default_factory=dict)  # With their saved namesakes.
    others: list[Person] = field(default_factory=list)  # They were not in the game.


def reunite(roster: Roster, saved: Sequence[Person], now: float) -> Reunion:
    """Puts the saved people back in their places, and leaves the others out."""
    reunion = Reunion()
    saved = [each for each in saved if not roster.was_expelled(each)]
    names = {fold(each.name) for each in saved}
    for each in saved:
        person = next((person for person in roster if _is_proven(person, each)), None)
        if person and fold(person.name) not in names:
            reunion.renamed[each.name] = person.name
            names.remove(fold(each.name))
            names.add(fold(person.name))
            each.name = person.name
    for person in roster:
        if fold(person.name) in names:
            continue
        person.left_out = True
        if roster.is_presumed and not person.has_screen and not person.is_host:
            roster.remove(person)
        else:
            reunion.others.append(person)
    for each in saved:
        person = roster.get(each.name)
        if person is None or not (person.has_screen or person.is_host):
            person = replace(each, is_host=_hosts_again(roster, each), left_at=now)
        elif person.has_screen and not _is_proven(person, each):
            reunion.unproven[person] = each
        person.bench, person.pins, person.chose_team = each.bench, each.pins, each.chose_team
        person.watching = each.watching
        person.left_out = each.left_out or not (person.has_screen or roster.has_console)
        roster.put_last(person)
    roster.is_presumed = False
    return reunion


def _is_proven(person: Person, saved: Person) -> bool:
    has_their_token = bool(saved.token) and person.token == saved.token
    return has_their_token or (bool(saved.key) and person.key == saved.key)


def _hosts_again(roster: Roster, saved: Person) -> bool:
    """A console's host plays at the console, and a headless table's has a screen."""
    if not saved.is_host or roster.host:
        return False
    return not saved.has_screen if roster.has_console else saved.has_screen

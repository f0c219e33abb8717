"""Who is at the table, and where one could sit."""

from collections.abc import Callable, Iterator

from partygames.core.audience import Place
from partygames.core.scene import Bench
from partygames.table.game.live import LiveGame
from partygames.table.people.roster import Person, Roster
from partygames.table.protocol import Command, Member, Opening, Sit

_WATCH = Command("watch", "Just watch", Sit())
_ROOM_FOR_ANOTHER_TEAM = 6


def benches(roster: Roster, game: LiveGame | None) -> tuple[Bench, ...]:
    if game:
        return game.benches
    people = roster.next_players()
    used = max(2, 1 + max((person.bench or 0 for person in people), default=0))
    return roster.titled()[: used + (len(people) >= _ROOM_FOR_ANOTHER_TEAM)]


def members(
    roster: Roster, game: LiveGame | None, is_briefly_away: Callable[[Person], bool]
) -> Iterator[Member]:
    playing = roster.players if game else roster.next_players()
    for person in roster:
        role = game.roles.of(person) if game else None
        notes = ["host"] if person.is_host else []
        if person.is_away and not is_briefly_away(person):
            notes.append("away")
        elif not person.has_screen:
            notes.append("at the console")
        if person.pins and (role is None or role.secret):
            notes.append("stays" if role else f"stays {person.pins[0]}")
        bench = person.bench if person in playing else None
        seat = role.seat if role else None
        yield Member(
            person.name,
            bench,
            seat,
            ", ".join(notes),
            person.has_screen,
            person.online,
            person.is_host,
        )


def openings(
    you: str,
    people: tuple[Member, ...],
    teams: tuple[Bench, ...],
    game: LiveGame | None,
    places: tuple[Place, ...],
) -> Iterator[Opening]:
    if game:
        has_seats = any(member.has_screen for member in people)
        yield from (_role(you, each, teams[each.role.bench], game, has_seats) for each in places)
    for number, bench in enumerate(() if game else teams):
        names = tuple(member.name for member in people if member.bench == number)
        join = Command("sit", f"Join {bench.title}", Sit(bench=number))
        yield Opening(bench.label, bench.colour, names, "", you in names, join)
    idle = (member for member in people if (member.seat if game else member.bench) is None)
    names = tuple(member.name for member in idle)
    yield Opening("Watching", "quiet", names, "", you in names, _WATCH)


def _role(you: str, place: Place, bench: Bench, game: LiveGame, has_seats: bool) -> Opening:
    role = place.role
    label = bench.label if role.shared else f"{bench.label} {role.title}"
    if role.computer:
        return Opening(label, bench.colour, (), "the computer", False, None)
    note, question = "" if place.names else "free", ""
    if has_seats and place.at_console and game.secrets.was_shown_at_console(role):
        note = "being played at the console"
        question = "That role is being played at the console. Take it over, and its secret too?"
    take = Command("sit", f"Be {label}", Sit(role.seat), question)
    return Opening(label, bench.colour, place.names, note, you in place.names, take)

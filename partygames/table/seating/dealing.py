"""Putting people into a game: everybody as it is dealt, and latecomers after that."""

from collections.abc import Sequence

from partygames.core.scene import Role
from partygames.table.seating.person import Person
from partygames.table.seating.roles import Roles
from partygames.table.seating.roster import Roster
from partygames.table.seating.teams import Room, emptiest, even_teams, rooms_in


def deal_in(roles: Roles, roster: Roster, people: Sequence[Person]) -> None:
    """These get even teams, and any role that they asked for. The rest are left out."""
    for person in roster:
        person.left_out = person not in people
    if not roles.benches:
        for person in sorted(people, key=lambda each: roles.pinned(each) is None):
            add_latecomer(roles, roster, person)
        return
    _make_teams(roles, roster, people)
    roles.settle()
    lacking = (not role.computer and not roles.holders(role) for role in roles.scene().roles)
    if not roster.has_console and any(lacking):
        for person in people:
            if (role := roles.pinned(person)) and not role.secret:
                roles.stand_up(person)
        _make_teams(roles, roster, people)
    for person in people:
        if (role := _wished(roles, person)) and role.bench == person.bench and not person.left_out:
            roles.give_own_seat(person, role)
            person.wish = ""


def add_latecomer(roles: Roles, roster: Roster, person: Person) -> None:
    """To the smallest team, but never to a secret that is being played at the console."""
    scene = roles.scene()
    if not roles.benches:
        person.left_out = False  # With no seat free, the game is asked for one more.
        free = [r for r in scene.roles if not roles.owner(r) and _is_open(roles, person, r)]
        if free and person.name not in map(roles.owner, _kept_seats(roles)):
            wanted = roles.pinned(person)
            roles.give_own_seat(person, wanted if wanted and wanted in free else free[0])
        return
    roles.stand_up(person)
    rooms = rooms_in(scene, roles.benches)
    others = [each for each in roster.players if each is not person]
    for number, room in enumerate(rooms):
        is_full = sum(each.bench == number for each in others) >= room.most
        if is_full or not any(_is_open(roles, person, r) for r in scene.roles if r.bench == number):
            rooms[number] = Room(0, 0)
    bench = person.bench
    if bench is None or bench >= len(rooms) or rooms[bench].most == 0:
        bench = emptiest((each.bench for each in others if roster.is_here(each)), rooms)
    person.left_out = bench is None
    if bench is not None:
        person.bench = bench


def _kept_seats(roles: Roles) -> list[Role]:
    return [role for role in roles.scene().roles if role.seat not in roles.ledger.vacated]


def _is_open(roles: Roles, person: Person, role: Role) -> bool:
    is_played_there = roles.knowledge.was_shown_at_console(role) and roles.is_at_console(role)
    return roles.knowledge.may_take(person, role) and not role.computer and not is_played_there


def _wished(roles: Roles, person: Person) -> Role | None:
    role = roles.scene().role(person.wish)
    return role if role and role.takes_turns and not role.computer else None


def _make_teams(roles: Roles, roster: Roster, people: Sequence[Person]) -> None:
    fixed: dict[Person, int] = {}
    taken: set[str] = set()
    for person in roster:
        role = roles.pinned(person) or _wished(roles, person)
        if role and (person not in people or role.computer or role.seat in taken):
            roles.stand_up(person)
            person.wish = ""
        elif role and role.bench is not None:
            fixed[person] = role.bench
            if role.has_one_holder:
                taken.add(role.seat)
    rooms = rooms_in(roles.scene(), roles.benches)
    for person, bench in even_teams(people, rooms, fixed, roles.has_unnamed_players).items():
        person.left_out = bench is None
        if bench is not None and bench != person.bench:
            person.bench, person.chose_team = bench, False

"""Changing who plays where, during a game or between games, and telling everybody."""

from partygames.core.errors import PlayerError
from partygames.core.scene import Role
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import marked, tr
from partygames.protocol import Sit
from partygames.table.seating.dealing import add_latecomer
from partygames.table.seating.knowledge import SEEN_SECRET
from partygames.table.seating.person import Person, checked_name
from partygames.table.seating.roles import Roles
from partygames.table.seating.seating import Seating
from partygames.table.seating.teams import Room, emptiest


def add(seating: Seating, person: Person) -> Person:
    roles = seating.roles
    needed = [p for p in seating.roster if roles and (role := roles.of(p)) and role.secret]
    if crowded_out := seating.roster.add(person, keep=needed):
        forget(seating, crowded_out)
    place(seating, person)
    return person


def place(seating: Seating, person: Person) -> None:
    """On the smallest team, so that people who come together land evenly."""
    if seating.roles:
        add_latecomer(seating.roles, seating.roster, person)
    if person.bench is None:
        benches = [each.bench for each in seating.roster.next_players() if each is not person]
        teams = max(2, 1 + max((bench or 0 for bench in benches), default=0))
        person.bench = emptiest(benches, [Room(0)] * teams)
    seating.settle()


def forget(seating: Seating, person: Person) -> None:
    if seating.roles:
        seating.roles.stand_up(person, for_good=True)
    seating.roster.remove(person)
    seating.proposals.drop(lambda each: each.claimed is person, sentence("That seat is gone."))


def leave(seating: Seating, person: Person, reason: Sentence) -> None:
    """For good: a game that is resumed later does not bring them back."""
    forget(seating, person)
    seating.roster.gone.append(sorted(person.marks))
    seating.dismiss(person, reason)


def sit(seating: Seating, person: Person, wish: Sit) -> None:
    if not wish.seat and wish.bench is None:
        if seating.roles:
            seating.roles.stand_up(person)
        if not person.watching:
            seating.feed.announce("{name} is just watching.", name=person.name)
        seating.roster.set_watching(person, True)
        person.pins, person.wish = [], ""
    elif seating.roles:
        _sit_in(seating, seating.roles, person, wish)
    else:
        _reserve(seating, person, wish)


def stand_in(seating: Seating, person: Person, seat: str) -> None:
    gap, roles = seating.gap, seating.roles
    if not (gap and roles and gap.role.seat == seat and person in gap.stand_ins):
        raise PlayerError(tr("Nobody is needed there now."))
    roles.ledger.stand_ins[seat] = person.name
    seating.feed.log("{name} plays {role} too.", name=person.name, role=roles.title(gap.role))


def holder_to_skip(seating: Seating, roles: Roles, seat: str) -> tuple[Role, Person]:
    role = roles.scene().role(seat)
    if role is None or not role.takes_turns or not roles.holders(role):
        raise PlayerError(tr("Nobody has a turn at that role."))
    holder, roster = roles.holders(role)[0], seating.roster
    team = [each for each in roster.players if each.bench == role.bench]
    unknowing = [each for each in team if not roles.knowledge.known_to(each)]
    # In a team of two, both would know the secret for the rest of the game.
    is_ruinous = not role.rotates and holder not in unknowing and len(unknowing) == 1
    if is_ruinous and roster.is_present(holder) and not roster.has_console:
        raise PlayerError(
            tr("{name} has looked, so nobody would be left to guess.", name=holder.name)
        )
    return role, holder


def skip(seating: Seating, roles: Roles, role: Role, holder: Person) -> None:
    roles.skip(role, holder)
    seating.settle()
    after = "".join(each.name for each in roles.holders(role))
    text = marked("{name} was skipped. The console now plays {role}.")
    if after:
        text = marked("{name} was skipped. {other} is now {role}.")
    seating.feed.log(text, name=holder.name, other=after, role=roles.title(role))


def rename(seating: Seating, person: Person, typed: str) -> None:
    old, name = person.name, checked_name(typed)
    with seating.keeping_knowledge(person):
        seating.roster.rename(person, name)
    if seating.roles:
        seating.roles.rename(old, name)
    if name != old:
        seating.feed.announce("{old} is now called {name}.", old=old, name=name)


def name_console_person(seating: Seating, typed: str) -> None:
    """The host, who may be one of those already playing at the console."""
    name, old = checked_name(typed), seating.roster.console_person
    person = seating.roster.get(name) or add(seating, Person(name, has_screen=False))
    if person.online:
        raise PlayerError(
            tr("Somebody called {name} is already here. Pick another name.", name=person.name)
        )
    if old:
        old.is_host = False
    person.is_host, person.has_screen = True, False


def hand_over(seating: Seating, person: Person | None) -> None:
    """A console keeps the host's rights too. None takes them back from every other screen."""
    if person and not person.online:
        raise PlayerError(tr("Only somebody who is here, on a screen of their own, can host."))
    for each in seating.roster:
        if each.has_screen:
            each.is_host, each.was_host = each is person, False
    if person:
        seating.feed.announce("{name} is the host.", name=person.name)


def rivals_of(seating: Seating, person: Person | None) -> list[Person]:
    """The players of the other teams, in a game in which teams compete."""
    roles = seating.roles
    if roles is None or person is None or sum(bench.is_team for bench in roles.benches) < 2:
        return []
    return [each for each in seating.roster.players if each.bench != person.bench]


def _reserve(seating: Seating, person: Person, wish: Sit) -> None:
    roster, games = seating.roster, seating.games
    role = next((r for game in games for r in game.lobby_roles if r.seat == wish.seat), None)
    if wish.seat and not any(wish.seat in game.all_seats for game in games):
        raise PlayerError(tr("There is no such seat in any game."))
    for other in roster if role else ():
        if other is not person and wish.seat in other.pins:
            if roster.is_here(other):
                raise PlayerError(tr("{name} has that seat.", name=other.name))
            other.pins.remove(wish.seat)
        if other.wish == wish.seat:
            other.wish = ""
    person.pins, person.wish = ([wish.seat], "") if wish.stay and wish.seat else ([], wish.seat)
    if (bench := role.bench if role else wish.bench) is not None:
        person.bench, person.chose_team = bench, True
    _join_in(seating, person)


def _sit_in(seating: Seating, roles: Roles, person: Person, wish: Sit) -> None:
    if not roles.benches:
        _role_wished_for(roles, wish.seat or roles.scene().roles[0].seat, None)
        _join_in(seating, person)
        person.pins = [wish.seat] if wish.seat and wish.stay else person.pins
        place(seating, person)
        return
    role, before = _role_wished_for(roles, wish.seat, wish.bench), roles.of(person)
    public = (pad for pad in roles.scene().pads if pad.open and pad.public)
    if person.watching and any(role.seat not in pad.viewers for pad in public):
        raise PlayerError(tr("Watchers see every pad, so join a team when this round is over."))
    if not roles.knowledge.may_take(person, role):
        raise PlayerError(tr(SEEN_SECRET))
    if wish.seat or role.secret:
        roles.take(person, role, wish.stay)
    elif person.bench != role.bench:
        roles.stand_up(person)
        person.bench, person.chose_team = role.bench, True
    _join_in(seating, person)
    seating.settle()
    if roles.of(person) != before:
        seating.tell_role(person, marked("{name} took the seat of {role}."))


def _join_in(seating: Seating, person: Person) -> None:
    if not person.plays:
        person.seated_at = seating.roster.next_number()
    seating.roster.set_watching(person, False)
    person.left_out = False


def _role_wished_for(roles: Roles, seat: str, bench: int | None) -> Role:
    """Joining a team means its plainest role."""
    scene = roles.scene()
    if seat:
        if role := scene.role(seat):
            return role
        seats = ", ".join(role.seat for role in scene.roles)
        raise PlayerError(tr("This game has no such seat. It has {seats}.", seats=seats))
    free = [role for role in scene.roles if role.bench == bench and not role.computer]
    if not free:
        raise PlayerError(tr("This game has no place for people on that team."))
    return min(free, key=lambda role: role.secret)

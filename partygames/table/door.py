"""People arriving, sitting down and leaving."""

from partygames.core.errors import PlayerError
from partygames.core.party import NAME_LIMIT
from partygames.core.text import fold, one_line
from partygames.table import frames
from partygames.table.connection import Link
from partygames.table.members import Member
from partygames.table.messages import Dismissed, Free, Hello, Sit
from partygames.table.room import Room
from partygames.table.sitting import Sitting

SUMMONS_SECONDS = 60
_RESERVED_NAMES = ("table", "computer")  # The chat and the seats use them.


class NameTakenError(PlayerError):
    pass


def greet(room: Room, link: Link, hello: Hello) -> None:
    if link.is_console or (link.member and not link.member.visitor):
        raise PlayerError("This screen already has its place.")
    name = one_line(hello.name, NAME_LIMIT)
    if (hello.name and not name) or fold(name) in _RESERVED_NAMES:
        raise PlayerError("That cannot be a player's name. Pick another.")
    if hello.seat and not any(hello.seat in g.all_seats for g in room.dealer.games.values()):
        raise PlayerError("There is no such seat in any game.")
    if name or hello.seat:
        _admit(room, link, name, hello)
    elif (known := room.members.of_client(hello.client)) and not known.visitor:
        _connect(room, link, known, hello.client)
    else:
        _admit_visitor(room, link, known, hello.client)


def sit(room: Room, link: Link, request: Sit) -> None:
    if link.member is None or link.member.visitor:
        raise PlayerError("Give your name before you take a seat.")
    if room.sitting:
        before = frames.acting_seat(link, room.sitting)
        _take(room, link.member, request.seat, pin=False)
        if frames.acting_seat(link, room.sitting) != before:
            link.revealed = None
    else:
        link.member.bench, link.member.pins = request.bench, []


def free(room: Room, link: Link, request: Free) -> None:
    member = room.members.get(request.name)
    if member is None:
        raise PlayerError("Nobody of that name has a seat.")
    if not link.is_console and (member.online or link.member is None):
        raise PlayerError("Only the table can free the seat of somebody who is here.")
    _dismiss(room, member, "The table freed your seat.")
    if room.sitting:
        _stop_the_clock_for(room.sitting, member)
        room.sitting.seating.release(member)
    room.members.remove(member)
    room.announce(f"{link.name or 'The table'} freed the seat of {member.name}.", logged=True)


def depart(room: Room, link: Link) -> None:
    """Its member keeps their place, and a secret role stays theirs."""
    if link not in room.links:
        return
    room.links.remove(link)
    if link.member is None:
        return
    room.read_clocks()
    if room.sitting:
        _stop_the_clock_for(room.sitting, link.member)
    link.member.online, link.member.points_at = False, None
    if not link.borrows:
        room.announce(f"{link.name} is away. Their seat is kept.")
    room.publish()


def _stop_the_clock_for(sitting: Sitting, member: Member) -> None:
    """If the game is waiting for their secret role, which nobody else can play."""
    role, scene, clock = sitting.seating.role_of(member), sitting.scene, sitting.clock
    is_needed = role and role.seat in scene.insiders and role.seat in scene.waiting
    if clock and clock.seconds and is_needed and not member.visitor:
        clock.paused = True


def _admit(room: Room, link: Link, name: str, hello: Hello) -> None:
    role = room.sitting.scene.role(hello.seat) if room.sitting else None
    seat = role.seat if role else hello.seat
    away = (m for m in room.members if m.nameless and not m.online and seat in m.pins)
    known = room.members.get(name) if name else next(away, None)
    if known and known.visitor:
        raise PlayerError("That name is in use. Pick another.")
    if known and known.online and not hello.take_over:
        raise NameTakenError(f"{known.name} is already connected.")
    used = room.sitting.seating.in_the_know if room.sitting else ()
    member = known or Member(name or room.members.free_name("Player", used), nameless=not name)
    member.client = member.client or hello.client
    room.members.add(member)
    try:
        if seat and seat not in member.pins:
            _reserve(room, member, seat)
    except PlayerError:
        if known is None:
            room.members.remove(member)
        raise
    _connect(room, link, member, hello.client, is_new=known is None)


def _reserve(room: Room, member: Member, seat: str) -> None:
    if room.sitting:
        _take(room, member, seat, pin=True)
        return
    is_secret = any(seat in game.secret_seats for game in room.dealer.games.values())
    if is_secret and (holder := next((m for m in room.members.regulars if seat in m.pins), None)):
        raise PlayerError(f"{holder.name} has that seat. The table can free it.")
    member.pins = [seat]


def _admit_visitor(room: Room, link: Link, known: Member | None, client: str) -> None:
    """Opens the secret that the table asked for, or one that this client has already seen."""
    sitting, asked = room.sitting, room.summoned_at
    console = next((link for link in room.links if link.is_console), None)
    if sitting is None or console is None:
        return
    is_fresh = asked is not None and room.timing.now() - asked < SUMMONS_SECONDS
    seat = None
    if is_fresh and room.summons_answered_by is None:
        seat, room.summons_answered_by = frames.curtain_seat(console, sitting), client
    elif known and (
        sitting.seating.knows(known) or (is_fresh and room.summons_answered_by == client)
    ):
        role = next(filter(None, map(sitting.scene.role, known.pins)), None)
        is_open = role and role.seat in sitting.scene.insiders and not sitting.seating.holder(role)
        seat = role.seat if role and is_open else None
    if seat is None:
        return
    member = known or room.members.add(Member(room.members.free_name("Visitor"), visitor=True))
    _take(room, member, seat, pin=True)
    _connect(room, link, member, client)


def _take(room: Room, member: Member, seat: str, pin: bool) -> None:
    assert room.sitting is not None
    seating = room.sitting.seating
    before, asked = seating.role_of(member), seating.sit(member, seat, pin)
    role = seating.role_of(member) or asked  # The rotation may make a guesser draw at once.
    who = "Somebody in a popup" if member.visitor else member.name
    if role != before:
        room.announce(f"{who} took the seat of {seating.title(role)}.", logged=role.secret)


def _connect(room: Room, link: Link, member: Member, client: str, is_new: bool = False) -> None:
    _dismiss(room, member, "Your seat was opened on another screen.")
    if link.member and link.member is not member:  # A visitor has given a name.
        room.members.remove(link.member)
    while previous := room.members.of_client(client):
        previous.client = ""
    member.online, member.client = True, client
    link.member, link.revealed = member, None
    role = room.sitting.seating.role_of(member) if room.sitting else None
    if room.sitting and role and not is_new and not member.visitor:
        title = room.sitting.seating.title(role)
        room.announce(f"{member.name} is back as {title}.", logged=role.secret)
    elif not role:
        room.announce(f"{member.name} is here.")


def _dismiss(room: Room, member: Member, reason: str) -> None:
    for link in [link for link in room.links if link.member is member]:
        room.links.remove(link)
        link.deliver(Dismissed(reason))

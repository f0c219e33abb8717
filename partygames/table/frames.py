"""What each screen is entitled to: its seat, its view, its moves and its pads."""

from collections.abc import Sequence

import msgspec

from partygames.core.machine import TABLE
from partygames.core.scene import Pad
from partygames.table.connection import Link
from partygames.table.members import Members
from partygames.table.messages import GameFrame, PadFrame, Person, Place
from partygames.table.sitting import Sitting


def acting_seat(link: Link, sitting: Sitting | None) -> str | None:
    """The seat whose moves this screen makes."""
    if link.is_console:
        return link.revealed or TABLE
    role = sitting.seating.role_of(link.member) if sitting and link.member else None
    return role.seat if role else None


def viewing_seat(link: Link, sitting: Sitting) -> str:
    """The seat whose view it gets. In front of the curtain, a secret seat sees the table's."""
    seat = acting_seat(link, sitting) or TABLE
    return TABLE if seat in sitting.scene.insiders and link.revealed != seat else seat


def curtain_seat(link: Link, sitting: Sitting) -> str | None:
    """The secret that this screen may ask for: its own or, at the table, one that nobody holds."""
    scene = sitting.scene
    if not link.is_console:
        seat = acting_seat(link, sitting)
        return seat if seat in scene.insiders else None
    roles = filter(None, map(scene.role, scene.insiders))
    free = (role.seat for role in roles if not role.computer and not sitting.seating.holder(role))
    return link.revealed or next(free, None)


def is_muted(link: Link, sitting: Sitting | None) -> bool:
    if sitting is None or sitting.scene.secret is None or link.member is None:
        return False
    inside = acting_seat(link, sitting) in sitting.scene.insiders
    return inside or sitting.seating.knows(link.member)


def sits_out(link: Link, sitting: Sitting) -> bool:
    """Whoever saw the secret and then lost its seat makes no move until it is out."""
    return is_muted(link, sitting) and acting_seat(link, sitting) not in sitting.scene.insiders


def visible_pads(link: Link, sitting: Sitting) -> list[Pad]:
    seat = acting_seat(link, sitting)
    sees_all = link.borrows or seat is None
    return [pad for pad in sitting.scene.pads if sees_all or seat in pad.viewers]


def draws_on(link: Link, sitting: Sitting, pad: Pad) -> bool:
    role = sitting.scene.role(pad.drawer)
    holder = sitting.seating.holder(role) if role else None
    if link.is_console:
        return pad.open and (holder is None or holder.visitor)
    return pad.open and holder is not None and holder is link.member


def people(members: Members, sitting: Sitting | None) -> tuple[Person, ...]:
    present = [member for member in members if member.online or not member.visitor]
    roles = [sitting.seating.role_of(member) if sitting else None for member in present]
    return tuple(
        Person(
            member.name,
            member.bench,
            role.seat if role else None if sitting else next(iter(member.pins), None),
            member.online,
            member.points_at,
            member.visitor,
            bool(sitting and sitting.seating.knows(member)),
        )
        for member, role in zip(present, roles, strict=True)
    )


def places(sitting: Sitting) -> tuple[Place, ...]:
    seating = sitting.seating
    holders = [seating.holder(role) for role in sitting.scene.roles]
    return tuple(
        Place(role, seating.names(role), holder.name if holder else None)
        for role, holder in zip(sitting.scene.roles, holders, strict=True)
    )


def game_frame(
    link: Link,
    sitting: Sitting,
    seated: tuple[Place, ...],
    winners: Sequence[int | None],
    best: int | None,
) -> GameFrame:
    state, undoable = sitting.match.state, sitting.match.last_own_move
    clock, hourglass = sitting.dials
    return GameFrame(
        name=sitting.game.name,
        id=sitting.opening.id,
        options=msgspec.to_builtins(state.options),
        view=sitting.game.view(state, viewing_seat(link, sitting), link.name),
        moves=() if sits_out(link, sitting) else offered_moves(acting_seat(link, sitting), sitting),
        benches=sitting.seating.benches,
        places=seated,
        waiting=sitting.scene.waiting,
        curtain=curtain_seat(link, sitting),
        muted=is_muted(link, sitting),
        clock=clock,
        hourglass=hourglass,
        pads=tuple(PadFrame(p, draws_on(link, sitting, p)) for p in visible_pads(link, sitting)),
        notes=tuple(sitting.records.notes),
        undoable=undoable.move if undoable else None,
        undo_asked_by=sitting.undo_asked_by,
        wins=tuple(winners.count(bench) for bench in range(len(sitting.seating.benches))),
        played=len(winners),
        best=best,
    )


def offered_moves(seat: str | None, sitting: Sitting) -> tuple[str, ...]:
    """The table is offered what any person could do, but not the computer's moves."""
    seats = [seat] if seat else []
    if seat == TABLE:
        seats = [role.seat for role in sitting.scene.roles if not role.computer]
    live = sitting.game.machine.live_moves
    return tuple(dict.fromkeys(move for each in seats for move in live(sitting.match.state, each)))

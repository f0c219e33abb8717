"""Whether the game can go on with these people, and if not, who could fill the gap."""

from msgspec import Struct

from partygames.core.scene import Role, Scene
from partygames.table.seating.person import Person
from partygames.table.seating.roles import Roles
from partygames.table.seating.roster import Roster


class Gap(Struct, frozen=True):
    """A role that nobody here can play."""

    role: Role
    away: list[Person]  # Its holders, if it has any.
    movers: list[Person]  # They could take it, and leave no gap behind.
    stand_ins: list[Person]  # They could play it as well as their own.


def find_gap(roles: Roles, roster: Roster) -> Gap | None:
    """The most urgent. Somebody who is away leaves a gap only once the game waits for them."""
    scene = roles.scene()
    due = [role for role in scene.roles if role.seat in scene.waiting]
    if scene.outcome:
        return None
    if not roles.benches:  # Such a game goes on without those who are away, while anybody is left.
        is_stuck = due and not any(_is_played(roles, roster, role) for role in due)
        if is_stuck and not _goes_on_without_players(scene, roster):
            return Gap(due[0], roles.holders(due[0]), [], [])
        return None
    empty = [role for role in scene.roles if not roles.holders(role)]
    role = next((role for role in due + empty if not _is_played(roles, roster, role)), None)
    if role is None:
        return None
    here = [p for p in roster if roster.is_present(p) and roles.knowledge.may_take(p, role)]
    is_free = not (role.has_one_holder and roles.holders(role))
    movers = [p for p in here if is_free and _is_spare(roles, roster, p)]
    guessers = [p for p in here if (own := roles.of(p)) and not own.secret and not role.secret]
    return Gap(role, roles.holders(role), movers, guessers)


def _goes_on_without_players(scene: Scene, roster: Roster) -> bool:
    """A clock that only counts up moves nothing on."""
    is_timed = scene.timer and (scene.timer.seconds or scene.timer.cues)
    has_host = roster.has_console or any(each.is_host and each.online for each in roster)
    return bool(is_timed or (scene.led_by_host and has_host))


def _is_played(roles: Roles, roster: Roster, role: Role) -> bool:
    if role.computer or (holders := roles.holders(role)):
        return role.computer or any(map(roster.is_present, holders))
    has_nobody_named = roles.has_unnamed_players or (roles.is_alone and not roster.players)
    has_screens = any(person.has_screen for person in roster.players)
    is_at_console = has_nobody_named or (has_screens and roles.knowledge.was_shown_at_console(role))
    return roster.has_console and roles.is_at_console(role) and is_at_console


def _is_spare(roles: Roles, roster: Roster, person: Person) -> bool:
    role = roles.of(person)
    return role is None or any(
        p is not person and roster.is_present(p) for p in roles.holders(role)
    )

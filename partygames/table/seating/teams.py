"""Keeping the teams even, so that nobody has to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from partygames.core.scene import Bench, Scene
from partygames.table.seating.person import Person


class Room(NamedTuple):
    """How many people a bench needs, and how many it can take."""

    least: int
    most: float = inf


def rooms_in(scene: Scene, benches: Sequence[Bench]) -> list[Room]:
    rooms = []
    for number, bench in enumerate(benches):
        roles = [role for role in scene.roles if role.bench == number]
        free = [role for role in roles if not role.computer]
        most = len(free) if all(role.has_one_holder for role in free) else inf
        rooms.append(Room(max(0, bench.size - (len(roles) - len(free))), most))
    return rooms


def emptiest(benches_taken: Iterable[int | None], rooms: Sequence[Room]) -> int | None:
    """The bench that most needs one more, or None if all are full."""
    counts = Counter(benches_taken)
    free = [bench for bench, room in enumerate(rooms) if counts[bench] < room.most]
    return min(free, key=lambda bench: counts[bench] - rooms[bench].least, default=None)


def even_teams(
    people: Sequence[Person], rooms: Sequence[Room], fixed: Mapping[Person, int], unnamed: bool
) -> dict[Person, int | None]:
    """Each one's bench, as near as may be to the one that they had.

    Somebody who chose a team is moved only if another team could not play, which is never so
    while `unnamed` people are there to fill it.
    """
    placed: dict[Person, int | None] = dict(fixed)
    for person in people:
        bench = person.bench
        if bench is not None and bench < len(rooms) and _count(placed, bench) < rooms[bench].most:
            placed.setdefault(person, bench)
    for person in people:
        if person not in placed:
            placed[person] = emptiest(placed.values(), rooms)
    movable = [person for person in reversed(people) if person not in fixed]
    for person in sorted(movable, key=lambda each: each.chose_team):
        here, there = placed[person], emptiest(placed.values(), rooms)
        if here is None or there is None:
            continue
        spare, lacking = (_count(placed, bench) - rooms[bench].least for bench in (here, there))
        is_needed = lacking < 0 < spare and not unnamed
        if is_needed or (spare - lacking > 1 and not person.chose_team):
            placed[person] = there
    return placed


def _count(placed: Mapping[Person, int | None], bench: int) -> int:
    return sum(each == bench for each in placed.values())

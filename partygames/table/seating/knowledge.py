"""Who has seen which secret. A game may have several, and knowing one gives no right to another."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from partygames.core.scene import Role, Scene, Secret
from partygames.core.translation import marked
from partygames.table.seating.person import Person

SEEN_SECRET = marked(
    "You have seen a secret that this role may not know, so you sit out until it is out."
)
CONSOLE_MARK = "\nconsole"  # No name holds a line break.


class Knowledge:
    def __init__(self, marks: dict[str, set[str]], scene: Callable[[], Scene]) -> None:
        """`marks` are those of everybody who has seen each secret. They are stored."""
        self._marks = marks
        self._scene = scene

    def note(self, secret: Secret, marks: Iterable[str]) -> None:
        self._marks.setdefault(secret.id, set()).update(marks)

    def has(self, mark: str, secret: Secret | None) -> bool:
        return secret is not None and mark in self._marks.get(secret.id, ())

    def known_to(self, person: Person) -> list[Secret]:
        marks = person.marks
        return [s for s in self._scene().secrets if not marks.isdisjoint(self._marks.get(s.id, ()))]

    def may_take(self, person: Person, role: Role) -> bool:
        return all(role.seat in secret.holders for secret in self.known_to(person))

    def has_seen(self, person: Person, role: Role) -> bool:
        return any(role.seat in secret.holders for secret in self.known_to(person))

    def was_shown_at_console(self, role: Role) -> bool:
        return self.has(CONSOLE_MARK, self._scene().secret_of(role.seat))

    def all_marks(self) -> set[str]:
        return set().union(*self._marks.values())

    @contextmanager
    def carried_over(self, person: Person) -> Iterator[None]:
        """Inside, they may change how they are known, and forget nothing by it."""
        before = person.marks
        yield
        for marks in self._marks.values():
            if not marks.isdisjoint(before | person.marks):
                marks |= person.marks

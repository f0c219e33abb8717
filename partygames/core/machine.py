"""The one state machine: a game declares a table of rules, and this gate applies it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from partygames.core.text import one_line
from partygames.core.translation import listed, marked, tr

TABLE = "table"
# A rule's `Who` may name these too. They are not seats of the game, and have no view.
HOST = "host"
WATCHER = "watcher"  # Anybody who has no seat, such as a latecomer.


class Refusal(Struct, frozen=True):
    """Why nothing happened. `kind` lets a screen or a script offer the way on."""

    reason: str
    kind: str = "rule"


DOUBTFUL = "doubtful"  # The kind of refusal that the move's `insist` overrules.


def late() -> Refusal:
    return Refusal(tr("That came too late: its turn is over."), "late")


class Move(Struct, frozen=True, kw_only=True, tag_field="move", forbid_unknown_fields=True):
    """Subclasses carry their name as their tag."""

    turn_id: int | None = None  # The turn that this answers; a late move is refused.


class Timeout(Move, frozen=True, tag="timeout"):
    inked: tuple[str, ...] = ()  # For a game's `arrange` to fill in, if its rules need it.


class Join(Move, frozen=True, tag="join"):
    """From the table, where everybody has a seat of their own: add one for a latecomer."""


class Attendance(Move, frozen=True, tag="attendance"):
    """From the table, whenever this changes, to a game that has a rule for it."""

    cut_off: tuple[str, ...] = ()  # The seats that have no connection just now.
    away: tuple[str, ...] = ()  # Those of them that are not worth waiting for.
    at_console: tuple[str, ...] = ()
    elapsed: float = 0.0


class Phased(Protocol):
    @property
    def phase(self) -> str: ...

    @property
    def turn_id(self) -> int: ...


S = TypeVar("S", bound=Phased)


class Who(Struct, Generic[S], frozen=True):
    """Which seats may make a move. The table always may."""

    refusal: str  # What anybody else is told.
    seats: Callable[[S], Iterable[str]]


ONLY_TABLE: Who[Any] = Who(marked("Only the table may do that."), lambda _: ())


class Rule(Struct, Generic[S], frozen=True):
    """One row of a game's transition table."""

    phase: str
    move: type[Move]
    who: Who[S]
    handler: Callable[[S, str, Any], S | Refusal]
    leads_to: tuple[str, ...]
    unless: Callable[[S], str | None] = lambda _: None  # Why it cannot be made now, if so.
    undoable: bool = True  # False seals this move and all before it.
    hides_secret: bool = False  # Whoever went behind the curtain is done after this move.
    automatic: bool = False  # Only a computer player, or the table by itself, makes it.
    concurrent: bool = False  # Several may make it at once, and none makes another's too late.
    draft: bool = False  # It keeps half-typed text, which no other screen is told of.

    @property
    def name(self) -> str:
        return move_name(self.move)


def move_name(move: type[Move]) -> str:
    return str(move.__struct_config__.tag)


class Machine(Generic[S]):
    def __init__(self, phases: Mapping[str, str], rules: Iterable[Rule[S]]) -> None:
        """`phases` gives each phase's name, and the refusal of a move that it does not take."""
        self.phases = phases
        self.rules = tuple(rules)
        self._by_phase = {(rule.phase, rule.move): rule for rule in self.rules}
        self._moves = {rule.name: rule.move for rule in self.rules}

    def rule_for(self, state: S, move: Move) -> Rule[S] | None:
        return self._by_phase.get((state.phase, type(move)))

    def apply(self, state: S, seat: str, move: Move) -> S | Refusal:
        if move.turn_id not in (None, state.turn_id):
            return late()
        rule = self.rule_for(state, move)
        if rule is None:
            return Refusal(tr(self.phases[state.phase]), "phase")
        return self._barred(rule, state, seat) or rule.handler(state, seat, move)

    def live_moves(self, state: S, seat: str) -> tuple[str, ...]:
        """The moves that a person in this seat could make now."""
        return tuple(
            rule.name
            for rule in self.rules
            if rule.phase == state.phase
            and not rule.automatic
            and not self._barred(rule, state, seat)
        )

    def parse(self, fields: Mapping[str, Any], also: Iterable[str] = ()) -> Move | Refusal:
        """`also` names the moves that the caller makes itself, for the list in a refusal."""
        name = fields.get("move")
        if not isinstance(name, str) or name not in self._moves:
            names = {rule.name for rule in self.rules if not rule.automatic}
            known = listed(sorted(names.union(also)))
            return Refusal(f"That is not a move of this game, which has {known}.", "malformed")
        try:
            return msgspec.convert(fields, self._moves[name])
        except (msgspec.ValidationError, UnicodeError) as error:
            return Refusal(f"Bad {name} move: {one_line(str(error), 200)}.", "malformed")

    def diagram(self) -> str:
        """The phases and their moves, as a Mermaid state diagram."""
        arrows: dict[tuple[str, str], list[str]] = {}
        for rule in self.rules:
            for target in rule.leads_to:
                arrows.setdefault((rule.phase, target), []).append(rule.name)
        lines = [f"    {a} --> {b}: {', '.join(moves)}" for (a, b), moves in arrows.items()]
        return "\n".join(["stateDiagram-v2", f"    [*] --> {next(iter(self.phases))}", *lines])

    @staticmethod
    def _barred(rule: Rule[S], state: S, seat: str) -> Refusal | None:
        if seat != TABLE and seat not in rule.who.seats(state):
            return Refusal(tr(rule.who.refusal), "seat")
        reason = rule.unless(state)
        return Refusal(reason) if reason else None

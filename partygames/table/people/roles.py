"""Who has which role in one game. A team takes turns at a secret role, unless one of it stays."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct, field

from partygames.core.errors import PlayerError
from partygames.core.scene import Bench, Role, Scene
from partygames.table.people.roster import Person, Roster

AT_THE_CONSOLE = ""  # In place of a name: whoever is there.


class Ledger(Struct):
    """The part of the roles and the secrets that is saved with the game."""

    turns: dict[str, str] = field(default_factory=dict)  # Who has each turn at a secret role.
    volunteered: set[str] = field(default_factory=set)  # Turns that somebody asked for.
    knows: dict[str, set[str]] = field(default_factory=dict)  # Who has seen which secret.
    declined: dict[str, set[str]] = field(default_factory=dict)  # Who has passed on which turn.


class Knowledge(Protocol):
    def may_take(self, person: Person, role: Role) -> bool: ...

    def has_seen(self, person: Person, role: Role) -> bool: ...

    def was_shown_at_console(self, role: Role) -> bool: ...


class Roles:
    def __init__(
        self,
        roster: Roster,
        ledger: Ledger,
        benches: tuple[Bench, ...],
        scene: Callable[[], Scene],
    ) -> None:
        self._roster = roster
        self._ledger = ledger
        self._benches = benches
        self._scene = scene
        self._roles: dict[Person, Role] = {}

    def of(self, person: Person | None) -> Role | None:
        return self._roles.get(person) if person else None

    def holders(self, role: Role) -> list[Person]:
        return [person for person, held in self._roles.items() if held.seat == role.seat]

    def is_at_console(self, role: Role) -> bool:
        """Whether the console may be playing it: it is not all in the hands of people's screens."""
        holders = self.holders(role)
        return not role.computer and not (holders and all(each.has_screen for each in holders))

    def pinned(self, person: Person) -> Role | None:
        return next(filter(None, map(self._scene().role, person.pins)), None)

    def settle(self, knowledge: Knowledge, unnamed: bool) -> None:
        """Gives everybody their role. With `unnamed`, people who gave no name fill small teams."""
        scene, players = self._scene(), self._roster.players
        self._roles = {}
        for role in scene.roles:
            if role.has_one_holder and not role.computer:
                staying = next((person for person in players if self.pinned(person) == role), None)
                if holder := staying or self._whose_turn(role, knowledge, unnamed):
                    self._roles[holder] = role
        open_roles = [role for role in scene.roles if not role.has_one_holder and not role.computer]
        for person in players:
            plain = next((role for role in open_roles if role.bench == person.bench), None)
            if plain and person not in self._roles:
                self._roles[person] = plain

    def take(self, person: Person, role: Role, knowledge: Knowledge, stay: bool) -> None:
        if role.computer:
            raise PlayerError("The computer has that seat.")
        holder = next(iter(self.holders(role)), None) if role.has_one_holder else None
        if holder and holder is not person and not self._gives_way(holder, role, knowledge):
            raise PlayerError(f"{holder.name} has that seat.")
        self.stand_up(person)
        person.bench, person.chose_team = role.bench, True
        if stay:
            person.pins.append(role.seat)
        if role.has_one_holder:
            self._ledger.turns[_turn(role)] = person.name
            self._ledger.volunteered.add(_turn(role))
            self._ledger.declined.get(_turn(role), set()).discard(person.name)
            return
        for other in self._scene().roles:
            if other.has_one_holder and other.bench == role.bench:
                self._ledger.declined.setdefault(_turn(other), set()).add(person.name)

    def stand_up(self, person: Person) -> None:
        """They give up whatever role they have in this game."""
        scene = self._scene()
        person.pins = [seat for seat in person.pins if scene.role(seat) is None]
        for turn in map(_turn, scene.roles):
            if self._ledger.turns.get(turn) == person.name:
                self._ledger.turns[turn] = AT_THE_CONSOLE
                self._ledger.volunteered.discard(turn)

    def skip(self, role: Role, knowledge: Knowledge) -> None:
        """The turn goes to the next of the team who may take it."""
        holder, turn = next(iter(self.holders(role)), None), _turn(role)
        others = [person for person in self._candidates(role, knowledge) if person is not holder]
        if not others and not (holder and holder.has_screen and self._roster.has_console):
            raise PlayerError("Nobody else on that team can take it.")
        declined = self._ledger.declined.setdefault(turn, set())
        if all(person.name in declined for person in others):
            declined.clear()
        if holder:
            self.stand_up(holder)
            declined.add(holder.name)
        self._ledger.turns[turn] = self._next_in_line(role, knowledge, unnamed=False)

    def rename(self, old: str, new: str) -> None:
        ledger = self._ledger
        ledger.turns = {turn: new if name == old else name for turn, name in ledger.turns.items()}
        for names in ledger.declined.values():
            if old in names:
                names.add(new)

    def remember_turns(self) -> None:
        """So that the next game goes on round the team."""
        for role in self._scene().roles:
            if _turn(role) in self._ledger.turns:
                self._roster.last_held[role.seat] = self._ledger.turns[_turn(role)]

    def _whose_turn(self, role: Role, knowledge: Knowledge, unnamed: bool) -> Person | None:
        """A turn that has begun stays put, so that nobody's coming or going shifts a secret."""
        turns, turn = self._ledger.turns, _turn(role)
        has_begun = self._has_begun(role) or knowledge.was_shown_at_console(role)
        person = self._roster.get(turns.get(turn, AT_THE_CONSOLE))
        is_still_theirs = person is not None and person in self._team(role)
        if person and is_still_theirs:
            if has_begun or not role.rotates or self._roster.is_here(person):
                return person
        elif turn in turns and has_begun and self._roster.has_console:
            turns[turn] = AT_THE_CONSOLE
            return None
        turns[turn] = self._next_in_line(role, knowledge, unnamed)
        return self._roster.get(turns[turn])

    def _next_in_line(self, role: Role, knowledge: Knowledge, unnamed: bool) -> str:
        """The first who is willing, going round the team from whoever had the role before."""
        team = [person.name for person in self._roster.players if person.bench == role.bench]
        willing = self._willing(role, knowledge)
        is_short = unnamed and len(team) < self._benches[role.bench].size
        if is_short or not willing:
            willing.append(AT_THE_CONSOLE)
        before = self._ledger.turns.get(f"{role.seat}/{role.rota - 1}")
        if before is None:
            before = self._roster.last_held.get(role.seat)
        order = [*team, AT_THE_CONSOLE]
        if before not in order:
            return willing[role.rota % len(willing)]
        after = order.index(before) + 1
        return next(name for name in order[after:] + order[:after] if name in willing)

    def _willing(self, role: Role, knowledge: Knowledge) -> list[str]:
        """With no console to fall back on, even those who passed on the turn."""
        able = [person.name for person in self._candidates(role, knowledge)]
        declined = self._ledger.declined.get(_turn(role), set())
        willing = [name for name in able if name not in declined]
        return willing if willing or self._roster.has_console else able

    def _team(self, role: Role) -> list[Person]:
        players = self._roster.players
        return [each for each in players if each.bench == role.bench and not self.pinned(each)]

    def _candidates(self, role: Role, knowledge: Knowledge) -> list[Person]:
        here = filter(self._roster.is_here, self._team(role))
        return [person for person in here if knowledge.may_take(person, role)]

    def _has_begun(self, role: Role) -> bool:
        secret = self._scene().secret_of(role.seat)
        return role.rotates and secret is not None and secret.dealt

    def _gives_way(self, holder: Person, role: Role, knowledge: Knowledge) -> bool:
        """A turn that merely came round can be taken over, until its holder has looked."""
        if self.pinned(holder) == role:
            return False
        if not holder.has_screen or (role.rotates and holder.is_away):
            return True
        is_claimed = _turn(role) in self._ledger.volunteered or knowledge.has_seen(holder, role)
        return not is_claimed and not self._has_begun(role)


def _turn(role: Role) -> str:
    return f"{role.seat}/{role.rota}"

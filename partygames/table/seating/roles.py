"""Who has which role in one game. Nobody keeps a role that may not know what they have seen."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field

from partygames.core.audience import role_title
from partygames.core.errors import PlayerError
from partygames.core.scene import Bench, Role, Scene
from partygames.core.sentence import Sentence
from partygames.core.translation import tr
from partygames.table.seating.knowledge import Knowledge
from partygames.table.seating.person import Person
from partygames.table.seating.roster import Roster

AT_THE_CONSOLE = ""  # In place of a name: whoever is there.


class Ledger(Struct):
    """The part of the seating that is saved with the game. People are in it by name."""

    turns: dict[str, str] = field(default_factory=dict)  # Who has each turn at a one-person role.
    volunteered: set[str] = field(default_factory=set)  # Turns that somebody asked for.
    knows: dict[str, set[str]] = field(default_factory=dict)  # Who has seen which secret.
    declined: dict[str, set[str]] = field(default_factory=dict)  # Who has passed on which turn.
    owed: dict[str, str] = field(default_factory=dict)  # Who was away when their turn came.
    stand_ins: dict[str, str] = field(
        default_factory=dict
    )  # Who plays a seat as well as their own.
    vacated: dict[str, str] = field(default_factory=dict)  # Who left a seat of their own for good.


class Roles:
    def __init__(
        self,
        roster: Roster,
        ledger: Ledger,
        benches: tuple[Bench, ...],
        scene: Callable[[], Scene],
        dealt_for: int,
    ) -> None:
        self.ledger = ledger
        self.scene = scene
        self.knowledge = Knowledge(ledger.knows, scene)
        self._roster = roster
        self._benches = benches
        self._dealt_for = dealt_for
        self._roles: dict[Person, Role] = {}
        self._holders: dict[str, list[Person]] = {}

    @property
    def benches(self) -> tuple[Bench, ...]:
        return self._roster.titled(self._benches)

    @property
    def is_alone(self) -> bool:
        return max(self._dealt_for, len(self._roster.players)) == 1

    @property
    def has_unnamed_players(self) -> bool:
        return self._roster.has_console and self._roster.unnamed > 0 and not self.is_alone

    def of(self, person: Person | None) -> Role | None:
        return self._roles.get(person) if person else None

    def holders(self, role: Role) -> list[Person]:
        return self._holders.get(role.seat, [])

    def title(self, role: Role) -> Sentence:
        if role.bench is None:
            return role_title(role, None, "")
        return role_title(role, self._benches[role.bench], self.team_title(role.bench))

    def team_title(self, bench: int) -> Sentence:
        return self._roster.title_of(bench, self._benches[bench])

    def owner(self, role: Role) -> str:
        """The name on one person's own seat, which stays when they watch or leave."""
        return self.ledger.vacated.get(role.seat) or self.ledger.turns.get(_turn(role), "")

    def is_at_console(self, role: Role) -> bool:
        """Whether the console may be playing it: it is not all in the hands of people's screens."""
        if holders := self.holders(role):
            return not all(each.has_screen for each in holders)
        return not role.computer and not (role.bench is None and self.owner(role))

    def sits_out(self, person: Person | None) -> bool:
        """Whether they have no role for now, because of what they have seen."""
        if person is None or not person.plays or self.of(person):
            return False
        return bool(self.knowledge.known_to(person))

    def pinned(self, person: Person) -> Role | None:
        return next(filter(None, map(self.scene().role, person.pins)), None)

    def settle(self) -> None:
        """Gives everybody their role."""
        scene, players = self.scene(), self._roster.players
        self._roles = {}
        people_roles = [role for role in scene.roles if not role.computer]
        for role in people_roles:
            if role.has_one_holder and (holder := self._holder_of(role, players)) in players:
                self._roles[holder] = role
        plain = {role.bench: role for role in reversed(people_roles) if not role.has_one_holder}
        for person in players:
            if person.bench in plain:
                self._roles.setdefault(person, plain[person.bench])
        self._roles = {
            p: role for p, role in self._roles.items() if self.knowledge.may_take(p, role)
        }
        self._holders = {}
        for person, role in self._roles.items():
            self._holders.setdefault(role.seat, []).append(person)
        self._add_stand_ins(scene)

    def take(self, person: Person, role: Role, stay: bool) -> None:
        if role.computer:
            raise PlayerError(tr("The computer has that seat."))
        holder = next(iter(self.holders(role)), None) if role.has_one_holder else None
        if holder and holder is not person and not self._gives_way(holder, role):
            raise PlayerError(tr("{name} has that seat.", name=holder.name))
        self.stand_up(person)
        if role.bench is not None:
            person.bench, person.chose_team = role.bench, True
        if stay:
            person.pins.append(role.seat)
        if role.has_one_holder:
            self.ledger.turns[_turn(role)] = person.name
            self.ledger.volunteered.add(_turn(role))
            self.ledger.declined.get(_turn(role), set()).discard(person.name)
            return
        for other in self.scene().roles:
            if other.takes_turns and other.bench == role.bench:
                self.ledger.declined.setdefault(_turn(other), set()).add(person.name)

    def give_own_seat(self, person: Person, role: Role) -> None:
        self.ledger.turns[_turn(role)] = person.name

    def stand_up(self, person: Person, for_good: bool = False) -> None:
        """They give up their role in this game. A seat of their own waits for them."""
        scene, ledger = self.scene(), self.ledger
        person.pins = [seat for seat in person.pins if scene.role(seat) is None]
        ledger.stand_ins = {
            at: name for at, name in ledger.stand_ins.items() if name != person.name
        }
        for role in scene.roles:
            if ledger.turns.get(_turn(role)) == person.name and (role.takes_turns or for_good):
                ledger.turns[_turn(role)] = AT_THE_CONSOLE
                ledger.volunteered.discard(_turn(role))
                if role.bench is None:
                    ledger.vacated[role.seat] = person.name

    def can_skip(self, role: Role) -> bool:
        holders = self.holders(role)
        to_the_console = self._roster.has_console and any(each.has_screen for each in holders)
        return to_the_console or any(each not in holders for each in self._candidates(role))

    def skip(self, role: Role, holder: Person) -> None:
        """The turn goes to the next of the team who may take it."""
        if not self.can_skip(role):
            raise PlayerError(tr("Nobody else on that team can take it."))
        declined = self.ledger.declined.setdefault(_turn(role), set())
        if all(each is holder or each.name in declined for each in self._candidates(role)):
            declined.clear()
        self.stand_up(holder)
        declined.add(holder.name)
        self.ledger.owed.pop(_turn(role), None)
        self.ledger.turns[_turn(role)] = self._next_in_line(role, unnamed=False)

    def rename(self, old: str, new: str) -> None:
        for names in (self.ledger.turns, self.ledger.owed, self.ledger.stand_ins):
            names.update({at: new for at, name in names.items() if name == old})
        for passed in self.ledger.declined.values():
            if old in passed:
                passed.add(new)

    def remember_turns(self) -> None:
        """So that the next game goes on round the team."""
        for role in self.scene().roles:
            if role.takes_turns and _turn(role) in self.ledger.turns:
                self._roster.last_held[role.seat] = self.ledger.turns[_turn(role)]

    def _holder_of(self, role: Role, players: Sequence[Person]) -> Person | None:
        """A turn that has begun stays put, so that nobody's coming or going shifts a secret."""
        turns, owed, turn = self.ledger.turns, self.ledger.owed, _turn(role)
        person, team = self._roster.get(turns.get(turn, AT_THE_CONSOLE)), self._team(role)
        if role.bench is None:
            return person
        if staying := next((each for each in players if self.pinned(each) == role), None):
            return staying
        has_begun = self._has_begun(role) or self.knowledge.was_shown_at_console(role)
        back = self._roster.get(owed.get(turn, AT_THE_CONSOLE))
        is_free = not has_begun and turn not in self.ledger.volunteered
        if back and is_free and back in self._candidates(role):
            turns[turn] = owed.pop(turn)
            return back
        if person and person in team:
            if has_begun or not role.rotates or self._roster.is_here(person):
                return person
            owed.setdefault(turn, person.name)
        elif turn in turns and has_begun and self._is_played_at_console(role):
            turns[turn] = AT_THE_CONSOLE
            return None
        turns[turn] = self._next_in_line(role, self.has_unnamed_players)
        return self._roster.get(turns[turn])

    def _is_played_at_console(self, role: Role) -> bool:
        """Rather than pass it to the only one who could guess."""
        return self._roster.has_console and (
            self.knowledge.was_shown_at_console(role) or len(self._candidates(role)) < 2
        )

    def _add_stand_ins(self, scene: Scene) -> None:
        """Each acts in whichever of their two roles the game is waiting for."""
        for seat, name in list(self.ledger.stand_ins.items()):
            role, person = scene.role(seat), self._roster.get(name)
            own = self.of(person)
            if role and any(map(self._roster.is_present, self.holders(role))):
                del self.ledger.stand_ins[seat]
            elif role and person and own and self.knowledge.may_take(person, role):
                self._holders.setdefault(seat, []).append(person)
                if seat in scene.waiting and own.seat not in scene.waiting:
                    self._roles[person] = role

    def _next_in_line(self, role: Role, unnamed: bool) -> str:
        """The first who is willing, going round the team from whoever had the role before."""
        team = [person.name for person in self._roster.players if person.bench == role.bench]
        willing = self._willing(role)
        is_short = unnamed and len(team) < self._benches[role.bench or 0].size
        if is_short or not willing:
            willing.append(AT_THE_CONSOLE)
        before = self.ledger.turns.get(f"{role.seat}/{role.rota - 1}")
        if before is None:
            before = self._roster.last_held.get(role.seat)
        order = [*team, AT_THE_CONSOLE]
        if before not in order:
            return willing[role.rota % len(willing)]
        after = order.index(before) + 1
        return next(name for name in order[after:] + order[:after] if name in willing)

    def _willing(self, role: Role) -> list[str]:
        """With no console to fall back on, even those who passed on the turn."""
        able = [person.name for person in self._candidates(role)]
        declined = self.ledger.declined.get(_turn(role), set())
        willing = [name for name in able if name not in declined]
        return willing if willing or self._roster.has_console else able

    def _team(self, role: Role) -> list[Person]:
        players = self._roster.players
        return [each for each in players if each.bench == role.bench and not self.pinned(each)]

    def _candidates(self, role: Role) -> list[Person]:
        here = filter(self._roster.is_here, self._team(role))
        return [person for person in here if self.knowledge.may_take(person, role)]

    def _has_begun(self, role: Role) -> bool:
        secret = self.scene().secret_of(role.seat)
        return role.rotates and secret is not None and secret.dealt

    def _gives_way(self, holder: Person, role: Role) -> bool:
        """A turn that merely came round can be taken over, until its holder has looked."""
        if self.pinned(holder) == role or role.bench is None:
            return False
        if not holder.has_screen or (not self._roster.is_present(holder) and role.rotates):
            return True
        is_claimed = _turn(role) in self.ledger.volunteered or self.knowledge.has_seen(holder, role)
        return not is_claimed and not self._has_begun(role)


def _turn(role: Role) -> str:
    return f"{role.seat}/{role.rota}"

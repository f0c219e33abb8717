"""Who has which role in one game."""

from msgspec import Struct, field

from partygames.core.errors import PlayerError
from partygames.core.party import Party
from partygames.core.scene import Bench, Role, Scene
from partygames.core.text import fold
from partygames.table.members import Member, Members

SEEN_SECRET = "You have seen the secret, so you cannot guess until it is out."


class Ledger(Struct):
    """The part of the seating that is saved with the game."""

    turns: dict[str, str] = field(default_factory=dict)  # Who has each turn at a rotating role.
    volunteered: set[str] = field(default_factory=set)  # Turns taken out of rotation.
    knows: dict[str, set[str]] = field(default_factory=dict)  # Who has seen which secret.


class Seating:
    def __init__(
        self,
        members: Members,
        party: Party,
        benches: tuple[Bench, ...],
        scene: Scene,
        ledger: Ledger,
    ) -> None:
        self.members = members
        self.party = party.on_benches(len(benches))
        self.benches = tuple(
            Bench(team.name or bench.title, bench.size, bench.is_team)
            for team, bench in zip(self.party.teams, benches, strict=True)
        )
        self.scene = scene
        self.ledger = ledger

    def follow(self, scene: Scene) -> None:
        """Turns are settled between secrets, so that nobody joining shifts who may see one."""
        self.scene = scene
        for role in scene.roles:
            turn = _turn(role)
            settled = scene.secret is not None or turn in self.ledger.volunteered
            if role.rotates and not (settled and turn in self.ledger.turns):
                self.ledger.turns[turn] = _in_turn(self._lineup(role), role)

    def place_everybody(self, even_out: bool) -> None:
        """Finds each member a place in this game, as near as may be to the one they had."""
        held: set[str] = set()
        for member in self.members.regulars:
            role = self._pinned_role(member)
            if role and (role.computer or role.seat in held):
                self._unpin(member)
            elif role:
                member.bench = role.bench
                held |= {role.seat} if role.secret else set()
        free = [m for m in self.members.regulars if self._pinned_role(m) is None]
        teams = list(enumerate(self.party.teams))
        named = {fold(name): bench for bench, team in teams for name in team.players}
        for member in free:
            if member.bench is None:
                member.bench = named.get(fold(member.name))
        for member in free:
            if member.bench is None or member.bench >= len(self.benches):
                member.bench = None
                member.bench = min(range(len(self.benches)), key=self._surplus)
        for member in reversed(free if even_out else []):
            emptiest = min(range(len(self.benches)), key=self._surplus)
            if member.bench is not None and self._surplus(emptiest) < 0 < self._surplus(
                member.bench
            ):
                member.bench = emptiest
        for member in free:
            roles = self._open_roles(member.bench)
            if len(roles) == 1 and not roles[0].rotates and not self.holder(roles[0]):
                member.pins += [roles[0].seat] if roles[0].secret else []
        self.follow(self.scene)

    def holder(self, role: Role) -> Member | None:
        if not role.secret:
            return None
        for member in self.members:
            if self._pinned_role(member) == role and (member.online or not member.visitor):
                return member
        due = self.members.get(self.ledger.turns.get(_turn(role), ""))
        return due if due and due.bench == role.bench and not self._pinned_role(due) else None

    def role_of(self, member: Member) -> Role | None:
        held = (role for role in self.scene.roles if self.holder(role) is member)
        plain = (role for role in self._open_roles(member.bench) if not role.secret)
        return next(held, None) or (None if member.visitor else next(plain, None))

    def names(self, role: Role) -> tuple[str, ...]:
        """Who plays this role, seated or not, as far as names are known."""
        if role.computer:
            return ("Computer",)
        if role.secret:
            holder = self.holder(role)
            if holder and not holder.visitor:
                return (holder.name,)
            due = self.ledger.turns.get(_turn(role), _in_turn(self._unseated(role.bench), role))
            return (due,) if due else ()
        busy = {n for r in self._open_roles(role.bench) if r.secret for n in self.names(r)}
        seated = [member.name for member in self._on_bench(role.bench)]
        return tuple(name for name in (*self._unseated(role.bench), *seated) if name not in busy)

    def knows(self, member: Member) -> bool:
        return bool(_marks(member) & self.in_the_know)

    @property
    def in_the_know(self) -> set[str]:
        return self.ledger.knows.get(self.scene.secret or "", set())

    def note_seen(self, member: Member) -> None:
        if self.scene.secret:
            self.ledger.knows.setdefault(self.scene.secret, set()).update(_marks(member))

    def sit(self, member: Member, seat: str, pin: bool) -> Role:
        """With `pin`, the member keeps this very role while others rotate."""
        role = self.scene.role(seat)
        if role is None:
            seats = ", ".join(role.seat for role in self.scene.roles)
            raise PlayerError(f"This game has no such seat. It has {seats}.")
        if role.computer:
            raise PlayerError("The computer has that seat.")
        if self.knows(member) and role.seat not in self.scene.insiders:
            raise PlayerError(SEEN_SECRET)
        holder = self.holder(role)
        if holder and holder is not member and not self._may_replace(holder, role):
            raise PlayerError(f"{holder.name} has that seat. The table can free it.")
        self._unpin(member)
        self.release(member)
        member.bench, member.points_at = role.bench, None
        if pin or (role.secret and not role.rotates):
            member.pins.append(role.seat)
        elif role.secret:
            self.ledger.turns[_turn(role)] = member.name
            self.ledger.volunteered.add(_turn(role))
        self.follow(self.scene)
        return role

    def release(self, member: Member) -> None:
        """Gives up their turn at a rotating role. Amid a secret, it goes to nobody unasked."""
        for turn in map(_turn, self.scene.roles):
            if self.ledger.turns.get(turn) == member.name:
                self.ledger.turns[turn] = ""
                self.ledger.volunteered.discard(turn)

    def title(self, role: Role) -> str:
        bench = self.benches[role.bench]
        return f"{bench.title} {role.title}" if bench.is_team else f"{role.title} for both teams"

    def _may_replace(self, holder: Member, role: Role) -> bool:
        """Only a turn in the rotation can be taken over: from one who is away, or unbegun."""
        if self._pinned_role(holder) == role:
            return False
        unbegun = self.scene.secret is None and _turn(role) not in self.ledger.volunteered
        return unbegun or not holder.online

    def _pinned_role(self, member: Member) -> Role | None:
        return next(filter(None, map(self.scene.role, member.pins)), None)

    def _unpin(self, member: Member) -> None:
        member.pins = [seat for seat in member.pins if self.scene.role(seat) is None]

    def _open_roles(self, bench: int | None) -> list[Role]:
        return [role for role in self.scene.roles if role.bench == bench and not role.computer]

    def _on_bench(self, bench: int) -> list[Member]:
        return [member for member in self.members.regulars if member.bench == bench]

    def _surplus(self, bench: int) -> int:
        if not self._open_roles(bench):
            return len(self.members.regulars)  # The computer's bench has no room.
        return len(self._on_bench(bench)) - self.benches[bench].size

    def _unseated(self, bench: int) -> list[str]:
        seated = {fold(m.name) for m in self.members.regulars if m.bench is not None}
        return [name for name in self.party.teams[bench].players if fold(name) not in seated]

    def _lineup(self, role: Role) -> list[str]:
        """An empty name stands for somebody at the table who gave none."""
        seated, unseated = self._on_bench(role.bench), self._unseated(role.bench)
        unnamed = self.benches[role.bench].size - len(seated) - len(unseated)
        rotating = [member.name for member in seated if self._pinned_role(member) is None]
        return [*rotating, *unseated, *[""] * unnamed]


def _turn(role: Role) -> str:
    return f"{role.seat}/{role.rota}"


def _in_turn(names: list[str], role: Role) -> str:
    return names[role.rota % len(names)] if names else ""


def _marks(member: Member) -> set[str]:
    return {fold(member.name), *([f"client {member.client}"] if member.client else [])}

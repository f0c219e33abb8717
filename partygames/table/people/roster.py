"""Everybody at the table, with a screen of their own or not. They stay from game to game."""

from collections.abc import Callable, Collection, Iterator, Sequence
from hmac import compare_digest
from itertools import count

from msgspec import Struct, field
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.party import MOST_PLAYERS, MOST_TEAMS, NAME_LIMIT, Party, Team
from partygames.core.scene import TEAMS, Bench
from partygames.core.text import fold, one_line
from partygames.table.people.identity import checked_name, hashed

MOST_PEOPLE = 64
TABLE_FULL = f"The table is full: it has {MOST_PEOPLE} seats."


class Person(Struct, eq=False):
    name: str
    bench: int | None = None
    pins: list[str] = field(default_factory=list)  # Seats that they keep, one a game.
    client: str = ""  # The tmux client that last opened their seat.
    nameless: bool = False
    has_screen: bool = True  # Otherwise they play at the console.
    chose_team: bool = False
    watching: bool = False
    left_out: bool = False  # Of this game, having been away when it was dealt.
    is_host: bool = False
    token: str = ""  # Hashed.
    key: str = ""
    # These last only as long as the table runs.
    online: bool = False
    left_at: float = 0.0
    expected_until: float = 0.0  # Though offline, they count as here until then.
    seated_at: int = 0  # On the roster's count, which orders arrivals and proposals.

    @property
    def plays(self) -> bool:
        return not self.watching and not self.left_out

    @property
    def is_away(self) -> bool:
        return self.has_screen and not self.online

    def as_stored(self) -> "Person":
        return replace(self, online=False, left_at=0.0, expected_until=0.0, seated_at=0)


class Roster:
    def __init__(
        self,
        party: Party,
        now: Callable[[], float],
        is_attached: Callable[[str], bool],
        has_console: bool,
    ) -> None:
        """`party` is the last evening's. `is_attached` tells if a tmux client is still there."""
        self.has_console = has_console
        self._now = now
        self._is_attached = is_attached
        self._by_name: dict[str, Person] = {}
        self._count = count(1)
        self.team_names = [""] * MOST_TEAMS
        self.last_held: dict[str, str] = {}  # Who last had each secret seat.
        self.locked = False
        self.unnamed = 0  # How many play at the console without having given a name.
        self._were_unnamed: set[Person] = set()  # Newcomers who were counted as some of those.
        self._expelled: set[str] = set()  # Their tokens, which a resumed game must not revive.
        self.take_teams(party, strict=False)
        self.is_presumed = True  # Nothing has yet shown that the last party is here tonight.
        self._last_party = set(self)

    def __iter__(self) -> Iterator[Person]:
        return iter(list(self._by_name.values()))

    def get(self, name: str) -> Person | None:
        return self._by_name.get(fold(name))

    def named(self, name: str) -> Person:
        if person := self.get(name):
            return person
        raise PlayerError("Nobody of that name is at the table.")

    def recognise(self, token: str = "", key: str = "") -> Person | None:
        digest = hashed(token)
        by_token = (person for person in self if compare_digest(person.token, digest))
        by_key = (person for person in self if key and person.key == key)
        return next(by_token, None) or next(by_key, None)

    def of_client(self, client: str) -> Person | None:
        return next((person for person in self if client and person.client == client), None)

    @property
    def host(self) -> Person | None:
        return next((person for person in self if person.is_host), None)

    @property
    def players(self) -> list[Person]:
        return [person for person in self if person.plays]

    def next_number(self) -> int:
        return next(self._count)

    def is_here(self, person: Person) -> bool:
        """Closing a tmux popup, or locking a phone for a while, is not leaving."""
        if not person.is_away or self._now() < person.expected_until:
            return True
        return bool(person.client) and self._is_attached(person.client)

    def add(self, person: Person, keep: Collection[Person] = ()) -> Person:
        """At a full table, the latest comer of those who are away makes room, unless kept."""
        if self.get(person.name):
            raise PlayerError(f"Somebody is already called {person.name}. Tell them apart.")
        if len(self._by_name) >= MOST_PEOPLE:
            away = [each for each in self if each.is_away and each not in keep]
            if not away:
                raise PlayerError(TABLE_FULL)
            self.remove(max(away, key=lambda each: each.seated_at))
        person.seated_at = self.next_number()
        self._by_name[fold(person.name)] = person
        if self.unnamed:  # Most likely, they were one of those.
            self.unnamed -= 1
            self._were_unnamed.add(person)
        return person

    def remove(self, person: Person) -> None:
        self._by_name.pop(fold(person.name), None)

    def expel(self, person: Person) -> None:
        self.remove(person)
        if person.token:
            self._expelled.add(person.token)

    def set_watching(self, person: Person, watching: bool) -> None:
        """A newcomer who only watches was not one of the unnamed players after all."""
        if person in self._were_unnamed and watching != person.watching:
            self.unnamed = self.unnamed + 1 if watching else max(0, self.unnamed - 1)
        person.watching = watching

    def rename(self, person: Person, name: str) -> None:
        if self.get(name) not in (None, person):
            raise PlayerError(f"Somebody is already called {name}. Tell them apart.")
        held = self.last_held.items()
        self.last_held = {seat: name if was == person.name else was for seat, was in held}
        person.name, person.nameless = name, False
        self._by_name = {fold(each.name): each for each in self}

    def free_name(self, avoid: Collection[str] = ()) -> str:
        names = (f"Player {number}" for number in count(1))
        return next(name for name in names if not self.get(name) and fold(name) not in avoid)

    def titled(self, benches: tuple[Bench, ...] = TEAMS) -> tuple[Bench, ...]:
        """The benches, under the names that the evening's teams have taken."""
        return tuple(
            replace(bench, title=name) if name and bench.is_team else bench
            for bench, name in zip(benches, self.team_names, strict=False)
        )

    def next_players(self) -> list[Person]:
        """Who would be dealt into a game now."""
        here = [person for person in self if not person.watching and self.is_here(person)]
        if self._is_another_party():
            return [person for person in here if person.has_screen or person.is_host]
        return here

    def headcount(self) -> int:
        unnamed = 0 if self._is_another_party() else self.unnamed
        return min(max(len(self.next_players()) + unnamed, 1), MOST_PLAYERS)

    def expect(self, players: int) -> None:
        self.unnamed = max(0, players - len(self.next_players()))

    def forget_last_party(self) -> None:
        """Keeps only those who have shown that they are here."""
        if self.is_presumed:
            for person in self:
                if not person.has_screen and not person.is_host:
                    self.remove(person)
            self.unnamed, self.is_presumed = 0, False

    def settle_who_is_here(self) -> None:
        self._were_unnamed.clear()
        if self._is_another_party():
            self.forget_last_party()

    def take_teams(self, party: Party, strict: bool = True) -> None:
        """Makes these the teams. People who have screens stay, even if they are not listed."""
        teams = [
            [checked_name(name) if strict else name for name in team.players[:MOST_PLAYERS]]
            for team in party.teams[:MOST_TEAMS]
        ]
        names = [fold(name) for team in teams for name in team]
        twins = [name for team in teams for name in team if names.count(fold(name)) > 1]
        if twins and strict:
            raise PlayerError(f"Two players are called {twins[0]}. Tell them apart.")
        staying = [p for p in self if p.has_screen or p.is_host or fold(p.name) in names]
        if len({*names, *(fold(person.name) for person in staying)}) > MOST_PEOPLE and strict:
            raise PlayerError(TABLE_FULL)
        self._by_name = {fold(person.name): person for person in staying}
        self.name_teams([team.name for team in party.teams])
        for bench, team in enumerate(teams):
            for name in team:
                person = self._by_name.pop(fold(name), None) or Person(name, has_screen=False)
                if person.bench != bench:
                    person.pins = []
                person.bench, person.chose_team, person.watching = bench, True, False
                self._by_name[fold(name)] = person  # Turns are taken in the order typed.
        self.is_presumed = False
        self.expect(party.players)

    def name_team(self, bench: int, name: str) -> None:
        self.team_names[bench] = one_line(name, NAME_LIMIT)

    def name_teams(self, names: Sequence[str]) -> None:
        for bench, name in enumerate(names[:MOST_TEAMS]):
            self.name_team(bench, name)

    def was_expelled(self, saved: Person) -> bool:
        return saved.token in self._expelled

    def put_last(self, person: Person) -> None:
        """In the order of turns, and in place of anybody of that name."""
        self.remove(person)
        self._by_name[fold(person.name)] = person

    def as_party(self) -> Party:
        players = self.next_players()
        used = max((person.bench or 0 for person in players), default=0) + 1
        named = max((at + 1 for at, name in enumerate(self.team_names) if name), default=0)
        teams = (
            Team(name, tuple(person.name for person in players if person.bench == bench))
            for bench, name in enumerate(self.team_names[: max(used, named)])
        )
        return Party(self.headcount(), tuple(teams))

    def _is_another_party(self) -> bool:
        """Two or more have taken seats, and not all of them were of the last party."""
        if not self.is_presumed:
            return False
        seated = [p for p in self if p.has_screen and not p.watching and self.is_here(p)]
        return len(seated) > 1 and not self._last_party.issuperset(seated)

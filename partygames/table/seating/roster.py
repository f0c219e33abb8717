"""Everybody at the table, with a screen of their own or not. They stay from game to game."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.party import MOST_PLAYERS, MOST_TEAMS, NAME_LIMIT, Party, Team
from partygames.core.scene import TEAMS, Bench
from partygames.core.sentence import Sentence, sentence, verbatim
from partygames.core.text import fold, one_line
from partygames.core.translation import tr
from partygames.table.seating.person import Person, Proof, checked_name

MOST_PEOPLE = 64
TABLE_FULL = sentence("The table is full: it has {number} seats.", number=MOST_PEOPLE)
QUIET_GAP_SECONDS = 20  # A phone that is back by then is not announced as away.
PHONE_LINGERS_SECONDS = 180  # Until then it is still dealt in.
SILENCE_SECONDS = 2.5  # Without a beat, a screen is then cut off.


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
        self.gone: deque[list[str]] = deque(maxlen=MOST_PEOPLE)  # The marks of each who has left.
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
        raise PlayerError(tr("Nobody of that name is at the table."))

    def recognise(self, proof: Proof) -> tuple[Person, int] | None:
        """Whose it is, and its place among their proofs. A token counts before a key."""
        for part in (Proof(token=proof.token), Proof(key=proof.key)):
            for person in self:
                for rank, each in enumerate(person.proofs):
                    if each.matches(part):
                        return person, rank
        return None

    def of_client(self, client: str) -> Person | None:
        return next((person for person in self if client and person.client == client), None)

    def in_session(self, session: str) -> Person | None:
        found = (p for p in self if session and p.proofs and p.screen.session == session)
        return next(found, None)

    @property
    def console_person(self) -> Person | None:
        """The host, if they have a name and play at the console."""
        return next((person for person in self if person.is_host and not person.has_screen), None)

    @property
    def absent_host(self) -> Person | None:
        return next((person for person in self if person.was_host), None)

    @property
    def players(self) -> list[Person]:
        return [person for person in self if person.plays]

    def next_number(self) -> int:
        return next(self._count)

    def is_here(self, person: Person, grace: float = PHONE_LINGERS_SECONDS) -> bool:
        """Closing a tmux popup, or locking a phone for a while, is not leaving."""
        if not person.is_away or (person.flaky and self._now() < person.left_at + grace):
            return True
        return bool(person.client) and self._is_attached(person.client)

    def is_present(self, person: Person) -> bool:
        """Whether they are worth waiting for."""
        return self.is_here(person, QUIET_GAP_SECONDS)

    def is_cut_off(self, person: Person) -> bool:
        heard_at = person.heard_at
        return person.is_away or (heard_at is not None and self._now() > heard_at + SILENCE_SECONDS)

    def add(self, person: Person, keep: Collection[Person] = ()) -> Person | None:
        """At a full table, returns who must make room: the latest comer of those who are away."""
        if self.get(person.name):
            raise PlayerError(
                tr("Somebody is already called {name}. Tell them apart.", name=person.name)
            )
        is_full = len(self._by_name) >= MOST_PEOPLE
        away = [each for each in self if is_full and each.is_away and each not in keep]
        if is_full and not away:
            raise PlayerError(str(TABLE_FULL))
        person.seated_at = self.next_number()
        self._by_name[fold(person.name)] = person
        if self.unnamed:  # Most likely, they were one of those.
            self.unnamed -= 1
            self._were_unnamed.add(person)
        return max(away, key=lambda each: each.seated_at, default=None)

    def remove(self, person: Person) -> None:
        if self.get(person.name) is person:
            del self._by_name[fold(person.name)]

    def set_watching(self, person: Person, watching: bool) -> None:
        """A newcomer who only watches was not one of the unnamed players after all."""
        if person in self._were_unnamed and watching != person.watching:
            self.unnamed = self.unnamed + 1 if watching else max(0, self.unnamed - 1)
        person.watching = watching

    def rename(self, person: Person, name: str) -> None:
        if self.get(name) not in (None, person):
            raise PlayerError(tr("Somebody is already called {name}. Tell them apart.", name=name))
        held = self.last_held.items()
        self.last_held = {seat: name if was == person.name else was for seat, was in held}
        person.name, person.nameless = name, False
        self._by_name = {fold(each.name): each for each in self}

    def free_name(self, avoid: Collection[str] = ()) -> str:
        names = (f"Player {number}" for number in count(1))
        return next(name for name in names if not self.get(name) and fold(name) not in avoid)

    def titled(self, benches: tuple[Bench, ...] = TEAMS) -> tuple[Bench, ...]:
        """The benches, as they are shown."""
        return tuple(
            replace(bench, title=str(self.title_of(at, bench))) for at, bench in enumerate(benches)
        )

    def title_of(self, number: int, bench: Bench) -> Sentence:
        """The name that the evening's team has taken, or else its usual one."""
        name = self.team_names[number]
        return verbatim(name) if name and bench.is_team else Sentence(bench.title)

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
            raise PlayerError(tr("Two players are called {name}. Tell them apart.", name=twins[0]))
        staying = [p for p in self if p.has_screen or p.is_host or fold(p.name) in names]
        if len({*names, *(fold(person.name) for person in staying)}) > MOST_PEOPLE and strict:
            raise PlayerError(str(TABLE_FULL))
        team_names = [team.name for team in party.teams]
        if strict:
            _checked_team_names([*team_names, *self.team_names[len(team_names) :]])
        self._by_name = {fold(person.name): person for person in staying}
        self.name_teams(team_names)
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
        """An empty name gives the team its colour's again."""
        names = [*self.team_names[:bench], name, *self.team_names[bench + 1 :]]
        self.team_names = _checked_team_names(names)

    def name_teams(self, names: Sequence[str]) -> None:
        for bench, name in enumerate(names[:MOST_TEAMS]):
            self.team_names[bench] = one_line(name, NAME_LIMIT)

    def has_left(self, saved: Person) -> bool:
        marks = {mark for proof in saved.proofs for mark in proof.marks} or saved.marks
        return not self.get(saved.name) and any(not marks.isdisjoint(each) for each in self.gone)

    def put_last(self, person: Person) -> None:
        """In the order of turns, and in place of anybody of that name."""
        self._by_name.pop(fold(person.name), None)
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


def _checked_team_names(typed: Sequence[str]) -> list[str]:
    names = [one_line(name, NAME_LIMIT) for name in typed[:MOST_TEAMS]]
    titles = [fold(name or team.title) for name, team in zip(names, TEAMS, strict=True)]
    for name in filter(None, names):
        if not fold(name) or titles.count(fold(name)) > 1:
            raise PlayerError(tr("Another team is called {name}. Tell them apart.", name=name))
    return names

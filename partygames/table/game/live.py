"""A match as it is played at the table: with clocks, pads, people in roles, and a log."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.house_rules import duration
from partygames.core.machine import TABLE, Move, Refusal, Rule
from partygames.core.presentation import LOG_LINES
from partygames.core.scene import Bench, Pad, Scene
from partygames.table.game.clock import Clocks
from partygames.table.game.match import Match
from partygames.table.game.pads import Pads
from partygames.table.game.records import NOTES_KEPT, Note, Origins, Records
from partygames.table.link import Link
from partygames.table.people.roles import Roles
from partygames.table.people.roster import Person, Roster
from partygames.table.people.teams import Room, emptiest, even_teams, rooms_in
from partygames.table.secrets import SEEN_SECRET, Secrets

CONSOLE_IN_THE_LOG = "at the console"
_GRACE_SECONDS = 5  # The least that undo, or a shorter timer, leaves on the clock.


class LiveGame:
    def __init__(
        self,
        origins: Origins,
        match: Match,
        records: Records,
        roster: Roster,
        now: Callable[[], float],
    ) -> None:
        self.origins = origins
        self.match = match
        self.rules = match.game
        self.records = records
        self._roster = roster
        self._now = now
        self._benches = self.rules.benches(match.state.options)
        self.scene = self._scene_now()
        self.roles = Roles(roster, records.ledger, self._benches, lambda: self.scene)
        self.secrets = Secrets(records.ledger, self.roles, lambda: self.scene)
        self.pads = Pads(origins.id, records.sheets)
        self.pointers: dict[Person, int] = {}
        self._played_for: dict[Person, int | None] = {}  # The benches as the game ended.
        self.clocks = Clocks()
        self.clocks.start(self.scene.timer, now())

    @property
    def benches(self) -> tuple[Bench, ...]:
        return self._roster.titled(self._benches)

    @property
    def options(self) -> Any:
        """With the timer as it is now."""
        options, timer = self.match.state.options, self.records.timer
        return options if timer is None else replace(options, timer=timer)

    @property
    def has_unnamed_players(self) -> bool:
        return self._roster.has_console and self._roster.unnamed > 0 and not self.is_alone

    @property
    def is_alone(self) -> bool:
        return max(self.origins.plan.party.players, len(self._roster.players)) == 1

    @property
    def is_untouched(self) -> bool:
        return self.match.steps[-1].number == 0

    @property
    def is_exposed(self) -> bool:
        """Whether the game is over, and everybody has been shown its key."""
        exposes = self.scene.exposes
        return exposes == "at-once" or (exposes == "on-request" and self.records.exposed)

    def settle(self) -> None:
        """Brings the roles and the pads into line with the state and the people."""
        self.roles.settle(self.secrets, self.has_unnamed_players)
        if self.scene.outcome is None or not self._played_for:
            self._played_for = {person: person.bench for person in self._roster.players}
        for pad in self.scene.pads:
            role = self.scene.role(pad.drawer)
            holders = self.roles.holders(role) if role else []
            self.pads.open(pad, holders[0].name if holders else self.benches[pad.bench].title)

    def rivals_of(self, person: Person) -> list[Person]:
        """Changing teams once the game is over makes nobody a rival."""
        own = self._played_for.get(person, person.bench)
        return [each for each in self._roster.players if self._played_for.get(each, own) != own]

    def follow_curtains(self, links: Sequence[Link]) -> None:
        self.secrets.follow(links)
        timer = self.scene.timer
        if self.clocks.turn and timer and timer.pauses_for_secret:
            self.clocks.turn.held = any(link.passed_around and link.revealed for link in links)

    def deal_in(self, people: Sequence[Person]) -> None:
        """Puts these on even teams, in any role that they asked for, and leaves out the rest."""
        self._make_teams(people)
        if not self._roster.has_console and self._lacks_a_holder():
            for person in people:
                if (role := self.roles.pinned(person)) and not role.secret:
                    self.roles.stand_up(person)
            self._make_teams(people)

    def _lacks_a_holder(self) -> bool:
        self.settle()
        return any(not role.computer and not self.roles.holders(role) for role in self.scene.roles)

    def _make_teams(self, people: Sequence[Person]) -> None:
        fixed: dict[Person, int] = {}
        taken: set[str] = set()
        for person in self._roster:
            person.left_out = person not in people
            role = self.roles.pinned(person)
            if role and (person.left_out or role.computer or role.seat in taken):
                self.roles.stand_up(person)
            elif role:
                fixed[person] = role.bench
                if role.has_one_holder:
                    taken.add(role.seat)
        rooms = rooms_in(self.scene, self._benches)
        for person, bench in even_teams(people, rooms, fixed, self.has_unnamed_players).items():
            if bench is None:
                person.left_out = True
            elif bench != person.bench:
                person.bench, person.chose_team = bench, False

    def add_latecomer(self, person: Person) -> None:
        """To the smallest team, but never to a secret that is being played at the console."""
        self.roles.stand_up(person)
        rooms = rooms_in(self.scene, self._benches)
        others = [each for each in self._roster.players if each is not person]
        for number, room in enumerate(rooms):
            roles = [role for role in self.scene.roles if role.bench == number]
            is_full = sum(each.bench == number for each in others) >= room.most
            if is_full or not any(self.secrets.is_offered_by_default(person, r) for r in roles):
                rooms[number] = Room(0, 0)
        bench = person.bench
        if bench is None or bench >= len(rooms) or rooms[bench].most == 0:
            bench = emptiest((each.bench for each in others if self._roster.is_here(each)), rooms)
        person.left_out = bench is None
        if bench is not None:
            person.bench = bench

    def seats_that_own(self, move: str) -> list[Person]:
        """Those who could make this move now, if all of them have screens of their own."""
        roles = [role for role in self.scene.roles if move in self.match.moves_of(role.seat)]
        if any(map(self.roles.is_at_console, roles)):
            return []
        return [person for role in roles for person in self.roles.holders(role)]

    def moves_of(self, link: Link) -> tuple[str, ...]:
        """The console is offered what any person could do, but not the computer's moves."""
        seat = self.secrets.acting_seat(link)
        if seat is None or self.secrets.sits_out(link.person):
            return ()
        people = [role.seat for role in self.scene.roles if not role.computer]
        seats = people if seat == TABLE else [seat]
        return tuple(dict.fromkeys(move for each in seats for move in self.match.moves_of(each)))

    def draws_on(self, link: Link, pad: Pad) -> bool:
        role = self.scene.role(pad.drawer)
        if role is None or not pad.open:
            return False
        if link.is_console:
            return self.roles.is_at_console(role)
        return self.secrets.acting_seat(link) == role.seat

    def play_from(self, link: Link, move: Move, person: Person | None) -> Refusal | None:
        """`person` is whoever is known to be at that screen."""
        seat = self.secrets.acting_seat(link)
        if seat is None:
            return Refusal("You are only watching. Join a team first.", "seat")
        if self.secrets.sits_out(link.person):
            return Refusal(SEEN_SECRET, "seat")
        rule = self.rules.machine.rule_for(self.match.state, move)
        if rule and (barred := self._barred(link, seat, rule)):
            return barred
        if rule and link.passed_around and not self.seats_that_own(rule.name):
            self._roster.is_presumed = False  # Somebody is playing at the console.
        if refusal := self.play(seat, move, person.name if person else "", self._maker_at(link)):
            return refusal
        if rule and rule.hides_secret and link.passed_around:
            link.revealed = None
        return None

    def play(
        self, seat: str, move: Move, person: str = "", maker: str = "", by_computer: bool = False
    ) -> Refusal | None:
        self.clocks.advance(self._now())
        before = self.match.state
        seated = [role.seat for role in self.scene.roles if not self.roles.is_at_console(role)]
        move = self.rules.arrange(before, move, person, seated)
        if refusal := self.match.play(seat, move, by_computer, self.clocks.elapsed):
            return refusal
        if len(self.match.steps) == 1:  # Undo can no longer bring an earlier pad back.
            self.pads.put_away()
        if maker and len(self.match.state.log) > len(before.log):
            self.records.makers.append((len(before.log), maker))
        self._follow()
        return None

    def undo(self) -> str | Refusal:
        """Returns what the log says of it."""
        was_exposed, timer = self.is_exposed, self.scene.timer
        undone = self.match.undo()
        if isinstance(undone, Refusal):
            return undone
        self._follow()
        if self.scene.timer != timer:
            self.clocks.set_back(self.scene.timer, self._now(), undone.elapsed, _GRACE_SECONDS)
        length = len(self.match.state.log)
        self.records.notes = [Note(min(n.after, length), n.text) for n in self.records.notes]
        text = f"Undo took back the last move ({undone.move})."
        return f"{text} The whole key had been shown, so it is no secret." if was_exposed else text

    def set_timer(self, seconds: int) -> str:
        """Returns what the log says of it."""
        if not self.rules.timers:
            raise PlayerError("This game has no timer.")
        old, self.records.timer = self.clocks.turn, seconds
        self.scene = self._scene_now()
        self.clocks.set_back(self.scene.timer, self._now(), self.clocks.elapsed, _GRACE_SECONDS)
        if self.clocks.turn and not (old and old.paused):
            self.clocks.turn.paused = False
        return f"The timer is now: {duration(seconds).lower()}."

    def pause_for(self, person: Person) -> bool:
        """Stops the clock if the game is waiting for their secret role. Returns whether it did."""
        role, clock = self.roles.of(person), self.clocks.turn
        is_due = role and role.seat in self.scene.waiting and self.scene.secret_of(role.seat)
        if not (clock and clock.seconds and is_due) or clock.paused:
            return False
        clock.paused = True
        return True

    def note(self, text: str) -> None:
        note = Note(len(self.match.state.log), text)
        self.records.notes = [*self.records.notes, note][-NOTES_KEPT:]

    def _maker_at(self, link: Link) -> str:
        """Who the log says made a move from this screen. Nobody, if it is the only screen."""
        if link.person:
            return link.person.name
        return CONSOLE_IN_THE_LOG if any(each.has_screen for each in self._roster.players) else ""

    def _scene_now(self) -> Scene:
        return self.rules.scene(replace(self.match.state, options=self.options))

    def _follow(self) -> None:
        before, self.scene = self.scene, self._scene_now()
        length, makers = len(self.match.state.log), self.records.makers[-LOG_LINES:]
        self.records.makers = [(at, who) for at, who in makers if at < length]
        if self.scene.timer != before.timer:
            self.clocks.start(self.scene.timer, self._now())
        if self.scene.waiting != before.waiting:
            self.clocks.hourglass = None
            self.pointers.clear()
        self.settle()
        if self.scene.exhibits != before.exhibits:
            self.pads.hang(self.scene.exhibits)

    def _barred(self, link: Link, seat: str, rule: Rule[Any]) -> Refusal | None:
        """What the rules allow, but a live table does not."""
        computers = [role.seat for role in self.scene.roles if role.computer]
        is_theirs = any(rule.name in self.match.moves_of(each) for each in computers)
        if seat == TABLE and is_theirs and rule.name not in self.moves_of(link):
            return Refusal("That is the computer's move.", "seat")
        timer = self.scene.timer
        is_stopped = timer and timer.pauses_for_secret and self.clocks.is_stopped
        if is_stopped and seat != TABLE and not self.scene.secret_of(seat):
            return Refusal("The clock is paused.")
        return None

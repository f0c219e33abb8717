"""A match as it is played at the table: with clocks, people in roles, a log and a gallery."""

import time
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.game import Facts
from partygames.core.machine import TABLE, Attendance, Join, Move, Refusal, Timeout
from partygames.core.party import COMPUTER
from partygames.core.presentation import LOG_LINES
from partygames.core.scene import Pad, Role, Scene
from partygames.core.translation import tr
from partygames.match.match import Match
from partygames.sketch.ops import End, Op
from partygames.store.gallery import Picture
from partygames.table.game.access import Access
from partygames.table.game.clock import Clocks
from partygames.table.game.records import NOTES_KEPT, Dealt, Note, Records
from partygames.table.seating.dealing import add_latecomer
from partygames.table.seating.person import Person
from partygames.table.seating.roles import Roles
from partygames.table.seating.seating import Seating

_GRACE_SECONDS = 5  # The least that undo, or a shorter timer, leaves on the clock.


class LiveGame:
    def __init__(self, dealt: Dealt, match: Match, records: Records, seating: Seating) -> None:
        self.id = dealt.id
        self.dealt = dealt
        self.match = match
        self.rules = match.game
        self.records = records
        match.set_timer(records.timer)
        benches, dealt_for = self.rules.benches(match.options), dealt.plan.party.players
        self.roles = Roles(seating.roster, records.ledger, benches, lambda: match.scene, dealt_for)
        self.access = Access(match, self.roles, seating.roster)
        self.clocks = Clocks()
        self.clocks.start(match.scene.timer, seating.now())
        self.pictures: dict[str, Picture] = {}
        self.pointers: dict[Person, int] = {}
        self.waits_for: list[Person] = []  # The clock stands still for them.
        self.excused: set[Person] = set()  # The others have chosen to go on without them.
        self.ended_at: float | None = None
        self.played_for: dict[Person, int | None] = {}  # Each one's bench, until the game ended.
        self._seating = seating
        self._roster = seating.roster
        self._now: Callable[[], float] = seating.now
        self._holders: list[list[Person]] | None = None

    @property
    def scene(self) -> Scene:
        return self.match.scene

    def settle(self) -> None:
        """Brings the roles, the secrets and the clock into line with the state and the people."""
        seating, records = self._seating, self.records
        seating.settle()
        if not self.roles.benches:
            self._seat_latecomers()
        self._tell_attendance()
        holders = [self.roles.holders(role) for role in self.scene.roles if role.takes_turns]
        records.moment += self._holders not in (None, holders)
        self._holders = holders
        if self.scene.outcome is None or not self.played_for:
            self.played_for = {person: person.bench for person in self._roster.players}
        self.pointers = {p: at for p, at in self.pointers.items() if p.online and self.roles.of(p)}
        self.access.follow(seating.links)
        self.hold_clock()
        at = len(self.match.state.log)
        notes = [Note(each.text, each.values, each.plural, at) for each in seating.feed.for_the_log]
        records.notes = [*records.notes, *notes][-NOTES_KEPT:]

    def hold_clock(self) -> None:
        """It gives back the time that passed before somebody's silence was noticed."""
        timer, clock, roster = self.scene.timer, self.clocks.turn, self._roster
        self.excused = set(filter(roster.is_cut_off, self.excused))
        roles = map(self.scene.role, timer.waits_for if timer and timer.seconds else ())
        teams = [self.roles.holders(role) for role in roles if role]
        absent = [p for team in teams if all(map(roster.is_cut_off, team)) for p in team]
        self.waits_for = list(dict.fromkeys(p for p in absent if p not in self.excused))
        if timer is None or clock is None:
            return
        if self.waits_for and clock.running:
            heard_at = max(person.heard_at or self._now() for person in self.waits_for)
            clock.elapsed = max(0, clock.elapsed - (self._now() - heard_at))
        looks = (link.revealed and not self.access.is_own(link) for link in self._seating.links)
        clock.held = bool(self.waits_for) or (timer.pauses_for_secret and any(looks))

    def play(
        self, seat: str, move: Move, person: str = "", maker: str = "", automatic: bool = False
    ) -> Refusal | None:
        """`maker` is who the log says made it."""
        self.clocks.advance(self._now())
        before, scene, rule = self.match.state, self.scene, self.match.rule_for(move)
        with_screens = [role.seat for role in scene.roles if not self.roles.is_at_console(role)]
        facts = Facts(person, self.clocks.elapsed, with_screens=with_screens)
        if refusal := self.match.play(seat, move, facts, automatic):
            return refusal
        after = self.match.state
        if maker and len(after.log) > len(before.log):
            self.records.makers.append((len(before.log), maker))
        is_aside = rule and (rule.concurrent or (rule.automatic and seat == TABLE))
        if not is_aside or (before.phase, before.turn_id) != (after.phase, after.turn_id):
            self.records.moment += 1
        self._follow(scene)
        return None

    def keep_time(self) -> bool:
        """Makes the moves that the clock calls for. Returns whether there were any."""
        state = self.match.state
        while cue := self.match.cue_due(self.clocks.elapsed):
            if self.play(TABLE, cue.move, automatic=True):
                raise RuntimeError("The rules refuse a move that they asked for.")
        if self.clocks.turn and self.clocks.turn.is_out:
            self.play(TABLE, Timeout())
        return self.match.state is not state

    def undo(self) -> None:
        scene, undone = self.scene, self.match.undo()
        if isinstance(undone, Refusal):
            raise PlayerError(undone.reason)
        self.records.moment += 1
        self.records.attendance = []
        self._follow(scene)
        if _timer_id(self.scene) != _timer_id(scene):
            self.clocks.set_back(self.scene.timer, self._now(), undone.elapsed, _GRACE_SECONDS)
        length = len(self.match.state.log)
        self.records.notes = [replace(n, after=min(n.after, length)) for n in self.records.notes]

    def pause(self, by: str | None) -> None:
        """None goes on, and does not wait for whoever the clock is waiting for."""
        clock = self.clocks.turn
        if not (clock and clock.seconds):
            raise PlayerError(tr("No clock is running."))
        if by is None and not clock.paused:
            self.excused.update(self.waits_for)
        self.records.moment += bool(by) != bool(self.records.paused_by)
        clock.paused, self.records.paused_by = by is not None, by or ""

    def stop_clock_for(self, role: Role | None) -> None:
        """Whoever takes this role over must read its secret first."""
        timer, clock = self.scene.timer, self.clocks.turn
        if role and timer and clock and clock.seconds and role.seat in timer.waits_for:
            clock.paused = True

    def set_timer(self, seconds: int) -> None:
        old, self.records.timer = self.clocks.turn, seconds
        self.match.set_timer(seconds)
        self.clocks.set_back(self.scene.timer, self._now(), self.clocks.elapsed, _GRACE_SECONDS)
        if self.clocks.turn and not (old and old.paused):
            self.clocks.turn.paused = False
        if not seconds:
            self.records.paused_by = ""

    def draw(self, pad: Pad, ops: Iterable[Op], is_stopped: bool) -> list[Op]:
        """Those that the sketch took, up to the first that it did not."""
        taken: list[Op] = []
        for op in ops:
            timed = replace(op, t=round(self.clocks.elapsed * 1000))
            if (is_stopped and not isinstance(op, End)) or not self.match.sketches[pad.id].apply(
                timed
            ):
                break
            taken.append(timed)
        artists = self.records.artists.setdefault(pad.id, [])
        if taken and (name := self._name_of_drawer(pad)) not in artists:
            artists.append(name)
        return taken

    def picturist(self, pad: Pad) -> str:
        """Whoever has drawn on it, or else whoever may."""
        return ", ".join(self.records.artists.get(pad.id, [])) or self._name_of_drawer(pad)

    def names_of(self, role: Role) -> Sequence[str]:
        """Those who can act in it, or else those who are waited for."""
        if role.computer:
            computers = [each for each in self.scene.roles if each.computer and each.bench is None]
            number = computers.index(role) + 1 if role in computers else 1
            return [f"Computer {number}" if number > 1 else COMPUTER]
        holders = self.roles.holders(role)
        names = [each.name for each in list(filter(self._roster.is_present, holders)) or holders]
        return names if names or role.bench is not None else self.roles.owner(role).splitlines()

    def _name_of_drawer(self, pad: Pad) -> str:
        role = self.scene.role(pad.drawer)
        assert role is not None
        title = role.title if pad.bench is None else self.roles.benches[pad.bench].title
        return next(iter(self.names_of(role)), title)

    def _seat_latecomers(self) -> None:
        for person in self._roster.players:
            if not self.roles.of(person) and not self.roles.sits_out(person):
                has_room = self.play(TABLE, Join(), automatic=True) is None
                add_latecomer(self.roles, self._roster, person)
                self._seating.settle()
                person.left_out = not (has_room and self.roles.of(person))

    def _tell_attendance(self) -> None:
        """In a pause, when people may well step away, only if the game has yet to be told."""
        is_paused = self.clocks.turn is not None and self.clocks.turn.paused
        if (is_paused and self.records.attendance) or self.match.rule_for(Attendance()) is None:
            return
        people = [role for role in self.scene.roles if not role.computer]
        at_console = list(filter(self.roles.is_at_console, people))
        others = {r.seat: self.roles.holders(r) for r in people if r not in at_console}
        news = [
            tuple(seat for seat, team in others.items() if all(map(self._roster.is_cut_off, team))),
            tuple(
                seat for seat, team in others.items() if not any(map(self._roster.is_present, team))
            ),
            tuple(role.seat for role in at_console),
        ]
        if news != self.records.attendance:
            self.records.attendance = news
            self.play(
                TABLE, Attendance(news[0], news[1], news[2], self.clocks.elapsed), automatic=True
            )

    def _follow(self, before: Scene) -> None:
        scene, records = self.scene, self.records
        length = len(self.match.state.log)
        records.makers = [(at, who) for at, who in records.makers[-LOG_LINES:] if at < length]
        records.artists = {pad: who for pad, who in records.artists.items() if scene.pad(pad)}
        if _timer_id(scene) != _timer_id(before):
            self.clocks.start(scene.timer, self._now())
            records.paused_by = ""
        if scene.waiting != before.waiting:
            self.clocks.hourglass = None
            self.pointers.clear()
        if bool(scene.outcome) != bool(before.outcome):
            self.ended_at = self._now() if scene.outcome else None
        self._seating.settle()
        for exhibit in (each for each in scene.exhibits if each not in before.exhibits):
            pad, sketch = scene.pad(exhibit.pad), self.match.sketches.get(exhibit.pad)
            if pad and sketch and (ops := sketch.ops_worth_keeping()):
                labels = exhibit.prompt, self.picturist(pad), exhibit.guessed
                self.pictures[pad.id] = Picture(
                    self.id, pad.id, time.time(), *labels, sketch.width, ops
                )


def _timer_id(scene: Scene) -> str | None:
    return scene.timer.id if scene.timer else None

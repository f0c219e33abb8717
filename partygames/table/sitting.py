"""One game as it is being played: its states, clock, pads, seating and notes."""

import time

from msgspec import Struct, field

from partygames.core.machine import Move, Refusal
from partygames.core.scene import Pad
from partygames.sketch.ops import HALF, WIDE
from partygames.sketch.sketch import Sketch
from partygames.store.gallery import Picture
from partygames.table.clock import Clock, Dial
from partygames.table.match import Match
from partygames.table.members import Members
from partygames.table.messages import Note
from partygames.table.plan import Plan
from partygames.table.seating import Ledger, Seating

NOTES_KEPT = 200
_GRACE_SECONDS = 5  # The least that undo leaves on the clock.


class Opening(Struct, frozen=True):
    """What never changes in a game, besides its deck."""

    id: str
    plan: Plan
    evening: str
    chosen_seed: str | None = None
    rematches: int = 0


class Sheet(Struct):
    """A pad's shape and owner, as they were when it was opened."""

    pad: Pad
    picturist: str


class Records(Struct):
    """What the table keeps beside the game's own state. Undo leaves it alone."""

    notes: list[Note] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)
    sheets: dict[str, Sheet] = field(default_factory=dict)


def blank_sketch(pad: Pad) -> Sketch:
    return Sketch(HALF if pad.half else WIDE, pad.one_line)


class Sitting:
    def __init__(
        self, opening: Opening, match: Match, members: Members, records: Records | None = None
    ) -> None:
        self.opening = opening
        self.match = match
        self.game = match.game
        self.records = records or Records()
        self.scene = self.game.scene(match.state)
        benches = self.game.benches(match.state.options)
        self.seating = Seating(
            members, opening.plan.party, benches, self.scene, self.records.ledger
        )
        self.sketches = {id_: blank_sketch(s.pad) for id_, s in self.records.sheets.items()}
        self.pictures: dict[str, Picture] = {}
        self.clock: Clock | None = None
        self.hourglass: Clock | None = None
        self.undo_asked_by: str | None = None

    def play(
        self, seat: str, move: Move, person: str, now: float, by_computer: bool = False
    ) -> Refusal | None:
        holders = {role.seat: self.seating.holder(role) for role in self.scene.roles}
        seated = [seat for seat, holder in holders.items() if holder and not holder.visitor]
        move = self.game.arrange(self.match.state, move, person, seated)
        elapsed = self.clock.elapsed if self.clock else 0.0
        if refusal := self.match.play(seat, move, by_computer, elapsed):
            return refusal
        if len(self.match.steps) == 1:  # Undo can no longer bring an earlier pad back.
            self.records.sheets.clear()
            self.sketches.clear()
        self._follow(now)
        return None

    def undo(self, now: float) -> Refusal | None:
        undone = self.match.undo()
        if isinstance(undone, Refusal):
            return undone
        timer = self.scene.timer
        self._follow(now)
        if self.scene.timer != timer:
            self.wind_clock(now, undone.elapsed, grace=_GRACE_SECONDS)
        length = self.scene.log_length
        self.records.notes = [Note(min(n.after, length), n.text) for n in self.records.notes]
        self.note(f"Undo took back the last move ({undone.move}).")
        return None

    def wind_clock(self, now: float, elapsed: float | None = None, grace: int = 0) -> None:
        """Starts the scene's clock afresh, or sets it, paused, to a time already `elapsed`."""
        timer = self.scene.timer
        if timer is None or elapsed is None:
            self.clock = Clock(timer.seconds, now) if timer else None
        else:
            latest = max(0, timer.seconds - grace) if timer.seconds else elapsed
            self.clock = Clock(timer.seconds, now, min(elapsed, latest), paused=True)

    @property
    def clocks(self) -> list[Clock]:
        return [clock for clock in (self.clock, self.hourglass) if clock]

    @property
    def dials(self) -> tuple[Dial | None, Dial | None]:
        """The clock's and the hourglass's."""
        clock, hourglass = self.clock, self.hourglass
        return clock.dial if clock else None, hourglass.dial if hourglass else None

    def note(self, text: str) -> None:
        self.records.notes = [*self.records.notes, Note(self.scene.log_length, text)][-NOTES_KEPT:]

    def _follow(self, now: float) -> None:
        before, self.scene = self.scene, self.game.scene(self.match.state)
        self.undo_asked_by = None
        self.seating.follow(self.scene)
        if self.scene.timer != before.timer:
            self.wind_clock(now)
        if self.scene.waiting != before.waiting:
            self.hourglass = None
            for member in self.seating.members:
                member.points_at = None
        for pad in self.scene.pads:
            if pad.id not in self.sketches:
                role = self.scene.role(pad.drawer)
                names = self.seating.names(role) if role else ()
                picturist = names[0] if names else self.seating.benches[pad.bench].title
                self.records.sheets[pad.id] = Sheet(pad, picturist)
                self.sketches[pad.id] = blank_sketch(pad)
        if self.scene.exhibits != before.exhibits:
            self._hang_pictures()

    def _hang_pictures(self) -> None:
        for exhibit in self.scene.exhibits:
            sketch = self.sketches.get(exhibit.pad)
            if sketch and not sketch.is_blank:
                self.pictures[exhibit.pad] = Picture(
                    self.opening.id,
                    exhibit.pad,
                    time.time(),
                    exhibit.prompt,
                    self.records.sheets[exhibit.pad].picturist,
                    exhibit.guessed,
                    sketch.width,
                    tuple(sketch.ops),
                )

"""The turn's clock and the hourglass, which pause rather than run out behind anybody's back."""

from partygames.core.scene import Timer
from partygames.protocol import Dial

HOURGLASS_SECONDS = 60
TICK_SECONDS = 0.5
_SUSPENDED_AFTER = 3 * TICK_SECONDS


class Clock:
    def __init__(self, seconds: int, now: float, elapsed: float = 0, paused: bool = False) -> None:
        self.seconds = seconds
        self.elapsed = elapsed
        self.paused = paused and seconds > 0
        self.held = False  # While somebody is behind the curtain, or cut off.
        self._read_at = now

    @property
    def running(self) -> bool:
        return not self.paused and not self.held

    @property
    def is_out(self) -> bool:
        return 0 < self.seconds <= self.elapsed

    @property
    def dial(self) -> Dial:
        return Dial(self.seconds, round(self.elapsed, 3), self.running)

    @property
    def next_tick(self) -> float:
        return 0 if self.is_out else TICK_SECONDS - self.elapsed % TICK_SECONDS + 0.001

    def advance(self, now: float) -> None:
        gap, self._read_at = now - self._read_at, now
        if self.running and gap > _SUSPENDED_AFTER:
            self.paused = self.seconds > 0
        elif self.running:
            self.elapsed += gap


class Clocks:
    def __init__(self) -> None:
        self.turn: Clock | None = None
        self.hourglass: Clock | None = None

    @property
    def elapsed(self) -> float:
        return self.turn.elapsed if self.turn else 0.0

    @property
    def is_stopped(self) -> bool:
        return self.turn is not None and not self.turn.running

    @property
    def dials(self) -> tuple[Dial | None, Dial | None]:
        """The turn's and the hourglass's."""
        turn, hourglass = self.turn, self.hourglass
        return turn.dial if turn else None, hourglass.dial if hourglass else None

    @property
    def faces(self) -> list[tuple[int, bool]]:
        """As much of the dials as a screen shows."""
        return [(dial.left, dial.running) for dial in self.dials if dial]

    @property
    def next_tick(self) -> float | None:
        running = (clock for clock in (self.turn, self.hourglass) if clock and clock.running)
        return min((clock.next_tick for clock in running), default=None)

    def advance(self, now: float) -> None:
        """Call it before anything that starts or stops one."""
        for clock in filter(None, (self.turn, self.hourglass)):
            clock.advance(now)

    def start(self, timer: Timer | None, now: float) -> None:
        self.turn = Clock(timer.seconds, now) if timer else None

    def set_back(self, timer: Timer | None, now: float, elapsed: float, grace: int) -> None:
        """Paused, with at least `grace` seconds left."""
        if timer and timer.seconds:
            elapsed = min(elapsed, max(0, timer.seconds - grace))
        self.turn = Clock(timer.seconds, now, elapsed, paused=True) if timer else None

    def turn_hourglass(self, running: bool, now: float) -> None:
        self.hourglass = (self.hourglass or Clock(HOURGLASS_SECONDS, now)) if running else None

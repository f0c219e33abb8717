"""A countdown that pauses rather than run out behind the players' backs."""

from math import ceil

from msgspec import Struct

TICK_SECONDS = 0.5
_SUSPENDED_AFTER = 3 * TICK_SECONDS


class Dial(Struct, frozen=True):
    """What a clock shows. With 0 `seconds` it never runs out."""

    seconds: int
    elapsed: float
    running: bool

    @property
    def left(self) -> int:
        return max(0, ceil(self.seconds - self.elapsed))


class Clock:
    def __init__(self, seconds: int, now: float, elapsed: float = 0, paused: bool = False) -> None:
        self.seconds = seconds
        self.elapsed = elapsed
        self.paused = paused and seconds > 0
        self.held = False  # While somebody is behind the curtain.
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

"""A short animation, as a list of frames that are shown one a beat."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from partygames.scheduler import Alarm

T = TypeVar("T")

BEAT_SECONDS = 0.12


class Animation(Generic[T]):
    def __init__(self, make_alarm: Callable[[Callable[[], None]], Alarm], show: Callable[[], None]):
        self._frames: list[T] = []
        self._alarm = make_alarm(self._next_beat)
        self._show = show

    @property
    def frame(self) -> T | None:
        return self._frames[0] if self._frames else None

    def play(self, frames: Iterable[T]) -> None:
        self._frames = list(frames)
        self._alarm.reset(BEAT_SECONDS)

    def skip(self) -> None:
        self._alarm.cancel()
        if self._frames:
            self._frames = []
            self._show()

    def _next_beat(self) -> None:
        del self._frames[:1]
        if self._frames:
            self._alarm.set(BEAT_SECONDS)
        self._show()

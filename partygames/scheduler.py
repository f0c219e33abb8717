"""Time, passed in so that tests can turn it by hand."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")

# Of the monotonic clocks, one that goes on while a laptop sleeps, so that the gap can be seen.
_CLOCK = getattr(time, "CLOCK_BOOTTIME", getattr(time, "CLOCK_MONOTONIC", None))


class Pending(Protocol):
    def cancel(self) -> None: ...


class Scheduler(Protocol):
    def now(self) -> float: ...

    def later(self, seconds: float, action: Callable[[], None]) -> Pending: ...

    def aside(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Does slow work without holding up the screen."""


class LoopScheduler:
    def now(self) -> float:
        return time.monotonic() if _CLOCK is None else time.clock_gettime(_CLOCK)

    def later(self, seconds: float, action: Callable[[], None]) -> Pending:
        return asyncio.get_running_loop().call_later(seconds, action)

    def aside(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        future = asyncio.get_running_loop().run_in_executor(None, work)
        future.add_done_callback(lambda done: None if done.cancelled() else then(done.result()))


class Alarm:
    """At most one pending call of an action."""

    def __init__(self, scheduler: Scheduler, action: Callable[[], None]) -> None:
        self._scheduler = scheduler
        self._action = action
        self._pending: Pending | None = None

    def set(self, seconds: float) -> None:
        """Does nothing if it is already set."""
        self._pending = self._pending or self._scheduler.later(seconds, self._ring)

    def reset(self, seconds: float) -> None:
        self.cancel()
        self.set(seconds)

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def _ring(self) -> None:
        self._pending = None
        self._action()

"""Each person's share of the table's time. Whoever has spent theirs waits, and is not cut off."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from partygames import protocol as p
from partygames.scheduler import Scheduler
from partygames.sketch.ops import Begin, End, Extend

SHARE = 0.15  # Seconds of work that one person earns each second.
BURST_SECONDS = 0.6

# Some requests cost the other screens, or the disk, more than they cost the table.
_LEAST = 0.0002
_FRAME = 0.004
_REPAINT = 0.01
_NEW_GAME = 0.15


class Bill(Struct):
    least: float = _LEAST

    def add(self, request: p.Request) -> None:
        self.least = least_cost(request)


def least_cost(request: p.Request) -> float:
    if isinstance(request, p.Draw):
        return _LEAST + _REPAINT * sum(map(_repaints, request.ops))
    if isinstance(request, p.Start | p.Rematch | p.Resume | p.EndEvening):
        return _NEW_GAME
    return _LEAST if isinstance(request, p.Point | p.Beat) else _FRAME


class Budgets:
    def __init__(self, scheduler: Scheduler, work_clock: Callable[[], float]) -> None:
        self._scheduler = scheduler
        self._work_clock = work_clock
        self._paid_up_at: dict[object, float] = {}  # When each account will be full again.

    @contextmanager
    def charging(self, account: object) -> Iterator[Bill]:
        """For the processor time that the work inside takes, and at least its bill."""
        bill, began = Bill(), self._work_clock()
        try:
            yield bill
        finally:
            cost, now = max(self._work_clock() - began, bill.least), self._scheduler.now()
            paid_up_at = max(self._paid_up_at.get(account, now), now) + cost / SHARE
            if account not in self._paid_up_at:
                self._paid_up_at = {who: at for who, at in self._paid_up_at.items() if at > now}
            self._paid_up_at[account] = paid_up_at

    def delay(self, account: object) -> float:
        """How long this account must wait; none, unless it is above zero."""
        now = self._scheduler.now()
        return self._paid_up_at.get(account, now) - now - BURST_SECONDS / SHARE


def _repaints(op: object) -> bool:
    return op.tool == "fill" if isinstance(op, Begin) else not isinstance(op, Extend | End)

"""Long jobs are generators, so that they can be done a little at a time.

A job yields after each short step, with what that step cost. Costs are counted, not timed, in
units of about a microsecond on an ordinary laptop.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Job = Generator[int, None, T]


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def advance(job: Job[None], limit: int) -> None:
    """Take steps until they have cost `limit`, or the job is done."""
    spent = 0
    for cost in job:
        spent += cost
        if spent >= limit:
            return

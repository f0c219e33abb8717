"""A pseudo-terminal that notes when bytes arrive, and only later works out what they show."""

import os
import re
import select
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tests.support.terminal import _UNKNOWN_TO_PYTE, Terminal

PATIENCE_SECONDS = 60
# Holds the program back, so that making its terminal is no part of its launch.
_GATE = ("sh", "-c", 'echo held; read -r _; exec "$@"', "sh")

Arrival = tuple[float, bytes]


class Probe(Terminal):
    def __init__(self, argv: Sequence[object], size: tuple[int, int], env: dict, cwd: Path) -> None:
        super().__init__([*_GATE, *argv], *size, env=env, cwd=cwd)
        self.wait_for("held")

    def launch(self, pattern: str) -> float:
        """Lets the program start. Returns the seconds until its screen matched."""
        began = time.perf_counter()
        os.write(self.fd, b"\n")
        while not self.closed and time.perf_counter() < began + PATIENCE_SECONDS:
            (arrivals,) = listen([self], quiet=0.2)
            if shown_at := self.replay(arrivals, lambda: re.search(pattern, self.text)):
                return shown_at - began
        raise TimeoutError(f"{pattern!r} never showed:\n{self.text}")

    def replay(
        self, arrivals: Sequence[Arrival], is_shown: Callable[[], object] = lambda: True
    ) -> float | None:
        """Puts the bytes on the screen. Returns when those arrived that made `is_shown` true."""
        shown_at = None
        for at, data in arrivals:
            self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))
            if shown_at is None and is_shown():
                shown_at = at
        return shown_at


def listen(
    probes: Sequence[Probe], quiet: float, limit: float = PATIENCE_SECONDS
) -> list[list[Arrival]]:
    """What each terminal is sent, unparsed, until all have been quiet for that many seconds."""
    heard: dict[int, list[Arrival]] = {probe.fd: [] for probe in probes}
    still_open = {probe.fd: probe for probe in probes if not probe.closed}
    end = time.perf_counter() + limit
    while still_open and (left := end - time.perf_counter()) > 0:
        ready = select.select(list(still_open), [], [], min(quiet, left))[0]
        now = time.perf_counter()
        if not ready:
            break
        for fd in ready:
            try:
                data = os.read(fd, 1 << 16)
            except OSError:
                data = b""
            if data:
                heard[fd].append((now, data))
            else:
                still_open.pop(fd).closed = True
    return list(heard.values())


def settle(probes: Sequence[Probe], quiet: float = 0.2) -> None:
    for probe, arrivals in zip(probes, listen(probes, quiet), strict=True):
        probe.replay(arrivals)


def byte_count(arrivals: Sequence[Arrival]) -> int:
    return sum(len(data) for _, data in arrivals)

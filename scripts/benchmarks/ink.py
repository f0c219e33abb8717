"""From a mouse move to the ink under the pointer, on the drawer's screen and on the others."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median

from partygames import protocol as p
from partygames.sketch.ops import GRAIN, Begin, Extend
from scripts.benchmarks import scripted, sketches
from scripts.benchmarks.lab import BARE, Lab, partygames, pictionary, start_clock
from scripts.benchmarks.probe import Probe, byte_count, listen, settle
from scripts.benchmarks.report import Row

POINTS = 10_000
SEATS, CROWD = 8, 32
_MS, _BYTES = "{:.1f} ms", "{:,.0f} B"
_LONG_ROUND = ("--timer", 0)  # A clock would pause itself if the machine stalled.
_QUIET_SECONDS = 0.04  # Over two of Textual's frames, so that no move waits for the next one.
# A zigzag that never meets itself, and lies on the paper of all three programs.
_LEFT, _RIGHT, _TOP, _BOTTOM = 14, 84, 14, 24
_STROKE = [(x, _TOP + abs(x % 20 - 10)) for x in range(_LEFT, _RIGHT)]


@dataclass
class Trial:
    drawer: Probe
    watchers: Sequence[Probe]
    bystanders: Sequence[Probe] = ()  # Their bytes count, but not their latency.
    latencies: list[list[float]] = field(default_factory=list)  # For each move, of each watcher.
    sizes: list[list[int]] = field(default_factory=list)

    @property
    def probes(self) -> list[Probe]:
        return [*self.watchers, *self.bystanders]

    @property
    def milliseconds(self) -> float:
        return median(each for move in self.latencies for each in move) * 1000

    @property
    def bytes(self) -> float:
        """To the terminal that gets the most."""
        return max(map(median, zip(*self.sizes, strict=True)))

    def move(self, x: int, y: int) -> None:
        settle(self.probes, quiet=0)
        before = [watcher.screen.buffer[y][x] for watcher in self.watchers]
        began = time.perf_counter()
        self.drawer.mouse("drag", x, y)
        shown_at: dict[Probe, float] = {}
        sizes = dict.fromkeys(self.probes, 0)
        while len(shown_at) < len(self.watchers):
            if time.perf_counter() > began + 5:
                raise TimeoutError(f"No ink came at {x}, {y}:\n{self.watchers[0].text}")
            heard = dict(zip(self.probes, listen(self.probes, _QUIET_SECONDS), strict=True))
            for watcher, cell in zip(self.watchers, before, strict=True):
                if at := watcher.replay(heard[watcher], partial(_differs, watcher, x, y, cell)):
                    shown_at.setdefault(watcher, at)
            for probe, arrivals in heard.items():
                sizes[probe] += byte_count(arrivals)
        self.latencies.append([at - began for at in shown_at.values()])
        self.sizes.append(list(sizes.values()))


def measure(lab: Lab) -> list[Row]:
    empty = _alone(lab.start_round(*_LONG_ROUND))
    full = _alone(sketches.resume_with(lab, lab.new_home(), sketches.scribble(POINTS)))
    bare = _alone(lab.start(BARE))
    paints = [_alone(lab.start(lab.paint))] if lab.paint else []
    _draw([bare, empty, full, *paints])
    paint_ms, paint_bytes = (paints[0].milliseconds, paints[0].bytes) if paints else (None, None)
    crowded = f"Mouse move to ink, over {POINTS:,} points"
    return [
        Row("Mouse move to ink", _MS, empty.milliseconds, bare.milliseconds, paint_ms, times=1.5),
        Row("Mouse move to ink: bytes", _BYTES, empty.bytes, bare.bytes, paint_bytes, most=200),
        Row(crowded, _MS, full.milliseconds, bare.milliseconds, times=1.5),
        Row(f"{crowded}: bytes", _BYTES, full.bytes, bare.bytes, most=200),
    ]


def measure_seats(lab: Lab) -> list[Row]:
    home = lab.new_home()
    console = lab.start(pictionary(*_LONG_ROUND, "--teams", 1), home)
    roles = ["guesser-1"] * (SEATS - 1) + ["picturist-1"]
    *guessers, picturist = (
        lab.start(partygames("join", "--seat", role, "--name", f"Seat {number}"), home)
        for number, role in enumerate(roles)
    )
    picturist.press("ctrl+s")
    start_clock(picturist)
    seats, bare = Trial(picturist, guessers, [picturist, console]), _alone(lab.start(BARE))
    _draw([bare, seats])
    name = f"Ink at another of {SEATS} seats"
    last = median(map(max, seats.latencies)) * 1000
    return [
        Row(name, _MS, seats.milliseconds, bare.milliseconds, times=6),
        Row(f"{name}: the last to get it", _MS, last, bare.milliseconds),
        Row(f"{name}: bytes to each terminal", _BYTES, seats.bytes, bare.bytes, most=200),
    ]


def measure_crowd(lab: Lab) -> list[Row]:
    home = lab.new_home()
    console = lab.start(pictionary(*_LONG_ROUND, "--teams", 1), home)
    last = median(asyncio.run(_draw_for_a_crowd(console, home))) * 1000
    name = f"Ink at the last of {CROWD} seats, at the socket"
    return [Row(name, _MS, last, bare_milliseconds(lab), times=3)]


def bare_milliseconds(lab: Lab) -> float:
    with lab.start(BARE) as probe:
        bare = _alone(probe)
        _draw([bare])
    return bare.milliseconds


async def _draw_for_a_crowd(console: Probe, home: Path) -> list[float]:
    """For each move, the seconds until the last seat had it."""
    async with scripted.room_of(console, home) as room:
        picturist = await room.join("Picturist", "picturist-1")
        guessers = [await room.join(f"Seat {n}", "guesser-1") for n in range(1, CROWD)]
        pad, latencies = await scripted.start_round(picturist), []
        (x, y), *rest = (((x - _LEFT) * GRAIN, (y - _TOP) * 2 * GRAIN) for x, y in _STROKE)
        picturist.send(p.Draw(pad, (Begin("pen", 0, x, y),)))
        await room.settle()
        for point in rest:
            began = time.perf_counter()
            picturist.send(p.Draw(pad, (Extend(*point),)))
            for seat in guessers:
                await seat.until(partial(_has_ink_since, seat, began))
            latencies.append(max(seat.heard_at(p.Inked) for seat in guessers) - began)
            await asyncio.sleep(_QUIET_SECONDS)
        return latencies


def _has_ink_since(seat: scripted.Seat, began: float) -> bool:
    return seat.heard_at(p.Inked) > began


def _alone(probe: Probe) -> Trial:
    return Trial(probe, [probe])


def _differs(probe: Probe, x: int, y: int, cell: object) -> bool:
    return probe.screen.buffer[y][x] != cell


def _draw(trials: Sequence[Trial]) -> None:
    for trial in trials:
        trial.drawer.mouse("press", *_STROKE[0])
        settle(trial.probes)
    for point in _STROKE[1:]:
        for trial in trials:
            trial.move(*point)

"""What is sent to the terminal when the cursor moves, and while a clock runs."""

from statistics import median

import pyte

from scripts.benchmarks.lab import GRID, SMALLEST_WINDOW, WINDOW, Lab, partygames
from scripts.benchmarks.probe import Probe, byte_count, listen, settle
from scripts.benchmarks.report import Row

CLOCK_SECONDS = 12
_LARGE_WINDOW = (200, 60)
_MOVES = ("right", "down", "left", "left", "up", "up", "right", "right", "right", "down")


def measure_cursor(lab: Lab) -> list[Row]:
    console = lab.start(GRID, size=SMALLEST_WINDOW)
    console.press("1", "right")
    console.wait_for("▶")
    settle([console])
    cells, sizes = [], []
    for key in _MOVES:
        console.press(key)
        (arrivals,) = listen([console], quiet=0.2)
        cells.append(_cells_written(b"".join(data for _, data in arrivals)))
        sizes.append(byte_count(arrivals))
    return [
        Row("Grid cursor move: bytes", "{:,.0f} B", median(sizes), most=500),
        Row("Grid cursor move: cells written", "{:.0f}", median(cells)),
    ]


def measure_clock(lab: Lab) -> list[Row]:
    timer, consoles = ("--timer", CLOCK_SECONDS + 5), {}

    def pause(name: str, console: Probe) -> None:
        console.press("ctrl+p")
        console.wait_for("PAUSED")
        consoles[f"Running clock, {name}, {console.screen.columns}x{console.screen.lines}"] = (
            console
        )

    pause("Codenames", lab.start(partygames("codenames", *timer), size=SMALLEST_WINDOW))
    for size in (SMALLEST_WINDOW, WINDOW, _LARGE_WINDOW):
        pause("Pictionary", lab.start_round(*timer, size=size))
    for size in (SMALLEST_WINDOW, _LARGE_WINDOW):
        pause("Pictionary on paper", lab.start_round(*timer, "--paper", size=size))
    probes = list(consoles.values())
    probes[-1].keep_still()  # Or its next key would be taken for a doubled one.
    for console in probes:
        console.press("ctrl+p")
    listen(probes, quiet=0.5, limit=0.5)
    heard = listen(probes, quiet=CLOCK_SECONDS, limit=CLOCK_SECONDS)
    if not all(heard):
        raise TimeoutError("A clock did not run.")
    return [
        Row(name, "{:,.0f} B/s", byte_count(arrivals) / CLOCK_SECONDS, most=2000)
        for name, arrivals in zip(consoles, heard, strict=True)
    ]


def _cells_written(data: bytes) -> int:
    """Changed or not: a blank screen holds only the cells that are drawn on it."""
    screen = pyte.Screen(*SMALLEST_WINDOW)
    pyte.ByteStream(screen).feed(data)
    return sum(map(len, screen.buffer.values()))

"""Measures partygames through a real pseudo-terminal, beside a bare Textual app."""

import argparse
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmarks import (
    doodle,
    hosting,
    idle,
    ink,
    launch,
    loads,
    memory,
    output,
    phones,
    reading,
    report,
    telephone,
    traffic,
)
from scripts.benchmarks.lab import BARE, EVERY_SCREEN, GRID, ROOT, Lab

MEASURES = {
    "launch": launch.measure,
    "store": launch.measure_full_store,
    "ink": ink.measure,
    "seats": ink.measure_seats,
    "ssh-login": hosting.measure_login,
    "ssh-ink": hosting.measure_ink,
    "phones": phones.measure,
    "doodle": doodle.measure,
    "crowd": ink.measure_crowd,
    "telephone": telephone.measure,
    "loads": loads.measure,
    "long-game": loads.measure_long_game,
    "traffic": traffic.measure,
    "cursor": output.measure_cursor,
    "clock": output.measure_clock,
    "idle": idle.measure,
    "memory": memory.measure,
    "reading": lambda _lab: reading.measure(),
}
PAGE = "docs/performance.md"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m scripts.benchmarks", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; default: all")
    parser.add_argument("--textual-paint", metavar="PATH", help="default: the one on PATH, if any")
    parser.add_argument("--write", action="store_true", help=f"replace their rows in {PAGE}")
    options = parser.parse_args()
    if unknown := [name for name in options.measures if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]}; choose from {', '.join(MEASURES)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    if options.write and options.measures and not report.is_of_this_machine(ROOT / PAGE):
        parser.error(f"{PAGE} has another machine's results, so --write needs every measure")
    paint = shutil.which(options.textual_paint or "textual-paint")
    if options.textual_paint and not paint:
        parser.error(f"{options.textual_paint} is not a program")
    options.textual_paint = paint and str(Path(paint).absolute())
    return options


def run(lab: Lab, name: str) -> list[report.Row]:
    """A measure that fails gives a row that says so, and the others still run."""
    try:
        with lab:
            return MEASURES[name](lab)
    except Exception as error:
        return [report.failure(f"The measure {name}", error)]


def main() -> None:
    options, began, has_failed = parse_arguments(), time.monotonic(), False
    print(f"{report.machine()}\n\n{report.HEADER}", flush=True)
    with TemporaryDirectory(prefix="partygames-benchmarks-") as folder:
        lab = Lab(Path(folder), options.textual_paint)
        with lab:  # Compiling bytecode takes time and memory that later runs do not.
            for program in filter(None, (BARE, GRID, EVERY_SCREEN, lab.paint)):
                lab.start(program)
        for name in options.measures or MEASURES:
            rows = run(lab, name)
            print(*report.lines(name, rows), sep="\n", flush=True)
            has_failed |= any(row.value is None for row in rows)
            if options.write:
                report.write(ROOT / PAGE, name, rows, list(MEASURES))
        print(f"\nIt took {time.monotonic() - began:.0f} seconds.")
        if has_failed:
            sys.exit("\n".join(["Something could not be measured.", *lab.crash_logs()]))


if __name__ == "__main__":
    main()

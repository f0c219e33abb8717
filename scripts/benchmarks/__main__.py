"""Measures partygames through a real pseudo-terminal, beside a bare Textual app."""

import argparse
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmarks import hosting, idle, ink, launch, memory, output, phones, reading, report
from scripts.benchmarks.lab import BARE, GRID, ROOT, Lab

MEASURES = {
    "launch": launch.measure,
    "store": launch.measure_full_store,
    "ink": ink.measure,
    "seats": ink.measure_seats,
    "ssh-login": hosting.measure_login,
    "ssh-ink": hosting.measure_ink,
    "phones": phones.measure,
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
    parser.add_argument("--write", action="store_true", help=f"put the results in {PAGE}")
    options = parser.parse_args()
    if unknown := [name for name in options.measures if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]}; choose from {', '.join(MEASURES)}")
    if options.write and options.measures:
        parser.error("--write replaces the whole table, so it needs every measure")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    paint = shutil.which(options.textual_paint or "textual-paint")
    if options.textual_paint and not paint:
        parser.error(f"{options.textual_paint} is not a program")
    options.textual_paint = paint and str(Path(paint).absolute())
    return options


def run(lab: Lab, names: Iterable[str]) -> list[report.Row]:
    with lab:  # Compiling bytecode takes time and memory that later runs do not.
        for program in filter(None, (BARE, GRID, lab.paint)):
            lab.start(program)
    rows = []
    for name in names:
        with lab:
            measured = MEASURES[name](lab)
        print(report.lines(measured), flush=True)
        rows += measured
    return rows


def main() -> None:
    options = parse_arguments()
    print(f"{report.machine()}\n\n{report.HEADER}", flush=True)
    with TemporaryDirectory(prefix="partygames-benchmarks-") as folder:
        lab = Lab(Path(folder), options.textual_paint)
        try:
            rows = run(lab, options.measures or MEASURES)
        except TimeoutError as error:
            sys.exit("\n".join([f"The benchmark stopped. {error}", *lab.crash_logs()]))
    if options.write:
        report.write(ROOT / PAGE, rows)


if __name__ == "__main__":
    main()

"""The table of results, and its place in the manual."""

import os
import platform
import re
import sys
import traceback
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

START, END = "<!-- results -->", "<!-- end of results -->"
_HEADINGS = (
    "Name",
    "Measure",
    "partygames",
    "Baseline",
    "textual-paint",
    "Ratio",
    "Target",
    "Result",
)


class Row(NamedTuple):
    """With `times`, the target is for the ratio to the baseline; with `most`, for the value."""

    measure: str
    unit: str  # A format, such as "{:.1f} ms".
    value: float | None  # None if it could not be measured.
    baseline: float | None = None
    paint: float | None = None
    times: float | None = None
    most: float | None = None

    def cells(self) -> list[str]:
        if self.value is None:
            return [self.measure, *[""] * 5, "**failed**"]
        figures = (self.value, self.baseline, self.paint)
        ratio = self.value / self.baseline if self.baseline and self.most is None else None
        target = result = ""
        if self.times is not None:
            target, result = f"≤ {self.times:g}×", _verdict(ratio <= self.times)
        elif self.most is not None:
            target, result = f"≤ {self.unit.format(self.most)}", _verdict(self.value <= self.most)
        return [
            self.measure,
            *("" if figure is None else self.unit.format(figure) for figure in figures),
            "" if ratio is None else f"{ratio:.2f}×",
            target,
            result,
        ]


HEADER = f"| {' | '.join(_HEADINGS)} |\n|---|---|--:|--:|--:|--:|--:|---|"


def failure(measure: str, error: Exception) -> Row:
    print(f"{measure} failed.", file=sys.stderr)
    traceback.print_exception(error)
    return Row(measure, "", None)


def lines(name: str, rows: Iterable[Row]) -> list[str]:
    return [f"| `{name}` | {' | '.join(row.cells())} |" for row in rows]


def machine() -> str:
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"Measured on {model[1] if model else platform.machine()} "
        f"({len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB), {platform.system()}, "
        f"Python {platform.python_version()}, Textual {version('textual')}."
    )


def is_of_this_machine(page: Path) -> bool:
    return machine() in _split(page)[1]


def write(page: Path, name: str, rows: Iterable[Row], order: Sequence[str]) -> None:
    """Replaces one measure's rows. The others stay, unless another machine gave them."""
    before, results, after = _split(page)
    kept = results.splitlines() if is_of_this_machine(page) else []
    table = [HEADER]
    for each in order:
        old = [line for line in kept if line.startswith(f"| `{each}` |")]
        table += lines(name, rows) if each == name else old
    parts = [before + START, machine(), "", *table, END + after]
    page.write_text("\n".join(parts), "utf-8")


def _split(page: Path) -> tuple[str, str, str]:
    before, _, rest = page.read_text("utf-8").partition(START)
    results, found, after = rest.partition(END)
    if not found:
        raise SystemExit(f"{page.name} needs the lines {START} and {END}.")
    return before, results, after


def _verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"

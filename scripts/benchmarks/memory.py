"""Resident memory at the start of an evening, and after many games."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from partygames.cli import options
from partygames.store.database import FILE_NAME
from scripts.benchmarks.lab import BARE, GRID, Lab, Program, resident_megabytes
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe, listen
from scripts.benchmarks.report import Row

WARM_UP, REMATCHES = 10, 50
_SEED = "memory"
_MB = "{:.1f} MB"


def measure(lab: Lab) -> list[Row]:
    home = lab.new_home()
    console = lab.start(Program([*GRID.argv, "--seed", _SEED], GRID.ready), home)
    bare = resident_megabytes(lab.start(BARE).process.pid)
    paint = resident_megabytes(lab.start(lab.paint).process.pid) if lab.paint else None
    dealt = resident_megabytes(console.process.pid)
    drawing = resident_megabytes(lab.start_round().process.pid)
    after_games = []
    for played, assassin in enumerate(_assassins(), 1):
        console.send(f"1{assassin}\r")
        _wait_for_result(console, home, played)
        after_games.append(resident_megabytes(console.process.pid))
        console.press("ctrl+r")
    warm, last = after_games[WARM_UP - 1], after_games[-1]
    return [
        Row("Memory, Codenames grid", _MB, dealt, bare, paint, times=1.5),
        Row("Memory, Pictionary round", _MB, drawing, bare, paint, times=1.5),
        Row(f"Memory after {REMATCHES} rematches, against before", _MB, last, warm, times=1.05),
    ]


def _assassins() -> Iterator[str]:
    """Of each game that the seed deals."""
    dealer, plan = options.dealer(), options.plan("codenames", None, None)
    deck = dealer.deck(plan)
    for rematches in range(WARM_UP + REMATCHES):
        state = dealer.deal(plan, deck, _SEED, rematches=rematches).state
        yield state.words[state.key.index("assassin")]


def _wait_for_result(console: Probe, home: Path, count: int) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        while store.execute("SELECT count(*) FROM results").fetchone()[0] < count:
            if console.closed or time.monotonic() > end:
                raise TimeoutError(f"Game {count} did not end.")
            listen([console], quiet=0.02)

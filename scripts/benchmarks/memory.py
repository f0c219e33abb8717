"""Resident memory at the start of an evening, and after many games."""

import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from partygames.store.database import FILE_NAME
from scripts.benchmarks.lab import BARE, GRID, Lab, resident_megabytes
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe, listen
from scripts.benchmarks.report import Row

WARM_UP, REMATCHES = 10, 100
_MB = "{:.1f} MB"


def measure(lab: Lab) -> list[Row]:
    home = lab.new_home()
    console = lab.start(GRID, home)
    bare = resident_megabytes(lab.start(BARE).process.pid)
    paint = resident_megabytes(lab.start(lab.paint).process.pid) if lab.paint else None
    dealt = resident_megabytes(console.process.pid)
    drawing = resident_megabytes(lab.start_round().process.pid)
    keys, after_games = _whole_game(console), []
    for played in range(1, WARM_UP + REMATCHES + 1):
        os.write(console.fd, keys)
        _wait_for_result(console, home, played)
        after_games.append(resident_megabytes(console.process.pid))
        os.write(console.fd, b"r")
    warm, last = after_games[WARM_UP - 1], after_games[-1]
    return [
        Row("Memory, Codenames grid", _MB, dealt, bare, paint, times=2),
        Row("Memory, Pictionary round", _MB, drawing, bare, paint, times=2),
        Row(f"Memory after {REMATCHES} rematches, against before", _MB, last, warm, times=1.05),
    ]


def _whole_game(console: Probe) -> bytes:
    """Gives a clue and covers a card, for every card. One of them ends the game."""
    rows = enumerate(console.screen.display)
    cards = [(edge.start(), y) for y, row in rows for edge in re.finditer("▂+", row)]
    return "".join(f"0\x1b[<0;{x + 1};{y + 1}M\r" for x, y in cards).encode()


def _wait_for_result(console: Probe, home: Path, count: int) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        while store.execute("SELECT count(*) FROM results").fetchone()[0] < count:
            if console.closed or time.monotonic() > end:
                raise TimeoutError(f"Game {count} did not end.")
            listen([console], quiet=0.02)

"""From the command to its first complete screen."""

import re
from pathlib import Path
from statistics import median

from partygames.catalog.games import COMPUTERS, GAMES
from partygames.core.sentence import verbatim
from partygames.core.translation import speaking, tr
from partygames.match.dealer import Dealer
from partygames.match.plan import Plan
from partygames.sketch.ops import WIDE, Begin, End, Extend
from partygames.store.gallery import Picture
from partygames.store.scores import Result
from partygames.store.store import Store
from partygames.table.table import Table
from partygames.words.library import Library
from scripts.benchmarks.lab import BARE, GRID, HOME, Lab, Program, partygames
from scripts.benchmarks.probe import Probe, listen
from scripts.benchmarks.report import Row
from tests.support.timing import HandTurnedTiming

ROUNDS = 21
GAMES_STORED, SKETCHES_STORED = 1_000, 10_000
_MS = "{:,.0f} ms"
_HELP = partygames("--help", ready=r"(?s)Usage.*pipe")
_SEAT = partygames("join", "--name", "Guest", ready=r"(?s)Guest.*F1 Help")


def measure(lab: Lab) -> list[Row]:
    table = lab.new_home()
    console = lab.start(GRID, table)
    runs = {
        "bare": (BARE, None),
        "grid": (GRID, lab.new_home()),
        "german": (_grid_in("de"), lab.new_home()),
        "seat": (_SEAT, table),
        "help": (_HELP, None),
    } | ({"paint": (lab.paint, None)} if lab.paint else {})
    ms = _medians(lab, runs, console)
    bare, paint = ms["bare"], ms.get("paint")
    return [
        Row("Launch to a dealt Codenames grid", _MS, ms["grid"], bare, paint, times=1.7),
        Row("The same in German, against English", _MS, ms["german"], ms["grid"], times=1.05),
        Row("Launch to a joined seat", _MS, ms["seat"], bare, times=1.8),
        Row("`partygames --help`", _MS, ms["help"], bare, times=0.5),
    ]


def measure_full_store(lab: Lab) -> list[Row]:
    full = lab.new_home()
    _fill_store(full)
    continues = partygames(ready=r"(?s)Continue.*\? Help")
    ms = _medians(lab, {"empty": (HOME, lab.new_home()), "full": (continues, full)})
    name = f"Home screen, {GAMES_STORED:,} games and {SKETCHES_STORED:,} sketches against none"
    return [Row(name, _MS, ms["full"], ms["empty"], times=1.1)]


def _grid_in(language: str) -> Program:
    with speaking(language):
        footer = tr("See {secret}", secret=tr("the key")), tr("Help")
    ready = "(?s)" + ".*".join(map(re.escape, footer))
    return partygames("codenames", "--language", language, ready=ready)


def _medians(
    lab: Lab, runs: dict[str, tuple[Program, Path | None]], *bystanders: Probe
) -> dict[str, float]:
    """The first round fills the caches and creates the stores, and is not counted."""
    times: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(1 + ROUNDS):
        for name, (program, home) in runs.items():
            with lab.hold(program, home) as probe:
                times[name].append(probe.launch(program.ready) * 1000)
            listen(bystanders, quiet=0.02)
    return {name: median(each[1:]) for name, each in times.items()}


def _fill_store(home: Path) -> None:
    store, dealer = Store(home), Dealer(GAMES, COMPUTERS, Library(home))
    table = Table(store, dealer, HandTurnedTiming())
    table.evening.current.deal(Plan("codenames"), "stored")
    table.publish()
    original = table.evening.playing.id
    table.close()
    parts, (step,) = store.games.parts(original), store.games.steps(original)
    points = (Extend(30 * step, 15 * step, t=20 * step) for step in range(1, 100))
    ops = (Begin("pen", 0, 0, 0), *points, End())
    with store.database.batch():
        for number in range(1, GAMES_STORED):
            game_id = f"{number:016x}"
            for name, value in parts.items():
                store.games.put_part(game_id, name, value.replace(original, game_id).encode())
            store.games.put_step(game_id, 0, step.encode())
            store.games.touch(game_id, "codenames", verbatim("A copy"), over=False)
            store.scores.record(game_id, "codenames", Result(number % 2))
        for number in range(SKETCHES_STORED):
            game_id = f"{number % GAMES_STORED:016x}"
            store.gallery.put(Picture(game_id, str(number), number, "kite", "", True, WIDE, ops))
    store.close()

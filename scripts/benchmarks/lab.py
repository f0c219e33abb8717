"""Starts the programs that are compared, all under the same conditions."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from scripts.benchmarks.probe import Probe
from tests.support.terminal import PARTYGAMES

ROOT = Path(__file__).resolve().parents[2]
WINDOW = (120, 40)
SMALLEST_WINDOW = (80, 23)
_UNSET = ("TMUX", "TMUX_PANE", "NO_COLOR", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


class Program(NamedTuple):
    argv: Sequence[object]
    ready: str  # A pattern that only its complete first screen matches.


def partygames(*arguments: object, ready: str = r"(\?|F1) Help") -> Program:
    return Program([*PARTYGAMES, *arguments], ready)


BARE = Program([sys.executable, "-P", Path(__file__).with_name("floor.py")], "READY")
HOME = partygames()
GRID = partygames("codenames", ready=r"(?s)See the key.*\? Help")


# Loads what the console loads only when it is first needed.
EVERY_SCREEN = Program(
    [
        sys.executable,
        "-c",
        "import pkgutil, snowballstemmer, partygames.ui as ui\n"
        "for each in pkgutil.walk_packages(ui.__path__, 'partygames.ui.'): __import__(each.name)\n"
        "input('READY')",
    ],
    "READY",
)


class Lab(ExitStack):
    """Whatever it starts is ended when its `with` block is left."""

    def __init__(self, folder: Path, textual_paint: str | None) -> None:
        super().__init__()
        self.folder = folder
        self.paint = Program([textual_paint], "For Help") if textual_paint else None

    def crash_logs(self) -> list[str]:
        return [log.read_text("utf-8") for log in self.folder.glob("*/crash.log")]

    def new_home(self) -> Path:
        return Path(mkdtemp(dir=self.folder))

    def hold(self, program: Program, home: Path | None = None, size=WINDOW) -> Probe:
        """The program's terminal, ready for `launch`."""
        env = dict.fromkeys(_UNSET) | {
            "PARTYGAMES_HOME": home or self.new_home(),
            "PARTYGAMES_LISTEN": "127.0.0.1",
            "PYTHONPATH": ROOT,
            # One fresh cache for all, whether or not their own folders have or allow one.
            "PYTHONPYCACHEPREFIX": self.folder / "bytecode",
        }
        return self.enter_context(Probe(program.argv, size, env, cwd=self.folder))

    def start(self, program: Program, home: Path | None = None, size=WINDOW) -> Probe:
        probe = self.hold(program, home, size)
        probe.launch(program.ready)
        return probe

    def start_round(self, *options: object, size=WINDOW) -> Probe:
        """A console in a Pictionary round, with the clock running."""
        console = self.start(pictionary(*options), size=size)
        console.press("s")
        _agree_to(console, "Show the prompt")
        start_clock(console)
        return console


def pictionary(*options: object) -> Program:
    return partygames("pictionary", "--seed", "a", *options)


def start_clock(picturist: Probe) -> None:
    """From the prompt to the round."""
    _agree_to(picturist, "for your eyes only")
    picturist.wait_for("Give up")


def _agree_to(picturist: Probe, page: str) -> None:
    picturist.wait_for(page)
    picturist.keep_still()
    picturist.press("enter")


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_seconds(pid: int) -> float:
    """With those of the children that it has waited for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

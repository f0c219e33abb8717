"""What the programs cost while nobody touches them."""

import shutil
import subprocess

from scripts.benchmarks.lab import BARE, GRID, HOME, Lab, Program, partygames, processor_seconds
from scripts.benchmarks.probe import Probe, byte_count, listen
from scripts.benchmarks.report import Row

SECONDS = 10
_START_UP_SECONDS = 6  # For five, tmux may still be setting its terminal up.
_SHARE, _BYTES = "{:.1%}", "{:,.0f} B"


def measure(lab: Lab) -> list[Row]:
    table = lab.new_home()
    probes = {
        "bare": lab.start(BARE),
        "home screen": lab.start(HOME),
        "Codenames grid": lab.start(GRID, table),
        "seat": lab.start(partygames("join", "--name", "Guest"), table),
    } | ({"paint": lab.start(lab.paint)} if lab.paint else {})
    pids = {name: [probe.process.pid] for name, probe in probes.items()}
    if shutil.which("tmux"):
        probes["grid in tmux"], pids["grid in tmux"] = _start_in_tmux(lab)

    def used() -> dict[str, float]:
        return {name: sum(map(processor_seconds, each)) for name, each in pids.items()}

    listen(list(probes.values()), quiet=_START_UP_SECONDS, limit=_START_UP_SECONDS)
    before = used()
    heard = listen(list(probes.values()), quiet=SECONDS, limit=SECONDS)
    shares = {name: (after - before[name]) / SECONDS for name, after in used().items()}
    sent = dict(zip(probes, map(byte_count, heard), strict=True))
    ours = [name for name in probes if name not in ("bare", "paint")]
    bare, paint = shares["bare"], shares.get("paint")
    output = sum(sent[name] for name in ours)
    return [
        *(Row(f"Idle CPU, {n}", _SHARE, shares[n], bare, paint, most=0.01) for n in ours),
        Row("Idle output, all of these", _BYTES, output, sent["bare"], sent.get("paint"), most=0),
    ]


def _start_in_tmux(lab: Lab) -> tuple[Probe, list[int]]:
    """Returns the terminal, and the process ids of the console and of a tmux server of its own."""
    tmux = ["tmux", "-S", lab.new_home() / "tmux", "-f", "/dev/null"]
    # The status line has a clock of its own, and the server must end when its client does.
    options = [";", "set", "status", "off", ";", "set", "destroy-unattached", "on"]
    client = lab.start(Program([*tmux, "new-session", *GRID.argv, *options], GRID.ready))
    pids = subprocess.check_output([*tmux, "list-panes", "-a", "-F", "#{pane_pid} #{pid}"])
    lab.callback(client.wait_for_exit)
    lab.callback(client.press, "ctrl+q")
    return client, [int(pid) for pid in pids.split()]

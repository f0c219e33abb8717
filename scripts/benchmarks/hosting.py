"""Guests at the SSH door, each with the real OpenSSH client on loopback."""

from contextlib import closing
from pathlib import Path
from statistics import median

from partygames.cli import options
from partygames.store.store import Store
from partygames.table.setup.offers import Offers
from scripts.benchmarks.ink import Trial
from scripts.benchmarks.lab import BARE, Lab, Program, partygames, start_clock
from scripts.benchmarks.probe import Probe, settle
from scripts.benchmarks.report import Row
from tests.hosting.guests import SSH_LINE
from tests.hosting.headless import ANY_PORTS
from tests.hosting.hosts import make_key, ssh_line

ROUNDS = 9
GUESTS = 8
_HOST = partygames("host", "--listen", "127.0.0.1", *ANY_PORTS, ready=SSH_LINE)
_NAME_QUESTION = r"(?s)What is your name.*Help"
# A zigzag that never meets itself, on the paper that is left beside the talk.
_STROKE = [(x, 17 + abs(x % 20 - 10)) for x in range(10, 80)]


def measure_login(lab: Lab) -> list[Row]:
    """With a key, which is the longer login. The first round is not counted."""
    console = lab.start(_HOST)
    programs = {"bare": BARE, "ssh": _guest(lab, console)}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(1 + ROUNDS):
        for name, program in programs.items():
            with lab.hold(program) as probe:
                times[name].append(probe.launch(program.ready) * 1000)
            settle([console])
    ssh, bare = median(times["ssh"][1:]), median(times["bare"][1:])
    return [Row("`ssh` to the name question", "{:,.0f} ms", ssh, bare, times=3)]


def measure_ink(lab: Lab) -> list[Row]:
    console = lab.start(_HOST, _home_with_one_long_round(lab))
    guests = [lab.start(_guest(lab, console)) for _ in range(GUESTS)]
    for number, guest in enumerate(guests):
        guest.send(f"Guest {number}\r")
        guest.wait_for("Welcome")
    settle([console, *guests])
    console.click(*console.find("Start Pictionary"))
    picturist = guests[int(console.wait_for(r"Guest (\d) draws")[1])]
    _start_drawing(picturist)
    guessers = [guest for guest in guests if guest is not picturist]
    floor = lab.start(BARE)
    over_ssh, bare = Trial(picturist, guessers, [picturist, console]), Trial(floor, [floor])
    for trial in (bare, over_ssh):
        trial.drawer.mouse("press", *_STROKE[0])
        settle(trial.probes)
    for point in _STROKE[1:]:
        bare.move(*point)
        over_ssh.move(*point)
    name, last = f"Ink between two of {GUESTS} SSH guests", median(map(max, over_ssh.latencies))
    return [
        Row(name, "{:.1f} ms", over_ssh.milliseconds, bare.milliseconds, times=4),
        Row(f"{name}: the last to get it", "{:.1f} ms", last * 1000, bare.milliseconds),
    ]


def _guest(lab: Lab, console: Probe) -> Program:
    folder = lab.new_home()
    port, code = console.wait_for(SSH_LINE).groups()
    return Program(ssh_line(folder, port, code, [make_key(folder, "key")]), _NAME_QUESTION)


def _home_with_one_long_round(lab: Lab) -> Path:
    """With one team, everybody watches the same pad."""
    home = lab.new_home()
    with closing(Store(home)) as store:
        Offers(store, options.dealer()).set_rules("pictionary", GUESTS, {"teams": 1, "timer": 3600})
    return home


def _start_drawing(picturist: Probe) -> None:
    picturist.wait_for("See the prompt")
    picturist.keep_still(1)
    picturist.press("enter")
    start_clock(picturist)

"""From a touch on a phone's socket to ink on the console, and the weight of the page."""

import json
import time
from collections.abc import Sequence
from statistics import median

from websockets.sync.client import connect

from partygames.cli.options import dealer
from partygames.remote.web.site import packed, phone_files
from partygames.store.store import Store
from partygames.table.setup.offers import Offers
from scripts.benchmarks.ink import _MS, _QUIET_SECONDS, _STROKE, _alone
from scripts.benchmarks.lab import BARE, Lab, partygames
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe, listen, settle
from scripts.benchmarks.report import Row

DRAWERS = 4
MOST_PAGE_BYTES = 200_000
_FINGER_GRAIN = 8
# A zigzag, of which every step reaches a new cell of a pad that has a quarter of the window.
_TOUCHES = [(100 + 50 * n, 200 + 130 * abs(n % 20 - 10)) for n in range(len(_STROKE))]


class ScriptedPhone:
    """It says to the web door what the page would."""

    def __init__(self, lab: Lab, address: str, code: str, name: str) -> None:
        self._line = lab.enter_context(
            connect(f"ws://{address}/table", origin=f"http://{address}", proxy=None, max_queue=None)
        )
        self.frame: dict = {}
        self.send("Login", code=code)
        self.send("Hello", name=name)
        self.wait_for(lambda frame: frame["you"])

    def send(self, kind: str, **fields: object) -> None:
        self._line.send(json.dumps({"type": kind, **fields}))

    def wait_for(self, found):
        """The first thing that `found` makes of a frame."""
        while not (self.frame and (value := found(self.frame))):
            event = json.loads(self._line.recv(PATIENCE_SECONDS))
            if event["type"] == "Frame":
                self.frame = event
            elif event["type"] == "Changed":
                self.frame |= event["fields"]
        return value

    def draw(self, *op: object) -> None:
        self.send("Draw", pad=self.frame["game"]["pads"][0]["pad"]["id"], ops=[op])


def measure(lab: Lab) -> list[Row]:
    console, drawers = _start_all_play(lab)
    bare = _alone(lab.start(BARE))
    bare.drawer.mouse("press", *_STROKE[0])
    for phone in drawers:
        phone.draw("b", "pen", 0, *_TOUCHES[0], _FINGER_GRAIN)
    settle([console, bare.drawer], quiet=0.4)
    touches = []
    for cell, point in zip(_STROKE[1:], _TOUCHES[1:], strict=True):
        bare.move(*cell)
        touches.append(_touch(console, drawers, point))
    name = f"Touch to ink on the console, {DRAWERS} phones at once"
    typical = median(each for touch in touches for each in touch) * 1000
    last = median(map(max, touches)) * 1000
    weight = sum(len(packed(file.read_bytes())) for file in phone_files("ru").values())
    return [
        Row(name, _MS, typical, bare.milliseconds, times=4),
        Row(f"{name}: the last of them", _MS, last, bare.milliseconds),
        Row("The phones' page, every file", "{:,.0f} B", weight, most=MOST_PAGE_BYTES),
    ]


def _start_all_play(lab: Lab) -> tuple[Probe, list[ScriptedPhone]]:
    """Four teams of two on START, where every team draws, with the clock running."""
    home, players = lab.new_home(), 2 * DRAWERS
    store = Store(home)
    Offers(store, dealer()).set_rules("pictionary", players, {"teams": DRAWERS, "timer": 3600})
    store.close()
    doors = ("--no-ssh", "--listen", "127.0.0.1", "--web-port", 0)
    console = lab.start(partygames("host", *doors, ready="Code: "), home)
    address, code = console.wait_for(r"or open (\S+)")[1], console.wait_for(r"Code: (\S+)")[1]
    phones = [ScriptedPhone(lab, address, code, f"Phone {n}") for n in range(players)]
    phones[0].send("Start", game="pictionary")
    games = {phone: phone.wait_for(lambda frame: frame["game"]) for phone in phones}
    drawers = [phone for phone in phones if games[phone]["seat"].startswith("picturist")]
    drawers.sort(key=lambda phone: games[phone]["seat"])  # As the console lays their pads out.
    (holder,) = (phone for phone in drawers if games[phone]["your_turn"])
    holder.send("Reveal")
    start, *_ = holder.wait_for(lambda frame: frame["game"]["shows"]["actions"])
    holder.send("Play", move=start["move"])
    for phone in drawers:
        phone.wait_for(lambda frame: frame["game"]["pads"])
    console.wait_for("Pause")
    return console, drawers


def _touch(console: Probe, drawers: Sequence[ScriptedPhone], point: tuple[int, int]) -> list[float]:
    """Every finger moves at once. Returns the seconds until each pad's ink changed."""
    settle([console], quiet=0)
    before, sent_at, shown_at = _ink(console), [], {}
    for phone in drawers:
        sent_at.append(time.perf_counter())
        phone.draw("x", *point)
    while len(shown_at) < len(drawers):
        if time.perf_counter() > sent_at[0] + 5:
            raise TimeoutError(f"No ink came at {point}:\n{console.text}")
        for at, data in listen([console], _QUIET_SECONDS)[0]:
            console.replay([(at, data)])
            for pad, ink in enumerate(_ink(console)):
                if ink - before[pad]:
                    shown_at.setdefault(pad, at)
    return [at - sent_at[pad] for pad, at in shown_at.items()]


def _ink(console: Probe) -> list[set[tuple[int, int, str]]]:
    """The braille cells of each pad. The strokes are alike, so each has a quarter of the span."""
    cells = [
        (x, y, cell.data)
        for y, row in console.screen.buffer.items()
        for x, cell in row.items()
        if "\u2800" < cell.data <= "\u28ff"
    ]
    lefts, tops = [x for x, _, _ in cells], [y for _, y, _ in cells]
    middle_x, middle_y = (min(lefts) + max(lefts)) / 2, (min(tops) + max(tops)) / 2
    return [
        {cell for cell in cells if (cell[0] > middle_x) + 2 * (cell[1] > middle_y) == pad}
        for pad in range(DRAWERS)
    ]

"""From a touch on the drawer's phone to ink at the last of 20 other phones, in Doodle."""

import json
import select
import socket
import time
from statistics import median

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from partygames.cli.options import dealer
from partygames.store.store import Store
from partygames.table.setup.offers import Offers
from scripts.benchmarks.ink import bare_milliseconds
from scripts.benchmarks.lab import Lab, partygames
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe, settle
from scripts.benchmarks.report import Row

OTHERS = 20  # A game has 20 seats, so 19 of these guess and one watches.
_ZIGZAG = [(100 + 50 * n, 200 + 130 * abs(n % 20 - 10)) for n in range(70)]
_FINGER_GRAIN = 8
_QUIET_SECONDS = 0.04


class Phone:
    """It has no thread of its own, so that twenty of them do not time each other."""

    def __init__(self, lab: Lab, address: str, code: str, name: str) -> None:
        host, port = address.split(":")
        self.socket = lab.enter_context(socket.create_connection((host, int(port))))
        self.socket.settimeout(PATIENCE_SECONDS)
        self._line = ClientProtocol(parse_uri(f"ws://{address}/table"), origin=f"http://{address}")
        self._line.send_request(self._line.connect())
        self._flush()
        while self._line.state is State.CONNECTING:
            self.read()
        self.send("Login", code=code)
        self.send("Hello", name=name)
        self.wait_for("Seated")

    def send(self, kind: str, **fields: object) -> None:
        self._line.send_text(json.dumps({"type": kind, **fields}).encode())
        self._flush()

    def fileno(self) -> int:
        return self.socket.fileno()

    def read(self) -> list[bytes]:
        if not (data := self.socket.recv(1 << 20)):
            raise ConnectionError("The table closed a phone's connection.")
        self._line.receive_data(data)
        self._flush()
        frames = (each for each in self._line.events_received() if isinstance(each, Frame))
        return [bytes(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]

    def has_heard(self, kind: str) -> bool:
        return any(message.startswith(f'{{"type":"{kind}"'.encode()) for message in self.read())

    def wait_for(self, kind: str) -> None:
        while not self.has_heard(kind):
            pass

    def _flush(self) -> None:
        self.socket.sendall(b"".join(self._line.data_to_send()))


def measure(lab: Lab) -> list[Row]:
    bare = bare_milliseconds(lab)
    console, drawer, others = _start_drawing(lab)
    _touch(console, drawer, others, ["b", "pen", 0, *_ZIGZAG[0], _FINGER_GRAIN])
    seconds = [_touch(console, drawer, others, ["x", *point]) for point in _ZIGZAG[1:]]
    name = f"Ink at the last of {OTHERS} phones in Doodle, at the socket"
    return [Row(name, "{:.1f} ms", median(seconds) * 1000, bare, times=4)]


def _start_drawing(lab: Lab) -> tuple[Probe, Phone, list[Phone]]:
    home = lab.new_home()
    store = Store(home)
    Offers(store, dealer()).set_rules("doodle", OTHERS + 1, {"timer": 0})
    store.close()
    doors = ("--no-ssh", "--listen", "127.0.0.1", "--web-port", 0)
    console = lab.start(partygames("host", *doors, ready="Code: "), home)
    address, code = console.wait_for(r"or open (\S+)")[1], console.wait_for(r"Code: (\S+)")[1]
    phones = []
    for number in range(OTHERS + 1):
        phones.append(Phone(lab, address, code, f"Phone {number}"))
        settle([console], quiet=0)
    drawer, *others = phones
    drawer.send("Start", game="doodle")
    drawer.send("Play", move={"move": "choose", "index": 0})
    console.wait_for("What is it")
    for phone in others:
        phone.wait_for("Inked")  # The blank pad.
    return console, drawer, others


def _touch(console: Probe, drawer: Phone, others: list[Phone], op: list[object]) -> float:
    """The seconds until the last of the others has it."""
    settle([console], quiet=_QUIET_SECONDS)
    waiting, began = set(others), time.perf_counter()
    drawer.send("Draw", pad="1", ops=[op])
    while waiting:
        if not (ready := select.select(list(waiting), [], [], PATIENCE_SECONDS)[0]):
            raise TimeoutError(f"No ink came to {len(waiting)} phones:\n{console.text}")
        waiting -= {phone for phone in ready if phone.has_heard("Inked")}
    return time.perf_counter() - began

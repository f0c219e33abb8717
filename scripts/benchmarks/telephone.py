"""How long a seat waits for the table while 20 people draw at once in Telephone."""

import asyncio
import time
from itertools import count
from pathlib import Path
from statistics import median

from partygames import protocol as p
from partygames.core.scene import MOST_SEATS
from partygames.sketch.ops import Begin, End, Extend
from scripts.benchmarks.ink import bare_milliseconds
from scripts.benchmarks.lab import Lab, partygames
from scripts.benchmarks.probe import Probe
from scripts.benchmarks.report import Row
from scripts.benchmarks.scripted import Seat, room_of

SECONDS = 5
POINTS_A_SECOND = 60  # As a finger or a mouse reports them. Each is a request of its own.
_POINTS_A_STROKE = 40
_PAUSE_SECONDS = 0.2  # Between the timed requests, which keeps their seat within its own budget.
_MS = "{:,.1f} ms"


def measure(lab: Lab) -> list[Row]:
    bare, home = bare_milliseconds(lab), lab.new_home()
    game = partygames("telephone", "--players", MOST_SEATS, "--timer", 3600, ready="Step 1")
    waits = asyncio.run(_chat_while_all_draw(lab.start(game, home), home))
    name = f"Another seat's chat, with {MOST_SEATS} people drawing"
    return [
        Row(name, _MS, median(waits) * 1000, bare, times=15),
        Row(f"{name}: the longest wait", _MS, max(waits) * 1000, bare, times=15),
    ]


async def _chat_while_all_draw(console: Probe, home: Path) -> list[float]:
    async with room_of(console, home) as room:
        seats = [await room.join(f"Seat {number}") for number in range(MOST_SEATS)]
        watcher = await room.join("Watcher")
        for seat in seats:
            seat.send(p.Play({"move": "write"}, "a cat on a ladder"))
        for seat in seats:
            await seat.until(lambda seat=seat: seat.game.pads)
        await room.settle()
        pens = [asyncio.create_task(_scribble(seat)) for seat in seats]
        end, waits = time.perf_counter() + SECONDS, []
        while time.perf_counter() < end:
            await asyncio.sleep(_PAUSE_SECONDS)
            waits.append(await watcher.chat())
        for pen in pens:
            pen.cancel()
        for seat in seats:
            await seat.catch_up()
            if refused := seat.latest(p.Refused):
                raise RuntimeError(f"A drawer was told: {refused.reason}")
        return waits


async def _scribble(seat: Seat) -> None:
    pad = seat.game.pads[0].pad.id
    for number in count():
        stroke, step = divmod(number, _POINTS_A_STROKE)
        x, y = 100 + 90 * step, 100 + 60 * (stroke % 20) + 80 * (step % 5)
        op = Begin("pen", 0, x, y) if step == 0 else Extend(x, y)
        seat.send(p.Draw(pad, (op, End()) if step == _POINTS_A_STROKE - 1 else (op,)))
        await asyncio.sleep(1 / POINTS_A_SECOND)

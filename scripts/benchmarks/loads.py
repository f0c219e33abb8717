"""How long a seat's move waits while somebody else does their worst."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import closing
from functools import partial
from pathlib import Path

from partygames import protocol as p
from partygames.sketch.ops import Clear, Op, Redo, Undo
from partygames.sketch.sketch import MAX_FILLS
from partygames.store.database import FILE_NAME
from scripts.benchmarks import scripted, sketches
from scripts.benchmarks.ink import bare_milliseconds
from scripts.benchmarks.lab import (
    GRID,
    Lab,
    partygames,
    pictionary,
)
from scripts.benchmarks.probe import PATIENCE_SECONDS, Probe
from scripts.benchmarks.report import Row, failure
from scripts.benchmarks.scripted import Room, Seat, room_of

TIMES_BARE_INK = 50
LEAST_SECONDS, MOST_SECONDS = 1, 3  # For which a load is watched.
STORE_SIZED_AT = (150, 600, 1_500)
_PAUSE_SECONDS = 0.04  # Between the timed moves, which keeps their seat within its own budget.
_MS = "{:,.1f} ms"

Start = Callable[[Lab, Path], Probe]
Move = Callable[[], Awaitable[float]]  # It returns how long it waited.
Watched = tuple[float, bool]  # The longest wait in seconds, and whether all the load was served.


def measure(lab: Lab) -> list[Row]:
    bare, rows = bare_milliseconds(lab), []
    for name, (start, load) in LOADS.items():
        try:
            with lab:
                seconds, is_served = asyncio.run(_at_a_console(lab, start, load))
        except Exception as error:
            rows.append(failure(f"Another seat's move: {name}", error))
            continue
        name = f"Another seat's move: {name}{'' if is_served else ' (held back)'}"
        rows.append(Row(name, _MS, seconds * 1000, bare, times=TIMES_BARE_INK))
    return rows


def measure_long_game(lab: Lab) -> list[Row]:
    bare = bare_milliseconds(lab)
    seconds, sizes = asyncio.run(_at_a_console(lab, _codenames, _long_game))
    first, *later = STORE_SIZED_AT
    name = f"Another seat's move: a game of {later[-1]:,} moves"
    return [
        Row(name, _MS, seconds * 1000, bare, times=TIMES_BARE_INK),
        Row(f"Store after {first} moves", "{:,.0f} kB", sizes[first]),
        *(
            Row(
                f"Store after {moves:,} moves, against {first}",
                "{:,.0f} kB",
                sizes[moves],
                sizes[first],
                times=moves / first,
            )
            for moves in later
        ),
    ]


def _codenames(lab: Lab, home: Path) -> Probe:
    return lab.start(GRID, home)


def _pictionary(lab: Lab, home: Path) -> Probe:
    return lab.start(pictionary("--teams", 1, "--timer", 0), home)


def _with_many_fills(lab: Lab, home: Path) -> Probe:
    return sketches.resume_with(lab, home, [*sketches.zigzag(40), *sketches.fills(MAX_FILLS)])


async def _at_a_console(lab: Lab, start: Start, load: Callable[[Lab, Room], Awaitable]):
    home = lab.new_home()
    async with room_of(start(lab, home), home) as room:
        return await load(lab, room)


async def _watch(room: Room, move: Move, load: Coroutine, limit: float = MOST_SECONDS) -> Watched:
    await room.settle()
    task, began, waits = asyncio.create_task(load), time.perf_counter(), []
    while time.perf_counter() - began < (LEAST_SECONDS if task.done() else limit):
        await asyncio.sleep(_PAUSE_SECONDS if waits else 0.001)
        waits.append(await move())
    if task.cancel():
        return max(waits), False
    task.result()
    return max(waits), True


async def _send_at_once(seat: Seat, requests: list[p.Request]) -> None:
    seat.send(*requests)
    await seat.catch_up()


async def _new_keys(room: Room) -> Move:
    return partial((await room.join("Mover", "red-spymaster")).play, "rekey")


async def _wrong_guesses(room: Room) -> Move:
    guesser = await room.join("Mover", "guesser-1")
    return lambda: guesser.play("guess", text=f"wrong {time.perf_counter_ns()}")


async def _requests(_lab: Lab, room: Room) -> Watched:
    mover, loud = await _new_keys(room), await room.join("Loud", "red-operative")
    return await _watch(room, mover, _send_at_once(loud, [p.Say("again")] * 250))


async def _arrow_keys(lab: Lab, room: Room) -> Watched:
    """At a real seat. Any move would end its guessing, so here the mover only chats."""
    spymasters = [await room.join(team, f"{team}-spymaster") for team in ("red", "blue")]
    giver = next(seat for seat in spymasters if seat.game.your_turn)
    role = giver.game.seat.replace("spymaster", "operative")
    loud = lab.start(partygames("join", "--guest", "--seat", role, "--name", "Loud"), room.home)
    mover = await room.join("Mover", role)
    await giver.play("clue", count=1)
    loud.wait_for("type a card")
    room.keep_reading(loud)

    async def hold_a_key() -> None:
        loud.send("\x1b[C" * 300 + "\x1b[B")
        # The cursor starts in the middle row, and leaves it only for the last key.
        await giver.until(
            lambda: giver.heard_at(p.Pointed) and giver.latest(p.Pointed).pointers["Loud"] >= 15
        )

    return await _watch(room, mover.chat, hold_a_key())


async def _fills(_lab: Lab, room: Room) -> Watched:
    fills = [[fill] for fill in sketches.fills(60)]
    return await _watch_drawing(room, [sketches.zigzag(40), *fills, *[[Clear()], [Undo()]] * 100])


async def _undos(_lab: Lab, room: Room) -> Watched:
    stroke = sketches.zigzag(2_000)
    parts = [stroke[at : at + p.OPS_AT_ONCE] for at in range(0, len(stroke), p.OPS_AT_ONCE)]
    return await _watch_drawing(room, [*parts, *[[Undo()], [Redo()]] * 1_000])


async def _watch_drawing(room: Room, batches: list[list[Op]]) -> Watched:
    mover, loud = await _wrong_guesses(room), await room.join("Loud", "picturist-1")
    pad = await scripted.start_round(loud)
    draws = [p.Draw(pad, tuple(ops)) for ops in batches]
    watched = await _watch(room, mover, _send_at_once(loud, draws))
    if loud.latest(p.Inked).ops:
        raise RuntimeError("The table sent the pad back, so it did not take all the ink.")
    return watched


async def _resize(_lab: Lab, room: Room) -> Watched:
    async def resize() -> None:
        room.console.resize(400, 120)
        await asyncio.sleep(MOST_SECONDS - 0.5)  # The timed moves keep the screen from settling.

    return await _watch(room, await _wrong_guesses(room), resize())


async def _reconnects(_lab: Lab, room: Room) -> Watched:
    async def reconnect(seat: Seat) -> None:
        token = seat.latest(p.Seated).token
        for _ in range(600):
            seat.close()
            seat = await room.join(token=token)

    return await _watch(room, await _new_keys(room), reconnect(await room.join("Loud")))


async def _games(_lab: Lab, room: Room) -> Watched:
    mover, loud = await _new_keys(room), await room.join("Loud", "red-operative")
    friend = await room.join("Friend", "blue-operative")

    async def start_games() -> None:
        for _ in range(190):
            loud.send(p.Start("codenames"))
            await friend.until(lambda: friend.latest(p.Frame).asks)
            friend.send(p.Answer(friend.latest(p.Frame).asks[0].id, yes=True))
            await friend.catch_up()

    return await _watch(room, mover, start_games())


async def _deep_option(_lab: Lab, room: Room) -> Watched:
    mover = await _new_keys(room)
    loud = await room.join("Loud", "red-operative", guest=False)  # A guest may set no option.

    async def set_option() -> None:
        deep = b"[" * 965 + b"]" * 965
        loud.write(b'{"type":"SetRules","game":"codenames","options":{"deep":%s}}\n' % deep)
        await loud.until(lambda: loud.heard_at(p.Refused) or loud.heard_at(p.Dismissed))

    return await _watch(room, mover, set_option())


async def _names(_lab: Lab, room: Room) -> Watched:
    async def come_and_go() -> None:
        for number in range(64):
            (await room.join(f"Name {number}")).close()

    return await _watch(room, await _new_keys(room), come_and_go())


async def _long_game(_lab: Lab, room: Room) -> tuple[float, dict[int, float]]:
    """The spymasters wait on their own budgets, so a third seat is timed, near the end."""
    seats = [await room.join(team, f"{team}-spymaster") for team in ("red", "blue")]
    seats.sort(key=lambda seat: not seat.game.your_turn)
    sizes = {}

    async def play(first: int, last: int) -> None:
        for moves in range(first + 3, last + 1, 3):
            giver, rival = seats
            await giver.play("clue", count=1)
            await rival.see_move_of(giver)
            await rival.play("foul")
            await rival.play("pass")
            await giver.see_move_of(rival)
            seats.reverse()
            if moves in STORE_SIZED_AT:
                sizes[moves] = _kilobytes(room.home)

    length = STORE_SIZED_AT[-1]
    await play(0, length - 60)
    mover = await room.join("Mover", "red-operative")
    seconds, _ = await _watch(room, mover.chat, play(length - 60, length), PATIENCE_SECONDS)
    return seconds, sizes


def _kilobytes(home: Path) -> float:
    """Of the file as it will be once its write-ahead log is folded in."""
    with closing(sqlite3.connect(home / FILE_NAME)) as store:
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return store.execute(sql).fetchone()[0] / 1000


LOADS = {
    "250 requests at once": (_codenames, _requests),
    "300 arrow keys": (_codenames, _arrow_keys),
    "60 fills, then 100 clears and undos": (_pictionary, _fills),
    "1,000 undos and redos of a long stroke": (_pictionary, _undos),
    f"{MAX_FILLS} fills resized to 400x120": (_with_many_fills, _resize),
    "600 reconnects": (_codenames, _reconnects),
    "190 games started": (_codenames, _games),
    "an option nested 965 deep": (_codenames, _deep_option),
    "64 names": (_codenames, _names),
}

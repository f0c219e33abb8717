"""Consoles that open on a heavy sketch, which would take long to draw with the mouse."""

import os
from collections.abc import Sequence
from pathlib import Path
from random import Random
from unittest.mock import patch

from partygames.protocol import Draw
from partygames.sketch.ops import COLOURS, GRAIN, HEIGHT, WIDE, Begin, End, Extend, Op
from scripts.benchmarks.lab import Lab, partygames
from scripts.benchmarks.probe import Probe, settle
from tests.support.seats import Party

_STROKE_POINTS = 100
_STEPS = (-2 * GRAIN, -GRAIN, GRAIN, 2 * GRAIN)


def scribble(points: int) -> list[Op]:
    """Short steps all over the pad, in every colour but the first."""
    chance, ops = Random(0), []
    for number in range(points // _STROKE_POINTS):
        x, y = chance.randrange(WIDE), chance.randrange(HEIGHT)
        ops.append(Begin("pen", 1 + number % (len(COLOURS) - 1), x, y))
        for _ in range(_STROKE_POINTS - 1):
            x = chance.choice([to for step in _STEPS if 0 <= (to := x + step) < WIDE])
            y = min(max(y + 2 * GRAIN * chance.randint(-1, 1), 0), HEIGHT - 1)
            ops.append(Extend(x, y))
        ops.append(End())
    return ops


def zigzag(points: int) -> list[Op]:
    """One stroke, which leaps about the whole pad."""
    chance = Random(0)
    way = (Extend(chance.randrange(WIDE), chance.randrange(HEIGHT)) for _ in range(points))
    return [Begin("pen", 0, 9, 9), *way, End()]


def fills(count: int) -> list[Op]:
    chance = Random(1)
    return [
        Begin("fill", number % len(COLOURS), chance.randrange(WIDE), chance.randrange(HEIGHT))
        for number in range(count)
    ]


def resume_with(lab: Lab, home: Path, ops: Sequence[Op]) -> Probe:
    """A console that is drawing on this sketch."""
    with patch.dict(os.environ, PARTYGAMES_HOME=str(home)), Party() as party:
        party.deal("pictionary", teams=1, timer=0)
        party.console.plays("deal")
        party.console.plays("start")
        party.console.does(Draw(party.console.game.pads[0].pad.id, tuple(ops)))
    console = lab.start(partygames("resume", ready=r"(?s)Erase.*\? Help"), home)
    settle([console], quiet=0.7)
    return console

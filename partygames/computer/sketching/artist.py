"""Draws a word stroke by stroke, as a hand would, and differently for each seed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import pi, sin, sqrt
from random import Random

from partygames.computer.sketching.designs import Line, Part, designs
from partygames.sketch.ops import GRAIN, HEIGHT, MEDIUM, WIDE, Begin, End, Extend, Op, Tool
from partygames.sketch.sketch import Point

SECONDS = 25.0
# A mouse's grain would have the pad smooth the lines, and a finger's would change its ink.
PEN_GRAIN = 20
STRETCH = (0.95, 1.2)
LOPSIDED = 1.1  # in cell widths: how far parts may slide sideways, which changes proportions
WOBBLE = 0.3  # in cell widths. Much more, and straight lines break up in the ASCII ink.
TREMOR = 0.07
DISORDER = 1.2  # about how many places a part may move in the order of drawing
BACKWARDS = 0.25
PAUSE = (2.0, 5.0)  # between strokes, in the time that a step of a stroke takes on average
_UNITS_ACROSS = WIDE // GRAIN


def subjects() -> frozenset[str]:
    """The English words that it can draw."""
    return frozenset(designs())


def draw(word: str, seed: int | str, seconds: float = SECONDS) -> list[Op]:
    """The ops of one drawing for the wide pad, timed to finish after `seconds`."""
    if word not in designs():
        raise ValueError(f"The computer cannot draw {word!r}.")
    if seconds <= 0:
        raise ValueError(f"A drawing takes more than 0 seconds, not {seconds}.")
    chance = Random(f"{seed} {word}")
    parts = designs()[word]
    hand = _Hand(parts, chance)
    strokes = [
        (part, hand.follow(line)) for part in _in_order(parts, chance) for line in part.lines
    ]
    waits = [[chance.uniform(*PAUSE), *_waits(points)] for _, points in strokes]
    to_milliseconds = 1000 * seconds / sum(map(sum, waits))
    ops: list[Op] = []
    clock = 0.0
    for (part, points), stroke_waits in zip(strokes, waits, strict=True):
        for n, ((x, y, is_corner), wait) in enumerate(zip(points, stroke_waits, strict=True)):
            clock += wait * to_milliseconds
            if n:
                ops.append(Extend(x, y, is_corner, t=round(clock)))
            else:
                tool: Tool = "fill" if part.is_fill else "pen"
                ops.append(Begin(tool, part.colour, x, y, PEN_GRAIN, round(clock), MEDIUM))
        if not part.is_fill:
            ops.append(End(t=round(clock)))
    return ops


def _in_order(parts: Sequence[Part], chance: Random) -> list[Part]:
    """The outline, then the rest in about the order written, and the fills last."""
    places = [-1.0, *(abs(n + chance.gauss(0, DISORDER)) for n in range(1, len(parts)))]
    order = sorted(range(len(parts)), key=lambda n: (parts[n].is_fill, places[n]))
    return [parts[n] for n in order]


def _waits(points: Sequence[Point]) -> Iterator[float]:
    """Before each point but the first. A hand is slow at both ends, and quick in a long stroke."""
    for n in range(1, len(points)):
        yield 3 / sqrt(sqrt(len(points))) / (1 + 1.5 * sin(pi * n / len(points)))


class _Hand:
    """Where one drawing goes on the pad, and how it wobbles.

    The wobble depends on the place, so that lines which meet in the design meet on the pad. The
    height is never scaled: it keeps level lines in the middle of the rows of a small window.
    """

    def __init__(self, parts: Sequence[Part], chance: Random) -> None:
        self._chance = chance
        reach = max(abs(at.real) for part in parts for line in part.lines for at, _ in line)
        room = _UNITS_ACROSS / 2 - 2 - LOPSIDED
        self._stretch = min(chance.uniform(*STRETCH), room / reach) * chance.choice((-1, 1))
        spare = room - reach * abs(self._stretch)
        self._middle = _UNITS_ACROSS // 2 + round(chance.uniform(-0.5, 0.5) * spare)
        self._slide = chance.uniform(0, 2 * pi)
        self._waves = [
            (complex(chance.gauss(0, 0.25), chance.gauss(0, 0.25)), chance.uniform(0, 2 * pi))
            for _ in range(2)
        ]

    def follow(self, line: Line) -> list[Point]:
        places = list(zip(self._stretched(line), line, strict=True))
        if self._chance.random() < BACKWARDS:
            places.reverse()
        phase, points = self._chance.uniform(0, 2 * pi), []
        for n, (at, spot) in enumerate(places):
            across, down = (WOBBLE * sin((at * wave).real + lag) for wave, lag in self._waves)
            tremor = TREMOR * complex(sin(phase + 0.9 * n), sin(2 * phase + 0.7 * n))
            at += complex(self._middle + 0.5 + across, 1 + down) + tremor
            x, y = round(at.real * GRAIN), round(at.imag * GRAIN)
            x, y = min(max(x, 0), WIDE - 1), min(max(y, 0), HEIGHT - 1)
            points.append(Point(x, y, ruled=spot.is_corner))
        return [points[0], *(point for last, point in pairwise(points) if point[:2] != last[:2])]

    def _stretched(self, line: Line) -> list[complex]:
        """Corners move to the middle of a column, and take the line between them along."""
        xs = [spot.at.real * self._stretch for spot in line]
        xs = [x + LOPSIDED * sin(x / 10 + self._slide) for x in xs]
        pulls = {n: round(xs[n]) - xs[n] for n, spot in enumerate(line) if spot.is_corner}
        if line[0].at == line[-1].at and 0 in pulls:
            pulls[len(line) - 1] = pulls[0]
        for start, end in pairwise(sorted({0, *pulls, len(line) - 1})):
            first, last = pulls.get(start, 0), pulls.get(end, 0)
            for n in range(start, end):
                xs[n] += first + (last - first) * (n - start) / (end - start)
        xs[-1] += pulls.get(len(line) - 1, 0)
        return [complex(x, spot.at.imag) for x, spot in zip(xs, line, strict=True)]

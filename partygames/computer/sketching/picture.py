"""Turns lines into the small picture that the network looks at.

Training uses this too, so a change here needs new weights. Every step takes many drawings at
once, which keeps training quick.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

SIZE = 32
CHANNELS = 8  # ink at four slants; its heading across and down; how late it came; line ends
MARGIN = 1.5
STEP = 0.8  # in pixels, between the dabs that make a line
PLUMP = 0.7  # below 1, a long thin drawing is widened, so that its details get more pixels
DARKEST = 2.0
NEXT_CELL = 2.5  # in cell widths: a step no longer than this leads to a neighbouring cell

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Lines(NamedTuple):
    """The points of one or more drawings, in the order drawn."""

    points: NDArray[np.complex64]  # x + iy
    starts: Flags  # whether each point begins a line
    drawing: Ints  # which drawing each point is in, counting up from 0

    @classmethod
    def of(cls, drawings: Sequence[Sequence[NDArray[np.complex64]]]) -> Self:
        lines = [line for drawing in drawings for line in drawing]
        points = np.concatenate(lines)
        starts = np.zeros(len(points), bool)
        starts[np.cumsum([0, *map(len, lines[:-1])])] = True
        sizes = [sum(map(len, drawing)) for drawing in drawings]
        return cls(points, starts, np.repeat(np.arange(len(drawings)), sizes))

    @property
    def ends(self) -> Flags:
        return np.roll(self.starts, -1)

    @property
    def steps(self) -> NDArray[np.complex64]:
        """The move that leads to each point; none where a line begins."""
        steps = self.points - np.roll(self.points, 1)
        steps[self.starts] = 0
        return steps

    @property
    def firsts(self) -> Ints:
        """Where each drawing begins."""
        return np.flatnonzero(np.diff(self.drawing, prepend=-1))

    def bounds(self) -> tuple[Floats, Floats]:
        """The middle and the size of each drawing, as rows of x and y."""
        xy = self.points.view(np.float32).reshape(-1, 2)
        low, high = np.minimum.reduceat(xy, self.firsts), np.maximum.reduceat(xy, self.firsts)
        return (low + high) / 2, high - low

    def progress(self) -> Floats:
        """The share of its drawing's ink that is down at each point."""
        ink = np.cumsum(np.abs(self.steps), dtype=np.float64)
        ink -= ink[self.firsts][self.drawing]
        whole = np.maximum.reduceat(ink, self.firsts).clip(1e-6)
        share: Floats = (ink / whole[self.drawing]).astype(np.float32)
        return share

    def divided(self, step: float | Floats) -> "Lines":
        """The same lines, with points added so that none is further than `step` from the next."""
        steps = self.steps
        counts = np.ceil(np.abs(steps) / step).astype(np.intp).clip(1)
        source = np.repeat(np.arange(len(counts)), counts)
        to_go = (np.cumsum(counts) - 1)[source] - np.arange(len(source))
        points = self.points[source] - (steps / counts)[source] * to_go
        return Lines(points.astype(np.complex64), self.starts[source], self.drawing[source])

    def only(self, kept: Flags) -> "Lines":
        """The kept points. A line breaks where others are left out."""
        starts = self.starts | ~np.roll(kept, 1)
        return Lines(self.points[kept], starts[kept], self.drawing[kept])

    def smoothed(self, grain: np.float32 | Floats) -> "Lines":
        """Without the staircase of a mouse that reports whole cells, each `grain` wide."""
        steps = self.steps
        near = (np.abs(steps) <= NEXT_CELL * grain) & ~self.starts
        pull = (np.roll(steps, -1) - steps) / 4 * (near & np.roll(near, -1))
        return self._replace(points=(self.points + pull).astype(np.complex64))


def pictures(lines: Lines) -> Floats:
    """One picture of each drawing, whatever its size and place: [drawing, y, x, channel]."""
    lines = _framed(lines).divided(STEP)
    count = int(lines.drawing[-1]) + 1
    steps = lines.steps
    middles = lines.points - steps / 2
    tips = lines.starts | lines.ends
    ink = _inks(steps, lines.progress(), tips)
    left, top = middles.real.astype(np.intp), middles.imag.astype(np.intp)
    across, down = middles.real % 1, middles.imag % 1
    corner = ((lines.drawing * SIZE + top) * SIZE + left) * CHANNELS
    places = (corner[:, None] + np.arange(CHANNELS)).ravel()
    sheet = np.zeros(count * SIZE * SIZE * CHANNELS, np.float32)
    for row, row_share in enumerate((1 - down, down)):
        for col, col_share in enumerate((1 - across, across)):
            dabs = ink * (row_share * col_share)[:, None]
            np.add.at(sheet[(row * SIZE + col) * CHANNELS :], places, dabs.ravel())
    return sheet.clip(-DARKEST, DARKEST, out=sheet).reshape(count, SIZE, SIZE, CHANNELS)


def _framed(lines: Lines) -> Lines:
    middle, size = lines.bounds()
    longest = size.max(axis=1, keepdims=True).clip(1e-3)
    scale = (SIZE - 1 - 2 * MARGIN) / longest * (size / longest).clip(0.1) ** (PLUMP - 1)
    xy = lines.points.view(np.float32).reshape(-1, 2)
    xy = (xy - middle[lines.drawing]) * scale[lines.drawing] + (SIZE - 1) / 2
    return lines._replace(points=xy.astype(np.float32).view(np.complex64).ravel())


def _inks(steps: NDArray[np.complex64], progress: Floats, tips: Flags) -> Floats:
    length = np.abs(steps)
    # Squaring doubles the angle, so that a line and its reverse have the same slant.
    slant = steps * steps / length.clip(1e-6)
    slants = [part.clip(0) for part in (slant.real, slant.imag, -slant.real, -slant.imag)]
    inks = [*slants, steps.real / 2, steps.imag / 2, length * (progress - 0.5), tips]
    return np.stack(inks, axis=1, dtype=np.float32)

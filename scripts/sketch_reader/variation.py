"""Varies drawings for training, as other hands and the pads would."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from partygames.computer.sketching.picture import Floats, Lines
from scripts.sketch_reader.drawings import Drawing

MIRRORED = 0.35
REORDERED = 0.12
UNFINISHED = 0.3
SNAPPED = 0.55
ONE_LINE = 0.02
LINE_LEFT_OUT = 0.04


def varied(drawings: Sequence[Drawing], chance: Generator) -> Lines:
    lines = Lines.of([_reordered(drawing, chance) for drawing in drawings])
    count = len(drawings)
    lines = _bent(_nudged(lines, chance).divided(16), count, chance)
    rows = np.where(chance.random(count) < SNAPPED, chance.uniform(11, 22, count), 2000)
    lines = snapped(lines, rows, pace=chance.uniform(0.3, 1.1, count) ** 2 + 0.25, chance=chance)
    done = np.where(chance.random(count) < UNFINISHED, chance.uniform(0.3, 1, count), 1)
    return lines.only(lines.progress() <= done[lines.drawing])


def snapped(
    lines: Lines, rows: NDArray[np.float64], pace: NDArray[np.float64], chance: Generator
) -> Lines:
    """As drawn with a mouse, `rows` cells high, which reports every `pace` cell widths."""
    _, size = lines.bounds()
    grain = (np.maximum(size[:, 1], size[:, 0] / 1.5).clip(1) / rows / 2).astype(np.float32)
    lines = lines.divided(np.where(rows < 100, grain * pace, np.inf)[lines.drawing])
    offset = chance.random(len(rows)) + 2j * chance.random(len(rows))
    grains: Floats = grain[lines.drawing]
    cells = lines.points / grains + offset.astype(np.complex64)[lines.drawing]
    points = (np.floor(cells.real) + 2j * np.floor(cells.imag / 2)) * grains
    moved = lines.starts | (points != np.roll(points, 1))
    lines = Lines(points[moved].astype(np.complex64), lines.starts[moved], lines.drawing[moved])
    return lines.smoothed(grains[moved])


def _reordered(drawing: Drawing, chance: Generator) -> list[NDArray[np.complex64]]:
    first, *others = drawing.lines
    lines = [first, *(line for line in others if chance.random() > LINE_LEFT_OUT)]
    if chance.random() < REORDERED:
        lines = [lines[i][:: 1 if chance.random() < 0.5 else -1] for i in range(len(lines))]
        chance.shuffle(lines)
    return [np.concatenate(lines)] if chance.random() < ONE_LINE else lines


def _nudged(lines: Lines, chance: Generator) -> Lines:
    """Each line moved, turned and sized a little, by itself."""
    line = np.cumsum(lines.starts) - 1
    middle = np.add.reduceat(lines.points, np.flatnonzero(lines.starts)) / np.bincount(line)
    turn = 1 + _scatter(0.045, len(middle), chance)
    shift = _scatter(2.5, len(middle), chance)
    points = (lines.points - middle[line]) * turn[line] + (middle + shift)[line]
    points += _scatter(1.0, len(points), chance)
    return lines._replace(points=points.astype(np.complex64))


def _bent(lines: Lines, count: int, chance: Generator) -> Lines:
    """Each drawing warped, stretched, slanted, turned and perhaps mirrored, as a whole."""
    points, drawing = lines.points, lines.drawing
    for _ in range(3):
        wave = (points * _scatter(0.013, count, chance)[drawing]).real
        phase = chance.uniform(0, 2 * np.pi, count).astype(np.float32)
        points = points + _scatter(6, count, chance)[drawing] * np.sin(wave + phase[drawing])
    stretch = np.exp(chance.normal(0.03, 0.15, count))
    stretch[chance.random(count) < MIRRORED] *= -1
    across = stretch * np.exp(1j * chance.normal(0, 0.09, count))
    down = 1j * np.exp(1j * chance.normal(0, 0.09, count))
    points = points.real * across[drawing] + points.imag * down[drawing]
    return lines._replace(points=points.astype(np.complex64))


def _scatter(spread: float, count: int, chance: Generator) -> NDArray[np.complex64]:
    return (spread * chance.standard_normal(2 * count, np.float32)).view(np.complex64)

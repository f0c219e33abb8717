"""Choosing the ASCII character for a cell from the way lines pass through it."""

from collections.abc import Sequence
from typing import NamedTuple

Offset = tuple[int, int]  # to a neighbouring cell: columns right, rows down


class Pass(NamedTuple):
    """One passage of a line through a cell. Lengths are in columns and rows."""

    came: Offset | None  # None where the line begins
    went: Offset | None  # None where it ends
    x: float  # its nearest point to the middle of the cell, from that middle
    y: float
    dx: float  # its direction there
    dy: float
    sharp: bool  # it has a corner or an end here


def glyph(passes: Sequence[Pass]) -> str:
    return _single(passes[-1])


def _single(line: Pass) -> str:
    ends = [end for end in (line.came, line.went) if end]
    if not ends:
        return "*"
    if len(ends) == 1:
        return _by_slope(line)
    (ax, ay), (bx, by) = sorted(ends, key=lambda end: end[1])
    if ay < 0 < by:
        if ax == bx:
            return "|" if ax == 0 else "(" if ax > 0 else ")"
        if ax and bx:
            return "/" if ax > bx else "\\"
        return _by_slope(line)
    if ax * bx < 0:
        return _by_slope(line)
    if ay == by:
        return "^" if ay > 0 else "'" if ay < 0 else "-"
    return "." if by > 0 else "'"


def _by_slope(line: Pass) -> str:
    across, down = abs(line.dx), abs(line.dy)
    slash = "\\" if line.dx * line.dy > 0 else "/"
    if across < 0.4 * down:
        return "|"
    if down > 0.7 * across:
        return slash
    if line.y < -0.25:
        return "'"
    return "-" if line.y < 0.08 else "." if line.y < 0.28 else "_"

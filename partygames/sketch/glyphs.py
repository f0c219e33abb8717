r"""Choosing the ASCII character for a cell from the way a lone line passes through it.

The neighbouring cells that a line joins decide the kind of character, so that strokes meet up;
its slope and height decide among the rest:

      _.--._         _^_
    _/      \_     _/   \_
   (          )   +-------+
    \_      _/    |       |
      "----"      +-------+
"""

from math import inf

from msgspec import Struct

Offset = tuple[int, int]  # to a neighbouring cell: columns right, rows down

# Slopes, in rows per column.
FLAT = 0.13  # below it, dots would come in long faint runs
STEPPED = 0.36  # from here up, `_/` reads better than `_.-'`
UPRIGHT = 2.6


class Pass(Struct, frozen=True, gc=False):
    """One passage of a line through a cell. Lengths are in columns and rows."""

    came: Offset | None  # None where the line begins
    went: Offset | None  # None where it ends
    x: float  # its nearest point to the middle of the cell, from that middle
    y: float
    dx: float  # its direction there
    dy: float
    sharp: bool  # it has a corner or an end here


def glyph(line: Pass) -> str | None:
    """None where the line ends or turns back, since its neighbours then say too little."""
    came, went = line.came, line.went
    if not came or not went or came == went:
        return None
    upper, lower = (came, went) if came[1] <= went[1] else (went, came)
    if upper[1] < 0 < lower[1]:
        return _descent(line, upper[0], lower[0])
    if upper[1] == lower[1] == 0:
        return _along(line)
    if upper[1] == lower[1]:
        return _tip(line, upper, lower)
    return _bend(line, *((lower, upper) if upper[1] else (upper, lower)))


def _descent(line: Pass, above: int, below: int) -> str:
    """From the row above to the row below, where it lies in the columns given."""
    if above == below:
        if not above:
            return "|"
        pointed = line.sharp and _slope(line) < 1.2
        return ("<" if pointed else "(") if above > 0 else (">" if pointed else ")")
    if above and below:
        return _slash(below - above)
    # It changes column on one side only. A near-upright line leans in just one of the two rows.
    if _slope(line) > (UPRIGHT if below else 1.5 * UPRIGHT):
        return "|"
    return _slash(below - above)


def _along(line: Pass) -> str | None:
    """Both neighbours are in this row."""
    if line.sharp:
        return None  # only the dots can tell a peak from a finger's tremor
    return "." if _slope(line) >= STEPPED else _by_height(line)


def _tip(line: Pass, one: Offset, other: Offset) -> str | None:
    """Both neighbours are in the row below, or both in the row above."""
    if one[1] < 0:
        return None if one[0] + other[0] else '"'
    return "^" if line.sharp else "_" if line.y > 0.1 else "-"


def _bend(line: Pass, beside: Offset, other: Offset) -> str | None:
    """One neighbour is in this row, and the other is above or below."""
    side, (across, down) = beside[0], other
    if across == side:
        return None
    if line.sharp and not across and not line.dx * line.dy:
        return "+"
    if not across:
        if down < 0:
            return "'" if line.y < -0.15 and _slope(line) < 0.7 else _slash(side)
        return _slash(-side) if _slope(line) > 0.9 and line.y < 0 else "."
    if _slope(line) < STEPPED:
        if down < 0:
            return '"' if _slope(line) < 2 * FLAT and line.y < -0.2 else "'"
        return "_" if line.y > 0.15 else "."
    if down < 0:
        return _slash(side)
    return "_" if line.y > 0.1 else _slash(-side) if _slope(line) > 0.7 else "."


def _by_height(line: Pass) -> str:
    if _slope(line) < FLAT:
        return '"' if line.y < -0.36 else "-" if line.y < 0.17 else "_"
    if line.y < -0.28:
        return '"' if _slope(line) < 2 * FLAT else "'"
    return "-" if line.y < (0.08 if _slope(line) < 0.2 else 0.01) else "." if line.y < 0.26 else "_"


def _slope(line: Pass) -> float:
    return abs(line.dy / line.dx) if line.dx else inf


def _slash(descent: float) -> str:
    """The slash that falls to the right if `descent` is positive."""
    return "\\" if descent > 0 else "/"

"""Where paint flows from a press. Lines count as a cell thick, so gaps too small to see hold."""

from partygames.sketch.areas import (
    PIXEL,
    ROWS,
    STRIDE,
    Area,
    bit_at,
    from_rows,
    rows_of,
    whole_canvas,
)
from partygames.sketch.ops import GRAIN
from partygames.sketch.work import Job

SPREAD_COST = 30
RUNS_A_STEP = 100


class Rooms:
    """The spaces between some lines, as somebody with cells of that grain sees them."""

    def __init__(self, lines: Area, width: int, grain: int) -> None:
        self.grain = grain
        canvas = whole_canvas(width)
        cell = max(grain, GRAIN) / PIXEL
        across, down = int(cell / 2) + 1, int(cell) + 1
        # The pad's edge is a wall too: a line in the outermost cell looks as if it touched it.
        edge = _without(canvas, canvas << 1 & canvas >> 1 & canvas << STRIDE & canvas >> STRIDE)
        walls = _thicken(lines & canvas, across, down, canvas)
        walls |= _thicken(edge, across - 2, down - 2, canvas)
        self._reach = across + down
        self._free = _without(canvas, lines)
        self._roomy = _without(canvas, walls)
        self._flooded: list[tuple[Area, Area]] = []  # each room, and what a fill in it covers
        self.cost = SPREAD_COST * self._reach

    def flood(self, x: int, y: int) -> Job[Area]:
        seed = 1 << bit_at(x, y) & self._free
        for room, area in self._flooded:
            if seed & room:
                return area
        yield 3 * len(self._flooded)
        is_in_a_room = bool(seed & self._roomy)
        # A press close to a line means the open space on its own side of that line.
        for _ in range(self._reach):
            if not seed or seed & self._roomy:
                break
            seed = _spread(seed, self._free)
            yield SPREAD_COST
        room = yield from _joined_to(seed, self._roomy)
        area = yield from self._up_to_the_lines(room | seed)
        if is_in_a_room:
            self._flooded.append((room, area))
        return area

    def _up_to_the_lines(self, area: Area) -> Job[Area]:
        """This space and the others all flow back, meeting halfway through any gap.

        What the others have not reached by then is a narrow corner or strip of this one.
        """
        outside = _without(self._roomy, area)
        left = _without(self._free, area | outside)
        for _ in range(self._reach):
            gained = _spread(area, left)
            area, left = area | gained, left ^ gained
            gained = _spread(outside, left)
            outside, left = outside | gained, left ^ gained
            yield 2 * SPREAD_COST
        return area | (yield from _joined_to(_spread(area, left), left))


def _without(area: Area, other: Area) -> Area:
    return area ^ (area & other)  # a negative number would be slower


def _thicken(area: Area, across: int, down: int, canvas: Area) -> Area:
    for _ in range(across):
        area = (area | area << 1 | area >> 1) & canvas
    for _ in range(down):
        area |= area << STRIDE | area >> STRIDE
    return area


def _spread(area: Area, within: Area) -> Area:
    return (area | area << 1 | area >> 1 | area << STRIDE | area >> STRIDE) & within


def _joined_to(seeds: Area, within: Area) -> Job[Area]:
    """All of `within` that the seeds in it lead to. It goes by level runs, so a maze is quick."""
    if not seeds & within:
        return 0
    left = rows_of(within)
    waiting = [(row, bits) for row, bits in enumerate(rows_of(seeds)) if bits]
    yield 300
    count = 0
    while waiting:
        row, bits = waiting.pop()
        free, taken = left[row], 0
        while bits := bits & free:
            lowest = bits & -bits
            first = (~free & (lowest - 1)).bit_length()
            run = free & ~(free + (1 << first))  # the carry runs to the end of the stretch
            free, taken = free ^ run, taken | run
            count += 1
        if taken:
            left[row] = free
            waiting += [(near, taken) for near in (row - 1, row + 1) if 0 <= near < ROWS]
        if count >= RUNS_A_STEP:
            yield 3 * count
            count = 0
    yield 3 * count
    return within ^ from_rows(left)

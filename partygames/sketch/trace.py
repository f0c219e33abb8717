"""Which squares of a grid a line passes through."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, hypot

from partygames.sketch.path import XY

ERASER_RADIUS = 2.4  # in cell widths: five columns by three rows

Sample = tuple[float, float, float, float]  # a place on the line, and the line's direction there


def trace(points: Sequence[XY], pinned: bool) -> list[Sample]:
    """Places on a polyline, one or more in each unit square that a thin line would ink.

    A square is inked when the line enters the diamond drawn inside it, which leaves neither gaps
    nor doubled corners. `pinned` inks the square of the last point in any case.
    """
    samples: list[Sample] = []
    x0, y0 = points[0]
    dx = dy = 0.0
    for x1, y1 in points[1:]:
        dx, dy = x1 - x0, y1 - y0
        if abs(dx) >= abs(dy):
            for col in _middles(x0, x1):
                samples.append((col + 0.5, y0 + (col + 0.5 - x0) * dy / dx, dx, dy))
        else:
            for row in _middles(y0, y1):
                samples.append((x0 + (row + 0.5 - y0) * dx / dy, row + 0.5, dx, dy))
        if abs(x1 % 1 - 0.5) + abs(y1 % 1 - 0.5) <= 0.5:
            samples.append((x1, y1, dx, dy))
        x0, y0 = x1, y1
    if pinned:
        samples.append((x0, y0, dx, dy))
    return samples


def _middles(start: float, end: float) -> range:
    """The squares whose middles lie strictly between the two, in the order they are passed."""
    if start <= end:
        return range(floor(start + 0.5), ceil(end - 0.5))
    return range(ceil(start - 0.5) - 1, floor(end + 0.5) - 1, -1)


def sweep(a: XY, b: XY, radius: float, row_height: float) -> Iterator[tuple[int, float, float]]:
    """What a disc covers going from a to b: each row, with the span along the row's middle."""
    (x0, y0), (x1, y1) = sorted((a, b), key=lambda point: point[1])
    dx, dy = x1 - x0, y1 - y0
    length = hypot(dx, dy) or 1
    sides = (-radius / length, radius / length) if dy else ()
    for row in _middles((y0 - radius) / row_height, (y1 + radius) / row_height):
        y = (row + 0.5) * row_height
        edges = []
        for end_x, end_y in (a, b):
            if abs(y - end_y) <= radius:
                half = max(radius**2 - (y - end_y) ** 2, 0) ** 0.5
                edges += [end_x - half, end_x + half]
        for side in sides:
            along = (y - y0 + side * dx) / dy
            if 0 <= along <= 1:
                edges.append(x0 + side * dy + along * dx)
        if edges:
            yield row, min(edges), max(edges)

"""Which squares of a grid a line passes through."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, hypot, sqrt

from partygames.sketch.ops import HEIGHT
from partygames.sketch.path import XY, Piece

WIDE_FROM = 1.2  # in squares: a narrower brush leaves a line one square thick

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


class Grid:
    """Squares laid over a canvas. A square's number is that of its column plus that of its row.

    `lean` moves every line left and up by that part of a square.
    """

    def __init__(
        self, width: int, columns: Sequence[int], rows: Sequence[int], lean: XY = (0, 0)
    ) -> None:
        self._columns, self._rows = list(columns), list(rows)
        self._scale = len(columns) / width, len(rows) / HEIGHT
        self._width, self._lean = width, lean

    def is_wide(self, radius: float) -> bool:
        return 2 * radius * self._scale[0] >= WIDE_FROM

    def swept(self, piece: Piece, radius: float) -> Iterator[tuple[int, int, int]]:
        """The squares that a wide brush covers: each row, its first column, and its end."""
        left, up = self._lean[0] / self._scale[0], self._lean[1] / self._scale[1]
        points = [(x - left, y - up) for x, y in piece.points]
        for ends in pairwise(points * 2 if len(points) == 1 else points):
            side = Piece(ends, True)
            yield from sweep(side, radius, self._width, len(self._columns), len(self._rows))

    def place(self, piece: Piece) -> list[XY]:
        """The piece's points, measured in squares. A curve that swings off the grid is kept on."""
        (scale_x, scale_y), (lean_x, lean_y) = self._scale, self._lean
        right, bottom = len(self._columns) - 0.001, len(self._rows) - 0.001
        points = []
        for x, y in piece.points:
            x, y = x * scale_x - lean_x, y * scale_y - lean_y
            if not (0 <= x <= right and 0 <= y <= bottom):
                x, y = min(max(x, 0), right), min(max(y, 0), bottom)
            points.append((x, y))
        return points

    def squares(self, piece: Piece) -> list[int]:
        """The numbers of the squares that `trace` finds, at a fraction of its cost."""
        columns, rows, points = self._columns, self._rows, self.place(piece)
        found: list[int] = []
        for (x0, y0), (x1, y1) in pairwise(points):
            if abs(x1 - x0) >= abs(y1 - y0):
                found += _cross(x0, y0, x1, y1, columns, rows)
            else:
                found += _cross(y0, x0, y1, x1, rows, columns)
            if abs(x1 % 1 - 0.5) + abs(y1 % 1 - 0.5) <= 0.5:
                found.append(columns[int(x1)] + rows[int(y1)])
        if piece.sharp:
            x, y = points[-1]
            found.append(columns[int(x)] + rows[int(y)])
        return found


def _cross(
    a0: float, b0: float, a1: float, b1: float, along: list[int], across: list[int]
) -> list[int]:
    """The squares of a line that goes at least as far on axis a as on axis b."""
    middles = _middles(a0, a1)
    if not middles:
        return []
    slope = (b1 - b0) / (a1 - a0)
    base = b0 + (0.5 - a0) * slope
    return [along[a] + across[int(base + a * slope)] for a in middles]


def _middles(start: float, end: float) -> range:
    """The squares whose middles lie strictly between the two, in the order they are passed."""
    if start <= end:
        return range(floor(start + 0.5), ceil(end - 0.5))
    return range(ceil(start - 0.5) - 1, floor(end + 0.5) - 1, -1)


def swept_rows(piece: Piece, radius: float, rows: int) -> range:
    """The rows, of that many on the canvas, whose middles a disc covers along a straight piece."""
    (_, y0), (_, y1) = piece.points
    scale = rows / HEIGHT
    covered = _middles((min(y0, y1) - radius) * scale, (max(y0, y1) + radius) * scale)
    return range(max(covered.start, 0), min(covered.stop, rows))


def sweep(
    piece: Piece, radius: float, width: int, cols: int, rows: int
) -> Iterator[tuple[int, int, int]]:
    """The squares whose middles that disc covers: each row, its first column, and its end."""
    (x0, y0), (x1, y1) = sorted(piece.points, key=lambda point: point[1])
    dx, dy = x1 - x0, y1 - y0
    length = hypot(dx, dy)
    # Each side is an arc of the upper disc, a straight stretch, and an arc of the lower disc.
    drop = radius * dx / length if length else 0
    slope, reach = (dx / dy, radius * length / dy) if dy else (0, 0)
    scale, height, squared = cols / width, HEIGHT / rows, radius * radius
    for row in swept_rows(piece, radius, rows):
        y = (row + 0.5) * height - y0
        if y <= drop:
            left = x0 - sqrt(abs(squared - y * y))
        elif y < dy + drop:
            left = x0 + y * slope - reach
        else:
            left = x1 - sqrt(abs(squared - (y - dy) * (y - dy)))
        if y <= -drop:
            right = x0 + sqrt(abs(squared - y * y))
        elif y < dy - drop:
            right = x0 + y * slope + reach
        else:
            right = x1 + sqrt(abs(squared - (y - dy) * (y - dy)))
        first = ceil(left * scale - 0.5) if left > 0 else 0
        end = floor(right * scale + 0.5) if right < width else cols
        if first < end:
            yield row, first, end

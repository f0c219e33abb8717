"""How a canvas lies on a grid of terminal cells, each twice as tall as it is wide."""

from dataclasses import dataclass
from typing import Self

from partygames.sketch.ops import HEIGHT, MAX_GRAIN

Position = tuple[int, int]  # (col, row)
Cell = tuple[str, int, int | None]  # how it looks: character, colour, background colour


def without_colour(cell: Cell) -> str:
    """Two halves in different colours make a whole block. A solid fill shows its pattern."""
    char, colour, background = cell
    return "█" if char in "▀▄" and background not in (None, colour) else char


@dataclass(frozen=True, slots=True)
class Viewport:
    width: int  # of the canvas
    cols: int
    rows: int

    @classmethod
    def fit(cls, width: int, max_cols: int, max_rows: int) -> Self:
        """The largest grid with the canvas's proportions; never smaller than one cell."""
        cols_per_row = 2 * width / HEIGHT
        # A cell needs a few canvas units, or its middle would round into its neighbour.
        cols = max(1, min(max_cols, width // 4, round(max_rows * cols_per_row)))
        rows = max(1, min(max_rows, round(cols / cols_per_row)))
        return cls(width, cols, rows)

    @property
    def grain(self) -> int:
        """The width of a cell in canvas units."""
        return min(MAX_GRAIN, round(self.width / self.cols))

    def contains(self, col: int, row: int) -> bool:
        return 0 <= col < self.cols and 0 <= row < self.rows

    def clamp(self, col: int, row: int) -> Position:
        return min(max(col, 0), self.cols - 1), min(max(row, 0), self.rows - 1)

    def to_canvas(self, col: int, row: int) -> tuple[int, int]:
        """The middle of the cell, or of the nearest cell on the pad."""
        col, row = self.clamp(col, row)
        return (
            (2 * col + 1) * self.width // (2 * self.cols),
            (2 * row + 1) * HEIGHT // (2 * self.rows),
        )

    def to_cell(self, x: float, y: float) -> Position:
        return self.clamp(int(x * self.cols / self.width), int(y * self.rows / HEIGHT))

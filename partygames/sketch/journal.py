"""A value for each cell, with every change remembered so that painting can be rolled back."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Journal(Generic[T]):
    def __init__(self, size: int, touched: set[int]) -> None:
        """Every cell that is changed, or changed back, is added to `touched`."""
        self.values: list[T | None] = [None] * size
        self._touched = touched
        self._cells: list[int] = []
        self._earlier: list[T | None] = []

    def __len__(self) -> int:
        return len(self._cells)

    def put(self, cell: int, value: T | None) -> None:
        earlier = self.values[cell]
        if earlier != value:
            self._cells.append(cell)
            self._earlier.append(earlier)
            self.values[cell] = value
            self._touched.add(cell)

    def roll_back(self, length: int) -> None:
        cells = self._cells[length:]
        for cell, earlier in zip(reversed(cells), reversed(self._earlier[length:]), strict=True):
            self.values[cell] = earlier
        self._touched.update(cells)
        del self._cells[length:], self._earlier[length:]

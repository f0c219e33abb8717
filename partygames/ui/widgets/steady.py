"""Widgets that cost nothing while their neighbours are drawn on.

For one changed cell, Textual renders every container around it, and all their children.
"""

from typing import Any, Self

from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Steady(Widget):
    """It keeps its lines until it is refreshed. List it last: styles come from the first base."""

    _kept_lines: tuple[object, list[Strip]] | None = None

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._kept_lines = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        conditions = (crop, self.outer_size, self.get_line_filters())
        if self._kept_lines is None or self._kept_lines[0] != conditions:
            self._kept_lines = (conditions, super().render_lines(crop))
        return self._kept_lines[1]


class Backdrop(Steady):
    """It only holds others, and has no border, so one line of it does for all."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(Region(crop.x, 0, crop.width, 1)) * crop.height


class Across(Horizontal, Backdrop):
    """Its children stand side by side."""


class Down(Vertical, Backdrop):
    """Its children stand one under another."""

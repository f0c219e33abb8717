"""Widgets that cost nothing while their neighbours are drawn on.

For one changed cell, Textual renders every container around it, and all their children.
"""

from typing import Any, Self

from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class CachedWidget(Widget):
    """It keeps its lines until it is refreshed. List it last: styles come from the first base."""

    _kept_lines: tuple[object, list[Strip]] | None = None

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._kept_lines = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        conditions = (crop, self.outer_size, self.get_line_filters())
        if self._kept_lines is None or self._kept_lines[0] != conditions:
            self._kept_lines = (conditions, self.fresh_lines(crop))
        return self._kept_lines[1]

    def fresh_lines(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop)


class Unpainted(Widget):
    """It only holds others. Between them, the screen's own ground shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class HBox(Horizontal, Unpainted):
    """Its children stand side by side."""


class VBox(Vertical, Unpainted):
    """Its children stand one under another."""

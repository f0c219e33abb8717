"""A line-API widget that is painted cell by cell, and refreshes only the cells that changed."""

from itertools import groupby
from operator import itemgetter
from typing import Generic, TypeVarTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip

from partygames.ui import palette
from partygames.ui.text import cells, fit, showable
from partygames.ui.widgets.cached import CachedWidget

Shown = TypeVarTuple("Shown")


def centred(area: Region, width: int, height: int) -> Region:
    width, height = min(width, area.width), min(height, area.height)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    return Region(x, y, width, height)


class Cells:
    def __init__(self, size: Size, ascii_only: bool) -> None:
        self.area, self.ascii_only = size.region, ascii_only
        self.rows = [[(" ", palette.text())] * size.width for _ in range(size.height)]

    def line(self, y: int) -> Strip:
        runs = groupby(self.rows[y] if y < self.area.height else (), key=itemgetter(1))
        strip = Strip([Segment("".join(map(itemgetter(0), run)), style) for style, run in runs])
        return strip.adjust_cell_length(self.area.width, palette.text())

    def put(self, x: int, y: int, text: str, style: Style) -> None:
        new, width = cells(text), self.area.width
        left, right = max(x, 0), min(x + len(new), width)
        if not (0 <= y < self.area.height and left < right):
            return
        row = self.rows[y]
        # A wide character that loses either half goes whole, or the rest of its row would shift.
        if left and not row[left][0]:
            row[left - 1] = (" ", row[left - 1][1])
        if right < width and not row[right][0]:
            row[right] = (" ", row[right][1])
        row[left:right] = [(cell, style) for cell in new[left - x : right - x]]
        if not row[left][0]:
            row[left] = (" ", style)

    def centre(self, area: Region, y: int, text: str, style: Style) -> None:
        text = fit(showable(text), area.width)
        self.put(area.x + (area.width - cell_len(text)) // 2, y, text, style)

    def block(self, area: Region, lines: list[str] | tuple[str, ...], style: Style) -> None:
        """In the middle of the area."""
        for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
            self.centre(area, y, line, style)

    def fill(self, area: Region, style: Style, char: str = " ") -> None:
        for y in area.line_range:
            self.put(area.x, y, char * area.width, style)

    def box(self, area: Region, style: Style, heavy: bool = False) -> None:
        corners, level, upright = ("┏┓┗┛", "━", "┃") if heavy else ("╭╮╰╯", "─", "│")
        for y in area.line_range:
            self.put(area.x, y, upright, style)
            self.put(area.right - 1, y, upright, style)
        self.put(area.x, area.y, corners[0] + level * (area.width - 2) + corners[1], style)
        self.put(area.x, area.bottom - 1, corners[2] + level * (area.width - 2) + corners[3], style)


class Painted(CachedWidget, Generic[*Shown]):
    """`paint` gets whatever `show` was last given. Until then the widget is blank."""

    _shown: tuple[*Shown] | None = None
    _cells: Cells | None = None

    def paint(self, cells: Cells, /, *shown: *Shown) -> None:
        raise NotImplementedError

    def show(self, *shown: *Shown) -> None:
        if shown != self._shown:
            self._shown = shown
            self.repaint()

    def repaint(self) -> None:
        old = self._cells
        if old is None or old.area != self.size.region:
            self._cells = None
            self.refresh()
            return
        new = self._painted()
        for y, (was, now) in enumerate(zip(old.rows, new.rows, strict=True)):
            if was != now:
                changed = [x for x in range(len(now)) if was[x] != now[x]]
                # One cell more, so that a wide character is never cut in two.
                right = min(len(now), changed[-1] + 1 + (now[changed[-1]][0] > "\u2fff"))
                self.refresh(Region(changed[0], y, right - changed[0], 1))

    def fresh_lines(self, crop: Region) -> list[Strip]:
        """With no border or padding to add, Textual's styling would only take time."""
        cells = self._cells
        if cells is None or cells.area != self.size.region:
            cells = self._painted()
        if any(self.gutter):
            return super().fresh_lines(crop)
        fit, lines = palette.fit_of(self), map(cells.line, crop.line_range)
        return [line.apply_filter(fit, TRANSPARENT).crop(*crop.column_span) for line in lines]

    def render_line(self, y: int) -> Strip:
        return (self._cells or self._painted()).line(y)

    def _painted(self) -> Cells:
        self._cells = Cells(self.size, palette.fit_of(self).ascii_only)
        if self._shown is not None:
            self.paint(self._cells, *self._shown)
        return self._cells

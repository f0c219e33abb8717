"""A screenful of cells to paint on. Text is never read as markup, so players' text stays text."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from partygames.ui.kit.cells import cells, fit, wrap
from partygames.ui.kit.look import Look

Cell = tuple[str, Style]
Span = tuple[str, Style]
Action = Callable[[], object]


class Surface:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.area = Region(0, 0, width, height)
        self.look = look
        self.rows: list[list[Cell]] = [[(" ", look.text())] * width for _ in range(height)]
        self._buttons: list[tuple[Region, Action]] = []

    def put(self, x: int, y: int, text: str, style: Style, width: int | None = None) -> int:
        """Writes at most `width` cells, and returns the column after them."""
        room = self.area.width - x
        text = fit(text, room if width is None else min(width, room))
        new = self._styled(text, style)
        self._splice(x, y, new)
        return x + len(new)

    def line(self, area: Region, spans: Sequence[Span], align: float = 0) -> Region:
        """Writes on the area's first row. `align` runs from 0 for left to 1 for right."""
        spare = max(0, area.width - sum(cell_len(text) for text, _ in spans))
        x = start = area.x + int(spare * align)
        for text, style in spans:
            x = self.put(x, area.y, text, style, area.right - x)
        return Region(start, area.y, x - start, 1)

    def centre(self, area: Region, text: str, style: Style) -> Region:
        return self.line(area, [(text, style)], align=0.5)

    def paragraph(self, area: Region, text: str, style: Style, align: float = 0) -> int:
        """Returns how many rows it took."""
        lines = wrap(text, area.width, max(area.height, 0))
        for offset, line in enumerate(lines):
            self.line(row(area, offset), [(line, style)], align)
        return len(lines)

    def fill(self, area: Region, style: Style, char: str = " ") -> None:
        (cell,) = self._styled(char, style)
        for y in area.line_range:
            self._splice(area.x, y, [cell] * area.width)

    def box(self, area: Region, style: Style, heavy: bool = False, title: str = "") -> Region:
        """Returns the inside."""
        across, down, *corners = list("━┃┏┓┗┛" if heavy else "─│╭╮╰╯")
        self.fill(Region(area.x, area.y, 1, area.height), style, down)
        self.fill(Region(area.right - 1, area.y, 1, area.height), style, down)
        self.put(area.x, area.y, corners[0] + across * (area.width - 2) + corners[1], style)
        self.put(
            area.x, area.bottom - 1, corners[2] + across * (area.width - 2) + corners[3], style
        )
        if title:
            self.put(area.x + 2, area.y, f" {title} ", self.look.text(bold=True), area.width - 4)
        return area.shrink((1, 2, 1, 2))

    def button(self, area: Region, action: Action) -> None:
        self._buttons.append((area, action))

    def drop_buttons(self) -> None:
        self._buttons.clear()

    def action_at(self, x: int, y: int) -> Action | None:
        return next((act for area, act in reversed(self._buttons) if area.contains(x, y)), None)

    def _styled(self, text: str, style: Style) -> list[Cell]:
        if self.look.ascii_only and "█" in text:  # A reversed space is as solid as a block.
            solid = style + Style(reverse=not style.reverse)
            pairs = zip(cells(text), cells(text, ascii_only=True), strict=True)
            return [(" ", solid) if cell == "█" else (plain, style) for cell, plain in pairs]
        return [(cell, style) for cell in cells(text, self.look.ascii_only)]

    def _splice(self, x: int, y: int, new: list[Cell]) -> None:
        if not (0 <= y < self.area.height and 0 <= x < self.area.width and new):
            return
        line = self.rows[y]
        end = min(x + len(new), len(line))
        # Half of a wide character that is left over would shift the rest of the row.
        if not line[x][0]:
            line[x - 1] = (" ", line[x][1])
        if end < len(line) and not line[end][0]:
            line[end] = (" ", line[end][1])
        line[x:end] = new[: end - x]


def row(area: Region, offset: int, height: int = 1) -> Region:
    """Rows of the area, counted from its top or, when negative, from its bottom."""
    return Region(area.x, (area.y if offset >= 0 else area.bottom) + offset, area.width, height)


def centred(area: Region, width: int, height: int) -> Region:
    width, height = min(width, area.width), min(height, area.height)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    return Region(x, y, width, height)


def inset(area: Region, top: int = 0, bottom: int = 0, sides: int = 0) -> Region:
    return area.shrink((top, sides, bottom, sides))

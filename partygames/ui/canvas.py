"""The widget that shows a surface, sending the terminal only the cells that changed.

Textual paints it whole at first and after a resize. Changes go round `Widget.refresh`, which
would wait for the next frame and then write each row again from its left edge.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.console import COLOR_SYSTEMS, Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from partygames.ui.kit.surface import Cell, Surface

_WIDEST_REWRITTEN_GAP = 3  # Moving the cursor over more cells is cheaper than writing them again.
_RESET = "\x1b[0m"


class Canvas(Widget):
    ALLOW_SELECT = False
    surface: Surface | None = None

    def show(self, surface: Surface) -> None:
        old, self.surface = self.surface, surface
        if old is None or old.area != surface.area:
            self.refresh()
            return
        rows = enumerate(zip(old.rows, surface.rows, strict=True))
        self._send(surface, {y: _changed(was, now) for y, (was, now) in rows if was != now})

    def patch(self, cells: Iterable[tuple[int, int, Cell]]) -> None:
        """Changes single cells without painting the page again."""
        surface = self.surface
        if surface is None:
            return
        columns: dict[int, list[int]] = {}
        for x, y, cell in cells:
            if surface.area.contains(x, y) and surface.rows[y][x] != cell:
                surface.rows[y][x] = cell
                columns.setdefault(y, []).append(x)
        self._send(surface, columns)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's cache of lines would miss the changes, and could bring back a hidden secret.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if self.surface is None or y >= len(self.surface.rows):
            return Strip.blank(self.size.width, Style())
        runs = groupby(self.surface.rows[y], key=itemgetter(1))
        segments = [Segment("".join(map(itemgetter(0), run)), style) for style, run in runs]
        strip = Strip(segments, self.surface.area.width)
        return strip.adjust_cell_length(self.size.width, Style())

    def _send(self, surface: Surface, columns: Mapping[int, Sequence[int]]) -> None:
        if columns and self.is_attached:
            self.app._display(self.screen, _Changes(surface, columns))


class _Changes(CompositorUpdate):
    def __init__(self, surface: Surface, columns: Mapping[int, Sequence[int]]) -> None:
        self._rows = surface.rows
        self._columns = columns

    def render_segments(self, console: Console) -> str:
        return "".join(self._sequences(console.color_system)) + _RESET

    def __rich_console__(self, console: Console, _options: object) -> Iterator[Segment]:
        yield Segment(self.render_segments(console))

    def _sequences(self, colours: str | None) -> Iterator[str]:
        pen: Style | None = None
        for y, columns in self._columns.items():
            row, cursor = self._rows[y], None
            for x in sorted(set(columns)):
                if cursor is None:
                    yield f"\x1b[{y + 1};{x + 1}H"
                elif gap := row[cursor:x]:
                    is_cheap = len(gap) <= _WIDEST_REWRITTEN_GAP and all(s == pen for _, s in gap)
                    yield "".join(text for text, _ in gap) if is_cheap else f"\x1b[{len(gap)}C"
                text, style = row[x]
                if style is not pen:
                    yield _restyle(pen, style, colours)
                yield text
                pen, cursor = style, x + 1


def _changed(before: list[Cell], after: list[Cell]) -> Sequence[int]:
    if any(len(text) != 1 for text, _ in (*before, *after)):
        return range(len(after))  # Terminals disagree on the width of wide and joined characters.
    return [x for x, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]


@cache
def _restyle(old: Style | None, new: Style, colours: str | None) -> str:
    """Names only the colours that differ, unless something has to be switched off."""
    had, wanted = _codes(old, colours) if old else None, _codes(new, colours)
    if had and had[0] == wanted[0] and all(wanted[1:]):
        codes = [code for code, was in zip(wanted, had, strict=True) if code != was]
    else:
        codes = ["0", *filter(None, wanted)]
    return f"\x1b[{';'.join(codes)}m" if codes else ""


def _codes(style: Style, colours: str | None) -> list[str]:
    """For the style's attributes, its text colour and its ground."""
    system = COLOR_SYSTEMS[colours or "truecolor"]
    parts = (style.without_color, Style(color=style.color), Style(bgcolor=style.bgcolor))
    return [Strip.render_ansi(part, system) for part in parts]

"""The scores: as rows that slide into their new order, and as a podium."""

from math import ceil

from rich.cells import cell_len
from textual.geometry import Region

from partygames.core.translation import marked, tr
from partygames.games.doodle.board import Standing
from partygames.ui import palette
from partygames.ui.text import fit, showable
from partygames.ui.widgets.big_text import biggest, lettering, size_for
from partygames.ui.widgets.painted import Cells, Painted, centred
from partygames.ui.widgets.turn_banner import is_far

_NARROWEST, _WIDEST = 26, 64  # Of a column.
_NAME = 14  # Its width, where there is room for a bar beside it.
_NOTE = 9  # The widest that one of these is shown.
# Translators: beside a player's name and score. At most 6 cells, if you can.
_NOTES = {"draws": marked("draws"), "away": marked("away")}


class Standings(Painted[tuple[Standing, ...], float, int]):
    def paint(
        self, cells: Cells, rows: tuple[Standing, ...], progress: float, first: int, /
    ) -> None:
        """`progress` goes from 0, before this turn, to 1. It begins at row `first`."""
        area, best, rows = cells.area, rows[0].score or 1, rows[first:]
        if not rows or not area.height:
            return
        columns = max(1, min(ceil(len(rows) / area.height), area.width // _NARROWEST))
        height, width = (
            min(area.height, ceil(len(rows) / columns)),
            min(area.width // columns, _WIDEST),
        )
        pitch = 2 if 2 * height <= area.height else 1
        spot = centred(area, columns * width, height * pitch - pitch + 1)
        last = columns * height - 1
        # Later rows cover earlier ones, so one's own is seen even when it is beyond the last.
        for at, row in sorted(enumerate(rows), key=lambda each: (each[1].is_you, -each[0])):
            place = row.was_at + (at - row.was_at) * progress
            if place > last and not row.is_you:
                continue
            column, line = divmod(round(min(place, last) * pitch), height * pitch)
            region = Region(spot.x + column * width, spot.y + line, width - 1, 1)
            _paint_row(cells, region, row, round(row.score - row.gain * (1 - progress)), best)


def _paint_row(cells: Cells, area: Region, row: Standing, score: int, best: int) -> None:
    x, y, ground = area.x, area.y, "panel" if row.is_you else "page"
    notes = {status: fit(tr(note), _NOTE) for status, note in _NOTES.items()}
    figures = area.right - 7 - max(6, *map(cell_len, notes.values()))
    has_bar = figures - x > _NAME + 10
    cells.fill(area, palette.text(on=ground))
    cells.put(x, y, f"{row.place:>2}", palette.text("quiet", ground))
    name = fit(showable(row.name), _NAME if has_bar else figures - x - 3)
    cells.put(x + 3, y, name, palette.text(row.colour, ground, bold=True))
    if has_bar:
        length = round((figures - x - _NAME - 4) * score / best)
        cells.put(x + _NAME + 4, y, "▄" * length, palette.text(row.colour, ground))
    cells.put(figures, y, f"{score:>6}", palette.text("plain", ground, bold=True))
    if row.gain or row.status == "solved":
        mark = "✓" if row.status == "solved" else " "
        cells.put(figures + 7, y, f"+{row.gain} {mark}", palette.text("green", ground, bold=True))
    else:
        cells.put(figures + 7, y, notes.get(row.status, ""), palette.text("quiet", ground))


class Podium(Painted[tuple[Standing, ...]]):
    def paint(self, cells: Cells, top: tuple[Standing, ...], /) -> None:
        area = cells.area
        name_rows = 5 if is_far(self.app.size) else 1
        width = min(area.width // 3 - 1, 30 if name_rows == 1 else 54)
        tallest = min(area.height - name_rows - 2, 18)
        spot = centred(area, len(top) * width, tallest + name_rows + 2)
        names = [
            row.name for row in top if biggest(row.name, width - 3, name_rows, cells.ascii_only)
        ]
        size = size_for(names, width - 3, name_rows, cells.ascii_only)  # One for all alike.
        for column, row in enumerate([*top[1:2], top[0], *top[2:]]):
            height = max(3, tallest * (6 - row.place) // 5)
            step = Region(spot.x + column * width, spot.bottom - height, width - 1, height)
            style = palette.solid(row.colour)
            cells.fill(step, style)
            figure = biggest(str(row.place), step.width, 5 if tallest > 12 else 3, cells.ascii_only)
            cells.block(step, figure or [str(row.place)], style)
            cells.centre(
                step, step.y - name_rows - 2, "★ ★ ★" * (row.place == 1), palette.text("yellow")
            )
            above = Region(step.x, step.y - name_rows - 1, step.width, name_rows)
            name = lettering(row.name, size, cells.ascii_only) if size and row.name in names else ()
            cells.block(above, name or [row.name], palette.text(row.colour, bold=True))
            cells.centre(step, step.y - 1, str(row.score), palette.text(bold=True))

"""A QR code that a phone can read off a terminal."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.style import Style
from textual.filter import LineFilter
from textual.geometry import Region

from partygames.core.translation import marked, tr
from partygames.ui import palette
from partygames.ui.text import wrap
from partygames.ui.widgets.painted import Cells, Painted, centred

A_TV = Region(0, 0, 160, 42)  # Its code is scanned from across the room.
_SHADES = {"full": ("color(231)", "color(16)"), "sixteen": ("bright_white", "black")}
_SIZES = ((2, 4), (2, 2), (1, 4), (1, 3), (1, 2))  # The scale, and the white modules around it.
_NO_ROOM = marked("There is no room for the QR code. Enlarge the window, or type the address.")


class QrCode(Painted[str]):
    _has_room = False

    def get_line_filters(self) -> Sequence[LineFilter]:
        """It must be black on white, even where there is otherwise no colour."""
        return [] if self._has_room else super().get_line_filters()

    def paint(self, cells: Cells, url: str, /) -> None:
        import segno  # It takes 3 MB, and most curtains show no code.

        code = segno.make_qr(url, error="L")
        self._has_room = False
        for scale, border in _SIZES if url else ():
            rows = [list(map(bool, row)) for row in code.matrix_iter(scale, border)]
            # Terminals leave gaps between lines, so the upper module is the cell's own ground.
            pairs = list(zip_longest(rows[::2], rows[1::2], fillvalue=[False] * len(rows)))
            if cells.ascii_only:
                pairs = [([dark for dark in row for _ in "##"],) * 2 for row in rows]
            if len(pairs) <= cells.area.height and len(pairs[0][0]) <= cells.area.width:
                self._has_room = True
                self._paint_modules(cells, pairs)
                return
        cells.block(cells.area, wrap(tr(_NO_ROOM), 30, 6) if url else (), palette.text("quiet"))

    def _paint_modules(self, cells: Cells, pairs: Sequence[tuple[list[bool], list[bool]]]) -> None:
        depth = palette.fit_of(self).depth
        shades = _SHADES.get(depth, _SHADES["sixteen"])
        cells.fill(cells.area, Style(bgcolor="color(233)" if depth == "full" else None))
        spot = centred(cells.area, len(pairs[0][0]), len(pairs))
        for y, (uppers, lowers) in enumerate(pairs, spot.y):
            for x, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), spot.x):
                style = Style(color=shades[lower], bgcolor=shades[upper])
                cells.put(x, y, " " if upper == lower else "▄", style)

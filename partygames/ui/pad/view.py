"""Shows one sketch, and keeps up with it cell by cell."""

import asyncio
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from partygames.core.translation import marked, tr
from partygames.sketch.ops import COLOURS
from partygames.sketch.raster import INKS, SLICE, Ink, Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Position, Viewport, without_colour
from partygames.ui import palette
from partygames.ui.session import Session
from partygames.ui.widgets.painted import centred

PAINTS = ("plain", *COLOURS[1:])
INK_NAMES: dict[Ink, str] = {
    "ascii": "ASCII",
    "blocks": marked("half blocks"),
    "braille": marked("braille"),
}
_FINGER_GRAIN = 8  # The page's. A terminal's cells are as fine only at 450 columns.


def ink_for(session: Session, sketch: Sketch) -> Ink:
    """A finger's drawing gets a fine ink, unless somebody has chosen one."""
    if session.ascii_only:
        return "ascii"
    chosen = next((ink for ink in INKS if ink == session.ink), None)
    is_fine = any(stroke.grain <= _FINGER_GRAIN for stroke in sketch.strokes[:1])
    return chosen or ("braille" if is_fine else "ascii")


def choose_ink(session: Session, ink: Ink) -> None:
    session.ink = ink
    session.remember("ink", ink)


def next_ink(session: Session, sketch: Sketch) -> str:
    """Returns what to tell the person."""
    if session.ascii_only:
        return tr("This screen is in ASCII, which has one ink. F4 switches that.")
    ink = INKS[(INKS.index(ink_for(session, sketch)) + 1) % len(INKS)]
    choose_ink(session, ink)
    return tr(
        "Ink: {ink}. The strokes are the same; press it again for the next.", ink=tr(INK_NAMES[ink])
    )


class PadView(Widget):
    """It keeps each finished row itself, which is far quicker than having Textual style them."""

    def __init__(self, session: Session, is_thumbnail: bool = False) -> None:
        super().__init__()
        self.session = session
        self.sketch = Sketch()
        self.hides_ink = False
        self.hangs_from_the_top = False  # To stay beside its label.
        self.mark: tuple[Position, str] | None = None  # A keyboard's cursor.
        self._is_thumbnail = is_thumbnail
        self._raster: Raster | None = None
        self._is_due = False
        self._rows: dict[int, Strip] = {}
        self._rows_are_for: object = None

    @property
    def viewport(self) -> Viewport:
        return _fitted(self.sketch.width, self.outer_size, self.hangs_from_the_top)[0]

    @property
    def paper(self) -> Region:
        return _fitted(self.sketch.width, self.outer_size, self.hangs_from_the_top)[1]

    def show(self, sketch: Sketch, hides_ink: bool = False) -> None:
        if hides_ink != self.hides_ink:
            self.refresh()
        self.sketch, self.hides_ink = sketch, hides_ink
        self.catch_up_soon()

    def on_resize(self) -> None:
        self.catch_up()

    def catch_up_soon(self) -> None:
        """Once for a whole batch of ops."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self.catch_up)  # Far cheaper than a message.

    def catch_up(self) -> None:
        """A slice at a time, so that the heaviest sketch holds nothing else up."""
        self._is_due, raster = False, self._raster
        if not (self.outer_size.area and self.is_attached):
            return
        ink = ink_for(self.session, self.sketch)
        if self._is_thumbnail and not self.session.ascii_only:
            ink = "braille"
        wanted = (self.sketch, self.viewport, ink)
        if raster is None or (raster.sketch, raster.viewport, raster.ink) != wanted:
            raster = self._raster = Raster(*wanted, paint=False)
            self.refresh()
        rows: dict[int, list[int]] = {}
        for x, y in raster.update(SLICE):
            rows.setdefault(y, []).append(x)
        for y, columns in () if self.hides_ink else rows.items():
            self._repaint(min(columns), y, max(columns) + 1 - min(columns))
        if raster.is_behind and not self._is_due:
            self._is_due = True
            # Textual's own timer never fires if it starts late.
            asyncio.get_running_loop().call_later(0.001, self.catch_up)

    def move_mark(self, mark: tuple[Position, str] | None) -> None:
        if mark != self.mark:
            for (x, y), _ in filter(None, (self.mark, mark)):
                self._repaint(x, y, 1)
            self.mark = mark

    def render_lines(self, crop: Region) -> list[Strip]:
        fit = palette.fit_of(self)
        conditions = (fit, self.outer_size, self._raster, self.hides_ink)
        if conditions != self._rows_are_for:
            self._rows, self._rows_are_for = {}, conditions
        for y in crop.line_range:
            if y not in self._rows:
                self._rows[y] = Strip(fit.apply(self._segments(y), None), self.outer_size.width)
        rows = [self._rows[y] for y in crop.line_range]
        is_whole = crop.width == self.outer_size.width
        return rows if is_whole else [row.crop(*crop.column_span) for row in rows]

    def _repaint(self, x: int, y: int, width: int) -> None:
        """So many cells of one row of the paper."""
        cells = Region(x, y, width, 1).translate(self.paper.offset)
        self._rows.pop(cells.y, None)
        self.refresh(cells)

    def _segments(self, y: int) -> list[Segment]:
        paper, raster, page = self.paper, self._raster, palette.text("line")
        if not paper.y <= y < paper.bottom:
            return [Segment(" " * self.outer_size.width, page)]
        style = _ink_style(0, None, raster.ink if raster else "ascii")
        row = [(" ", style)] * paper.width
        if raster and raster.viewport == self.viewport and not self.hides_ink:
            x = 0
            for (char, colour, ground), run in groupby(raster.row(y - paper.y)):
                if ground is not None and self.session.depth == "none":
                    char, ground = without_colour((char, colour, ground)), None
                # A blank keeps the style before it where it can, which saves the bytes to change.
                if char != " " or ground is not None or style.bgcolor != _PAPER.bgcolor:
                    style = _ink_style(colour, ground, raster.ink)
                length = len(list(run))
                row[x : x + length] = [(char, style)] * length
                x += length
        if self.mark and self.mark[0][1] == y - paper.y and self.mark[0][0] < paper.width:
            row[self.mark[0][0]] = (self.mark[1], palette.solid("accent"))
        runs = groupby(row, key=itemgetter(1))
        edge = " " if self.session.depth == "full" else "│"
        return [
            Segment(edge.rjust(paper.x)[: paper.x], page),
            *(Segment("".join(map(itemgetter(0), run)), style) for style, run in runs),
            Segment(edge.ljust(self.outer_size.width - paper.right), page),
        ]


@lru_cache(maxsize=16)
def _fitted(width: int, room: Size, hangs_from_the_top: bool) -> tuple[Viewport, Region]:
    """It leaves a column on each side for the paper's edge."""
    viewport = Viewport.fit(width, room.width - 2, room.height)
    paper = centred(room.region, viewport.cols, viewport.rows)
    return viewport, paper._replace(y=0) if hangs_from_the_top else paper


_PAPER = palette.text(on="panel")


@cache
def _ink_style(colour: int, ground: int | None, ink: Ink) -> Style:
    if ground is None:
        return palette.text(PAINTS[colour], "panel", bold=ink == "ascii")
    # The plain ink is light here and black on paper. Its dots would be lost on a light fill.
    is_dark = ink == "braille" and colour == 0 and ground != 0
    fore = palette.ground("black") if is_dark else palette.ink(PAINTS[colour])
    return Style(color=fore, bgcolor=palette.ink(PAINTS[ground]))

"""Shows one sketch, and keeps up with it cell by cell."""

from collections.abc import Iterable
from functools import partial

from textual.geometry import Region

from partygames.sketch.ops import COLOURS
from partygames.sketch.raster import BLANK, INKS, Ink, Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Position, Viewport
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Cell, Surface, centred, inset
from partygames.ui.page import Page
from partygames.ui.session import Session

PAINTS = ("text", *COLOURS[1:])
_INK_NAMES: dict[Ink, str] = {"ascii": "ASCII", "blocks": "half blocks", "braille": "braille"}


def ink_of(session: Session) -> Ink:
    usable = INKS[:1] if session.look.ascii_only else INKS
    return next((ink for ink in usable if ink == session.ink), INKS[0])


def ink_key(page: Page) -> Key:
    return Key("i", "Ink", partial(_next_ink, page), live=not page.look.ascii_only)


def _next_ink(page: Page) -> None:
    session = page.session
    if not session.look.ascii_only:
        session.ink = INKS[(INKS.index(ink_of(session)) + 1) % len(INKS)]
        page.say(
            f"Ink: {_INK_NAMES[ink_of(session)]}. The strokes are the same; i changes it again."
        )
        if session.where.store:
            session.where.store.set_setting("ink", session.ink)


class Easel:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._raster: Raster | None = None
        self.paper = Region()
        self.cursor: tuple[Position, str] | None = None  # Where it is, and its character.
        self.hides_ink = False

    def place(self, area: Region, sketch: Sketch) -> Viewport:
        """Leaves a column on each side for the paper's edge."""
        viewport = Viewport.fit(sketch.width, area.width - 2, area.height)
        self.paper = centred(inset(area, sides=1), viewport.cols, viewport.rows)
        raster, ink = self._raster, ink_of(self._session)
        if raster and raster.sketch is sketch and (raster.viewport, raster.ink) == (viewport, ink):
            raster.update()
        else:
            self._raster = Raster(sketch, viewport, ink)
        return viewport

    def paint(self, surface: Surface, area: Region, sketch: Sketch) -> Region:
        self.place(area, sketch)
        paper = self.paper
        if surface.look.depth != "full":
            surface.fill(paper.grow((0, 1, 0, 1)), surface.look.text("line"), "│")
        surface.fill(paper, surface.look.ink("text", None, False))
        assert self._raster is not None
        rows = [] if self.hides_ink else map(self._raster.row, range(paper.height))
        inked = [(x, y) for y, line in enumerate(rows) for x, c in enumerate(line) if c != BLANK]
        for x, y, cell in self._cells([*inked, *([self.cursor[0]] if self.cursor else [])]):
            surface.rows[y][x] = cell
        return paper

    def catch_up(self) -> None:
        if self._raster:
            changed = self._raster.update()
            self._session.host.patch(self._cells(() if self.hides_ink else changed))

    def _cells(self, positions: Iterable[Position]) -> Iterable[tuple[int, int, Cell]]:
        assert self._raster is not None
        look, bold = self._session.look, self._raster.ink == "ascii"
        for x, y in positions:
            char, colour, ground = self._raster.row(y)[x]
            if self.cursor and self.cursor[0] == (x, y):
                cell = (self.cursor[1], look.chip("cursor"))
            elif ground is not None and look.depth == "none":
                cell = ("█", look.text())
            elif char == " " and ground is None:
                cell = (" ", look.ink("text", None, False))
            else:
                on = None if ground is None else PAINTS[ground]
                cell = (char, look.ink(PAINTS[colour], on, bold))
            yield self.paper.x + x, self.paper.y + y, cell

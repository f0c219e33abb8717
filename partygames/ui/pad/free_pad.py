"""A pad with no game, to warm up on."""

from textual.geometry import Region

from partygames.sketch.sketch import Sketch
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Span, Surface, inset, row
from partygames.ui.pad.drawing import GUIDE, Drawing
from partygames.ui.page import Gesture, Page, Section
from partygames.ui.session import Session


class FreePadPage(Page):
    title = "FREE PAD"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drawing = Drawing(self, Sketch(), lambda _: None)

    def guide(self) -> list[Section]:
        return [GUIDE]

    def keys(self) -> list[Key]:
        quit_ = Key("ctrl+q", "Quit", self.session.host.leave)
        leave = quit_ if self.session.where.sketch_only else self.back_key()
        return [
            Key("arrows", "Move"),
            *self._drawing.pen_keys(),
            *self._drawing.other_keys(),
            leave,
        ]

    def title_left(self) -> list[Span]:
        return [(" Drag to draw, or use the arrows and Space.", self.look.text("quiet", "panel"))]

    def take_key(self, key: str) -> bool:
        return self._drawing.take_key(key)

    def take_mouse(self, gesture: Gesture, x: int, y: int) -> None:
        self._drawing.take_mouse(gesture, x, y)

    def paint_body(self, surface: Surface, area: Region) -> None:
        paper = self._drawing.paint(surface, inset(area, top=1, bottom=1))
        self._drawing.paint_toolbar(surface, row(surface.area, paper.bottom))

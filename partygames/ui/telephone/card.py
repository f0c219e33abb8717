"""One entry of a chain: who made it, and the phrase or the drawing, as large as fits."""

from textual.app import ComposeResult

from partygames.games.telephone.board import Panel
from partygames.sketch.sketch import Sketch
from partygames.ui import palette
from partygames.ui.pad.view import PadView
from partygames.ui.session import Session
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import BigText, paragraph
from partygames.ui.widgets.cached import VBox
from partygames.ui.widgets.painted import Cells, Painted, centred


class Phrase(Painted[str, str]):
    def paint(self, cells: Cells, text: str, colour: str, /) -> None:
        area = cells.area
        room = area.height - 2 * (area.height > 8)  # Clear of the caption, where that can be had.
        if lines := paragraph(text, area.width - 2, room, cells.ascii_only):
            cells.block(area, lines, palette.text(colour, bold=True))
            return
        small = wrap(showable(text), max(2, area.width - 6), max(1, area.height))
        if area.height >= len(small) + 2:
            frame = centred(area, area.width - 2, min(area.height, len(small) + 4))
            cells.box(frame, palette.text(colour))
        cells.block(area, small, palette.text("plain", bold=True))


class Card(VBox):
    def __init__(self, session: Session, id: str | None = None, is_small: bool = False) -> None:
        super().__init__(id=id)
        self._caption, self._phrase = BigText(), Phrase()
        self.pad = PadView(session, is_thumbnail=is_small)

    def compose(self) -> ComposeResult:
        yield from (self._caption, self._phrase, self.pad)

    def show(self, panel: Panel | None, sketch: Sketch | None = None) -> None:
        self.display = panel is not None
        if panel is None:
            return
        is_teased = not (panel.text or panel.pad)
        self._caption.display = bool(panel.caption) and not is_teased
        self._caption.show(panel.caption, panel.colour)
        self.pad.display, self._phrase.display = sketch is not None, sketch is None
        if sketch is None:
            self._phrase.show(f"{panel.caption}..." if is_teased else panel.text, panel.colour)
        else:
            self.pad.show(sketch)

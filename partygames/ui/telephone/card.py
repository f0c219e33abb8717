"""One entry of a chain: who made it, and the phrase or the drawing, as large as fits."""

from textual.app import ComposeResult

from partygames.games.telephone.board import Panel
from partygames.sketch.sketch import Sketch
from partygames.ui import palette
from partygames.ui.pad.view import PadView
from partygames.ui.session import Session
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import paragraph
from partygames.ui.widgets.label import Label, Span, chip
from partygames.ui.widgets.painted import Cells, Painted, centred
from partygames.ui.widgets.steady import Down


class Phrase(Painted[str, str]):
    def paint(self, cells: Cells, text: str, colour: str, /) -> None:
        area = cells.area
        if lines := paragraph(text, area.width - 2, area.height, cells.ascii_only):
            cells.block(area, lines, palette.text(colour, bold=True))
            return
        small = wrap(showable(text), max(2, area.width - 6), max(1, area.height))
        if area.height >= len(small) + 2:
            frame = centred(area, area.width - 2, min(area.height, len(small) + 4))
            cells.box(frame, palette.text(colour))
        cells.block(area, small, palette.text("plain", bold=True))


class Card(Down):
    def __init__(self, session: Session, is_thumbnail: bool = False) -> None:
        super().__init__()
        self._caption, self._phrase = Label(), Phrase()
        self._pad = PadView(session, is_thumbnail)

    def compose(self) -> ComposeResult:
        yield from (self._caption, self._phrase, self._pad)

    def show(self, panel: Panel | None, sketch: Sketch | None = None) -> None:
        self.display = panel is not None
        if panel is None:
            return
        self._caption.display = bool(panel.caption)
        laughs = Span(f"  {panel.laughs} x HA" if panel.laughs else "", "yellow", bold=True)
        self._caption.show(chip(panel.caption, panel.colour), laughs)
        self._pad.display, self._phrase.display = sketch is not None, sketch is None
        if sketch is None:
            self._phrase.show(panel.text or "...", panel.colour)
        else:
            self._pad.show(sketch)

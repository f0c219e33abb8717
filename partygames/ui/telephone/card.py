"""One entry of a chain: who made it, and the phrase or the drawing, as large as fits."""

from textual.app import ComposeResult

from partygames.core.text import fold
from partygames.games.telephone.board import Panel
from partygames.sketch.sketch import Sketch
from partygames.ui import palette
from partygames.ui.pad.view import PadView
from partygames.ui.session import Session
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import SIZES, lettering
from partygames.ui.widgets.label import Label, Span, chip
from partygames.ui.widgets.painted import Cells, Painted, centred
from partygames.ui.widgets.steady import Down


class Phrase(Painted[str, str]):
    def paint(self, cells: Cells, text: str, colour: str, /) -> None:
        area, big = cells.area, fold(text).upper()
        # The lettering has no accents, so a phrase that has some is written out as well.
        small = () if big == text.upper() else wrap(showable(text), area.width, 2)
        lines = _in_big_letters(big, area.width - 2, area.height - len(small), cells.ascii_only)
        if lines:
            cells.block(area, [*lines, *small], palette.text(colour, bold=True))
            return
        small = wrap(showable(text), max(2, area.width - 6), max(1, area.height))
        if area.height >= len(small) + 2:
            frame = centred(area, area.width - 2, min(area.height, len(small) + 4))
            cells.box(frame, palette.text(colour))
        cells.block(area, small, palette.text("plain", bold=True))


def _in_big_letters(text: str, width: int, height: int, ascii_only: bool) -> list[str]:
    """Wrapped, at the largest size that fits; or nothing."""
    for size in SIZES:
        rows: list[str] = []
        for word in text.split():
            joined = lettering(f"{rows[-1]} {word}", size, ascii_only) if rows else ()
            if joined and len(joined[0]) <= width:
                rows[-1] += f" {word}"
            else:
                rows.append(word)
        blocks = [lettering(row, size, ascii_only) for row in rows]
        gap = [""] * (int(size) if size.isdigit() else size == "half" and ascii_only)
        lines = [line for block in blocks for line in (*gap, *block)][len(gap) :]
        if all(block and len(block[0]) <= width for block in blocks) and len(lines) <= height:
            return lines
    return []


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

"""A moment, made big for a second or two."""

from partygames.core import chance
from partygames.core.presentation import Moment
from partygames.ui import palette
from partygames.ui.palette import RAINBOW
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import biggest
from partygames.ui.widgets.painted import Cells, Painted

# How long each lasts. A hit is only the card's to show, since the guessing goes on.
BEATS = {"miss": 11, "disaster": 22, "win": 25}


class Fanfare(Painted[Moment, int]):
    def paint(self, cells: Cells, moment: Moment, beat: int, /) -> None:
        area = cells.area
        is_flash = moment.kind == "disaster" and beat < 12 and beat // 3 % 2 == 0
        style = palette.solid("red" if is_flash else moment.colour)
        if moment.kind == "win":
            style = palette.text(moment.colour, bold=True)
            _scatter_confetti(cells, beat)
        else:
            cells.fill(area, style)
        words = wrap(showable(moment.text), area.width - 4, 2)
        room = min(area.height - len(words) - 3, area.height // 2 + 1)
        title = biggest(moment.title, area.width - 4, room, cells.ascii_only)
        cells.block(area, [*(title or [moment.title]), "", *words], style)


def _scatter_confetti(cells: Cells, beat: int) -> None:
    width, height = cells.area.size
    for piece in range(min(120, width * height // 30)):
        luck = chance.below(2**32, "confetti", piece)
        x, y = luck % width, (luck // 1000 + beat * (1 + piece % 2)) % height
        cells.put(x, y, "*●◆★"[piece % 4], palette.text(RAINBOW[piece % len(RAINBOW)]))

"""Whose turn it is, for those who watch from across a room."""

import re

from textual.geometry import Size

from partygames.core.presentation import Presentation
from partygames.ui import palette
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import EASY_SIZES, fits, lettering
from partygames.ui.widgets.painted import Cells, Painted

ACROSS_A_ROOM = Size(150, 45)  # A smaller window is read from close by.
_SIZES = EASY_SIZES[EASY_SIZES.index("tall") :]  # Larger letters would touch the band's edges.


def is_far(window: Size) -> bool:
    return window.region.contains_region(ACROSS_A_ROOM.region)


class TurnBanner(Painted[str, str]):
    """A band of colour, with the headline lettered whole, or else only its first clause."""

    def follow(self, shows: Presentation) -> None:
        self.display = is_far(self.app.size)
        self.show(shows.headline, shows.colour)

    def paint(self, cells: Cells, headline: str, colour: str, /) -> None:
        area, style = cells.area, palette.solid(colour)
        cells.fill(area, style)
        for text in (headline, re.split("[:,] | · |[：，、]", headline)[0]):
            for size in _SIZES:
                if fits(text, size, area.width - 2, area.height, cells.ascii_only):
                    cells.block(area, lettering(text, size, cells.ascii_only, area.height), style)
                    return
        cells.block(area, wrap(showable(headline), area.width - 2, max(1, area.height)), style)

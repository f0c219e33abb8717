"""The clock, large enough for the whole room."""

from textual.geometry import Region

from partygames.table.clock import Dial
from partygames.ui.kit.big_text import paint_big
from partygames.ui.kit.cells import minutes
from partygames.ui.kit.surface import Surface, centred, inset
from partygames.ui.screens.game_page import WARNING_SECONDS

_LARGEST = (140, 27)  # A larger clock would send more than a slow link can carry.


def is_late(dial: Dial | None) -> bool:
    """No dial at all means that time is up."""
    return dial is None or (dial.seconds > 0 and dial.left <= WARNING_SECONDS)


def paint_digits(surface: Surface, area: Region, dial: Dial | None) -> None:
    area = centred(area, *_LARGEST)
    look, late = surface.look, is_late(dial)
    style = look.chip("red") if late else look.text("accent", bold=True)
    if dial and not dial.seconds:
        surface.centre(centred(area, area.width, 1), "no clock", look.text("quiet"))
        return
    text = minutes(dial.left if dial else 0)
    if late:
        surface.fill(area, style)
    if not paint_big(surface, inset(area, sides=1), text, style):
        surface.centre(centred(area, area.width, 1), text, style)


def paint_sand(surface: Surface, beside: Region, dial: Dial | None) -> None:
    """Two columns that drain, one on each side of the pads."""
    if dial is None or not dial.seconds:
        return
    height = -(-beside.height * dial.left // dial.seconds)
    style = surface.look.text("red" if is_late(dial) else "green")
    for x in (beside.x - 2, beside.right + 1):
        surface.fill(Region(x, beside.bottom - height, 1, height), style, "█")

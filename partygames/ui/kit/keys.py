"""Keys that describe themselves, and the footer that shows them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from partygames.ui.kit.surface import Action, Span, Surface, row

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Key:
    names: str  # Separated by spaces. The first is the one that is shown.
    label: str  # With none, the key works but is listed nowhere.
    action: Action | None = None  # With none, it only tells of keys that the page handles itself.
    live: bool = True  # A key that is not live is unlisted, and says why when it is pressed.
    in_footer: bool = True

    @property
    def face(self) -> str:
        return self.names.split()[0].replace("escape", "esc")

    @property
    def is_listed(self) -> bool:
        return self.live and bool(self.label)

    def spans(self, surface: Surface, on: str = "page") -> list[Span]:
        look = surface.look
        return [(self.face, look.text("accent", on, True)), (f" {self.label}", look.text(on=on))]

    def paint(self, surface: Surface, area: Region, on: str = "page", align: float = 0) -> Region:
        drawn = surface.line(area, self.spans(surface, on), align)
        if self.action:
            surface.button(drawn, self.action)
        return drawn


def paint_footer(surface: Surface, area: Region, keys: Sequence[Key], last: Key) -> None:
    """As many as fit, in order. `last` always does, and the help page has them all."""
    keys = [key for key in keys if key.is_listed and key.in_footer]
    if sum(cell_len(f"{key.face} {key.label}") + 2 for key in (*keys, last)) <= area.width:
        area = row(area, -1)
    surface.fill(area, surface.look.text(on="panel"))
    corner = Region(area.x, area.bottom - 1, area.width - 1, 1)
    limit = last.paint(surface, corner, "panel", align=1).x - 2
    x, y = area.x + 1, area.y
    for key in keys:
        width = cell_len(f"{key.face} {key.label}")
        if y < area.bottom - 1 and x + width >= area.right:
            x, y = area.x + 1, y + 1
        if y < area.bottom - 1 or x + width <= limit:
            x = key.paint(surface, Region(x, y, width, 1), "panel").right + 2

"""The colours of strokes on white paper. page/pad/paint.js has the same."""

from partygames.sketch.ops import COLOURS, UNSIZED
from partygames.sketch.sketch import Stroke

# In the order of COLOURS.
PAINTS = (
    "#000000", "#d62828", "#f07f13", "#d9b100", "#2b9348", "#0fa3b1", "#2457d6", "#b5179e",
    "#8b5a2b", "#8c8c8c", "#f78fb3", "#f1c29b",
)  # fmt: skip
# A stroke with no size has a softer black, and fills in these.
SOFT_BLACK = "#222222"
PALE_PAINTS = (
    "#bdbdbd", "#f3a6a6", "#fbcb9c", "#f9e98a", "#a9dcb7", "#a3e2e8", "#aabff2", "#e8a9df",
)  # fmt: skip
_SOLID_YELLOW = "#ffd92e"  # A yellow that is dark enough for a line makes a mustard sun.


def paint_of(stroke: Stroke) -> str:
    is_fill = stroke.tool == "fill"
    softer = PALE_PAINTS if is_fill else (SOFT_BLACK,)
    if stroke.size == UNSIZED and stroke.colour < len(softer):
        return softer[stroke.colour]
    return (
        _SOLID_YELLOW if is_fill and COLOURS[stroke.colour] == "yellow" else PAINTS[stroke.colour]
    )

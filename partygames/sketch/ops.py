"""The operations that a sketch is made of. They are stored and sent, so the format must last.

An op is an array: its tag, then its fields in order. A new field goes last and has a default.
Positions are in square canvas units, from the top left corner. Every op has `t`, the
milliseconds since the pad was opened.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

HEIGHT = 1800
WIDE = 3800  # 76x18 cells
HALF = 1900  # 38x18 cells, for two pads side by side
GRAIN = 50  # the width of a cell at those sizes; its height is twice that

Tool = Literal["pen", "line", "box", "ellipse", "fill", "eraser"]
TOOLS: tuple[Tool, ...] = get_args(Tool)
SHAPES: tuple[Tool, ...] = ("line", "box", "ellipse")
COLOURS = (
    "ink", "red", "orange", "yellow", "green", "cyan", "blue", "magenta",
    "brown", "grey", "pink", "skin",
)  # fmt: skip
UNSIZED, THIN, MEDIUM, THICK = range(4)
SIZES = (THIN, MEDIUM, THICK)

MAX_GRAIN = 400
MAX_TIME = 2**40

X = Annotated[int, Meta(ge=0, lt=WIDE)]
Y = Annotated[int, Meta(ge=0, lt=HEIGHT)]
Colour = Annotated[int, Meta(ge=0, lt=len(COLOURS))]
Size = Annotated[int, Meta(ge=UNSIZED, le=THICK)]
Grain = Annotated[int, Meta(ge=1, le=MAX_GRAIN)]
Time = Annotated[int, Meta(ge=0, le=MAX_TIME)]


class Begin(Struct, frozen=True, array_like=True, tag="b"):
    """Start a stroke at (x, y), ending any that is open. A fill is complete at once.

    `colour` is an index into COLOURS. `grain` is the width of a cell in the drawer's window, in
    canvas units: it tells how coarsely the mouse reported, and it sizes the eraser.

    Sketches stored before version 1.2 have no `size`, and keep their look: lines as thin as the
    ink can draw, and fills that are pale or patterned. Every new stroke should have one of SIZES.
    """

    tool: Tool
    colour: Colour
    x: X
    y: Y
    grain: Grain = GRAIN
    t: Time = 0
    size: Size = UNSIZED


class Extend(Struct, frozen=True, array_like=True, tag="x"):
    """Carry the open stroke on to (x, y); for a shape, move its far corner there.

    `ruled` asks the pen for a straight line with sharp ends, as keys draw, instead of a curve.
    """

    x: X
    y: Y
    ruled: bool = False
    t: Time = 0


class End(Struct, frozen=True, array_like=True, tag="e"):
    """Finish the open stroke."""

    t: Time = 0


class Undo(Struct, frozen=True, array_like=True, tag="u"):
    """Take back the last stroke or clear."""

    t: Time = 0


class Redo(Struct, frozen=True, array_like=True, tag="r"):
    """Bring back what was last undone, unless something was drawn since."""

    t: Time = 0


class Clear(Struct, frozen=True, array_like=True, tag="c"):
    """Wipe the pad."""

    t: Time = 0


Op = Begin | Extend | End | Undo | Redo | Clear

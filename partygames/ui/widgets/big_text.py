"""Letters and digits that can be read across a room.

Every size is drawn in quarter cells, two across and two down, which block characters can show.
"""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from partygames.ui import palette
from partygames.ui.text import cells as cells_of
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.letter_shapes import BODY, SEGMENTS, Shape, shapes
from partygames.ui.widgets.painted import Cells, Painted, centred


class _Scale(NamedTuple):
    """In quarter cells."""

    stem: int  # The width of an upright stroke,
    between: int  # of any other dot,
    gap: int  # and of the space after a letter.
    bar: int  # The height of a level stroke,
    reach: int  # and of the rows between those.


_WIDTHS = {"": (2, 2, 2), "narrow": (2, 1, 2), "tight": (2, 1, 1), "thin": (1, 1, 1)}
# From the largest down. A number is how many rows a dot takes.
_SCALES = {
    **{str(n): _Scale(4 * n, 4 * n, 4 * n, 2 * n, 2 * n) for n in (3, 2, 1)},
    **{f"tall {name}".strip(): _Scale(*widths, 1, 2) for name, widths in _WIDTHS.items()},
    **{name or "half": _Scale(*widths, 1, 1) for name, widths in _WIDTHS.items()},
}
SIZES = tuple(_SCALES)
EASY_SIZES = tuple(size for size in SIZES if not size.endswith(("tight", "thin")))
_QUARTERS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # In binary order: top left, top right, bottom left, bottom right.
_BITS = str.maketrans(" #", "01")


class _Drawn(NamedTuple):
    rows: tuple[str, ...]  # Of quarter cells.
    above: int = 0  # How many of them are for accents,
    below: int = 0  # and how many hang below the line.


@lru_cache(maxsize=512)
def lettering(text: str, size: str, ascii_only: bool, height: int = 0) -> tuple[str, ...]:
    """The text's lines at that size; none if that size lacks one of its characters.

    Given more `height` than they need, the lines fill it, with the letters in the middle. So words
    side by side stand on one line, with accents or without.
    """
    if ascii_only and not size.isdigit():
        drawn, per_line = _in_ascii(text, size), 1
    else:
        drawn, per_line = _in_dots(shapes(text, False), _SCALES[size]), 2
    if not drawn.rows:
        return ()
    needed = -(-len(drawn.rows) // per_line)
    spare = max(height, needed) * per_line - len(drawn.rows)
    top = (spare + drawn.below - drawn.above + bool(height)) // 2
    top, blank = min(max(top, 0), spare), " " * len(drawn.rows[0])
    rows = (*[blank] * top, *drawn.rows, *[blank] * (spare - top))
    return rows if per_line == 1 else tuple(map(_blocks, rows[::2], rows[1::2]))


def fits(text: str, size: str, width: int, height: int, ascii_only: bool) -> bool:
    lines = lettering(text, size, ascii_only)
    return 0 < len(lines) <= height and len(lines[0]) <= width


def size_for(texts: list[str], width: int, height: int, ascii_only: bool) -> str | None:
    """The largest at which every one of them fits."""
    sizes = (s for s in SIZES if all(fits(t, s, width, height, ascii_only) for t in texts))
    return next(sizes, None)


def biggest(text: str, width: int, height: int, ascii_only: bool) -> tuple[str, ...]:
    size = size_for([text], width, height, ascii_only)
    return lettering(text, size, ascii_only) if size else ()


def paragraph(text: str, width: int, height: int, ascii_only: bool) -> list[str]:
    """Wrapped at its spaces, at the size that reads best of those that fit; or nothing."""
    for size in sorted(SIZES, key=lambda size: size not in EASY_SIZES):
        rows: list[str] = []
        for word in text.split():
            if rows and fits(f"{rows[-1]} {word}", size, width, height, ascii_only):
                rows[-1] += f" {word}"
            else:
                rows.append(word)
        lines: list[str] = []
        for row in rows:
            if lines and lines[-1].strip(" ▘▝▀"):  # Or the two rows of letters would touch.
                lines += [""] * (int(size) if size.isdigit() else 1)
            lines += lettering(row, size, ascii_only)
        if len(lines) <= height and all(fits(row, size, width, height, ascii_only) for row in rows):
            return lines
    return []


def stamp(cells: Cells, area: Region, lines: tuple[str, ...], style: Style) -> None:
    """Puts lettering in the middle of the area, and leaves what is around its strokes."""
    spot = centred(area, len(lines[0]), len(lines))
    for y, line in enumerate(lines, spot.y):
        x = spot.x
        for is_blank, chars in groupby(line, str.isspace):
            run = "".join(chars)
            if not is_blank:
                cells.put(x, y, run, style)
            x += len(run)


def spaced(text: str, width: int) -> str:
    """With a space between wide characters, if there is room, so that they blur less from afar."""
    apart = "".join(cell or " " for cell in cells_of(text)).rstrip(" ")
    return apart if cell_len(apart) <= width else text


class BigText(Painted[str, str]):
    """As large as fits, and plain where the lettering lacks the script or the room."""

    def paint(self, cells: Cells, text: str, colour: str, /) -> None:
        area = cells.area
        if lines := biggest(text, area.width, area.height, cells.ascii_only):
            cells.block(area, lines, palette.text(colour, bold=True))
        elif text:
            plain = wrap(showable(text), area.width - 2, max(1, area.height))
            plain = tuple(spaced(line, area.width - 4) for line in plain)
            if area.height >= len(plain) + 2:
                plate = centred(area, max(map(cell_len, plain), default=0) + 4, len(plain) + 2)
                cells.fill(plate, palette.solid(colour))
            cells.block(area, [f" {line} " for line in plain], palette.solid(colour))


def _in_dots(letters: list[Shape], scale: _Scale) -> _Drawn:
    if not letters:
        return _Drawn(())
    above = max(len(each.above) for each in letters)
    below = max(len(each.below) for each in letters)
    columns = [_widened(each, scale, above, below) for each in letters]
    lines = [
        ("." * scale.gap).join(parts).replace(".", " ") for parts in zip(*columns, strict=True)
    ]
    rows = (
        line
        for y, line in enumerate(lines, -above)
        for _ in range(scale.reach if y in range(1, BODY, 2) else scale.bar)
    )
    return _Drawn(tuple(rows), above * scale.bar, below * scale.bar)


def _widened(shape: Shape, scale: _Scale, above: int, below: int) -> list[str]:
    """A narrow size keeps its upright strokes thick, from the outside in, but never two abreast."""
    width = len(shape.body[0])
    stems: set[int] = set()
    for x in sorted(range(width), key=lambda x: min(x, width - 1 - x)):
        if "#" in (shape.body[1][x], shape.body[3][x]) and not stems & {x - 1, x + 1}:
            stems.add(x)
    blank = ["." * width]
    rows = blank * (above - len(shape.above)) + [*shape.above, *shape.body, *shape.below]
    return [
        "".join(dot * (scale.stem if x in stems else scale.between) for x, dot in enumerate(row))
        for row in rows + blank * (below - len(shape.below))
    ]


def _in_ascii(text: str, size: str) -> _Drawn:
    """A dot is a whole cell."""
    if size == "half":
        return _in_dots(shapes(text, True), _Scale(1, 1, 1, 1, 1))
    if size == "narrow" and text and set(text) <= SEGMENTS.keys():
        return _Drawn(tuple(map(" ".join, zip(*(SEGMENTS[char] for char in text), strict=True))))
    return _Drawn(())


def _blocks(upper: str, lower: str) -> str:
    upper, lower = (f"{row} ".translate(_BITS) for row in (upper, lower))
    pairs = range(0, len(upper) - 1, 2)
    return "".join(_QUARTERS[int(upper[x : x + 2] + lower[x : x + 2], 2)] for x in pairs)

"""A sketch as the text of a file: plain characters, or SVG."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, pairwise
from math import dist
from unicodedata import category

from partygames.core.text import one_line
from partygames.sketch.areas import PIXEL, Area, Lookup, erased_area, rows_of, runs
from partygames.sketch.fills import filled_area
from partygames.sketch.ops import HEIGHT
from partygames.sketch.path import XY, pieces_of
from partygames.sketch.raster import Ink, Raster
from partygames.sketch.sketch import Sketch, Stroke
from partygames.sketch.viewport import Viewport
from partygames.sketch.work import finish

# In the order of COLOURS, for white paper.
PAINTS = ("#222222", "#d62828", "#f07f13", "#d9b100", "#2b9348", "#0fa3b1", "#2457d6", "#b5179e")
FILL_PAINTS = (
    "#bdbdbd",
    "#f3a6a6",
    "#fbcb9c",
    "#f9e98a",
    "#a9dcb7",
    "#a3e2e8",
    "#aabff2",
    "#e8a9df",
)
LINE_WIDTH = 22
MARGIN = 60
FOOTER = 320
MAX_TEXT = 300
MAX_NAME_BYTES = 80

_SEAMLESS = f'stroke-width="{PIXEL}"'  # a fill's rectangles overlap, or hairlines would show
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def to_text(sketch: Sketch, ink: Ink = "ascii", cols: int = 76) -> str:
    """Every row of the pad as a line, without trailing spaces."""
    viewport = Viewport.fit(sketch.width, cols, HEIGHT)
    raster = Raster(sketch, viewport, ink)
    rows = (
        # Without colour, a half block on a background is a whole block.
        "".join(char if background is None else "█" for char, _, background in raster.row(y))
        for y in range(viewport.rows)
    )
    return "".join(row.rstrip() + "\n" for row in rows)


def to_svg(sketch: Sketch, title: str, caption: str) -> str:
    width, height = sketch.width + 2 * MARGIN, HEIGHT + 2 * MARGIN + FOOTER
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg"'
        f' viewBox="{-MARGIN} {-MARGIN} {width} {height}"'
        f' width="{width // 4}" height="{height // 4}">',
        f"<title>{escape(printable(title))}</title>",
        f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" fill="#ffffff"/>',
        *_drawing(sketch),
        _label(title, sketch.width, HEIGHT + 180, 120),
        _label(caption, sketch.width, HEIGHT + 300, 70),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def to_picture(sketch: Sketch, description: str) -> str:
    """The drawing alone, as an SVG element to go inside a web page."""
    box = f"{-MARGIN} {-MARGIN} {sketch.width + 2 * MARGIN} {HEIGHT + 2 * MARGIN}"
    start = f'<svg viewBox="{box}" role="img" aria-label="{escape(printable(description))}">'
    return "\n".join([start, *_drawing(sketch), "</svg>"])


def safe_file_name(text: str) -> str:
    """The text's words joined by hyphens: a name, without extension, that any system accepts."""
    kept = "".join(char if category(char)[0] in "LNM" else " " for char in text)
    name = "-".join(kept.split()).encode()[:MAX_NAME_BYTES].decode(errors="ignore").rstrip("-")
    if _RESERVED_ON_WINDOWS.fullmatch(name):
        return f"{name}-sketch"
    return name or "sketch"


def printable(text: str) -> str:
    """The text on one line, without the characters that a document cannot hold."""
    return re.sub("[\ufffe\uffff]", "", one_line(text, MAX_TEXT))  # XML forbids those two


def _label(text: str, width: int, y: int, size: int) -> str:
    text = printable(text)
    size = min(size, int(1.6 * width / max(len(text), 1)))
    return (
        f'<text x="{width // 2}" y="{y}" font-size="{size}" font-family="sans-serif"'
        f' text-anchor="middle" fill="{PAINTS[0]}">{escape(text)}</text>'
    )


def _drawing(sketch: Sketch) -> list[str]:
    fills, lines = _layers(sketch)
    pen = f'stroke-width="{LINE_WIDTH}" stroke-linecap="round" stroke-linejoin="round"'
    return [*fills, f'<g fill="none" {pen}>', *lines, "</g>"]


def _layers(sketch: Sketch) -> tuple[list[str], list[str]]:
    """The fills, which lie under every line, and the lines, each less what was erased later."""
    strokes = sketch.strokes
    areas = {
        index: finish(filled_area(sketch, index))
        for index, stroke in enumerate(strokes)
        if stroke.tool == "fill"
    }
    fills, lines = [], []
    erased: Area = 0
    for index, stroke in reversed(list(enumerate(strokes))):
        if stroke.tool == "eraser":
            erased |= erased_area(stroke)
        elif stroke.tool == "fill":
            outline = _outline(areas[index] & ~erased)
            if outline:
                paint = FILL_PAINTS[stroke.colour]
                fills.append(f'<path fill="{paint}" stroke="{paint}" {_SEAMLESS} d="{outline}"/>')
        else:
            for run in reversed(_runs(stroke, erased)):
                points = " ".join(f"{x:.0f},{y:.0f}" for x, y in run)
                lines.append(f'<polyline stroke="{PAINTS[stroke.colour]}" points="{points}"/>')
    return fills[::-1], lines[::-1]


def _outline(area: Area) -> str:
    """The area as a path of rectangles, each as tall as the rows stay the same."""
    rectangles, top = [], 0
    for bits, rows in groupby(rows_of(area)):
        height = len(list(rows)) * PIXEL
        for first, end in runs(bits):
            width = (end - first) * PIXEL
            rectangles.append(f"M{first * PIXEL} {top}h{width}v{height}h{-width}z")
        top += height
    return "".join(rectangles)


def _runs(stroke: Stroke, erased: Area) -> list[list[XY]]:
    """The stretches of a line that are left. A dot is a stretch from a point to itself."""
    pieces = pieces_of(stroke)
    points = [pieces[0].points[0], *(point for piece in pieces for point in piece.points[1:])]
    left = [points]
    if erased:
        lookup = Lookup(erased)
        grouped = groupby(_finely(points), key=lambda point: lookup.covers(*point))
        cut = [(gone, list(run)) for gone, run in grouped]
        if any(gone for gone, _ in cut):
            left = [run for gone, run in cut if not gone]
    return [run if len(run) > 1 else run * 2 for run in left]


def _finely(points: Sequence[XY]) -> Iterator[XY]:
    for (x0, y0), (x1, y1) in pairwise(points):
        count = int(dist((x0, y0), (x1, y1)) / LINE_WIDTH) + 1
        for n in range(count):
            yield x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
    yield points[-1]

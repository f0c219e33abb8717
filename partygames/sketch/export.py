"""A sketch as the text of a file: plain characters, or SVG."""

import re
from html import escape
from itertools import groupby
from unicodedata import category

from partygames.core.text import one_line
from partygames.sketch.areas import PIXEL, Area, rows_of, runs, swept_area
from partygames.sketch.fills import filled_area
from partygames.sketch.lines import stretches, with_erasures
from partygames.sketch.ops import HEIGHT, THICK
from partygames.sketch.paints import SOFT_BLACK, paint_of
from partygames.sketch.raster import Ink, Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Viewport, without_colour
from partygames.sketch.work import finish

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
    rows = ("".join(map(without_colour, raster.row(y))) for y in range(viewport.rows))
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
        f' text-anchor="middle" fill="{SOFT_BLACK}">{escape(text)}</text>'
    )


def _drawing(sketch: Sketch) -> list[str]:
    """Fills lie under every line. Each is less what was erased later."""
    fills, lines = [], []
    for index, stroke, erased in with_erasures(sketch):
        paint = paint_of(stroke)
        if stroke.tool == "fill":
            fills += _patch(finish(filled_area(sketch, index)) & ~erased, paint)
        elif stroke.size == THICK and erased and (area := swept_area(stroke)) & erased:
            lines += _patch(area & ~erased, paint)  # The eraser may have taken only its edge.
        else:
            pen = f'stroke="{paint}" stroke-width="{2 * stroke.radius:g}"'
            for run in stretches(stroke, erased):
                # A dot is a line from a point to itself.
                points = " ".join(f"{x:.0f},{y:.0f}" for x, y in (run if run[1:] else run * 2))
                lines.append(f'<polyline {pen} points="{points}"/>')
    group = '<g fill="none" stroke-linecap="round" stroke-linejoin="round">'
    return [*fills, group, *lines, "</g>"]


def _patch(area: Area, paint: str) -> list[str]:
    if not area:
        return []
    return [f'<path fill="{paint}" stroke="{paint}" {_SEAMLESS} d="{_outline(area)}"/>']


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

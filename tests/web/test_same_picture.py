"""The page works out a sketch for itself, and must get what the terminal and the SVG get."""

from itertools import product
from math import cos, sin
from random import Random

import msgspec
import pytest

from partygames.sketch.areas import COLS, rows_of
from partygames.sketch.fills import filled_area
from partygames.sketch.ops import (
    COLOURS,
    HALF,
    HEIGHT,
    TOOLS,
    WIDE,
    Begin,
    Clear,
    End,
    Extend,
    Redo,
    Undo,
)
from partygames.sketch.paints import paint_of
from partygames.sketch.path import pieces_of
from partygames.sketch.sketch import Sketch, Stroke
from partygames.sketch.work import finish

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

LOOKS = """async (strokes) => {
  const { paintOf } = await import("./pad/paint.js");
  const { radiusOf } = await import("./pad/sketch.js");
  return strokes.map((stroke) => [paintOf(stroke), radiusOf(stroke)]);
}"""
WORK_OUT = """async ([ops, width, oneLine, columns]) => {
  const { Sketch } = await import("./pad/sketch.js");
  const { lineOf } = await import("./pad/path.js");
  const { filledArea, ROWS, STRIDE } = await import("./pad/fill.js");
  const sketch = new Sketch(width, oneLine, JSON.parse(ops));
  const row = (area, y) => area.slice(y * STRIDE, y * STRIDE + columns).reverse().join("");
  const rows = (area) => Array.from({ length: ROWS }, (_, y) => row(area, y));
  return JSON.stringify(sketch.strokes.map((stroke, index) =>
    stroke.tool === "fill"
      ? rows(filledArea(sketch, index))
      : lineOf(stroke).flatMap(({ x, y }) => [x, y])));
}"""


def scribbles(chance, width):
    """By a finger, by a mouse that reports whole cells, and by keys."""
    for _ in range(30):
        if chance.random() < 0.15:
            yield from chance.choices([Undo(), Undo(), Redo(), Clear()], [4, 4, 4, 1], k=2)
        tool, grain = chance.choice((*TOOLS, "pen", "pen")), chance.choice((8, 30, 50))
        size = chance.randrange(4)
        ruled, pace = chance.random() < 0.15, chance.choice((1, 1.5, 6))
        x, y, heading = chance.uniform(0, width), chance.uniform(0, HEIGHT), chance.uniform(0, 7)
        for step in range(chance.choice((1, 5, 40, 80))):
            cell_x, cell_y = (1, 1) if grain == 8 else (grain, 2 * grain)
            at_x = min(max(int(x // cell_x * cell_x + cell_x / 2), 0), width - 1)
            at_y = min(max(int(y // cell_y * cell_y + cell_y / 2), 0), HEIGHT - 1)
            yield (
                Extend(at_x, at_y, ruled) if step else Begin(tool, 0, at_x, at_y, grain, size=size)
            )
            heading += chance.gauss(0.15, 0.3)
            x, y = x + cos(heading) * grain * pace, y + sin(heading) * grain * pace
        yield End()


async def test_lines_fills_and_colours_are_those_of_the_terminal(evening, phones):
    phone = await phones.new()
    await phone.page.goto(evening.address)
    kinds = product(("pen", "fill", "eraser"), range(len(COLOURS)), range(4))
    strokes = [Stroke(Begin(tool, colour, 0, 0, size=size)) for tool, colour, size in kinds]
    given = [vars(stroke) | {"points": []} for stroke in strokes]
    assert await phone.page.evaluate(LOOKS, given) == [[paint_of(s), s.radius] for s in strokes]

    compared = set()
    for seed in range(24):
        width, one_line = HALF if seed % 2 else WIDE, seed % 8 == 7
        ops = list(scribbles(Random(seed), width))
        sketch = Sketch.from_ops(ops, width, one_line)
        given = [msgspec.json.encode(ops).decode(), width, one_line, COLS]
        theirs = msgspec.json.decode(await phone.page.evaluate(WORK_OUT, given))
        for index, (stroke, found) in enumerate(zip(sketch.strokes, theirs, strict=True)):
            compared.add(stroke.tool)
            if stroke.tool == "fill":
                rows = zip(rows_of(finish(filled_area(sketch, index))), found, strict=True)
                # A pixel on a line's very edge may round either way.
                assert sum((ours ^ int(row, 2)).bit_count() for ours, row in rows) <= 10, seed
            else:
                pieces = pieces_of(stroke)
                first, *_ = pieces[0].points
                rest = [point for piece in pieces for point in piece.points[1:]]
                points = rest if stroke.tool == "eraser" else [first, *rest]
                assert found == pytest.approx([n for xy in points for n in xy], abs=0.01), seed
    assert compared == set(TOOLS)

"""Work is measured as the lines of Python that run, which no clock or busy machine disturbs."""

import gc
import sys
import tracemalloc
import weakref
from random import Random

import pytest

from partygames.sketch.ops import HEIGHT, THICK, WIDE, Begin, Clear, End, Extend, Redo, Undo
from partygames.sketch.raster import BLANK, INKS, SLICE, Raster
from partygames.sketch.sketch import MAX_FILLS, Sketch
from partygames.sketch.viewport import Viewport

SMALL, LARGE = Viewport.fit(WIDE, 76, 18), Viewport.fit(WIDE, 400, 120)
every_ink = pytest.mark.parametrize("ink", INKS)


def work(action, *arguments):
    lines = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        action(*arguments)
    finally:
        sys.settrace(earlier)
    return lines


def play(raster, ops):
    for op in ops:
        assert raster.sketch.apply(op)
        raster.update()


def showing(ops, ink="ascii", viewport=SMALL):
    return Raster(Sketch.from_ops(ops), viewport, ink)


def rows(raster):
    return [list(raster.row(y)) for y in range(raster.viewport.rows)]


def zigzag(count, tool="pen", grain=50, seed=0):
    chance = Random(seed)
    ends = [Extend(i % 2 * (WIDE - 1), chance.randrange(HEIGHT)) for i in range(1, count)]
    return [Begin(tool, seed % 8, 0, 0, grain), *ends]


def fills(count):
    return [Begin("fill", i % 8, 100 + 11 * i, 900) for i in range(count)]


def filled_boxes(count):
    ops = []
    for i in range(count):
        x, y = i % 25 * 150, i // 25 * 150
        ops += [Begin("box", 0, x, y), Extend(x + 140, y + 140), Begin("fill", 1, x + 70, y + 70)]
    return ops


def ellipses(count):
    return [op for i in range(count) for op in (Begin("ellipse", 0, i, i), Extend(3799, 1799 - i))]


def maze():
    """One corridor, a pixel wide, that runs up and down the whole pad."""
    ops = []
    for i, x in enumerate(range(15, WIDE, 20)):
        ops += [Begin("line", 0, x, i % 2 * 20), Extend(x, 1779 + i % 2 * 20)]
    return [*ops, Begin("fill", 1, 5, 5)]


def test_clearing_and_undoing_paints_no_fill_again():
    raster = showing(fills(60))
    picture = rows(raster)
    assert work(play, raster, [Clear(), Undo()] * 100) < 200 * SMALL.cols * SMALL.rows / 2
    assert rows(raster) == picture


@every_ink
@pytest.mark.parametrize("ending", [[End()], []])
def test_undoing_and_redoing_a_stroke_costs_the_same_however_long_it_is(ink, ending):
    short, long = (showing([*zigzag(count), *ending], ink) for count in (30, 900))
    ops = [Undo(), Redo()] * 50
    assert work(play, long, ops) < 1.5 * work(play, short, ops)


def test_a_heavy_stroke_is_not_painted_again_however_much_is_undone_and_redone_over_it():
    heavy = zigzag(3000)
    above = [op for seed in range(100) for op in zigzag(12, seed=seed)]
    ops = [Undo()] * 101 + [Redo()] * 101
    over_heavy, over_light = showing(heavy + above, "blocks"), showing(zigzag(2) + above, "blocks")
    once = work(showing, heavy, "blocks")
    assert work(play, over_heavy, ops) < work(play, over_light, ops) + once / 2


def test_undoing_strokes_one_by_one_costs_little_more_than_drawing_them():
    ops = [op for seed in range(300) for op in zigzag(60, seed=seed)]
    assert work(play, showing(ops, "blocks"), [Undo()] * 300) < 4 * work(showing, ops, "blocks")


@every_ink
@pytest.mark.parametrize("tool", ["pen", "eraser", "ellipse"])
def test_a_new_point_costs_no_more_at_the_end_of_a_long_stroke(ink, tool):
    lap = [Extend(25 + 50 * abs(i - 20), 50 + 100 * (i // 3 % 7)) for i in range(40)]
    early, late = (showing([Begin(tool, 0, 9, 9), *lap * laps], ink) for laps in (1, 100))
    assert work(play, late, lap) < 1.2 * work(play, early, lap)


def test_a_new_stroke_costs_no_more_on_a_crowded_pad():
    few, many = (showing([Begin("pen", 0, 9, 9)] * count) for count in (1, 500))
    ops = [*zigzag(5), End()]
    assert work(play, many, ops) < 1.5 * work(play, few, ops)


@pytest.mark.parametrize("ops", [fills(MAX_FILLS), filled_boxes(MAX_FILLS)], ids=["pad", "boxes"])
def test_a_resize_pays_for_each_fill_by_the_row_and_not_by_the_cell(ops):
    sketch = showing(ops).sketch
    assert work(Raster, sketch, LARGE, "blocks") < MAX_FILLS * LARGE.rows * LARGE.cols / 5


def test_fills_between_the_same_lines_share_one_flood():
    assert work(showing, fills(30)) < 30 * work(showing, fills(1)) / 5


def test_filling_and_undoing_does_not_trace_the_lines_again():
    light, heavy = (showing([*zigzag(count), *fills(1)]) for count in (2, 2000))
    ops = [Undo(), *[Begin("pen", 0, 9, 9), *fills(1), Undo(), Undo()] * 5]
    assert work(play, heavy, ops) < 5 * work(play, light, ops)


def test_what_was_cleared_or_undone_is_never_painted():
    gone = [*zigzag(500), *fills(9), Clear(), *zigzag(500), Undo()]
    sketch, bare = Sketch.from_ops(gone + zigzag(9)), Sketch.from_ops(zigzag(9))
    assert work(Raster, sketch, SMALL, "ascii") < 1.1 * work(Raster, bare, SMALL, "ascii")


def test_a_raster_can_be_made_without_painting():
    sketch = Sketch.from_ops(zigzag(2000))
    assert work(lambda: Raster(sketch, LARGE, "ascii", paint=False)) < LARGE.cols * LARGE.rows / 2
    raster = Raster(sketch, LARGE, "ascii", paint=False)
    assert raster.is_behind
    assert set(raster.row(0)) == {BLANK}


HEAVY = {
    "zigzag": zigzag(150),
    "erasers": [op for _ in range(40) for op in (*fills(1), *zigzag(3, "eraser", 400))],
    "ellipses": ellipses(60),
    "dots": [Begin("pen", 0, i, i % HEIGHT) for i in range(3000)],
    "boxes": filled_boxes(60),
    "maze": maze(),
    "thick": [Begin("pen", 0, 0, 0, size=THICK), *zigzag(60)[1:]],
    "thick ovals": [Begin("ellipse", 0, 0, 0, size=THICK), Extend(3799, 1799)] * 9,
}


@pytest.mark.parametrize("ink", ["ascii", "braille"])
@pytest.mark.parametrize("kind", HEAVY)
def test_a_heavy_sketch_is_painted_in_small_slices(kind, ink):
    raster = Raster(Sketch.from_ops(HEAVY[kind]), LARGE, ink, paint=False)
    slices = []
    while raster.is_behind:
        slices.append(work(raster.update, SLICE))
    assert len(slices) > 2
    assert max(slices) < 25 * SLICE
    assert rows(raster) == rows(showing(HEAVY[kind], ink, LARGE))


def test_memory_does_not_grow_with_the_ink_that_is_painted_over():
    def held(count):
        sketch = Sketch.from_ops(ellipses(count))
        tracemalloc.start()
        try:
            raster = Raster(sketch, SMALL, "blocks")
            assert not raster.is_behind
            return tracemalloc.get_traced_memory()[0]
        finally:
            tracemalloc.stop()

    assert held(1200) < 1.2 * held(400)


def test_nothing_keeps_a_sketch_or_its_strokes_alive():
    raster = Raster(Sketch.from_ops(zigzag(9) + fills(2)), SMALL, "ascii", paint=False)
    raster.update(3000)
    references = [weakref.ref(each) for each in (raster.sketch, *raster.sketch.strokes)]
    del raster
    gc.collect()
    gc.collect()
    assert [reference() for reference in references] == [None] * 4

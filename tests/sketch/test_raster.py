from math import cos, hypot, pi, sin
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from partygames.sketch.ops import (
    HALF,
    HEIGHT,
    TOOLS,
    UNSIZED,
    WIDE,
    Begin,
    Clear,
    End,
    Extend,
    Redo,
    Undo,
)
from partygames.sketch.raster import INKS, Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Viewport

every_ink = pytest.mark.parametrize("ink", INKS)


def looks(raster):
    return {
        (col, row): cell
        for row in range(raster.viewport.rows)
        for col, cell in enumerate(raster.row(row))
    }


def reachable(start, cells, diagonally):
    steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if diagonally or not x * y]
    found, edge = set(), {start}
    while edge:
        found |= edge
        edge = {(col + x, row + y) for col, row in edge for x, y in steps} & cells - found
    return found


def circle(events, radius=7):
    angles = [2 * pi * i / events for i in range(events + 1)]
    return [(round(30 + 2 * radius * cos(a)), round(8 + radius * sin(a))) for a in angles]


@st.composite
def scribbles(draw):
    """Ops that mix slow drags, jumps, tools and history."""
    x, y = 925, 850
    ops = []
    for _ in range(draw(st.integers(1, 5))):
        tool = draw(st.sampled_from(["pen"] * 6 + list(TOOLS)))
        colour, grain = draw(st.integers(0, 11)), draw(st.sampled_from([50, 1, 400]))
        ops.append(Begin(tool, colour, x, y, grain, size=draw(st.integers(0, 3))))
        near, far = st.integers(-1, 1), st.integers(-15, 15)
        moves = st.tuples(near, near, st.integers(1, 7)) | st.tuples(far, far, st.just(1))
        for dx, dy, repeats in draw(st.lists(moves, max_size=8)):
            for _ in range(repeats):
                x, y = min(max(x + 50 * dx, 0), HALF - 1), min(max(y + 100 * dy, 0), HEIGHT - 1)
                ops.append(Extend(x, y, ruled=dx == 2))
        ops += draw(st.lists(st.sampled_from([End(), Undo(), Redo(), Clear()]), max_size=3))
    return ops


@every_ink
@settings(max_examples=40)
@given(scribbles(), st.sampled_from([1, 1, 3, 11]), st.sampled_from([1, 9, 38, 53]))
def test_updating_gives_what_a_fresh_raster_would_and_names_the_changes(ink, ops, batch, cols):
    sketch, viewport = Sketch(HALF), Viewport.fit(HALF, cols, 99)
    raster = Raster(sketch, viewport, ink)
    after = looks(raster)
    for start in range(0, len(ops), batch):
        for op in ops[start : start + batch]:
            sketch.apply(op)
        changed = raster.update()
        before, after = after, looks(raster)
        assert changed == {cell for cell in after if after[cell] != before[cell]}
    assert after == looks(Raster(Sketch.from_ops(sketch.ops, HALF), viewport, ink))
    if ink == "ascii":
        assert all(char.isascii() and not char.isalnum() for char, _, _ in after.values())


@every_ink
@settings(max_examples=40)
@given(scribbles(), st.sampled_from([1, 40, 700]), st.booleans())
def test_slices_give_the_same_picture_though_ops_arrive_between_them(ink, ops, limit, one_line):
    sketch, viewport = Sketch(HALF, one_line), Viewport.fit(HALF, 38, 18)
    raster = Raster(sketch, viewport, ink, paint=False)
    other = Raster(sketch, Viewport.fit(HALF, 9, 9), ink, paint=False)
    screen = looks(raster)
    while ops or raster.is_behind:
        if ops:
            sketch.apply(ops.pop(0))
        other.update(limit)
        screen |= {(col, row): raster.row(row)[col] for col, row in raster.update(limit)}
    assert screen == looks(Raster(Sketch.from_ops(sketch.ops, HALF, one_line), viewport, ink))


def test_a_long_history_of_undo_redo_and_clear_always_shows_the_right_picture():
    chance, viewport = Random(1), Viewport.fit(WIDE, 38, 9)
    raster = Raster(Sketch(), viewport, "blocks")
    for turn in range(400):
        ops = chance.choice([[Undo()], [Undo()] * 7, [Redo()] * 5, *[[]] * 9])
        if turn % 150 == 149:
            ops = [Clear()]
        elif not ops:
            places = [(chance.randrange(WIDE), chance.randrange(HEIGHT)) for _ in range(40)]
            ops = [Begin("pen", turn % 8, 0, 0), *(Extend(*place) for place in places)]
        for op in ops:
            raster.sketch.apply(op)
        raster.update()
        if turn % 10 == 0:
            assert looks(raster) == looks(Raster(raster.sketch, viewport, "blocks"))


@every_ink
@pytest.mark.parametrize("size", [(76, 18), (118, 35), (41, 12), (1, 1)])
def test_ink_lands_under_the_pointer_in_every_cell(new_pad, ink, size):
    pad = new_pad(*size)
    raster = Raster(pad.sketch, pad.viewport, ink)
    for row in range(pad.viewport.rows):
        for col in range(pad.viewport.cols):
            pad.drag((col, row))
            assert raster.update() == {(col, row)}


@every_ink
@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 75), st.integers(0, 17)), min_size=2, max_size=8))
def test_a_fast_drag_leaves_no_gaps(ink, cells):
    sketch, viewport = Sketch(), Viewport.fit(WIDE, 76, 18)
    sketch.apply(Begin("pen", 0, *viewport.to_canvas(*cells[0])))
    for cell in cells[1:]:
        sketch.apply(Extend(*viewport.to_canvas(*cell)))
    inked = {at for at, cell in looks(Raster(sketch, viewport, ink)).items() if cell[0] != " "}
    assert cells[-1] in inked
    assert reachable(cells[0], inked, diagonally=True) == inked


@every_ink
@pytest.mark.parametrize("events", [7, 8, 200])
def test_a_circle_is_closed_and_round_however_few_events_it_came_in(pad, ink, events):
    inked = pad.drag(*circle(events)).inked(ink)
    empty = {(col, row) for col in range(76) for row in range(18)} - inked
    assert (0, 0) not in reachable((30, 8), empty, diagonally=False)
    assert all(abs(hypot((col - 30) / 2, row - 8) - 7) < 0.9 for col, row in inked)


def test_a_circle_of_eight_events_bulges_where_an_octagon_is_flat(pad):
    pad.size = UNSIZED  # One cell wide, however fine the cells are.
    pad.drag(*circle(8))
    fine = pad.cells(viewport=Viewport.fit(WIDE, 760, 180))
    assert all(abs(hypot((col - 305) / 2, row - 85) - 70) < 2.5 for col, row in fine)


def test_a_house_in_five_events_keeps_its_corners(pad):
    pad.drag((0, 8), (0, 3), (6, 0), (12, 3), (12, 8), (0, 8))
    assert pad.picture() == [
        r"     _^_",
        r"   _/   \_",
        r" _/       \_",
        *["|           |"] * 5,
        r"+-----------+",
    ]


def test_a_slow_shallow_drag_loses_its_staircase(pad):
    pad.drag(*[(col, 3 - (col + 2) // 4) for col in range(13)])
    assert "_.-" in pad.picture()[1]
    assert len(pad.inked()) == 13


def test_a_slow_steep_drag_is_one_character_thick(pad):
    pad.drag(*[(n // 2 + n % 2, n // 2) for n in range(11)])
    assert [row.strip() for row in pad.picture()[1:-1]] == ["\\"] * 4


def test_a_small_ellipse_has_round_sides(pad):
    assert pad.drag((0, 0), (4, 2), tool="ellipse").picture() == [" .-.", "(   )", " '-'"]


def test_lines_that_cross_make_a_plus(pad):
    assert pad.drag((0, 1), (4, 1)).drag((2, 0), (2, 2)).picture() == ["  |", "--+--", "  |"]


def test_a_shape_preview_leaves_nothing_behind(pad):
    assert pad.drag((0, 0), (30, 9), (3, 2), tool="box").picture() == ["+--+", "|  |", "+--+"]


def test_half_blocks_show_two_colours_in_one_cell(pad):
    pad.sketch.apply(Begin("pen", 1, 25, 25))
    pad.sketch.apply(Begin("pen", 4, 25, 75))
    assert pad.cells("blocks") == {(0, 0): ("▀", 1, 4)}


@every_ink
def test_a_pen_move_changes_only_a_few_cells(pad, ink):
    raster = Raster(pad.sketch, pad.viewport, ink)
    first, *rest = circle(200)
    pad.press(*first)
    for cell in rest:
        pad.move(*cell, held=True)
        assert len(raster.update()) <= 15


@every_ink
def test_the_eraser_rubs_out_an_area_and_undo_brings_it_back(pad, ink):
    whole = pad.drag((0, 0), tool="fill").drag((0, 5), (40, 5), tool="pen").inked(ink)
    left = pad.drag((10, 5), (20, 5), tool="eraser").inked(ink)
    assert whole - left == {(col, 5) for col in range(8, 23)} | {
        (col, row) for col in range(9, 22) for row in (4, 6)
    }
    pad.undo()
    assert pad.inked(ink) == whole

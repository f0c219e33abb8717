import pytest

from partygames.sketch.ops import COLOURS, THIN, WIDE, Begin, Extend
from partygames.sketch.raster import INKS
from partygames.sketch.viewport import Viewport, without_colour

RED = 1


def fill(pad, cell, colour=RED):
    pad.set_colour(colour)
    pad.drag(cell, tool="fill")


def red(pad, ink="ascii", viewport=None):
    return {at for at, cell in pad.cells(ink, viewport).items() if cell[1] == RED}


def block(cols, rows):
    return {(col, row) for col in cols for row in rows}


@pytest.mark.parametrize("ink", INKS)
def test_a_fill_covers_the_inside_of_a_box_in_every_ink(pad, ink):
    fill(pad.drag((10, 3), (30, 9), tool="box"), (11, 4))
    assert red(pad, ink) == block(range(11, 30), range(4, 9))


def test_a_fill_covers_the_same_region_in_a_larger_window(pad):
    pad.set_size(THIN)
    fill(pad.drag((10, 3), (30, 9), tool="box"), (20, 6))
    assert red(pad, viewport=Viewport.fit(WIDE, 228, 54)) == block(range(32, 91), range(11, 28))


def test_a_fill_outside_leaves_the_inside_empty(pad):
    outline = pad.drag((10, 3), (30, 9), tool="box").inked()
    fill(pad, (9, 3))
    assert red(pad) == block(range(76), range(18)) - block(range(11, 30), range(4, 9)) - outline


@pytest.mark.parametrize("size", [(76, 18), (50, 18), (120, 40)])
@pytest.mark.parametrize("end", [(10, 4), (11, 3), (9, 4)])
def test_a_shape_whose_ends_only_touch_does_not_leak(new_pad, size, end):
    pad = new_pad(*size)
    start = (12, 3) if end == (11, 3) else (10, 3)
    fill(pad.drag(start, (30, 3), (30, 9), (end[0], 9), end), (20, 6))
    assert block(range(12, 30), range(4, 9)) <= red(pad) <= block(range(9, 31), range(3, 10))


def test_a_fill_runs_out_through_a_gap_that_shows(pad):
    fill(pad.drag((16, 3), (30, 3), (30, 9), (10, 9), (10, 3)), (20, 6))
    assert (70, 16) in red(pad)


def test_a_fill_runs_out_where_the_line_was_erased(pad):
    fill(pad.drag((10, 3), (30, 9), tool="box").drag((20, 3), tool="eraser"), (20, 6))
    assert (70, 16) in red(pad)


def test_a_fill_reaches_into_a_sharp_tip(pad):
    outline = pad.drag((2, 2), (70, 5), (2, 8), (2, 2)).inked()
    fill(pad, (10, 5))
    assert block(range(2, 71), [5]) <= red(pad) | outline
    assert (72, 5) not in red(pad)


def test_a_shape_one_cell_across_can_be_filled(pad):
    fill(pad.drag((0, 0), (2, 2), tool="box"), (1, 1))
    assert red(pad) == {(1, 1)}


def test_a_narrow_strip_is_filled_from_end_to_end(pad):
    fill(pad.drag((5, 1), (7, 16), tool="box"), (6, 8))
    assert red(pad) == block([6], range(2, 16))


@pytest.mark.parametrize("ink", INKS)
def test_lines_stand_out_from_any_fill_without_colour(pad, ink):
    lines = pad.drag((10, 3), (30, 9), tool="ellipse").cells(ink)
    for colour in range(len(COLOURS)):
        fill(pad, (20, 6), colour)
        cells = pad.cells(ink)
        pattern = without_colour(cells[20, 6])
        assert pattern not in {without_colour(cells[at]) for at in lines}


def test_a_line_in_the_outermost_cells_divides_the_pad(pad):
    pad.sketch.apply(Begin("line", 0, 1025, 95))
    pad.sketch.apply(Extend(1025, 1705))
    fill(pad, (0, 0))
    assert block(range(20), range(18)) <= red(pad) <= block(range(21), range(18))

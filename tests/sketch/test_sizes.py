"""Brush sizes and solid fills, and the look of strokes that were stored without a size."""

import msgspec
import pytest

from partygames.sketch.export import to_svg, to_text
from partygames.sketch.ops import MEDIUM, SIZES, THICK, WIDE, Begin, Extend, Op
from partygames.sketch.raster import INKS, Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Viewport

every_ink = pytest.mark.parametrize("ink", INKS)

# A black box filled with red, as version 1.1 stored it.
STORED = '[["b","box",0,125,150,50,0],["x",325,350,false,9],["e",9],["b","fill",1,225,250,50,20]]'


def upright_line(size):
    return Sketch.from_ops([Begin("line", 0, 1010, 0, size=size), Extend(1010, 1799)])


def cells_across(sketch, ink, cols):
    return len(to_text(sketch, ink, cols).splitlines()[5].strip())


@every_ink
def test_each_size_is_wider_than_the_last(ink):
    thin, medium, thick = (cells_across(upright_line(size), ink, 300) for size in SIZES)
    assert 0 < thin < medium < thick


@every_ink
@pytest.mark.parametrize("cols", [76, 120, 198, 380])
@pytest.mark.parametrize(("size", "units"), [(MEDIUM, 40), (THICK, 120)])
def test_a_line_keeps_its_share_of_the_pad_as_the_window_grows(ink, cols, size, units):
    wanted = units / WIDE * cols
    assert wanted - 1 < cells_across(upright_line(size), ink, cols) < wanted + 1.5


def test_ascii_is_line_art_in_a_small_window_and_heavy_in_a_large_one():
    assert set(to_text(upright_line(MEDIUM), cols=76)) == set("| \n")
    assert set(to_text(upright_line(MEDIUM), cols=198)) == set("# \n")


@every_ink
def test_a_fill_is_solid(pad, ink):
    pad.drag((10, 3), (30, 9), tool="box").set_colour(10)
    _, colour, background = pad.drag((20, 6), tool="fill").cells(ink)[20, 6]
    assert colour == background == 10


def test_half_blocks_leave_no_paper_between_a_line_and_its_fill(pad):
    pad.drag((10, 3), (30, 9), tool="box").set_colour(1)
    assert pad.drag((20, 6), tool="fill").cells("blocks")[20, 3] == ("▀", 0, 1)


@pytest.mark.parametrize(("size", "leaks"), [(MEDIUM, True), (THICK, False)])
def test_thick_lines_that_touch_hold_a_fill(pad, size, leaks):
    for x, top, bottom in ((1000, 0, 800), (1110, 800, 1799)):
        pad.sketch.apply(Begin("line", 0, x, top, size=size))
        pad.sketch.apply(Extend(x, bottom))
    assert ((70, 9) in pad.drag((2, 9), tool="fill").inked()) == leaks


def test_the_eraser_has_the_three_sizes_too(new_pad):
    def rubbed_out(size):
        pad = new_pad().drag((0, 0), tool="fill")
        pad.set_size(size)
        return 76 * 18 - len(pad.drag((30, 9), tool="eraser").inked())

    assert [rubbed_out(size) for size in SIZES] == [3, 11, 37]


def test_a_pen_that_is_down_goes_on_in_the_new_size(pad):
    pad.press(5, 5)
    pad.set_size(THICK)
    pad.release(9, 5)
    assert [stroke.size for stroke in pad.sketch.strokes] == [MEDIUM, THICK]
    assert not pad.sketch.apply(Begin("pen", 0, 9, 9, size=THICK + 1))


def test_the_svg_has_each_size_and_loses_the_edge_of_a_thick_line_to_the_eraser():
    for size, width in zip(SIZES, (16, 40, 120), strict=True):
        assert f'stroke="#000000" stroke-width="{width}"' in to_svg(upright_line(size), "", "")
    sketch = upright_line(THICK)
    sketch.apply(Begin("eraser", 0, 1150, 0, size=MEDIUM))
    sketch.apply(Extend(1150, 1799))
    assert 'd="M950 0h80v1800h-80z"' in to_svg(sketch, "", "")


def test_a_stored_sketch_looks_as_it_did():
    sketch = Sketch.from_ops(msgspec.json.decode(STORED, type=list[Op]))
    assert to_text(sketch).split() == ["+---+", "|###|", "+---+"]
    assert to_text(Sketch.from_ops(sketch.ops[:2]), cols=228).splitlines()[6].split() == ["|", "|"]
    assert Raster(sketch, Viewport.fit(WIDE, 76, 18), "blocks").row(2)[4] == ("▒", 1, None)
    svg = to_svg(sketch, "", "")
    assert 'stroke="#222222" stroke-width="22"' in svg
    assert '<path fill="#f3a6a6"' in svg

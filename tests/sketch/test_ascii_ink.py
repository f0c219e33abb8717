"""Where lines crowd, end or turn back. Lone lines are in test_raster.py."""

from math import cos, pi, sin

import pytest

from partygames.sketch.ascii_ink import FULL, AsciiInk
from partygames.sketch.ops import Begin, End, Extend
from partygames.sketch.shapes import ACROSS, DOWN, likest


def finger(pad, *points):
    """A fine stroke, as a phone sends it."""
    first, *rest = [(round(x), round(y)) for x, y in points]
    for op in (Begin("pen", 0, *first, grain=5), *(Extend(*point) for point in rest), End()):
        pad.sketch.apply(op)
    return pad


def test_no_dots_give_a_letter_a_digit_or_a_fill_but_the_densest():
    chars = {likest(dots) for dots in range(1 << ACROSS * DOWN)}
    assert all(char.isascii() and char.isprintable() and not char.isalnum() for char in chars)
    assert chars & {" ", *AsciiInk.textures} == {"#"}


@pytest.mark.parametrize("gap", [20, 40, 60])
def test_two_level_lines_in_one_row_show_as_two(pad, gap):
    finger(pad, (0, 125), (600, 125))
    finger(pad, (0, 125 + gap), (600, 125 + gap))
    assert pad.picture()[1][1:11] == "=" * 10


def test_two_upright_lines_in_one_column_stay_upright(pad):
    finger(pad, (8, 0), (8, 499))
    assert finger(pad, (25, 0), (25, 499)).picture() == ["|"] * 5


def test_a_trembling_finger_still_draws_a_level_line(pad):
    finger(pad, *[(x, 50 + x // 9 % 2 * 7) for x in range(0, 1000, 9)])
    assert pad.picture() == ["-" * 20]


def test_going_over_a_line_again_leaves_it_as_it_was(pad):
    once = pad.drag((0, 3), (9, 0), tool="line").picture()
    assert pad.drag((0, 3), (9, 0)).drag((0, 3), (9, 0)).picture() == once


def test_a_line_that_turns_straight_back_grows_no_bracket(pad):
    assert pad.drag((0, 0), (5, 0), (2, 0)).picture() == ["------"]


def test_a_line_that_meets_another_is_joined_to_it(pad):
    assert pad.drag((0, 0), (4, 0)).drag((2, 0), (2, 2)).picture() == ["--+--", "  |", "  |"]


def test_a_patch_that_is_scribbled_in_is_solid(pad):
    for y in range(5, 200, 20):
        finger(pad, (5, y), (195, y))
    assert pad.picture() == ["####", "####"]


def test_a_pupil_drawn_round_and_round_is_one_heavy_mark(pad):
    turns = [(n / 120, n * pi / 10) for n in range(120)]
    finger(pad, *[(75 + 24 * out * cos(a), 150 + 40 * out * sin(a)) for out, a in turns])
    assert pad.picture() == ["", " #"]


def test_a_short_tick_stays_short(pad):
    assert finger(pad, (25, 70), (25, 130)).picture() == [",", "'"]


def test_a_line_over_a_dense_scribble_still_shows_its_colour(pad):
    for _ in range(FULL + 1):
        pad.drag((0, 0), (9, 0))
    pad.set_colour(4)
    assert {colour for _, colour, _ in pad.drag((0, 0), (9, 0)).cells().values()} == {4}

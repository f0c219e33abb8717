import pytest
from hypothesis import given
from hypothesis import strategies as st

from partygames.sketch.ops import HALF, HEIGHT, WIDE
from partygames.sketch.polylines import BadStrokes, to_ops, to_polylines
from partygames.sketch.sketch import MAX_OPS, Sketch

POINTS = st.tuples(st.integers(0, WIDE - 1), st.integers(0, HEIGHT - 1))


@given(st.lists(st.lists(POINTS, min_size=1, max_size=9, unique=True), max_size=4))
def test_strokes_come_back_as_they_were_sent(lines):
    strokes = [[list(axis) for axis in zip(*line, strict=True)] for line in lines]
    assert to_polylines(Sketch.from_ops(to_ops(strokes))) == strokes


def test_a_sketch_takes_every_op_though_a_point_is_repeated():
    assert all(map(Sketch().apply, to_ops([[[5, 5, 90], [7, 7, 7]]])))


def test_shapes_become_outlines_less_what_was_erased_and_fills_are_left_out(pad):
    pad.drag((2, 1), (6, 3), tool="box").drag((4, 2), tool="fill")
    pad.drag((0, 9), (40, 9), tool="pen").drag((20, 9), tool="eraser")
    box, (left, _), (right, _) = to_polylines(pad.sketch)
    assert box == [[125, 325, 325, 125, 125], [150, 150, 350, 350, 150]]
    assert (left[0], right[-1]) == (25, 2025)
    assert left[-1] < 910 < 1140 < right[0]


def test_a_curve_that_swings_off_the_pad_can_be_sent_again(pad):
    pad.drag((0, 9), (9, 0), (40, 0), (75, 9), (60, 17), (20, 17))
    assert to_ops(to_polylines(pad.sketch))


@pytest.mark.parametrize(
    ("strokes", "cause"),
    [
        ("ab", "must be a list"),
        (None, "must be a list"),
        ([[1, 2], [3, 4]], r"Stroke 1 must be two lists, \[xs, ys\]"),
        ([[[1], [2], [3]]], "Stroke 1 must be two lists"),
        ([[[1], [2]], [[1, 2], [3]]], "Stroke 2 has 2 xs and 1 ys"),
        ([[[], []]], "Stroke 1 has no points"),
        ([[[1, HALF], [2, 2]]], "Stroke 1, point 2: x must be a whole number from 0 to 1899"),
        *(([[[1], [y]]], "y must be a whole number") for y in (-1, HEIGHT, 1.5, True, "1", None)),
        ([[[0, 1] * MAX_OPS, [0, 1] * MAX_OPS]], "do not fit"),
    ],
)
def test_bad_strokes_are_refused_with_their_cause(strokes, cause):
    with pytest.raises(BadStrokes, match=cause):
        to_ops(strokes, HALF)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partygames.sketch.ops import HALF, HEIGHT, WIDE
from partygames.sketch.viewport import Viewport


@pytest.mark.parametrize(
    ("width", "room", "size"),
    [
        (WIDE, (76, 18), (76, 18)),
        (WIDE, (200, 18), (76, 18)),
        (WIDE, (152, 60), (152, 36)),
        (HALF, (76, 18), (38, 18)),
        (WIDE, (1, 1), (1, 1)),
        (WIDE, (0, -3), (1, 1)),
    ],
)
def test_the_pad_is_as_large_as_its_proportions_allow(width, room, size):
    viewport = Viewport.fit(width, *room)
    assert (viewport.cols, viewport.rows) == size


@given(st.sampled_from([WIDE, HALF]), st.integers(1, 2000), st.integers(1, 500))
def test_every_cell_maps_to_the_canvas_and_back(width, cols, rows):
    viewport = Viewport.fit(width, cols, rows)
    assert viewport.cols <= cols
    assert viewport.rows <= rows
    assert abs(viewport.rows - viewport.cols * HEIGHT / width / 2) < 1
    for col in range(viewport.cols):
        cell = (col, col % viewport.rows)
        assert viewport.to_cell(*viewport.to_canvas(*cell)) == cell

"""Which picture goes to the gallery."""

import pytest

from partygames.sketch.ops import Begin, Clear, Redo, Undo
from partygames.sketch.sketch import Sketch


def dot(x, t=0, tool="pen"):
    return Begin(tool, 0, x, 9, t=t)


@pytest.mark.parametrize(
    ("later", "kept"),
    [
        ([], [1, 2]),
        ([Clear(t=9000)], [1, 2]),
        ([Clear(t=9000), Undo(t=9100), Redo(t=9200)], [1, 2]),
        ([Clear(t=9000), Undo(t=9100), dot(3, 9200)], [1, 2, 3]),
        ([Clear(t=9000), dot(3, 20000, "eraser")], [1, 2]),
        ([Clear(t=9000), dot(3, 10000)], [1, 2]),
        ([Clear(t=9000), dot(3, 10000), Clear(t=10500)], [1, 2]),
        ([Clear(t=9000), dot(3, 13000)], [3]),
        ([Clear(t=9000), dot(3, 13000), Clear(t=14000)], [3]),
        ([Clear(t=9000), dot(3, 9500), dot(4, 9900)], [3, 4]),
        ([Undo(), Undo()], []),
    ],
)
def test_a_picture_outlives_a_clear_until_another_replaces_it(later, kept):
    ops = Sketch.from_ops([dot(1), dot(2), *later]).ops_worth_keeping()
    assert [stroke.points[0].x for stroke in Sketch.from_ops(ops).strokes] == kept
    assert bool(ops) == bool(kept)

import msgspec
import pytest

from partygames.sketch.ops import HALF, HEIGHT, Begin, Clear, End, Extend, Op, Redo, Undo
from partygames.sketch.sketch import MAX_FILLS, MAX_OPS, Sketch


def line(y, tool="pen"):
    return [Begin(tool, 0, 100, y), Extend(900, y), End()]


def heights(sketch):
    return [stroke.points[0].y for stroke in sketch.strokes]


def test_the_stored_format_stays_as_it_is():
    stored = b'[["b","pen",1,25,50,50,7],["x",75,50,true,9],["e",10],["u",11],["r",12],["c",13]]'
    ops = [Begin("pen", 1, 25, 50, t=7), Extend(75, 50, True, 9), End(10), Undo(11), Redo(12)]
    ops.append(Clear(13))
    assert msgspec.json.decode(stored, type=list[Op]) == ops
    ops[0] = Begin("pen", 1, 25, 50, t=7, size=3)  # The size came later, and so is last.
    assert msgspec.json.encode(ops) == stored.replace(b",7]", b",7,3]")


@pytest.mark.parametrize(
    "text",
    [
        '["b","text",0,1,1]',
        '["b","pen",12,1,1]',
        '["b","pen",0,1,1,50,0,4]',
        '["b","pen",0,1,1,0]',
        '["x",-1,1]',
        '["x",3800,1]',
        '["x",1,1800]',
        '["x",1.5,1]',
        '["e",-1]',
        '["z"]',
    ],
)
def test_an_op_out_of_bounds_fails_to_decode(text):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(text, type=Op)


@pytest.mark.parametrize(
    "op",
    [
        Extend(5, 5),
        End(),
        Undo(),
        Redo(),
        Clear(),
        Begin("pen", 0, HALF, 5),
        Begin("pen", 0, 5, HEIGHT),
        Begin("pen", 12, 5, 5),
        Begin("pen", 0, 5, 5, grain=0),
        Begin("pen", 0, 5, 5, t=-1),
    ],
)
def test_an_op_that_makes_no_sense_changes_nothing(op):
    sketch = Sketch(HALF)
    assert not sketch.apply(op)
    assert sketch.ops == []
    assert sketch.is_blank


def test_undo_and_redo_go_by_stroke():
    sketch = Sketch.from_ops([*line(1), *line(2), *line(3), Undo(), Undo()])
    assert heights(sketch) == [1]
    assert sketch.apply(Redo())
    assert heights(sketch) == [1, 2]


def test_drawing_after_an_undo_leaves_nothing_to_redo():
    assert not Sketch.from_ops([*line(1), Undo(), *line(2)]).can_redo


def test_a_clear_can_be_undone_and_redone():
    sketch = Sketch.from_ops([*line(1), *line(2), Clear(), *line(3), Undo()])
    assert sketch.is_blank
    assert sketch.apply(Undo())
    assert heights(sketch) == [1, 2]
    assert sketch.apply(Redo())
    assert sketch.apply(Redo())
    assert heights(sketch) == [3]


def test_a_begin_ends_the_open_stroke():
    sketch = Sketch.from_ops([Begin("pen", 0, 1, 1), Begin("pen", 0, 2, 2), Extend(9, 9)])
    assert [len(stroke.points) for stroke in sketch.strokes] == [1, 2]


def test_an_eraser_alone_leaves_the_pad_blank():
    assert Sketch.from_ops(line(1, "eraser")).is_blank


def test_one_line_refuses_all_but_going_on_from_its_end():
    sketch = Sketch(one_line=True)
    assert not any(sketch.apply(Begin(tool, 0, 1, 1)) for tool in ("box", "fill", "eraser"))
    assert all(map(sketch.apply, line(100)))
    assert not any(map(sketch.apply, [Undo(), Clear(), Begin("pen", 0, 100, 100), Extend(5, 5)]))
    assert sketch.apply(Begin("pen", 0, 950, 200))
    assert sketch.apply(Extend(950, 900))
    assert [len(stroke.points) for stroke in sketch.strokes] == [4]


def test_a_full_sketch_lets_only_its_last_stroke_end():
    sketch = Sketch.from_ops([Begin("pen", 0, 9, 9), *(Extend(i % 2, 0) for i in range(MAX_OPS))])
    assert len(sketch.ops) == MAX_OPS
    assert sketch.apply(End())
    assert not any(map(sketch.apply, [End(), Undo(), Begin("pen", 0, 9, 9)]))


def test_fills_are_limited():
    assert len(Sketch.from_ops([Begin("fill", 0, 9, 9)] * (MAX_FILLS + 1)).ops) == MAX_FILLS

import msgspec
import pytest

from partygames.computer.sketching.artist import draw, subjects
from partygames.computer.sketching.designs import parse
from partygames.computer.sketching.vocabulary import prompt_labels, vocabulary
from partygames.sketch.areas import Lookup
from partygames.sketch.fills import filled_area
from partygames.sketch.ops import COLOURS, HEIGHT, WIDE, Begin, Extend, Op
from partygames.sketch.sketch import Sketch
from partygames.sketch.work import finish


def test_it_draws_enough_prompts_and_has_each_in_every_language():
    assert subjects() <= {word.label for word in vocabulary("en")}
    assert len(subjects() & set(prompt_labels())) >= 150


def test_the_pad_accepts_every_op_of_every_drawing_in_order_of_time():
    for seed, word in enumerate(sorted(subjects())):
        ops = draw(word, seed, seconds=20)
        assert msgspec.json.decode(msgspec.json.encode(ops), type=list[Op]) == ops, word
        sketch = Sketch.from_ops(ops)
        assert sketch.ops == ops and sketch.open_stroke is None, word
        times = [op.t for op in ops]
        assert times == sorted(times) and times[-1] == 20_000, word


def test_no_fill_leaks_out_of_its_drawing():
    corners = [(x, y) for x in (0, WIDE - 1) for y in (0, HEIGHT - 1)]
    filled = []
    for seed, word in enumerate(sorted(subjects())):
        sketch = Sketch.from_ops(draw(word, seed))
        for index, stroke in enumerate(sketch.strokes):
            if stroke.tool == "fill":
                area = Lookup(finish(filled_area(sketch, index)))
                assert not any(area.covers(*corner) for corner in corners), word
                filled.append(word)
    assert "apple" in filled


def test_a_seed_gives_one_drawing_and_no_two_are_the_same():
    assert draw("cat", 1) == draw("cat", 1)
    for word in "cat", "stairs":
        ways = {
            frozenset((op.x, op.y) for op in draw(word, seed) if isinstance(op, Extend))
            for seed in range(30)
        }
        assert len(ways) == 30


def test_the_outline_comes_first_the_fill_last_and_the_rest_in_no_fixed_order():
    orders = {
        tuple((op.tool, COLOURS[op.colour]) for op in draw("apple", seed) if isinstance(op, Begin))
        for seed in range(20)
    }
    assert {(order[0], order[-1]) for order in orders} == {(("pen", "red"), ("fill", "red"))}
    assert len(orders) == 2


def test_a_straight_line_wobbles_by_less_than_a_cell():
    rail = Sketch.from_ops(draw("ladder", 0)).strokes[0].points
    assert 3 < max(point.x for point in rail) - min(point.x for point in rail) < 50


def test_what_it_cannot_draw_is_refused():
    with pytest.raises(ValueError, match="cannot draw 'freedom'"):
        draw("freedom", 0)
    with pytest.raises(ValueError, match="not 0"):
        draw("cat", 0, seconds=0)


def test_the_format_keeps_colours_mirrors_parts_and_closes_shapes():
    eyes, frame = parse("# note\nface\n    red both dots 3,4\n    box 0,0 4,4\n")["face"]
    assert [[spot.at for spot in line] for line in eyes.lines] == [[3 + 4j], [-3 + 4j]]
    assert COLOURS[eyes.colour] == COLOURS[frame.colour] == "red"
    assert [spot.at for spot in frame.lines[0] if spot.is_corner] == [0, 4j, 4 + 4j, 4, 0]


@pytest.mark.parametrize("part", ["blob 1,1", "oval 1,1", "line 1;1 2;2", "dashes 1,1", "red"])
def test_a_faulty_part_is_named_by_its_line(part):
    with pytest.raises(ValueError, match="Line 2"):
        parse(f"face\n    {part}\n")

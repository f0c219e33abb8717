import pytest

from partygames.sketch.ops import THIN, WIDE
from partygames.sketch.viewport import Viewport


def level(first, last, row):
    return {(col, row) for col in range(first, last + 1)}


def test_hovering_never_draws(pad):
    pad.move(3, 3, held=False)
    pad.move(9, 9, held=False)
    assert pad.sketch.ops == []
    assert pad.cursor == (9, 9)


def test_a_press_outside_is_ignored_with_its_drag(pad):
    assert pad.drag((-1, 3), (5, 5), (9, 9)).sketch.ops == []


def test_a_drag_that_leaves_the_pad_stops_at_its_edge(pad):
    assert pad.drag((70, 4), (99, 4)).inked() == level(70, 75, 4)


def test_a_lost_release_ends_the_stroke_without_a_stray_line(pad):
    pad.press(2, 2)
    pad.move(6, 2, held=True)
    pad.move(40, 12, held=False)
    pad.release(50, 12)
    assert not pad.down
    assert pad.inked() == level(2, 6, 2)


def test_in_a_shared_pane_another_mouse_does_not_break_the_stroke(new_pad):
    pad = new_pad(shared=True)
    pad.press(2, 2)
    pad.move(40, 12, held=False)
    pad.move(6, 2, held=True)
    pad.press(20, 9)
    pad.release(22, 9)
    assert pad.inked() == level(2, 6, 2) | level(20, 22, 9)
    assert not pad.toggle_latch()


def test_a_latched_pen_draws_by_plain_movement(pad):
    pad.move(2, 2, held=False)
    assert pad.toggle_latch()
    pad.move(8, 2, held=False)
    assert not pad.toggle_latch()
    pad.move(30, 9, held=False)
    assert pad.inked() == level(2, 8, 2)


def test_a_click_lets_go_of_the_latch(pad):
    pad.toggle_latch()
    pad.drag((40, 9))
    assert not pad.latched
    assert pad.inked() == level(38, 40, 9)


def test_a_nudged_mouse_does_not_disturb_a_line_drawn_by_keys(pad):
    pad.toggle_pen()
    pad.move(0, 0, held=False)
    pad.step(1, 0, long=True)
    assert pad.keyboard
    assert pad.inked() == level(38, 44, 9)


@pytest.mark.parametrize(
    ("size", "step", "moved"),
    [
        ((76, 18), (1, 0, False), (1, 0)),
        ((76, 18), (0, 1, False), (0, 1)),
        ((76, 18), (-1, -1, False), (-2, -1)),
        ((76, 18), (1, 1, True), (6, 3)),
        ((152, 36), (1, 1, True), (12, 6)),
        ((1, 1), (1, 1, True), (0, 0)),
    ],
)
def test_diagonals_are_at_45_degrees_and_long_steps_scale(new_pad, size, step, moved):
    pad = new_pad(*size)
    col, row = pad.cursor
    pad.step(*step)
    assert pad.cursor == (col + moved[0], row + moved[1])


def test_a_house_with_a_roof_and_a_door_takes_under_40_keys(pad):
    directions = {"w": (0, -1), "s": (0, 1), "a": (-1, 0), "d": (1, 0), "e": (1, -1), "c": (1, 1)}
    keys = "AAAAAAW EECCAAAASSDDDDWW AAASS WDS "
    for key in keys:
        if key == " ":
            pad.toggle_pen()
        else:
            pad.step(*directions[key.lower()], long=key.isupper())
    assert len(keys) < 40
    assert pad.picture() == HOUSE.strip("\n").splitlines()


def test_keys_anchor_and_finish_a_shape_and_fill_it(pad):
    pad.select("box")
    pad.toggle_pen()
    pad.step(1, 1, long=True)
    pad.toggle_pen()
    pad.step(-1, -1)
    pad.select("fill")
    pad.toggle_pen()
    assert [row.strip() for row in pad.picture()[9:]] == ["+-----+", *["|:::::|"] * 2, "+-----+"]


def test_a_pen_that_is_down_goes_on_in_the_new_colour(pad):
    pad.press(0, 0)
    pad.move(4, 0, held=True)
    pad.set_colour(1)
    pad.release(8, 0)
    assert [pad.cells()[col, 0][1] for col in (2, 6)] == [0, 1]


def test_undo_in_the_middle_of_a_drag_takes_the_stroke_back_for_good(pad):
    pad.press(0, 0)
    pad.undo()
    pad.move(9, 9, held=True)
    pad.release(9, 9)
    assert pad.sketch.is_blank


def test_a_resize_in_the_middle_of_a_stroke_loses_nothing(pad):
    pad.set_size(THIN)
    pad.press(10, 4)
    pad.viewport = Viewport.fit(WIDE, 228, 54)
    assert pad.cursor == (31, 13)
    pad.release(60, 13)
    assert pad.inked() == level(31, 60, 13)


def test_one_line_goes_on_only_from_its_end(new_pad):
    pad = new_pad(one_line=True)
    pad.drag((0, 2), (9, 2)).drag((40, 12), (50, 12)).drag((11, 2), (20, 2))
    assert not pad.select("eraser")
    pad.undo()
    pad.clear()
    pad.move(60, 15, held=False)
    pad.toggle_pen()
    pad.step(1, 0)
    assert pad.inked() == level(0, 21, 2)
    assert len(pad.sketch.strokes) == 1


HOUSE = r"""
             _^_
           _/   \_
         _/       \_
       _/           \_
     _/               \_
   _/                   \_
  +-----------------------+
  |                       |
  |                       |
  |     +-----+           |
  |     |     |           |
  |     |     |           |
  +-----+-----+-----------+
"""

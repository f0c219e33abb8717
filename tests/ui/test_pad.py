from contextlib import asynccontextmanager

import pytest

from partygames import protocol as m
from partygames.sketch.ops import Begin, End, Extend, Redo, Undo
from partygames.sketch.polylines import to_ops
from partygames.sketch.raster import Raster
from partygames.sketch.sketch import Sketch
from partygames.ui.pad.replay import ReplayView
from tests.support.screens import console
from tests.support.seats import Player
from tests.support.ui_games import begin_sketch, ink


@asynccontextmanager
async def pad(**where):
    async with console("pictionary", timer=0, where=where) as screen:
        await begin_sketch(screen)
        yield screen


@pytest.mark.parametrize("corner", [(2, 2), (77, 2), (2, 19), (77, 19)])
async def test_the_pad_is_76_by_18_and_ink_lands_under_the_pointer(corner):
    async with pad() as screen:
        await screen.drag([corner])
        assert set(ink(screen)) == {corner}


async def test_hovering_does_not_draw_and_a_lost_release_leaves_no_stray_line():
    async with pad() as screen:
        await screen.mouse(("hover", 5, 5), ("press", 10, 8), ("drag", 15, 8), ("hover", 60, 18))
        assert set(ink(screen)) == {(x, 8) for x in range(10, 16)}


async def test_in_a_shared_pane_a_hover_does_not_break_a_stroke_and_there_is_no_latch():
    async with pad(in_tmux=True) as screen:
        await screen.mouse(("press", 10, 8), ("hover", 60, 18), ("drag", 15, 8), ("release", 15, 8))
        await screen.press("m", "i", "i", "i")
        await screen.mouse(("hover", 30, 15), ("hover", 40, 15))
        assert set(ink(screen)) == {(x, 8) for x in range(10, 16)}


async def test_the_latch_makes_plain_movement_draw():
    async with pad() as screen:
        await screen.mouse(("hover", 10, 8))
        await screen.press("m")
        await screen.mouse(("hover", 20, 8))
        await screen.press("m")
        await screen.mouse(("hover", 40, 15))
        assert set(ink(screen)) == {(x, 8) for x in range(10, 21)}


@pytest.mark.parametrize(
    ("tool", "inked", "blank"),
    [
        ("Line", [(10, 6), (30, 11), (50, 16)], [(50, 6)]),
        ("Box", [(10, 6), (50, 6), (10, 16), (50, 11)], [(30, 11)]),
        ("Oval", [(30, 6), (10, 11), (50, 11)], [(10, 6), (30, 11)]),
    ],
)
async def test_each_shape_runs_from_corner_to_corner(tool, inked, blank):
    async with pad() as screen:
        await screen.click(tool)
        await screen.drag([(10, 6), (60, 19), (50, 16)])
        assert set(inked) <= set(ink(screen))
        assert not {*blank, (60, 19)} & set(ink(screen))


async def test_fill_stays_inside_a_shape_and_the_eraser_rubs_out():
    async with pad() as screen:
        await screen.press("[")
        await screen.drag([(10, 6), (30, 14)])
        await screen.press("=")
        await screen.drag([(20, 10)])
        assert (20, 10) in ink(screen)
        assert (40, 10) not in ink(screen)
        await screen.press("-")
        await screen.drag([(5, 10), (35, 10)])
        assert not any(y == 10 for _, y in ink(screen))


async def test_undo_and_redo_go_by_stroke_and_a_clear_can_be_undone():
    async with pad() as screen:
        await screen.drag([(10, 8), (20, 8)])
        one = ink(screen)
        await screen.drag([(10, 12), (20, 12)])
        both = ink(screen)
        for key, expected in (("z", one), ("Z", both), ("x", {}), ("z", both)):
            await screen.press(key)
            assert ink(screen) == expected


async def test_there_are_twelve_colours(monkeypatch):
    monkeypatch.setattr("partygames.ui.app.PartyApp._depth", lambda _: "full")
    async with pad() as screen:
        for y in range(4, 16):
            await screen.drag([(10, y), (20, y)])
            await screen.press("c")
        assert len({screen.rows[y][15][1] for y in range(4, 16)}) == 12


async def test_the_toolbar_fits_and_chooses_the_size_and_the_ink():
    async with pad() as screen:
        await screen.click("• ●")  # The medium dot.
        await screen.press("w")
        await screen.drag([(10, 8), (20, 8)])
        assert set(ink(screen).values()) == {"#"}
        await screen.click("braille")
        assert "⣿" in screen.text
        for label in (". Pen", "- Erase", "z Undo", "w Size", "i ASCII blocks braille"):
            assert label in screen.text


async def test_a_mouse_draws_in_heavy_ascii_in_a_large_window():
    async with console(where={"opens_on": "sketch"}) as screen:
        await screen.resize(200, 55)
        await screen.drag([(50, 10), (50, 30)])
        assert set(ink(screen, [20], range(2, 198)).values()) == {"#"}
        assert len(ink(screen, [20], range(2, 198))) > 1


async def test_a_sketch_cleared_just_before_the_right_guess_reaches_the_gallery():
    async with pad() as screen:
        await screen.drag([(10, 8), (20, 8)])
        await screen.press("x", str(screen.state.turn))
        (picture,) = screen.table.store.gallery.newest(0, 9)
        assert (picture.guessed, len(picture.sketch().strokes)) == (True, 1)


async def test_strokes_that_came_all_at_once_can_be_replayed_one_by_one():
    async with console(where={"opens_on": "sketch"}) as screen:
        view = ReplayView(screen.page.session)
        await screen.page.mount(view)
        view.play(Sketch.from_ops(to_ops([[[0, 900], [y, y]] for y in range(0, 400, 100)])), 4)
        await screen.wait(2)
        assert (len(view.sketch.strokes), view.is_playing) == (2, True)
        await screen.wait(2.1)
        assert (len(view.sketch.strokes), view.is_playing) == (4, False)


async def test_a_house_can_be_drawn_with_letter_keys_alone():
    async with pad() as screen:
        for part in ("[HH LLLJJ ", ".KK UkN ", "[HJJ HK "):  # The walls, the roof and the door.
            await screen.type(part)
        (sketch,) = screen.table.game.match.sketches.values()
        assert [stroke.tool for stroke in sketch.strokes] == ["box", "pen", "box"]
        assert {"/", "\\", "|"} <= set(ink(screen).values())


async def test_the_ink_switches_with_one_key_and_is_remembered():
    async with pad() as screen:
        await screen.drag([(10, 8), (20, 12)])
        assert "".join(ink(screen).values()).isascii()
        await screen.press("i")
        assert set(ink(screen).values()) <= set("▀▄█")
        await screen.press("i")
    async with pad() as screen:
        await screen.drag([(10, 8), (20, 12)])
        assert all("\u2800" <= char <= "\u28ff" for char in ink(screen).values())


async def test_resizing_loses_nothing_even_below_the_minimum():
    async with pad() as screen:
        await screen.drag([(10, 8), (40, 16), (60, 5)])
        before = ink(screen)
        await screen.resize(40, 10)
        assert "bigger" in screen.text
        await screen.resize(200, 50)
        await screen.resize(80, 23)
        assert ink(screen) == before


async def test_the_free_pad_draws_with_no_game_and_does_not_drop_a_drawing_unasked():
    async with console() as screen:
        await screen.press("f")
        await screen.drag([(10, 8), (20, 8)])
        assert (len(ink(screen)), screen.table.game) == (11, None)
        for key in ("escape", "ctrl+q"):
            await screen.press(key)
            assert "What about this drawing?" in screen.text
            await screen.press("escape")
        await screen.press("escape", "enter", "g")
        assert "FREE DRAWING, from the free pad" in screen.text


async def test_a_kept_drawing_has_its_name_and_is_not_asked_about_again():
    async with console(where={"opens_on": "sketch"}) as screen:
        await screen.drag([(10, 8), (20, 8)])
        await screen.press("ctrl+s", "ctrl+u")
        await screen.enter("a [b]line")
        assert screen.table.store.gallery.newest(0, 9)[0].prompt == "a [b]line"
        assert not screen.page.objects_to_leaving(print)


async def test_a_batch_of_ops_is_painted_once(monkeypatch):
    async with console("pictionary", timer=0, teams=1) as screen:
        ann = Player(screen.table, m.Hello("Ann", f"picturist-{screen.state.turn}"))
        ann.does(m.Reveal())
        ann.plays("start")
        await screen.settle()
        updates, update = [], Raster.update
        monkeypatch.setattr(Raster, "update", lambda *a: updates.append(a) or update(*a))
        pad = next(each.pad.id for each in ann.game.pads if each.mine)
        for op in (Begin("pen", 0, 99, 99), Extend(999, 999), End(), *[Undo(), Redo()] * 100):
            ann.does(m.Draw(pad, (op,)))
        await screen.settle()
        assert len(updates) <= 2 * len(ann.game.pads) + 2
        assert "\\" in screen.text


async def test_a_fingers_drawing_is_shown_in_a_fine_ink_unless_the_table_chose_one():
    async with console("pictionary", teams=1) as screen:
        ann = Player(screen.table, m.Hello("Ann", "picturist-1"))
        ann.does(m.Reveal())
        ann.plays("start")
        ann.does(m.Draw(ann.game.pads[0].pad.id, (Begin("pen", 0, 99, 99, 5), Extend(999, 999))))
        await screen.settle()
        assert any("\u2800" < char <= "\u28ff" for char in screen.text)
        await screen.press("f3")
        assert not any("\u2800" < char <= "\u28ff" for char in screen.text)

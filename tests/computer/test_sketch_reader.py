"""Every drawing here is this project's own, and none was trained on."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from threadpoolctl import threadpool_info

from partygames.computer.sketching.artist import draw, subjects
from partygames.computer.sketching.ink import MAX_POINTS, MAX_STROKES, lines_of
from partygames.computer.sketching.network import WEIGHTS, _convolve
from partygames.computer.sketching.reader import read
from partygames.sketch.ops import HALF, HEIGHT, THICK, WIDE, Begin, Clear, End, Extend, Undo
from partygames.sketch.sketch import Sketch
from partygames.sketch.stylus import Stylus
from partygames.sketch.viewport import Viewport


def stroke(*points, tool="pen", grain=8):
    first, *others = points
    return [Begin(tool, 0, *first, grain), *(Extend(*point) for point in others), End()]


def moved(ops, scale, right, down):
    return [
        replace(op, x=round(op.x * scale + right), y=round(op.y * scale + down))
        if isinstance(op, Begin | Extend)
        else op
        for op in ops
    ]


def with_a_mouse(ops, view):
    sketch = Sketch(view.width)
    stylus = Stylus(sketch, view, sketch.apply)
    for op in ops:
        if isinstance(op, Begin) and op.tool == "pen":
            stylus.press(*view.to_cell(op.x, op.y))
        elif isinstance(op, Extend):
            stylus.move(*view.to_cell(op.x, op.y), held=True)
    return sketch


def best(ink, count=1):
    return list(read(ink))[:count]


HOUSE = [
    *stroke((400, 800), (1400, 1600), tool="box"),
    *stroke((400, 800), (900, 200), tool="line"),
    *stroke((900, 200), (1400, 800), tool="line"),
    *stroke((800, 1200), (1000, 1600), tool="box"),
]
STAR = stroke((500, 1500), (900, 300), (1300, 1500), (250, 750), (1550, 750), (500, 1500))


def test_it_ranks_every_word_with_probabilities():
    seen = read(STAR)
    assert next(iter(seen)) == "star"
    assert len(seen) == 345
    assert list(seen.values()) == sorted(seen.values(), reverse=True)
    assert sum(seen.values()) == pytest.approx(1)
    assert read(Sketch.from_ops(STAR, HALF)) == seen


def test_it_reads_the_shape_tools():
    assert set(best(HOUSE, 2)) == {"house", "barn"}
    assert best(stroke((100, 100), (900, 900), tool="ellipse")) == ["circle"]
    assert best(stroke((900, 900), (100, 100), tool="box")) == ["square"]


def test_it_reads_a_drawing_made_with_keys():
    sketch = Sketch()
    stylus = Stylus(sketch, Viewport(WIDE, 76, 18), sketch.apply)
    stylus.step(0, 1, long=True)
    stylus.step(0, 1, long=True)
    stylus.toggle_pen()
    for _ in range(4):
        stylus.step(0, -1, long=True)
        stylus.step(1, 0, long=True)
    assert best(sketch) == ["stairs"]


@pytest.mark.parametrize("where", [(0.2, 0, 0), (0.3, 3200, 1250), (1.1, 2000, 0)])
def test_size_and_place_do_not_matter(where):
    assert read(moved(HOUSE, *where))["house"] == pytest.approx(read(HOUSE)["house"], abs=0.03)


def test_it_names_most_of_the_artists_drawings_also_in_the_cells_of_a_small_window():
    words, view = sorted(subjects())[::4], Viewport(WIDE, 76, 18)
    assert sum(word in best(draw(word, 0), 3) for word in words) > 0.8 * len(words)
    snapped = [word in best(with_a_mouse(draw(word, 0), view), 3) for word in words]
    assert sum(snapped) > 0.75 * len(words)


def test_it_has_an_idea_before_the_drawing_is_done():
    words = ["bicycle", "butterfly", "cat", "fish", "ladder", "snowman", "sun", "umbrella"]
    early = {word: [op for op in draw(word, 0, seconds=10) if op.t < 7000] for word in words}
    assert sum(word in best(ops, 5) for word, ops in early.items()) >= 5


def test_colour_brush_size_and_fills_change_nothing():
    red = [replace(op, colour=1, size=THICK) if isinstance(op, Begin) else op for op in HOUSE]
    assert read([*red, Begin("fill", 2, 900, 600), Begin("fill", 3, 3000, 600)]) == read(HOUSE)


def test_what_is_rubbed_out_undone_or_cleared_is_not_read():
    mistake = stroke((2000, 200), (3600, 1600))
    rubbed = stroke((2000, 200), (3600, 1600), tool="eraser", grain=50)
    assert read([*STAR, *mistake]) != read(STAR)
    assert read([*STAR, *mistake, *rubbed]) == read(STAR)
    assert read([*STAR, *mistake, Undo()]) == read(STAR)
    assert read([*HOUSE, Clear(), *STAR]) == read(STAR)


def test_the_eraser_cuts_earlier_lines_and_spares_later_ones():
    line, rub = stroke((0, 900), (2000, 900)), stroke((1000, 900), tool="eraser", grain=50)
    left, right, later = lines_of(Sketch.from_ops([*line, *rub, *line]).strokes)
    assert (left[0], right[-1]) == (900j, 2000 + 900j)
    assert (left[-1].real, right[0].real) == pytest.approx((880, 1120), abs=20)
    assert later.tolist() == [900j, 2000 + 900j]


def test_a_thick_eraser_takes_more():
    rub = Begin("eraser", 0, 1000, 900, grain=50, size=THICK)
    left, right = lines_of(Sketch.from_ops([*stroke((0, 900), (2000, 900)), rub]).strokes)
    assert (left[-1].real, right[0].real) == pytest.approx((760, 1240), abs=20)


def test_a_stray_click_is_ignored_but_a_dot_in_the_drawing_is_not():
    assert read([*HOUSE, *stroke((3700, 50))]) == read(HOUSE)
    assert read([*HOUSE, *stroke((600, 1000))]) != read(HOUSE)


@pytest.mark.parametrize(
    "ops",
    [
        [],
        [Begin("fill", 1, 9, 9)],
        stroke((9, 9), (99, 99), tool="eraser"),
        [*stroke((500, 500), (510, 510)), *stroke((500, 500), tool="eraser", grain=50)],
    ],
)
def test_a_pad_without_lines_shows_nothing(ops):
    assert read(ops) == {}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "ops",
    [
        stroke((0, 0)),
        stroke((5, 5)) * 2,
        stroke((5, 5)) + stroke((900, 5)),
        stroke((0, HEIGHT - 1), (WIDE - 1, HEIGHT - 1)),
        stroke((7, 7), tool="ellipse"),
        [Begin("box", 0, 7, 7)],
    ],
)
def test_the_least_ink_is_read_without_a_fault(ops):
    assert sum(read(ops).values()) == pytest.approx(1)


def test_a_wild_scribble_is_thinned():
    chance = Random(0)
    way = [(chance.randrange(WIDE), chance.randrange(HEIGHT)) for _ in range(10_000)]
    dots = [op for point in way[:1000] for op in stroke(point)]
    lines = lines_of(Sketch.from_ops([*dots, *stroke(*way)]).strokes)
    assert len(lines) == MAX_STROKES
    assert MAX_POINTS / 2 < len(lines[-1]) <= MAX_POINTS


@pytest.mark.parametrize("stride", [1, 2])
def test_a_convolution_is_the_sum_over_each_window(stride):
    chance = np.random.default_rng(0)
    seen, weights = chance.random((1, 6, 6, 2)), chance.random((3, 3, 2, 5))
    found = _convolve(seen, weights, stride)
    assert found.shape == (1, 6 // stride, 6 // stride, 5)
    inside = np.einsum("yxi,yxio->o", seen[0, 1:4, 3:6], weights)
    assert found[0, 2 // stride, 4 // stride] == pytest.approx(inside)
    assert found[0, 0, 0] == pytest.approx(
        np.einsum("yxi,yxio->o", seen[0, :2, :2], weights[1:, 1:])
    )


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size <= 3_000_000


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("partygames.cli, partygames.catalog.games, partygames.ui.app", "numpy sketching"),
        ("partygames.computer.sketching.artist, partygames.computer.sketching.vocabulary", "numpy"),
        ("partygames.computer.sketching.guesser", "torch partygames.games partygames.table"),
    ],
)
def test_it_is_loaded_only_where_it_is_needed(modules, unwanted):
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60)
    assert [name for name in unwanted.split() if name in loaded] == []


def test_a_look_takes_one_thread():
    read(STAR)
    assert all(pool["num_threads"] == 1 for pool in threadpool_info() if pool["user_api"] == "blas")

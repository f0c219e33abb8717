from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partygames.sketch.export import safe_file_name, to_svg, to_text
from partygames.sketch.ops import Begin
from partygames.sketch.paints import PAINTS
from partygames.sketch.sketch import Sketch


def elements(sketch, tag, title="Cat", caption="by Ann"):
    root = ElementTree.fromstring(to_svg(sketch, title, caption).encode())
    return root.findall(f".//{{http://www.w3.org/2000/svg}}{tag}")


def xs(polyline):
    return [int(point.split(",")[0]) for point in polyline.get("points").split()]


def test_text_has_a_line_for_each_row_at_any_width(pad):
    pad.drag((0, 0), (75, 0))
    assert to_text(pad.sketch) == "-" * 76 + "\n" * 18
    assert to_text(pad.sketch, "blocks", cols=38) == "▀" * 38 + "\n" * 9


def test_text_keeps_both_halves_of_a_two_coloured_cell():
    sketch = Sketch.from_ops([Begin("pen", 1, 25, 25), Begin("pen", 4, 25, 75)])
    assert to_text(sketch, "blocks").strip() == "█"


def test_markup_in_a_title_stays_text():
    title = '</text><b a="1">&amp;]]>'
    assert [text.text for text in elements(Sketch(), "text", title)] == [title, "by Ann"]


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("\0\x1b\ud800\uffff<&")))
def test_the_svg_is_valid_whatever_the_texts_hold(text):
    assert len(elements(Sketch(), "text", text, text)) == 2


def test_a_dot_shows_in_the_svg(pad):
    pad.set_colour(6)
    (dot,) = elements(pad.drag((1, 1)).sketch, "polyline")
    assert dot.attrib == {"stroke": PAINTS[6], "stroke-width": "40", "points": "75,150 75,150"}


def test_erasing_cuts_earlier_lines_in_the_svg_but_not_later_ones(pad):
    pad.drag((0, 5), (40, 5)).drag((20, 5), tool="eraser").drag((20, 0), (20, 9), tool="pen")
    left, right, later = map(xs, elements(pad.sketch, "polyline"))
    assert 880 < max(left) < 910
    assert 1140 < min(right) < 1170
    assert later == [1025, 1025]


def test_a_fill_stays_inside_its_box_in_the_svg(pad):
    pad.drag((2, 1), (6, 3), tool="box").drag((4, 2), tool="fill")
    (area,) = elements(pad.sketch, "path")
    assert area.get("fill") == "#000000"
    assert area.get("d") == "M130 160h190v190h-190z"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ice cream", "Ice-cream"),
        ("../../notes/x", "notes-x"),
        ("C:\\a\x1b\n.b", "C-a-b"),
        (".hidden", "hidden"),
        ("-rf", "rf"),
        ("nul", "nul-sketch"),
        ("COM1.", "COM1-sketch"),
        ("...\ud800", "sketch"),
        ("crème brûlée", "crème-brûlée"),
        ("猫" * 200, "猫" * 26),
    ],
)
def test_a_file_name_is_safe_everywhere(text, name):
    assert safe_file_name(text) == name

from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from partygames.sketch.export import printable
from partygames.sketch.ops import HALF
from partygames.sketch.page import to_page
from partygames.sketch.sketch import Sketch


class Page(HTMLParser):
    def __init__(self, title, pictures):
        super().__init__()
        self.elements = []  # each a tag, its attributes, and the texts that follow it
        self.feed(to_page(title, pictures).encode().decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes), []))

    def handle_data(self, data):
        if self.elements:
            self.elements[-1][2].append(data)

    def texts(self, wanted):
        return ["".join(texts).strip() for tag, _, texts in self.elements if tag == wanted]

    def values(self, name):
        return [attributes[name] for _, attributes, _ in self.elements if name in attributes]

    def outline(self):
        return [(tag, set(attributes)) for tag, attributes, _ in self.elements]


def test_every_sketch_is_on_the_page_in_order_with_its_words(pad):
    pictures = [(pad.drag((1, 1)).sketch, "Cat", "by Ann"), (Sketch(HALF), "猫", "by Bo")]
    page = Page("Friday", iter(pictures))
    assert page.texts("title") == page.texts("h1") == ["Friday"]
    assert page.texts("h2") == page.values("aria-label") == ["Cat", "猫"]
    assert page.texts("p") == ["2 sketches", "by Ann", "by Bo"]
    assert page.values("viewbox") == ["-60 -60 3920 1920", "-60 -60 2020 1920"]
    assert page.values("points") == ["75,150 75,150"]


def test_an_evening_without_sketches_says_so():
    assert Page("Friday", []).texts("p") == ["0 sketches"]


def test_a_sketch_without_a_prompt_has_no_empty_heading():
    page = Page("Friday", [(Sketch(), "", "")])
    assert page.texts("h2") == []
    assert page.values("aria-label") == ["A sketch"]


def test_the_page_runs_nothing_and_loads_nothing(pad):
    pictures = [(pad.drag((2, 1), (6, 3), tool="box").drag((4, 2), tool="fill").sketch, "a", "b")]
    text = to_page("Friday", pictures)
    assert not [
        word for word in ("<script", "src=", "href", "url(", "@import", "//") if word in text
    ]
    assert "default-src 'none'" in text


MARKUP = ["</title>", "</svg>", "<script>", '" onload="', "&amp;", "<!--", "\ud800", "\0", "\u202e"]


@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=6).map("".join))
def test_what_players_wrote_stays_text(text):
    text = f"a{text}"
    page = Page(text, [(Sketch(), text, text)])
    assert page.outline() == Page("a", [(Sketch(), "a", "a")]).outline()
    shown = [*page.texts("h1"), *page.texts("h2"), page.texts("p")[1], *page.values("aria-label")]
    assert {each.strip() for each in shown} == {printable(text).strip()}

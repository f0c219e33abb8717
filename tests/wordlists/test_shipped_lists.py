import csv
import re
from collections import Counter, defaultdict

import pytest

from partygames.core.text import stem
from partygames.words.library import Library, shipped_folder

CODENAMES_MINIMUMS = {"codenames": 800, "codenames-kids": 200, "codenames-computing": 200}
PICTIONARY_FILES = ["pictionary-red", "pictionary-blue", "pictionary-kids"]
FILES = [*CODENAMES_MINIMUMS, *PICTIONARY_FILES]

CATEGORIES = ["all-play", "difficult", "action", "person-place-animal", "object"]
HEADER = ["All play", "Difficult", "Action", "Person/Place/Animal", "Object", "Fun phrase"]


@pytest.fixture
def load(tmp_path):
    return lambda name: Library(tmp_path).load(name).entries


def text_of(name):
    [path] = shipped_folder().glob(f"{name}.*")
    return path.read_text(encoding="utf-8")


def rows_of(name):
    """Read apart from the library, which would tidy away the faults that these tests look for."""
    return list(csv.reader(line for line in text_of(name).splitlines() if line[:1] != "#"))


def written_in(name):
    rows = rows_of(name)
    if name in PICTIONARY_FILES:
        return [cell for row in rows[1:] for cell in row if cell]
    return [cell for row in rows for cell in row]


def repeats(texts):
    """Groups that differ only in case, spaces, punctuation, a leading article or word endings."""
    groups = defaultdict(list)
    for text in texts:
        words = re.findall("[a-z]+", re.sub("^(a|an|the) |'", "", text.lower()))
        for key in {"".join(map(stem, words)), stem("".join(words))}:
            groups[key].append(text)
    return [group for group in groups.values() if len(group) > 1]


@pytest.mark.parametrize(
    "pair",
    [
        ["kite", "kite"],
        ["Ice-cream", "ice creams"],
        ["tree house", "treehouse"],
        ["the last straw", "last straw"],
        ["swim", "swimming"],
    ],
)
def test_the_search_for_repeats_sees_through_spelling(pair):
    assert pair in repeats([*pair, "anchor"])


def test_every_shipped_list_is_covered_here(tmp_path):
    assert sorted(Library(tmp_path).names()) == sorted([*FILES, "pictionary"])


@pytest.mark.parametrize("name", FILES)
def test_a_list_is_ascii_and_says_that_it_is_model_written(name):
    text = text_of(name)
    assert text.isascii()
    assert re.search("^#.*Model-written", text, re.MULTILINE)


@pytest.mark.parametrize("name", FILES)
def test_a_list_loads_with_nothing_skipped_or_changed(load, name):
    assert sorted(entry.text for entry in load(name)) == sorted(written_in(name))


@pytest.mark.parametrize(("name", "minimum"), CODENAMES_MINIMUMS.items())
def test_a_codenames_list_has_enough_words(load, name, minimum):
    assert len(load(name)) >= minimum


@pytest.mark.parametrize("name", CODENAMES_MINIMUMS)
def test_a_codename_is_one_lower_case_word_of_at_most_twelve_letters(name):
    assert [word for word in written_in(name) if not re.fullmatch("[a-z]{2,12}", word)] == []


@pytest.mark.parametrize("name", CODENAMES_MINIMUMS)
def test_a_codenames_list_has_no_two_forms_of_one_word(name):
    assert repeats(written_in(name)) == []


@pytest.mark.parametrize(
    ("name", "cards", "phrases"),
    [
        ("pictionary", 600, 80),
        ("pictionary-red", 300, 40),
        ("pictionary-blue", 300, 40),
        ("pictionary-kids", 80, 20),
    ],
)
def test_a_pictionary_deck_has_its_count_in_every_category(load, name, cards, phrases):
    counts = Counter(entry.category for entry in load(name))
    assert counts == dict.fromkeys(CATEGORIES, cards) | {"fun-phrase": phrases}


@pytest.mark.parametrize("name", PICTIONARY_FILES)
def test_every_row_under_the_header_is_a_whole_card(name):
    header, *cards = rows_of(name)
    assert header == HEADER
    assert [card for card in cards if len(card) != len(HEADER) or not all(card[:-1])] == []


def test_no_prompt_comes_twice_on_the_red_and_blue_sides_together():
    assert repeats(written_in("pictionary-red") + written_in("pictionary-blue")) == []


def test_no_prompt_comes_twice_in_the_childrens_deck():
    assert repeats(written_in("pictionary-kids")) == []


@pytest.mark.parametrize("name", PICTIONARY_FILES)
def test_a_prompt_is_plain_words_of_at_most_forty_characters(name):
    plain = re.compile("[A-Za-z]+([ '-][A-Za-z]+)*")
    assert [text for text in written_in(name) if len(text) > 40 or not plain.fullmatch(text)] == []


@pytest.mark.parametrize("name", PICTIONARY_FILES)
def test_every_action_is_in_its_ing_form(load, name):
    actions = [entry.text for entry in load(name) if entry.category == "action"]
    assert [text for text in actions if not re.search(r"ing\b", text)] == []

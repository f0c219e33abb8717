"""Levels, marks and keys are not entries, and entries are not taken for them."""

import json

import pytest

from partygames.words.entries import Entry, WordListError
from partygames.words.reader import read_bytes, read_text

LEVELLED = (Entry("otter"), Entry("C#"), Entry("comet", "difficult"))
TRICKY = ["otter", "score", "note", "kite", "author", "word", "action", "anvil", "drum", "yak"]


def texts(text):
    return [entry.text for entry in read_text(text, "list").entries]


def yaml_texts(text):
    return [entry.text for entry in read_bytes(text.encode(), "list.yml").entries]


@pytest.mark.parametrize(
    "text",
    [
        "otter#e\nC##m\ncomet#h",
        "otter:easy\nC#:medium\ncomet:hard",
        "otter (easy), C# (normal), comet (difficult)",
        "otter - Easy\nC# - Medium\ncomet - Very hard",
        "otter|1\nC#|2\ncomet|3",
        '["otter#e", "C##m", "comet#h"]',
        "Word,Level\notter,easy\nC#,\ncomet,hard",
        "Difficulty;Word\n1;otter\n3;C#\n5;comet",
        "Draw,Level\notter,easy\nC#,medium\ncomet,difficult",
        "Mot,Niveau\notter,facile\nC#,moyen\ncomet,difficile",
        "otter,easy\nC#,medium\ncomet,hard",
        '{"otter": "easy", "C#": "medium", "comet": "hard"}',
        "- word: otter\n  level: 1\n- word: C#\n  level: 2\n- word: comet\n  level: 3",
    ],
)
def test_a_level_is_no_part_of_an_entry_and_a_hard_one_is_difficult(text):
    assert read_text(text, "list").entries == LEVELLED


def test_a_category_counts_for_more_than_a_level():
    words = read_text("Word,Category,Level\nrun,action,hard\necho,,hard", "list")
    assert words.entries == (Entry("run", "action"), Entry("echo", "difficult"))


@pytest.mark.parametrize(
    "words",
    [
        ["C#", "F#", "cat"],
        ["otter#m", "cat", "dog"],
        ["C#m", "F#m", "G#m"],
        ["Room #1", "Room #2", "Room #3"],
        ["2:1", "3:0", "10:1"],
        ["Hund (m)", "Baum (m)", "Katze (f)"],
        ["-ism", "-ology", "=sum", "-ness", "cat", "dog", "owl", "hen"],
        ["-1", "-2", "-3", "-4", "-5"],
        ["import duty", "return ticket", "let it be"],
        ['x = "y"', "cat", "dog"],
        ["Alien: Covenant", "Thor: Ragnarok", "Up"],
    ],
)
def test_entries_that_only_look_labelled_survive(words):
    assert texts("\n".join(words)) == words


@pytest.mark.parametrize("mark", ["-", "=", "*", "+", "= ", "--"])
def test_a_mark_before_most_entries_is_removed(mark):
    text = f"{mark}cat\n{mark}dog\nowl\n{mark}hen\n{mark}fox"
    assert texts(text) == ["cat", "dog", "owl", "hen", "fox"]


def test_rules_between_all_the_entries_underline_none():
    assert texts("cat\n---\ndog\n---\nowl") == ["cat", "dog", "owl"]
    assert texts("cat\ndog\n---\nowl\nhen") == ["cat", "dog", "owl", "hen"]
    assert len(texts("cat\ndog\n---\nyak\n---\nowl\nhen")) == 5


@pytest.mark.parametrize("space", [" ", "  ", "\u3000"])
@pytest.mark.parametrize("title", ["", "# Mine\n"])
def test_a_long_line_with_only_spaces_is_split_with_a_note(space, title):
    words = [f"thing{letter}" for letter in "abcdefghijkl"]
    assert texts(title + space.join(words)) == words
    assert "Split the lines at spaces." in read_text(space.join(words), "list").notes


@pytest.mark.parametrize(
    "value",
    [
        lambda word: {"word": word, "picked": 0},
        lambda word: {"picked": 0},
        lambda word: {"hint": "x", "tags": ["y"]},
        lambda word: {},
        lambda word: 3,
        lambda word: None,
        lambda word: f"what {word} means",
    ],
)
def test_json_that_is_keyed_by_word_keeps_every_word(value):
    assert texts(json.dumps({word: value(word) for word in TRICKY})) == TRICKY


def test_groups_that_share_a_word_are_still_groups():
    groups = {"zoo": {"bat": 1, "cat": 1}, "sport": {"bat": 1, "ball": 1}}
    assert texts(json.dumps(groups)) == ["bat", "cat", "ball"]


def test_every_yaml_value_is_a_word_as_it_is_written():
    words = ["no", "yes", "on", "null", "007", "1e3", "12:30", "2001-01-01", "Alien: Covenant"]
    assert yaml_texts("words:\n" + "".join(f"- {word} # ok\n" for word in words)) == words


def test_yaml_entries_may_each_have_a_level():
    text = b"- otter: easy\n- C#: medium\n- comet: hard"
    assert read_bytes(text, "list.yml").entries == LEVELLED


def test_a_record_or_a_pair_may_hold_a_word_that_is_a_label():
    assert texts('[{"draw": "cat"}, {"draw": "hard"}]') == ["cat", "hard"]
    assert len(texts('[["cat", "dog"], ["animal", "action"], ["owl", "hen"]]')) == 6


def test_yaml_aliases_are_not_expanded():
    layers = [f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 10)}]" for n in range(30)]
    assert texts("\n".join(["l0: &l0 [cat, dog]", *layers, "loop: &x [*x]"])) == ["cat", "dog"]


def test_a_yaml_tag_builds_nothing():
    assert yaml_texts("words: !!python/tuple [cat, dog]") == ["cat", "dog"]


def test_a_broken_yaml_file_is_refused_with_its_line():
    with pytest.raises(WordListError, match="not valid YAML on line 3"):
        yaml_texts("words:\n  - cat\n - dog")


def test_a_plain_list_in_a_file_named_yaml_is_a_plain_list():
    assert yaml_texts("cat\nice cream") == ["cat", "ice cream"]


TOOLS = [
    "anvil", "awl", "axe", "chisel", "clamp", "drill", "file", "hammer", "hoe", "lathe", "level",
    "mallet", "plane", "rake", "saw",
]  # fmt: skip


@pytest.mark.parametrize("form", ["{}#{}", "{}/{}", "{} ({})", "{} - {}", "{}|{}", "{}: {}"])
@pytest.mark.parametrize("tags", ["e m q", "лёгкий средний хитрый", "green blue black"])
def test_a_tag_with_few_values_goes_whatever_it_is_called(form, tags):
    tags = [*(tags.split() * 5)[:-1], "odd"]
    assert texts("\n".join(map(form.format, TOOLS, tags))) == TOOLS


def test_a_hard_level_in_another_language_is_difficult():
    words = read_text("".join(f"{tool}/сложный\n" for tool in TOOLS), "list")
    assert words.entries == tuple(Entry(tool, "difficult") for tool in TOOLS)


def test_second_names_are_no_tags():
    pairs = [f"{tool}/{tool}s" for tool in TOOLS]
    assert texts("\n".join(pairs)) == pairs


HEADERS = """Begriff/Kategorie Mot/Catégorie Palabra/Categoría Parola/Categoria Palavra/Categoria
    Woord/Categorie Słowo/Kategoria Слово/Категория お題/カテゴリー 词语/类别"""


@pytest.mark.parametrize(("word", "category"), [pair.split("/") for pair in HEADERS.split()])
def test_a_header_in_any_of_our_languages_is_no_card(word, category):
    assert texts(f"{word}\ncat\ndog") == ["cat", "dog"]
    assert texts(f"{word},{category}\ncat,pets\npie,food") == ["cat", "pie"]


def test_categories_in_another_language_head_their_columns():
    words = read_text("Aktion;Gegenstand\nlaufen;Tasse", "list")
    assert words.entries == (Entry("laufen", "action"), Entry("Tasse", "object"))


@pytest.mark.parametrize(
    ("form", "odd", "expected"),
    [
        ("-{}", "-#1 fan", ["#1 fan"]),
        ("={}", "=(r)evolution", ["(r)evolution"]),
        ('"{}"', '"oil can" "tin snips"', ["oil can", "tin snips"]),
        ('"{}"', '"oil can', ["oil can"]),
        ('"{}"', '"oil can",', ["oil can"]),
        ('"{}"', '"12"" rule"', ['12" rule']),
    ],
)
def test_what_the_other_lines_lose_goes_from_the_odd_one_too(form, odd, expected):
    assert texts("\n".join([*map(form.format, TOOLS), odd])) == TOOLS + expected


def test_a_yaml_block_of_words_with_only_spaces_is_split_as_a_plain_file_is():
    assert yaml_texts(f"name: Shed\nwords: |\n  {' '.join(TOOLS)}\n") == TOOLS


@pytest.mark.parametrize(
    "text",
    [
        "時計(とけい)\n明日（あした・あす）\nパン",
        "単語,読み\n時計,とけい\n明日,あした/あす\nパン,ぱん",
        '[{"word": "時計", "reading": "とけい"}, "明日(あした/あす)", "パン"]',
    ],
)
def test_a_list_can_give_readings(text):
    assert read_text(text, "list").entries == (
        Entry("時計", readings=("とけい",)),
        Entry("明日", readings=("あした", "あす")),
        Entry("パン"),
    )


def test_brackets_that_tell_two_entries_apart_stay():
    assert texts("角(つの)\n角(かど)\nはし(食器)") == ["角(つの)", "角(かど)", "はし(食器)"]

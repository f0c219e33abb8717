"""Where a file could be read in two ways."""

import pytest

from partygames.words.reader import read_text


def texts(text):
    return [entry.text for entry in read_text(text, "list").entries]


def pairs(text):
    return [(entry.text, entry.category) for entry in read_text(text, "list").entries]


@pytest.mark.parametrize("phrase", ["Salt, pepper", "盐，胡椒", "stop; go", "person, place"])
def test_one_separator_among_plain_lines_stays_whole(phrase):
    assert texts(f"cat\n{phrase}\ndog") == ["cat", phrase, "dog"]


def test_half_of_the_lines_is_not_most():
    assert texts("Salt, pepper\ncat") == ["Salt, pepper", "cat"]


@pytest.mark.parametrize("comma", [",", "，", "、", "،"])
def test_commas_on_most_lines_separate(comma):
    assert texts(f"cat{comma}dog\nowl\nhen{comma}fox") == ["cat", "dog", "owl", "hen", "fox"]


def test_commas_of_both_widths_separate_together():
    assert texts("苹果，香蕉,梨") == ["苹果", "香蕉", "梨"]


def test_a_wide_comma_in_a_spreadsheet_cell_stays():
    assert texts("你好，世界,object\n猫,object\n跑,action") == ["你好，世界", "猫", "跑"]


def test_commas_inside_quotes_never_separate():
    assert texts('"Salt, pepper"\n"Paris, France"') == ["Salt, pepper", "Paris, France"]


def test_semicolons_win_over_the_commas_inside_entries():
    assert texts("Salt, pepper; cat\nParis, France; dog")[::2] == ["Salt, pepper", "Paris, France"]


def test_a_hash_starts_a_comment_only_at_the_start_of_a_line():
    assert texts('# no\nC#\nroom #5\n"#1 fan"\n#no') == ["C#", "room #5", "#1 fan"]


@pytest.mark.parametrize("header", ["word", "WORDS", "Codename", "prompt", '"Word"', "Word list:"])
def test_a_first_line_such_as_word_is_a_header(header):
    assert texts(f"{header}\ncat\ndog") == ["cat", "dog"]


@pytest.mark.parametrize(
    "words",
    [
        ["cat", "word", "prompt"],
        ["ice cream", "word", "dog"],
        ["card", "cat", "dog"],
        ["action", "cat", "object", "dog"],
        ["shopping list", "cat", "dog"],
        ["Thing: the sequel", "cat", "dog"],
        ["7 Up", "12 Monkeys", "101 Dalmatians"],
        ["1984", "2001", "3.14", "1.5 litres"],
        ["-ism", "-ology", "+1", "*", "cat"],
        ["J. Smith", "A. Jones", "T. rex"],
        ["[a-m]*", "[^aeiou]", ".{3}", "(.).*\\1"],
        ["[1]", "[2]"],
        ["x = [y]", "cat"],
        ["ant", "actions", "cat", "objects", "dog"],
        ["{name}", "[/]", "<b>x</b>", ":smile:"],
        ["'tis", "rock 'n' roll", '"a" and "b"', "dogs'"],
        ['"open', "cat", "dog", 'twelve"'],
        ["its", "it's", "it’s", "re-sign", "resign", "résumé", "resume", "go", "go!"],
    ],
)
def test_entries_that_look_like_something_else_survive(words):
    assert texts("\n".join(words)) == words


def test_one_line_that_starts_with_word_is_all_entries():
    assert texts("word, cat, dog") == ["word", "cat", "dog"]


def test_a_grid_whose_first_row_has_heading_words_is_all_entries():
    assert len(texts("card,name,cat,dog,word1x\nowl,hen,fox,yak,ant")) == 10


@pytest.mark.parametrize("first", ["word,object", "animal,object"])
def test_a_first_row_of_data_is_not_a_header(first):
    assert pairs(f"{first}\nrun,action\ncup,object")[0] == (first.split(",")[0], "object")


@pytest.mark.parametrize("pattern", ["{} {}", "{}.{}", "{} - {}", "{}: {}", "{}、{}"])
def test_loose_numbering_goes_when_the_lines_count_up(pattern):
    words = ["cat", "dog", "owl"]
    assert texts("\n".join(pattern.format(n, word) for n, word in enumerate(words, 1))) == words


def test_a_dash_with_no_space_is_a_bullet_when_every_line_has_one():
    assert texts("-cat\n-dog\n-owl\n-hen\n-fox") == ["cat", "dog", "owl", "hen", "fox"]


def test_the_sep_line_overrules_the_commas():
    assert texts("sep=;\nSalt, pepper\nParis, France") == ["Salt, pepper", "Paris, France"]


def test_a_header_settles_the_separator_when_rows_leave_out_their_last_cell():
    assert pairs("word,category\ncat\ndog\nowl\nrun,action")[2:] == [
        ("owl", None),
        ("run", "action"),
    ]


def test_total_is_an_entry_unless_it_has_a_column_s_sum():
    assert texts("word,points\ncat,1\ndog,2\ntotal,1") == ["cat", "dog", "total"]


@pytest.mark.parametrize("heading", ["Actions", "Action:", "Action\n", "[action]"])
def test_one_heading_gives_the_whole_list_its_category(heading):
    assert pairs(f"{heading}\nrun\nski") == [("run", "action"), ("ski", "action")]


def test_an_unknown_heading_ends_the_category_before_it():
    assert pairs("Actions: run, ski\nFood: pie, jam")[1:3] == [("ski", "action"), ("pie", None)]


@pytest.mark.parametrize("stem", ["word", "Prompt ", "thing ", "action"])
def test_a_heading_with_a_number_on_it_is_an_ordinary_entry(stem):
    words = [f"{stem}{number}" for number in range(6)]
    assert texts("\n".join(words)) == words
    assert texts("{},{}\n{},{}\n{},{}".format(*words)) == words
    assert texts("Action,Object\n{},{}\n{},{}\n{},{}".format(*words)) == words
    assert texts("".join(f"{word};Object\n" for word in words)) == words


def test_duplicates_in_another_case_or_unicode_form_keep_the_first_spelling():
    text = "Café\nCAFÉ\ncafe\u0301\nStraße\nSTRASSE\nTV\nＴＶ"
    assert texts(text) == ["Café", "Straße", "TV"]


def test_json_numbers_keep_their_spelling_and_repeated_keys_lose_nothing():
    assert texts('{"a": [1984, 3.140], "a": ["cat"]}') == ["1984", "3.140", "cat"]


@pytest.mark.parametrize(
    ("label", "category"),
    [
        ("all play", "all-play"),
        ("All-Play", "all-play"),
        ("AP", "all-play"),
        ("ACTIONS", "action"),
        ("Person/Place/Animal", "person-place-animal"),
        ("people, places & animals", "person-place-animal"),
        ("person_place_or_animal", "person-place-animal"),
        ("Animals", "person-place-animal"),
        ("Objects", "object"),
        ("Difficult", "difficult"),
        ("Fun phrases", "fun-phrase"),
        ("Personality", None),
    ],
)
def test_categories_are_recognised_however_they_are_spelt(label, category):
    assert pairs(f"word;category\ncat;{label}") == [("cat", category)]

from pathlib import Path

import pytest

from partygames.computer.lexicon import lexicon, unknown_words

ROOT = Path(__file__).parents[2]


def entries(path):
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize("name", ["codenames", "codenames-computing", "codenames-kids"])
def test_it_knows_every_word_of_the_bundled_english_lists(name):
    assert unknown_words(entries(ROOT / f"wordlists/{name}.txt")) == []


def test_unknown_entries_come_back_as_they_were_given():
    words = ["Apple", "ZXQVB", "ICE CREAM", "ice zxqvb", "Café", "яблоко", "king's-crown", "", "?"]
    assert unknown_words(words) == ["ZXQVB", "ice zxqvb", "яблоко", "", "?"]


@pytest.mark.parametrize(
    ("form", "base"),
    [
        ("walruses", "walrus"),
        ("canaries", "canary"),
        ("galloped", "gallop"),
        ("strumming", "strum"),
        ("cacti", "cactus"),
        ("Pirate's", "pirate"),
        ("ＰＩＡＮＯ", "piano"),
        ("the ocean", "ocean"),
    ],
)
def test_a_form_of_a_word_means_much_the_same_as_the_word(form, base):
    assert lexicon().vector(form) @ lexicon().vector(base) > 0.6


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("TEETH", "tooth", True),
        ("mouse", "mice", True),
        ("strong", "strength", True),
        ("swum", "swimming", True),
        ("cat", "dog", False),
        ("ear", "search", False),
    ],
)
def test_it_tells_forms_of_one_word_from_different_words(first, second, expected):
    assert lexicon().are_one_word(first, second) is expected


def test_the_data_was_built_from_the_present_list_of_clue_words():
    assert sorted(lexicon().clue_words) == entries(ROOT / "scripts/clue_words.txt")


def test_it_understands_coarse_words_but_never_says_them():
    coarse = ["sex", "cocaine", "idiot", "damn", "suicide", "naked"]
    assert unknown_words(coarse) == []
    assert set(coarse).isdisjoint(lexicon().clue_words)


def test_the_data_is_within_ten_megabytes_and_comes_with_its_credits():
    data = ROOT / "partygames/computer/data"
    assert sum(file.stat().st_size for file in data.rglob("*") if file.is_file()) <= 10_000_000
    assert "WordNet 3.0 Copyright 2006" in (data / "NOTICE.txt").read_text("utf-8")

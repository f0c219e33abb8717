import pytest

from partygames.core.text import counted, fold, has_control, letters, one_line
from partygames.core.translation import listed


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(
    ("text", "folded"),
    pairs("CAFÉ/cafe ＨＯＲＳＥ/horse Straße/strasse Łódź/lodz SMØRREBRØD/smorrebrod ﬁsh/fish"),
)
def test_folding_drops_case_accents_and_width(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize(("one", "another"), pairs("かき/かぎ कल/काल 한/하"))
def test_folding_keeps_marks_that_spell_another_word(one, another):
    assert letters(one) != letters(another)


def test_letters_drop_spaces_punctuation_and_symbols():
    assert letters("Noah’s ark, no. 2!") == "noahsarkno2"
    assert letters("❤\ufe0f") == ""


@pytest.mark.parametrize("char", "\x00\t\n\x1b\x7f\x9b\u200b\u202e\u2028\ud800", ids=ascii)
def test_what_a_terminal_would_obey_or_choke_on_is_a_control(char):
    assert has_control(f"a{char}b")


def test_the_joiners_of_persian_and_emoji_are_not_controls():
    assert not has_control("می\u200cروم 👩\u200d🚀")


def test_one_line_is_short_and_safe():
    assert one_line("  a\n\tb \x1b[31m ", 20) == "a b [31m"
    assert one_line("abc def", 4) == "abc"


def test_counts_and_lists_read_as_english():
    assert [counted(n, "card") for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    assert counted(2, "entry", "entries") == "2 entries"
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_control_character_between_spaces_leaves_one_space():
    assert one_line("red \x07 herring", 40) == "red herring"

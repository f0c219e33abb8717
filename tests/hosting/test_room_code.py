import re
from itertools import pairwise
from math import log2, perm
from pathlib import Path

import pytest

from partygames.core.errors import PlayerError
from partygames.remote.room_code import WORDS_IN_A_CODE, chosen_code, code_words, new_code


def test_a_new_code_is_one_of_over_a_thousand_million():
    words = sorted(code_words())
    assert not any(later.startswith(word) for word, later in pairwise(words))
    assert log2(perm(len(words), WORDS_IN_A_CODE)) >= 30


def test_new_codes_differ_and_draw_on_the_whole_list():
    codes = [new_code() for _ in range(2000)]
    assert len(set(codes)) > 1990
    assert len({word for code in codes for word in code.split("-")}) > 0.9 * len(code_words())


def test_any_code_that_we_make_may_also_be_chosen():
    for word in set(code_words()) - {"elk", "owl"}:
        assert chosen_code(f"elk-{word}-owl") == f"elk-{word}-owl"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" Heron DRUM_maple ", "heron-drum-maple"),
        ("k7m2x9q4w8", "k7m2x9q4w8"),
        ("correcthorsebatterystaple", "correcthorsebatterystaple"),
        ("--friday.games.4817", "friday-games-4817"),
    ],
)
def test_a_chosen_code_is_shown_in_a_form_that_any_shell_and_link_can_carry(typed, shown):
    assert chosen_code(typed) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "---",
        "1234",
        "party",
        "otter-kite",
        "otter-otter-otter",
        "a" * 30,
        "ab" * 15,
        "abcdefghijklmnopqrstuvwxyz",
        "a-b-c-d-e-f-g-h",
        "1234567890",
        "qwerty-asdf-1234",
        "password-123456",
        "one-two-three",
        "internationally",
        "elephant2024",
    ],
)
def test_a_weak_code_is_refused_with_the_reason(typed):
    with pytest.raises(PlayerError, match=r"too easy to guess: it has about \d+ bits"):
        chosen_code(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("otter;kite$(banjo)", "only the letters"),
        ("ötter-kite-banjo", "only the letters"),
        ("otter-kite-banjo-maple-falcon-drum-lantern", "at most 40"),
    ],
)
def test_a_code_that_would_not_do_as_a_user_name_is_refused(typed, reason):
    with pytest.raises(PlayerError, match=reason):
        chosen_code(typed)


def test_the_codes_in_the_manual_and_its_pictures_are_refused():
    root = Path(__file__).parents[2]
    files = [root / "README.md", *root.glob("docs/*.md"), root / "scripts/screenshots.py"]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    codes = set(re.findall(r'(?:ssh -p \d+ |--code |Code: |CODE = ")(\w+-\w+-\w+)', text))
    assert len(codes) >= 2
    for code in codes:
        for typed in (code, code.upper().replace("-", " "), code.replace("-", "")):
            with pytest.raises(PlayerError, match="an example in the manual"):
                chosen_code(typed)

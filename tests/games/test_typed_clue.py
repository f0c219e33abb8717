import pytest

from partygames.games.wordgrid.typed_clue import read_clue


@pytest.mark.parametrize(
    "text",
    [
        "ocean 3",
        "ocean - 3",
        "ocean-3",
        "ocean: 3",
        "ocean, 3",
        "3 ocean",
        "3 - ocean",
        "ocean3",
        "ocean three",
        "ocean THREE",
        "three ocean",
        "ocean (3)",
        '"ocean" 3',
        " ocean  3 ",
        "ocean　３",
    ],
)
def test_a_clue_is_read_as_people_write_it(text):
    assert read_clue(text) == ("ocean", 3)


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("ocean inf", ("ocean", "unlimited")),
        ("ocean*", ("ocean", "unlimited")),
        ("ocean ∞", ("ocean", "unlimited")),
        ("infinity 2", ("infinity", 2)),
        ("one 3", ("one", 3)),
        ("007 2", ("007", 2)),
        ("r2-d2 1", ("r2-d2", 1)),
        ("catch-22 2", ("catch-22", 2)),
        ("new york 2", ("new york", 2)),
        ("海２", ("海", 2)),
        ("ocean 12", ("ocean", 12)),
        ("2", (None, 2)),
        ("*", (None, "unlimited")),
    ],
)
def test_numbers_in_the_word_and_spoken_clues_are_told_apart(text, clue):
    assert read_clue(text) == clue


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (", 2", "Type the word too"),
        ("-2", "Type the word too"),
        ("ocean", "as in: ocean 3"),
        ("", "ocean 3"),
        ("one sec", "Add how many"),
    ],
)
def test_half_a_clue_gets_a_message_and_is_not_played_as_a_spoken_one(text, advice):
    assert advice in read_clue(text).reason


@pytest.mark.parametrize(("text", "count"), [("ocean s\u0131x", 6), ("ocean F\u0130VE", 5)])
def test_a_number_spelt_on_a_turkish_keyboard_is_not_unlimited(text, count):
    assert read_clue(text) == ("ocean", count)

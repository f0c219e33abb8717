from pathlib import Path

from partygames.computer.associations import associations, rows
from partygames.computer.lexicon import lexicon
from partygames.computer.links import sayable
from partygames.computer.reading import links

LISTS = ["codenames", "codenames-computing", "codenames-kids"]
WORDS = {
    line
    for name in LISTS
    for line in (Path(__file__).parents[2] / f"wordlists/{name}.txt")
    .read_text("utf-8")
    .splitlines()
    if line and not line.startswith("#")
}


def test_every_word_of_the_english_lists_has_one_row_with_a_plain_clue_that_may_be_said():
    assert sorted(word for (word,), *_ in rows("associations")) == sorted(WORDS)
    sayable = set(lexicon().clue_words)
    assert [word for word in WORDS if sayable.isdisjoint(associations().plainest[word])] == []


def test_a_theme_holds_only_words_of_the_lists_and_each_once():
    for _, plain, loose in rows("themes"):
        assert WORDS.issuperset(plain + loose)
        assert len({*plain, *loose}) == len(plain + loose)


def test_no_clue_heads_two_themes():
    clues = [clue for names, _, _ in rows("themes") for clue in names]
    assert len(clues) == len(set(clues))


def test_the_vectors_were_built_from_the_present_associations():
    written = [*rows("associations"), *rows("themes")]
    words = {word for row in written for column in row for word in column}
    assert [word for word in words if word not in lexicon()] == []


def test_a_plain_link_beats_a_loose_one_which_beats_none():
    link = links("cowboy", ["lasso", "cactus", "violin"])
    assert link["lasso"] > link["cactus"] > link["violin"] + 0.3


def test_a_listener_notices_a_set_phrase_less_than_whoever_meant_it():
    phrase, meaning = map(sayable().words.index, ("jazz", "chemistry"))
    meant, noticed = sayable().links("acid"), sayable().noticed("acid")
    assert noticed[phrase] < meant[phrase] - 0.1 and noticed[meaning] == meant[meaning]


def test_a_clue_for_a_words_companions_fits_it_too():
    assert "army" not in associations().around("submarine")
    link = links("army", ["submarine", "lemon"])
    assert link["submarine"] > link["lemon"] + 0.2

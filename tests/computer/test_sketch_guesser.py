from itertools import pairwise

import pytest

from partygames.computer.sketching.artist import draw
from partygames.computer.sketching.guesser import PACE, Guess, Stumped, fits, respond
from partygames.computer.sketching.reader import network
from partygames.computer.sketching.vocabulary import label_of, languages, prompt_labels, vocabulary
from partygames.sketch.ops import Begin, Clear, Extend

ENGLISH = vocabulary("en")
ANIMALS = {"cat": 0.6, "dog": 0.2, "tiger": 0.1, "lion": 0.1}


def ink(until=1, since=0):
    """A pen that moves every second."""
    way = (Extend(second + 1, 9, t=1000 * second) for second in range(since, until + 1))
    return [Begin("pen", 0, 0, 9, t=1000 * since), *way]


def turn(seen, ops=None, words=ENGLISH, **options):
    """All that it says in 80 seconds. With `seen`, that is what the reader makes of any ink."""
    if seen is not None:
        options["read"] = lambda _: seen
    said = []
    for second in range(80):
        so_far = [op for op in (ink() if ops is None else ops) if op.t <= 1000 * second]
        if remark := respond(so_far, second, words, said=said, **options):
            said.append(remark)
    return said


def texts(said):
    return [remark.text if isinstance(remark, Guess) else "stumped" for remark in said]


def test_it_goes_down_its_ideas_and_then_says_once_that_it_is_stumped():
    assert texts(turn(ANIMALS)) == ["cat", "dog", "lion", "tiger", "stumped"]


def test_it_says_nothing_about_a_blank_pad():
    assert turn(ANIMALS, []) == turn(ANIMALS, [*ink(), Clear(t=1500)]) == []


@pytest.mark.parametrize("level", PACE)
def test_it_keeps_its_pace_from_the_first_ink(level):
    times = [10, *(remark.at for remark in turn(ANIMALS, ink(11, since=10), level=level))]
    assert len(times) == 6
    assert min(later - earlier for earlier, later in pairwise(times)) >= PACE[level]


def test_a_harder_level_is_quicker():
    easy, fair, hard = (turn(ANIMALS, level=level)[2].at for level in ("easy", "fair", "hard"))
    assert easy > fair > hard


def test_while_the_pen_moves_a_faint_idea_waits_and_it_is_not_stumped():
    vague = {word.label: 0.1 for word in ENGLISH[:10]}
    assert turn(vague, ink(80))[0].at > 3 * turn(ANIMALS, ink(80))[0].at
    assert turn(vague)[0].at == turn(ANIMALS)[0].at
    assert "stumped" not in texts(turn(ANIMALS, ink(80)))


def test_it_does_not_read_the_pad_until_it_may_speak():
    def read(_):
        raise AssertionError

    assert respond(ink(), 11, ENGLISH, said=[Guess(10, "cat", 1)], read=read) is None


def test_it_does_not_repeat_what_others_got_wrong():
    assert texts(turn(ANIMALS, wrong=["CAT!", " Líon "])) == ["dog", "tiger", "stumped"]
    assert texts(turn({"couch": 1}, wrong=["couch"])) == ["stumped"]
    assert texts(turn({"umbrella": 1}, words=vocabulary("ja"), wrong=["かさ"])) == ["stumped"]


def test_two_things_with_one_name_are_one_guess():
    seen = {"hand": 0.3, "arm": 0.3, "cat": 0.4}
    assert texts(turn(seen, words=vocabulary("ru")))[::2] == ["рука", "stumped"]


def test_the_hint_rules_words_out_and_chooses_the_name():
    assert texts(turn(ANIMALS, hint="___")) == ["cat", "dog", "stumped"]
    assert texts(turn(ANIMALS, hint="_O_")) == ["dog", "stumped"]
    assert texts(turn(ANIMALS, hint="__________")) == ["stumped"]
    assert texts(turn({"bicycle": 1}, hint="____")) == ["bike", "stumped"]


def test_a_letter_of_the_hint_can_end_being_stumped():
    options = {"said": [Stumped(20)], "read": lambda _: {"tiger": 0.9998, "dog": 0.0002}}
    assert respond(ink(), 50, ENGLISH, hint="___", **options) is None
    assert respond(ink(), 50, ENGLISH, hint="d__", **options).text == "dog"


@pytest.mark.parametrize(
    ("name", "hint", "is_fit"),
    [
        ("hot dog", "___ _O_", True),
        ("hot dog", "_______", False),
        ("T-shirt", "_-_____", True),
        ("éléphant", "E_E\u0301_____", True),
        ("Fuß", "__ß", True),
        ("飞机", "_机", True),
        ("飞机", "___", False),
        ("plane", "________/__a__", True),
    ],
)
def test_what_fits_a_hint(name, hint, is_fit):
    assert fits(name, hint) == is_fit


def test_it_favours_the_tables_list_and_uses_its_spelling():
    words = vocabulary("en", ["Couch", "Dog", "existentialism"])
    assert texts(turn(ANIMALS, words=words))[:2] == ["Dog", "cat"]
    assert texts(turn({"couch": 1}, words=words, wrong=["sofa"])) == ["Couch", "stumped"]


@pytest.mark.parametrize(("language", "word"), [("en", "umbrella"), ("de", "schirm"), ("zh", "伞")])
def test_it_guesses_a_growing_picture_in_the_tables_language(language, word):
    said = texts(turn(None, draw("umbrella", 0), vocabulary(language)))
    assert any(text.lower().endswith(word) for text in said[:6])
    guesses = [text for text in said if text != "stumped"]
    assert len(set(guesses)) == len(guesses)


@pytest.mark.parametrize("language", languages())
def test_each_language_names_all_that_the_reader_knows(language):
    words = {word.label: word for word in vocabulary(language)}
    assert sorted(words) == sorted(network().words)
    assert all(name and "(" not in name for word in words.values() for name in word.names)
    prompts = ["/".join(words[label].names) for label in prompt_labels()]
    assert [label_of(prompt, language) for prompt in prompts] == prompt_labels()


def test_there_are_eleven_languages_and_enough_prompts():
    assert len(languages()) == 11
    assert len(prompt_labels()) >= 250


def test_an_unknown_prompt_has_no_label_and_an_unknown_language_is_named():
    assert label_of("existentialism", "en") is None
    assert label_of("?", "en") is None
    with pytest.raises(ValueError, match="not sv"):
        vocabulary("sv")

"""The grid is tests.support.rules.BOARD."""

import msgspec
import pytest
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Clue
from partygames.games.codenames.rules import give_clue
from partygames.games.codenames.state import Options
from partygames.games.wordgrid.clues import judge
from partygames.games.wordgrid.typed_clue import read_clue
from tests.support.rules import codenames, plain_deck

DOUBTFUL = [
    ("seahorse", "contains HORSE"),
    ("sea-horse", "contains HORSE"),
    ("search", "contains EAR"),
    ("drag", "is part of DRAGON"),
    ("cream", "is part of ICE CREAM"),
    ("horsing", "shares its stem with HORSE"),
    ("horsing-around", "shares its stem with HORSE"),
    ("creams", "shares its stem with ICE CREAM"),
    ("knives", "shares its stem with KNIFE"),
]


def refusal(word, insist=True, **options):
    return codenames(**options).refusal("red-spymaster", "clue", word=word, count=1, insist=insist)


def test_the_spymaster_gives_one_word_and_a_number_for_all_to_see():
    game = codenames()
    game.clue(2, "fruit")
    view = game.view("blue-operative")
    assert (view.phase, view.clue.word, view.clue.count) == ("guess", "fruit", 2)
    assert not view.clue.doubtful


def test_only_the_spymaster_whose_turn_it_is_gives_a_clue():
    assert codenames().who_may("clue", count=1) == ["red-spymaster"]


@pytest.mark.parametrize("count", [0, 9, "unlimited"])
def test_the_number_is_0_to_9_or_unlimited(count):
    assert codenames().clue(count).clue.count == count


@pytest.mark.parametrize("count", [-1, 10, 1.5, True, None, "3", "many"])
def test_any_other_number_is_refused(count):
    codenames().refusal("red-spymaster", "clue", count=count)


def test_of_a_spoken_clue_only_the_number_is_entered():
    assert codenames().do("table", "clue", count=3).clue.word is None


def test_a_computer_operative_needs_the_clue_typed():
    game = codenames(computer=("red-operative",))
    assert "cannot hear" in game.refusal("red-spymaster", "clue", count=1)


@pytest.mark.parametrize(
    ("word", "card"),
    [
        *((word, "OCEAN") for word in ("ocean", " OCEAN ", "Océan", "ｏｃｅａｎ", "o-cean!")),
        ("ocean\ufe0f", "OCEAN"),
        ("cafe", "CAFÉ"),
        ("ice-cream", "ICE CREAM"),
    ],
)
def test_a_showing_word_is_refused_whatever_its_case_accents_or_width(word, card):
    assert refusal(word) == f"{card} is showing on the grid."


@pytest.mark.parametrize("word", ["horses", "WITCHES", "spies", "cafés"])
def test_the_plain_plural_of_a_showing_word_is_refused(word):
    assert "plural" in refusal(word)


@pytest.mark.parametrize("word", ["deep sea", "deep\xa0sea", "deep\u3000sea", "deep_sea", "a/b"])
def test_more_than_one_word_is_refused(word):
    assert "one word" in refusal(word)


@pytest.mark.parametrize("word", ["", "  ", "?!", "-", "🌊"])
def test_a_clue_needs_a_letter_or_a_digit(word):
    assert "a letter or a digit" in refusal(word)


@pytest.mark.parametrize("word", ["sea\n", "\x1b[2Jsea", "se\x00a", "se\u200ba"])
def test_a_control_character_is_refused(word):
    assert "control character" in refusal(word)


def test_direction_marks_are_dropped_from_a_clue_and_from_a_guess():
    game = codenames()
    game.clue(2, "\u200ffru\u202eit\u2069")
    assert game.view("table").clue.word == "fruit"
    game.do("red-operative", "guess", word=f"{game.state.words[0]}\u200e")
    assert game.state.covered == (0,)
    assert read_clue("\u200fים\u200e 3\u200f") == ("ים", 3)


def test_an_endless_clue_is_refused():
    assert "at most 40" in refusal("z" * 41)


@pytest.mark.parametrize("word", ["mother-in-law", "o'clock", "o’clock", "007", "море", "海"])
def test_hyphens_apostrophes_digits_and_other_scripts_are_fine(word):
    clue = codenames().clue(1, word).clue
    assert (clue.word, clue.doubtful) == (word, False)


def test_a_refused_clue_costs_nothing_and_nobody_hears_of_it():
    game = codenames()
    game.refusal("red-spymaster", "clue", word="ocean", count=1)
    assert (game.now, game.log) == (("red", "clue"), [])


def test_a_covered_word_is_a_legal_clue_again():
    game = codenames()
    game.clue(1)
    game.guess("ocean")
    assert not game.clue(1, "ocean").clue.doubtful


@pytest.mark.parametrize(("word", "why"), DOUBTFUL)
def test_the_spymaster_is_told_why_a_clue_is_doubtful(word, why):
    assert why in refusal(word, insist=False)


def test_a_doubtful_clue_may_be_insisted_on_and_is_then_marked_for_all():
    game = codenames()
    game.do("red-spymaster", "clue", word="search", count=1, insist=True)
    assert game.view("blue-spymaster").clue.doubtful
    assert game.view().log[-1].clue.doubtful


def test_insisting_on_a_clean_clue_does_not_mark_it():
    assert not codenames().do("table", "clue", word="fruit", count=1, insist=True).clue.doubtful


@pytest.mark.parametrize("word", ["seahorse", "drag", "horsing"])
def test_the_strict_house_rule_refuses_a_doubtful_clue(word):
    assert "strict" in refusal(word, strict=True)


def test_the_phrases_house_rule_allows_several_words():
    assert codenames(phrases=True).clue(2, " deep   sea ").clue.word == "deep sea"


@pytest.mark.parametrize("word", ["ice cream", "wild horse", "wild horses"])
def test_a_phrase_still_may_not_name_a_showing_word(word):
    assert "showing on the grid" in refusal(word, phrases=True)


def test_sharing_a_little_word_with_a_card_raises_no_doubt():
    assert judge("top of the pops", ["lord of the rings"], phrases=True) is None


def test_a_card_of_symbols_is_like_no_clue():
    assert judge("love", ["❤\ufe0f", "?"]) is None


def test_what_a_computer_meant_is_secret_until_the_game_is_over():
    game = codenames()
    game.do("red-spymaster", "clue", word="fruit", count=1, meant=["apple"])
    assert game.view("red-operative").log[0].meant == ()
    game.guess("zombie")
    assert game.view("red-operative").log[0].meant == ("apple",)


def cases(table):
    """Triples of a language, a clue and a card."""
    rows = [row.strip().split(" ", 2) for row in table.replace("\n", "|").split("|") if row.strip()]
    return pytest.mark.parametrize(("language", "clue", "card"), rows)


@cases("""
    en color colour | en doughnuts donut | en ぱんだ パンダ | en اسد أسد | en bat bat (animal)
    en couch sofa/couch | en c++ C++ | en ocean+ ocean | de Schildkroete Schildkröte | zh 電腦 电脑
    fr chats chat | fr chevaux cheval | es luces luz | pt leões leão
""")
def test_a_showing_word_is_refused_in_any_spelling_or_as_its_own_plural(language, clue, card):
    fault = judge(clue, [card], language=language)
    assert "showing on the grid" in fault.reason
    assert fault.kind != "doubtful"


@cases("""
    de Eis Ei | de Kurs Kur | fr cours cour | pt país pai | es esposas esposa | de Katzen Katze
    ru кошки кошка | it gatti gatto | nl bomen boom | pl książki książka | es nadando nadar
    en кошки кошка | zh 熊猫 猫 | en C C++ | en animal bat (animal)
""")
def test_a_clue_that_may_be_another_word_is_doubtful_and_not_refused(language, clue, card):
    assert judge(clue, [card], language=language).kind == "doubtful"


@cases("""
    en C# C++ | en A- A+ | en timber timbre | en заика зайка | fr liter litre | de Mice Mouse
    nl ran run | ja 機 机
""")
def test_a_different_word_is_a_clean_clue(language, clue, card):
    assert judge(clue, [card], language=language) is None


@pytest.mark.parametrize(("language", "refused"), [("de", False), ("en", True)])
def test_a_game_judges_by_the_language_of_its_deck(language, refused):
    deck = replace(plain_deck(["Ei", *map(str, range(24))]), language=language)
    after = give_clue(
        deal(Options(), "seed", deck), "table", Clue(word="Eis", count=1, insist=True)
    )
    assert ("plural" in getattr(after, "reason", "")) == refused


def test_a_deck_that_was_saved_without_a_language_is_english():
    assert msgspec.json.decode('{"texts": ["ocean"]}', type=Deck).language == "en"

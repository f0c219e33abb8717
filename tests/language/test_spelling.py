import pytest

from partygames.language.british import american
from partygames.language.languages import grammar
from partygames.language.spelling import names
from partygames.language.tables import toml
from partygames.words.languages import LANGUAGES


def pairs(text):
    return pytest.mark.parametrize(("one", "another"), [pair.split("/") for pair in text.split()])


@pairs("""
    colour/color neighbourhood/neighborhood watercolours/watercolors favourite/favorite
    theatre/theater centred/centered kilometres/kilometers fibreglass/fiberglass
    organise/organize apologising/apologizing fertiliser/fertilizer civilisation/civilization
    analyse/analyze travelling/traveling jeweller/jeweler marvellous/marvelous woollen/woolen
    defence/defense encyclopaedia/encyclopedia manoeuvre/maneuver catalogue/catalog
    aeroplane/airplane pyjamas/pajamas snowplough/snowplow mouldy/moldy tyres/tires axe/ax
    jewellery/jewelry programme/program chequebook/checkbook tranquilliser/tranquilizer
""")
def test_a_british_word_has_its_american_spelling(one, another):
    assert american(one) == another
    assert american(another) == another


def words(text):
    return pytest.mark.parametrize("word", text.split())


@words("""
    four tour hour flour pour contour timbre acre ogre genre filled refilled propeller prise rise
    exercise surprise sunrise tortoise poet shoe shoestring sombrero aerial canoe vogue tongue
    fence disco axel martyred programmer trouble
""")
def test_a_word_that_only_looks_british_is_left_alone(word):
    assert american(word) == word


@pytest.mark.parametrize(
    ("card", "called"),
    [
        ("bat (animal)", {"bat"}),
        ("[to] swim", {"swim"}),
        ("はし（たべる）", {"はし"}),
        ("SOFA / COUCH", {"SOFA", "COUCH"}),
        ("cup/mug/beaker (for tea)", {"cup", "mug", "beaker"}),
        ("TV/television", {"TV", "television"}),
        ("猫/ねこ", {"猫", "ねこ"}),
        ("ride a bike/bicycle", {"ride a bike", "bicycle", "ride a bicycle"}),
    ],
)
def test_a_card_goes_by_each_of_its_names_without_its_note(card, called):
    assert set(names(card)) == called


@pytest.mark.parametrize(
    "card", ["AC/DC", "ac/dc concert", "TCP/IP", "km/h", "24/7", "I/O", "/usr", "f(x)", "(all)"]
)
def test_some_slashes_and_brackets_are_part_of_one_name(card):
    assert names(card) == (card,)


def test_the_eleven_languages_have_a_grammar_and_any_other_has_no_rules():
    assert set(toml("grammar.toml")) == set(LANGUAGES)
    assert not grammar("tlh").is_form("cats", "cat")
    assert grammar("tlh").without_article(["the", "cat"]) == ["the", "cat"]

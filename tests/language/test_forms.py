import pytest

from partygames.language.forms import plurals, same_word


def pairs(text):
    return [pair.split("/") for pair in text.split()]


@pytest.mark.parametrize(("word", "plural"), pairs("cat/cats fox/foxes spy/spies key/keys"))
def test_regular_plurals(word, plural):
    assert plural in plurals(word)


@pytest.mark.parametrize(
    ("one", "another"),
    pairs("""
        swim/swimming swims/swimming swam/swimming dance/danced cry/cried tie/tying ski/skiing
        panic/panicking open/opening begin/beginning quit/quitting tiptoe/tiptoeing see/seeing
        mouse/mice snowman/snowmen bookshelf/bookshelves calf/calves bus/buses stocking/stockings
    """),
)
def test_inflections_are_the_same_word(one, another):
    assert same_word(one, another)
    assert same_word(another, one)


@pytest.mark.parametrize(
    ("one", "another"),
    pairs("""
        universe/university universes/universities animals/animated star/staring hop/hoping
        ear/earring her/herring see/seed fee/feed the/thing she/shed dice/dying dye/dying
        skies/skiing princes/princess new/news even/evening season/seasoning cars/cares k/king
    """),
)
def test_look_alikes_are_different_words(one, another):
    assert not same_word(one, another)
    assert not same_word(another, one)

import pytest

from partygames.games.wordgrid.typed_card import cards_meant, nearest_card

CARDS = {3: "ICE", 7: "ICE CREAM", 9: "CAFÉ", 12: "KERNEL"}


@pytest.mark.parametrize(
    ("text", "places"),
    [("ice", [3]), ("ic", [3, 7]), ("Ice c", [7]), (" cafe ", [9]), ("nel", []), (" ", [])],
)
def test_a_whole_word_means_its_card_and_a_start_means_all_that_have_it(text, places):
    cards = [[CARDS.get(place, "ICY")] for place in range(25)]
    assert cards_meant(text, cards, CARDS, "en") == places


@pytest.mark.parametrize(("text", "place"), [("the kernal", 12), ("ice!", 3), ("colonel", None)])
def test_a_near_miss_finds_its_card(text, place):
    assert nearest_card(text, CARDS) == place

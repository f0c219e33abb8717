from collections import Counter

import pytest

from partygames.core.errors import PlayerError
from partygames.games.codenames.state import Options, other
from tests.support.rules import CODENAMES, CodenamesPlay, codenames, numbered_deck

SPYMASTERS = ["red-spymaster", "blue-spymaster"]
GOLDEN_GRID = """
    52 71 04 48 17
    99 02 85 07 03
    30 38 77 98 28
    67 72 80 37 84
    01 68 56 39 00
"""


def dealt(seed, **options):
    return CodenamesPlay(CODENAMES, CODENAMES.start(Options(**options), seed, numbered_deck(100)))


def key(game):
    marks = {"red": "r", "blue": "b", "bystander": ".", "assassin": "X"}
    return "".join(marks[card.identity] for card in game.view("red-spymaster").cards)


def words(game):
    return [card.word for card in game.view().cards]


def test_25_different_words_lie_face_up():
    game = dealt("any")
    assert len(set(words(game))) == 25
    assert not any(card.covered for card in game.view().cards)


def test_either_team_may_start_and_it_has_nine_agents_against_eight():
    games = [dealt(str(seed)) for seed in range(20)]
    assert {game.now for game in games} == {("red", "clue"), ("blue", "clue")}
    for game in games:
        starts = game.view().turn
        identities = Counter(card.identity for card in game.view("red-spymaster").cards)
        assert identities == {starts: 9, other(starts): 8, "bystander": 7, "assassin": 1}


def test_only_the_spymasters_see_the_key():
    game = codenames()
    for seat in ("table", *CODENAMES.all_seats):
        known = sum(card.identity is not None for card in game.view(seat).cards)
        assert known == (25 if seat in SPYMASTERS else 0)


def test_a_seed_deals_the_same_game_on_every_machine():
    game = dealt("golden")
    assert [word[5:] for word in words(game)] == GOLDEN_GRID.split()
    assert (game.view().turn, key(game)) == ("red", ".brrbb.rrb.X.rrrrr.b.b.bb")
    game.do("table", "swap", word=words(game)[0])
    game.do("table", "rekey")
    assert (words(game)[0], game.view().turn, key(game)) == (
        "word047",
        "blue",
        "bbb.r.rrrbb.bbXrr.rb...rb",
    )


def test_an_unknown_word_can_be_swapped_and_keeps_its_place_and_identity():
    game = codenames(spare=["walrus"])
    card = game.do("blue-spymaster", "swap", word="castle").cards[2]
    assert (card.word, card.identity) == ("walrus", "red")
    (event,) = game.view().log
    assert (event.kind, event.word, event.new_word) == ("swap", "castle", "walrus")
    assert event.identity is None


def test_a_swapped_word_never_comes_back():
    game = codenames(spare=["walrus", "yacht"])
    game.do("table", "swap", word="apple")
    game.do("table", "swap", word="bank")
    assert sorted(words(game)[:2]) == ["walrus", "yacht"]
    assert "no spare word" in game.refusal("table", "swap", word="castle")


def test_no_word_is_swapped_after_the_first_clue():
    game = codenames()
    game.clue(1)
    game.do("table", "timeout")
    assert "before the first clue" in game.refusal("blue-spymaster", "swap", word="apple")


def test_either_spymaster_may_swap_or_deal_a_new_key():
    assert codenames().who_may("swap", word="apple") == SPYMASTERS
    assert codenames().who_may("rekey") == SPYMASTERS


def test_a_new_key_restarts_the_game_on_the_same_words():
    game = codenames()
    old_words, old_key = words(game), key(game)
    game.clue(2, "fruit")
    view = game.do("blue-spymaster", "rekey")
    assert words(game) == old_words
    assert key(game) != old_key
    assert (view.phase, view.clue, view.turn) == ("clue", None, view.starts)
    assert view.agents_left == {view.turn: 9, other(view.turn): 8}
    assert game.log == ["clue", "rekey"]
    assert game.who_may("swap", word="apple") == SPYMASTERS


def test_a_new_key_lifts_the_cover_of_an_early_foul():
    game = codenames()
    game.clue(1)
    game.do("blue-spymaster", "foul")
    game.do("blue-spymaster", "cover", word="moon")
    assert not any(card.covered for card in game.do("table", "rekey").cards)


def test_no_new_key_is_dealt_after_the_first_guess():
    game = codenames()
    game.clue(2)
    game.guess("apple")
    assert "before the first guess" in game.refusal("red-spymaster", "rekey")
    game.do("red-operative", "pass")
    assert "before the first guess" in game.refusal("blue-spymaster", "rekey")


@pytest.mark.parametrize(
    ("players", "mode", "computer"),
    [(1, "coop", 1), (2, "coop", 0), (3, "three", 0), (4, "classic", 0), (11, "classic", 0)],
)
def test_the_number_of_players_picks_the_mode(players, mode, computer):
    options = CODENAMES.suit(Options(), players)
    assert (options.mode, len(options.computer)) == (mode, computer)


def test_the_computer_cannot_take_a_seat_that_the_game_lacks():
    with pytest.raises(PlayerError, match="red-spymaster or red-operative"):
        dealt("any", mode="coop", computer=("blue-spymaster",))

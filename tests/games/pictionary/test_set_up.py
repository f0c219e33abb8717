from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.games.pictionary.deal import deal_round, set_up
from partygames.games.pictionary.state import CATEGORIES, Options
from tests.support.rules import PICTIONARY, PictionaryPlay, card_deck, numbered_deck, pictionary


def dealt(seed, **options):
    return PictionaryPlay(PICTIONARY, PICTIONARY.start(Options(**options), seed, card_deck()))


def prompts_dealt(game, count):
    game.do("table", "deal")
    prompts = [*game.prompts]
    while len(prompts) < count:
        game.do("table", "redeal")
        prompts += game.prompts
    return prompts


@pytest.mark.parametrize("teams", [1, 2, 3, 4])
def test_all_pawns_begin_on_start_which_is_an_all_play(teams):
    game = dealt("any", teams=teams)
    assert game.view().positions == (0,) * teams
    assert game.do("table", "deal").all_play


def test_the_track_has_30_squares_where_five_categories_take_turns_until_finish():
    assert dealt("any").view().track == (*(CATEGORIES * 6)[:29], "all-play")


@pytest.mark.parametrize("squares", [10, 11, 12, 60])
def test_finish_is_an_all_play_square_on_any_track(squares):
    track = dealt("any", squares=squares).view().track
    assert (len(track), track[0], track[-1]) == (squares, "all-play", "all-play")


def test_the_team_that_holds_the_first_turn_is_drawn_at_random():
    assert {dealt(str(seed), teams=4).view().turn for seed in range(30)} == {1, 2, 3, 4}


@pytest.mark.parametrize("players", range(4, 33))
def test_four_or_more_form_2_to_4_teams_of_two_or_more(players):
    options = PICTIONARY.suit(Options(), players)
    assert 2 <= options.teams <= min(4, players // 2)
    assert not options.one_picturist


def test_three_people_share_a_picturist_and_two_are_one_team():
    assert PICTIONARY.suit(Options(), 3) == Options(teams=2, one_picturist=True)
    assert PICTIONARY.suit(Options(), 2) == Options(teams=1)


def test_one_person_draws_for_the_computer():
    assert PICTIONARY.suit(Options(), 1) == Options(teams=1, computer=("guesser-1",))


def test_one_picturist_serves_two_teams_and_no_more():
    with pytest.raises(PlayerError, match="two teams"):
        dealt("any", teams=3, one_picturist=True)


def test_a_seed_brings_the_same_cards_and_dice_on_every_machine():
    game = dealt("golden", teams=4, challenge=True)
    assert game.view().turn == 3
    for challenge, prompts, all_play, die in [
        ("none", ("all-play 28",), True, 2),
        ("one-line", ("action 28",), False, 3),
        ("two-images", ("all-play 35", "difficult 39"), True, 5),
        ("none", ("all-play 9",), True, 6),
        ("one-line", ("difficult 32",), False, 3),
        ("one-line", ("object 30",), False, 6),
    ]:
        view = game.sketch().view(game.holder)
        assert (view.challenge, view.prompts, view.all_play) == (challenge, prompts, all_play)
        game.do("table", "guessed", team=3)
        assert game.do("table", "roll").last_roll.die == die


def test_one_prompt_in_five_carries_the_all_play_mark():
    deck = card_deck(2)
    games = (pictionary(at=(4, 0), deck=deck, seed=str(seed)) for seed in range(600))
    assert 95 < sum(game.do("table", "deal").all_play for game in games) < 145


def test_none_is_on_two_faces_of_the_challenge_die():
    deck, options = card_deck(2), Options(challenge=True)
    faces = Counter(PICTIONARY.start(options, str(n), deck).challenge for n in range(1800))
    sixths = {face: round(count / 300) for face, count in faces.items()}
    assert sixths == {"none": 2, "off-hand": 1, "eyes-closed": 1, "one-line": 1, "two-images": 1}


def test_no_prompt_comes_twice_until_the_used_up_deck_is_reshuffled_with_a_notice():
    game = pictionary(deck=card_deck(6))
    assert len(set(prompts_dealt(game, 6))) == 6
    assert "reshuffle" not in game.log
    game.do("table", "redeal")
    assert game.log[-1] == "reshuffle"


def test_a_reshuffle_does_not_bring_the_last_prompt_straight_back():
    prompts = prompts_dealt(pictionary(deck=card_deck(2)), 20)
    assert all(one != another for one, another in pairwise(prompts))


def test_words_with_no_category_serve_every_square():
    assert len(set(prompts_dealt(pictionary(at=(3, 0), deck=numbered_deck(10)), 10))) == 10


def test_a_missing_category_borrows_from_the_others_but_not_from_the_fun_phrases():
    deck = Deck(tuple("abcdefghij"), ("object",) * 2 + ("fun-phrase",) * 8)
    assert set(prompts_dealt(pictionary(at=(2, 0), deck=deck), 8)) == {"a", "b"}


def test_prompts_from_earlier_games_come_last():
    plain = numbered_deck(10)
    deck = Deck(plain.texts, plain.categories, seen=frozenset(range(8)))
    assert set(prompts_dealt(pictionary(deck=deck), 2)) == {"word008", "word009"}


def test_a_list_with_levels_deals_its_hard_entries_for_difficult_and_only_for_that():
    deck = Deck(tuple(f"word{n}" for n in range(40)), ("difficult",) * 10 + (None,) * 30)
    for seed in range(20):
        state = set_up(Options(), str(seed), deck)
        for square, is_hard in ((1, True), (2, False)):
            dealt = deal_round(replace(state, positions=(square, square)), False, False)
            assert (dealt.in_play.prompts[0] < 10) == is_hard

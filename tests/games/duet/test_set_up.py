"""The grid is tests.support.duet.BOARD."""

from collections import Counter

import pytest
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE
from partygames.games.duet.state import Options
from tests.support.duet import DUET, KEY, WORDS, A, B, duet
from tests.support.rules import numbered_deck

RULEBOOK = [[3, 5, 1], [5, 7, 1], [1, 1, 1]]


def shares(key):
    pairs, kinds = Counter(zip(key[A], key[B], strict=True)), ("agent", "bystander", "assassin")
    return [[pairs[a, b] for b in kinds] for a in kinds]


def deal(seed, deck=None):
    return DUET.start(Options(), str(seed), deck or numbered_deck(60))


def test_every_deal_has_25_words_and_a_key_of_the_rulebooks_shape():
    deals = [deal(seed) for seed in range(50)]
    assert all(len(set(each.words)) == 25 and shares(each.key) == RULEBOOK for each in deals)
    assert len({each.key[A] for each in deals}) == 50
    assert shares(KEY) == RULEBOOK


def test_a_seed_deals_the_same_game_every_time():
    assert deal(1) == deal(1) != deal(2)


def test_words_that_were_seen_before_are_dealt_last():
    deck = replace(numbered_deck(50), seen=frozenset(range(25)))
    assert set(deal(1, deck).grid) == set(range(25, 50))


def test_each_side_sees_only_its_own_key_even_of_a_covered_card():
    game = duet().turn(A, "island")
    assert [card.identity for card in game.view(A).cards] == list(KEY[A])
    assert [card.identity for card in game.view(B).cards] == list(KEY[B])
    assert {card.identity for card in game.view(TABLE).cards} == {None}
    assert {card.sides for seat in (A, B, TABLE) for card in game.view(seat).cards} == {None}


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({}, (9, 9)),
        ({"turns": 11}, (11, 11)),
        ({"turns": 6, "mistakes": 0}, (6, 0)),
        ({"turns": 7, "mistakes": 10}, (7, 7)),
    ],
)
def test_by_default_every_turn_may_be_a_mistake_and_there_are_never_more(options, left):
    assert duet(**options).left == left


def test_either_side_may_swap_a_word_before_the_first_clue():
    game = duet(spare=["walrus"])
    assert game.who_may("swap", word="bank") == [A, B]
    game.do(B, "swap", word="BANK")
    assert game.state.words == [WORDS[0], "walrus", *WORDS[2:]]
    assert (game.state.key, game.now, game.log) == (KEY, (None, "clue"), ["swap"])
    assert "no spare word" in game.refusal(A, "swap", word="apple")
    assert "before the first clue" in duet().turn(A, "apple").refusal(B, "swap", word="bank")


def test_a_new_key_restarts_the_game_on_the_same_words():
    game = duet(mistakes=8).clue(A).run_down_to(5)
    secrets = {secret.id for secret in game.scene.secrets}
    assert game.who_may("rekey") == [A, B]
    game.do(A, "rekey")
    assert (game.now, game.left, game.log[-1]) == ((None, "clue"), (9, 8), "rekey")
    assert game.state.words == WORDS and shares(game.state.key) == RULEBOOK
    assert game.state.key[A] != KEY[A] and game.state.key[B] != KEY[B]
    assert not secrets & {secret.id for secret in game.scene.secrets}
    assert game.who_may("swap", word="bank") == [A, B]


@pytest.mark.parametrize("word", ["apple", "piano"])
def test_no_new_key_is_dealt_after_the_first_guess(word):
    assert "before the first guess" in duet().turn(A, word).refusal(B, "rekey")


def test_one_player_gets_the_computer_for_a_partner_and_more_do_not():
    alone = DUET.suit(Options(), 1)
    assert alone.computer == (B,) and DUET.suit(alone, 2) == DUET.suit(alone, 5) == Options()
    assert [role.computer for role in duet(computer=(B,)).scene.roles] == [False, True]
    with pytest.raises(PlayerError, match="side-a or side-b"):
        duet(computer=("red-spymaster",))


@pytest.mark.parametrize(("computer", "person"), [(A, B), (B, A)])
def test_where_either_may_move_the_person_comes_before_the_computer(computer, person):
    game = duet(computer=(computer,))
    assert game.scene.waiting == (person, computer)
    assert game.run_down_to(0).scene.waiting == (person, computer)


def test_the_key_of_the_side_that_is_due_comes_first():
    def order(game):
        return [secret.holders for secret in game.scene.secrets]

    assert order(duet()) == order(duet().turn(B, "apple")) == [(A,), (B,)]
    assert order(duet().turn(A, "apple")) == [(B,), (A,)]

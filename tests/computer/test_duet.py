"""The grid is tests.support.duet.BOARD."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from partygames.catalog.games import COMPUTERS
from partygames.computer.duet import choose_move
from partygames.core.errors import PlayerError
from partygames.games.duet.moves import Guess, Pass, Stumped, Unsure
from partygames.games.duet.state import Options
from tests.support.duet import DUET, KEY, WORDS, A, B, DuetPlay, duet
from tests.support.rules import numbered_deck, plain_deck

LINES = (Path(__file__).parents[2] / "wordlists/codenames.txt").read_text("utf-8").splitlines()
DECK = plain_deck(line for line in LINES if not line.startswith("#"))


def with_words(**new_words):
    """BOARD, with some of its words replaced."""
    deck = plain_deck(new_words.get(word, word) for word in WORDS)
    return DuetPlay(DUET, replace(duet().state, deck=deck))


def move_of(game, side, may_ask=False):
    return choose_move(game.view(side), side, may_ask)


def guesses_after(game, word, count=1):
    """The words that B guesses for this clue from A."""
    game.do(A, "clue", word=word, count=count)
    words = []
    while game.state.phase == "guess":
        move = move_of(game, B)
        assert game.match.play(B, move, automatic=True) is None
        words += [move.word] if isinstance(move, Guess) else []
    return words


def finished(seed, deck=DECK, **options):
    game = DuetPlay(DUET, DUET.start(Options(computer=(A, B), strict=True, **options), seed, deck))
    game.match.computer = COMPUTERS["duet"]
    game.match.let_computers_play()
    assert game.state.phase == "over"
    return game.view()


@pytest.mark.parametrize("side", [A, B])
def test_its_clue_means_agents_of_its_own_side_of_the_key(side):
    game = duet()
    clue = move_of(game, side)
    assert len(clue.meant) == clue.count > 0
    assert set(clue.meant) <= set(game.agents(side))


def test_its_clue_does_not_depend_on_the_partners_side_of_the_key():
    other_key = {A: KEY[A], B: KEY[B][::-1]}
    twin = DuetPlay(DUET, replace(duet().state, key=other_key))
    assert move_of(twin, A) == move_of(duet(), A)


def test_a_bystander_that_the_partner_has_met_is_no_longer_in_the_way():
    game = with_words(dragon="cello", engine="flute", forest="harp", piano="clarinet")
    instruments = {"cello", "flute", "harp"}
    game = DuetPlay(DUET, replace(game.state, found=(0, 1, 2, 6, 7, 8), giver=A))
    game = DuetPlay(DUET, replace(game.state, marks=((WORDS.index("violin"), B),)))
    assert set(move_of(game, A).meant) < instruments
    marks = (*game.state.marks, (WORDS.index("piano"), B))
    assert set(move_of(DuetPlay(DUET, replace(game.state, marks=marks)), A).meant) == instruments


def test_it_guesses_what_a_clue_means_and_then_stops():
    assert sorted(guesses_after(with_words(bank="pony"), "saddle", 2)) == ["horse", "pony"]


def test_it_will_guess_a_word_that_is_an_assassin_on_its_own_key():
    assert guesses_after(duet(), "hawaii") == ["island"]


def test_of_two_words_that_fit_alike_it_avoids_the_one_that_is_its_own_assassin():
    for safe, risky in (("harp", "banjo"), ("banjo", "harp")):
        assert (
            guesses_after(with_words(dragon=safe, violin=risky, piano="teapot"), "strings")[0]
            == safe
        )


def test_once_one_of_its_assassins_has_proved_an_agent_it_leaves_the_other_two_alone():
    fresh = duet()
    fresh.do(A, "clue", word="brains", count=1)
    assert move_of(fresh, B) == Guess("zombie")
    game = duet().turn(A, "island").turn(B, "apple")
    game.do(A, "clue", word="brains", count=1)
    assert move_of(game, B) != Guess("zombie")


def test_it_does_not_guess_a_bystander_that_it_has_met():
    game = duet().turn(A, "lemon").turn(B, "bank")
    assert guesses_after(game, "citrus")[0] != "lemon"


def test_it_guesses_on_in_doubt_only_in_the_last_turn():
    def second_move(turns_left):
        game = duet().run_down_to(turns_left)
        game.do(A, "clue", word="eden", count=2)
        return type(move_of(game.guess(B, "apple"), B))

    assert (second_move(2), second_move(1)) == (Pass, Guess)


def test_in_sudden_death_it_goes_back_to_a_clue_that_it_had_not_finished():
    game = with_words(bank="pony")
    game.do(A, "clue", word="saddle", count=2)
    game.guess(B, "horse").do(B, "pass")
    game.turn(B, "knife").do(A, "clue", word="cider", count=1)
    game.guess(B, "apple").do(B, "pass")
    assert move_of(game.run_down_to(0), B) == Guess("pony")


def test_in_sudden_death_it_guesses_even_with_no_clue_to_go_on():
    game = duet().run_down_to(0)
    assert game.card(move_of(game, B, may_ask=True).word, B).identity != "assassin"


def test_it_hands_back_a_clue_that_is_unknown_or_faint_and_then_guesses_if_it_comes_again():
    game = duet()
    for word, expected in (("zxqvb", Stumped), ("nevertheless", Unsure), ("nevertheless", Guess)):
        game.do(A, "clue", word=word, count=1)
        assert game.left == (9, 9)
        move = move_of(game, B, may_ask=True)
        assert isinstance(move, expected)
        assert game.match.play(B, move, automatic=True) is None


def test_two_computers_usually_win_with_moves_that_the_strict_rules_accept():
    assert sum(finished(f"both {number}").won for number in range(6)) >= 4


def test_two_computers_finish_the_hardest_game_and_one_on_unknown_words():
    assert finished("hard", turns=6, mistakes=0).ending
    assert finished("unknown", numbered_deck(25)).ending


def test_a_seat_with_no_move_to_make_is_told_so():
    with pytest.raises(PlayerError, match="not this seat's"):
        move_of(duet().clue(A), A)
    with pytest.raises(PlayerError, match="The game is over"):
        move_of(duet().clue(A).guess(B, "zombie"), A)

"""The grid is tests.support.rules.BOARD."""

import pytest

from tests.support.presenting import Scenario
from tests.support.rules import BLUE, RED, codenames


def alone(turns, computer=("red-spymaster",)):
    """Each turn is the words that the clue means, and the guesses."""
    game = codenames(mode="coop", computer=computer)
    for meant, guesses in turns:
        game.do("red-spymaster", "clue", word="hint", count=len(meant), meant=meant)
        game.guess(*guesses)
        if game.state.phase == "guess":
            game.do("red-operative", "pass")
        if game.state.phase == "cover":
            game.do("red-spymaster", "cover", word=next(w for w in BLUE if w in game.state.showing))
    return game


def perfectly(size):
    return [(RED[at : at + size],) * 2 for at in range(0, len(RED), size)]


def shown(game):
    screens = Scenario("codenames")
    screens.state = game.state
    return screens.shows()


@pytest.mark.parametrize(("size", "coop_score"), [(2, 4), (3, 6), (9, 8)])
def test_flawless_guessing_scores_100_however_many_words_the_computer_clued(size, coop_score):
    game = alone(perfectly(size))
    assert (game.scene.outcome.contest, game.scene.outcome.score) == ("guessing", 100)
    assert game.view().score == coop_score


def test_a_word_that_had_to_be_clued_again_and_a_miss_each_cost_something():
    stopped = alone([(RED[:2], RED[:1]), (RED[1:], RED[1:])])
    missed = alone([(RED[:2], [RED[0], "robot"]), (RED[1:], RED[1:])])
    assert (stopped.scene.outcome.score, missed.scene.outcome.score) == (90, 80)
    assert shown(missed).headline.startswith("You win, with a score of 80 out of 100!")
    assert shown(missed).advice == "Its clues asked for 10 words. You found 9, with 1 miss."


def test_a_word_found_a_turn_late_still_counts():
    assert alone([(RED[:2], RED[:1]), (RED[2:], RED[1:])]).scene.outcome.score == 100


def test_a_game_lost_to_a_run_of_single_clues_still_has_its_score():
    game = alone(perfectly(1)[:8])
    assert (game.scene.outcome.winners, game.scene.outcome.score) == ((), 100)
    assert shown(game).headline == "You lose, with a score of 100 out of 100."


def test_the_assassin_scores_nothing():
    assert alone([(RED[:4], [*RED[:4], "zombie"])]).scene.outcome.score == 0


@pytest.mark.parametrize(
    ("computer", "contest"), [((), "coop"), (("red-operative",), "giving-clues")]
)
def test_other_coop_games_keep_the_coop_score_in_records_of_their_own(computer, contest):
    outcome = alone(perfectly(3), computer).scene.outcome
    assert (outcome.contest, outcome.score) == (contest, 6)


def test_naming_the_computers_seat_twice_puts_no_score_of_100_in_the_coop_record():
    outcome = alone(perfectly(3), ("red-spymaster", "red-spymaster")).scene.outcome
    assert (outcome.contest, outcome.score) == ("guessing", 100)

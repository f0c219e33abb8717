"""Red starts. `r` and `b` are agents, `.` bystanders, and `X` the assassin.

r:apple   r:bank    r:castle  r:dragon     r:engine
r:forest  r:ghost   r:horse   r:island     b:jungle
b:knife   b:lemon   b:moon    b:needle     b:ocean
b:piano   b:queen   .:robot   .:spy        .:torch
.:ear     .:café    .:witch   .:ice cream  X:zombie
"""

import pytest

from tests.support.rules import BLUE, RED, codenames


def guessing(count=2, **options):
    game = codenames(**options)
    game.clue(count)
    return game


def covered(game):
    return {card.word: card.identity for card in game.view().cards if card.covered}


def result(game):
    return game.view().phase, game.view().winner, game.view().ending


def test_only_the_operatives_whose_turn_it_is_guess():
    assert guessing().who_may("guess", word="apple") == ["red-operative"]


def test_nobody_guesses_before_the_clue():
    assert "yet to give a clue" in codenames().refusal("table", "guess", word="apple")


def test_a_team_must_make_at_least_one_guess():
    assert "at least one guess" in guessing().refusal("red-operative", "pass")


def test_an_own_agent_lets_the_team_go_on_or_stop():
    game = guessing()
    game.guess("apple")
    assert (game.now, covered(game)) == (("red", "guess"), {"apple": "red"})
    assert game.do("red-operative", "pass").clue is None
    assert game.now == ("blue", "clue")


def test_a_team_guesses_at_most_the_number_plus_one():
    game = guessing(2)
    for left, word in zip([3, 2, 1], RED, strict=False):
        assert game.view().guesses_left == left
        game.guess(word)
    assert (game.now, game.view().guesses_left) == (("blue", "clue"), None)


@pytest.mark.parametrize("count", [0, "unlimited"])
def test_0_and_unlimited_lift_the_upper_limit_but_not_the_lower(count):
    game = guessing(count)
    game.refusal("red-operative", "pass")
    game.guess(*RED[:8])
    assert (game.now, game.view().guesses_left) == (("red", "guess"), None)


@pytest.mark.parametrize(("word", "identity"), [("robot", "bystander"), ("moon", "blue")])
def test_a_bystander_or_an_opposing_agent_is_covered_and_ends_the_turn(word, identity):
    game = guessing()
    game.guess(word)
    assert (game.now, covered(game)) == (("blue", "clue"), {word: identity})


def test_teams_alternate():
    game = guessing()
    game.guess("robot")
    game.clue(1)
    game.guess("spy")
    assert game.now == ("red", "clue")


@pytest.mark.parametrize("typed", ["café", "CAFE", " Cafe\u0301 "])
def test_a_card_is_found_whatever_its_case_or_accents(typed):
    game = guessing()
    game.guess(typed)
    assert covered(game) == {"café": "bystander"}


def test_of_two_near_twins_the_closer_spelling_is_guessed():
    game = codenames(spare=["cafe"])
    game.do("table", "swap", word="apple")
    game.clue(1)
    game.guess("CAFE", "CAFÉ")
    assert covered(game) == {"cafe": "red", "café": "bystander"}


def test_a_word_that_is_covered_or_not_on_the_grid_costs_no_guess():
    game = guessing()
    game.guess("apple")
    assert game.refusal("red-operative", "guess", word="apple") == "APPLE is already covered."
    assert game.refusal("red-operative", "guess", word="pear") == "PEAR is not on the grid."


def test_the_assassin_loses_the_game_for_the_guessing_team():
    game = guessing()
    game.guess("zombie")
    assert result(game) == ("over", "blue", "assassin")
    assert game.scene.outcome.winners == ("blue-spymaster", "blue-operative")


def test_a_team_wins_once_all_its_agents_are_covered_on_its_last_guess_too():
    game = guessing(8)
    game.guess(*RED)
    assert result(game) == ("over", "red", "agents")


def test_guessing_the_last_opposing_agent_wins_for_the_opponents():
    game = guessing()
    game.guess("robot")
    game.clue(6)
    game.guess(*BLUE[:7])
    game.clue(1)
    game.guess(BLUE[7])
    assert result(game) == ("over", "blue", "agents")


def test_a_finished_game_shows_the_whole_key_and_takes_no_move():
    game = guessing()
    game.guess("zombie")
    assert all(card.identity for card in game.view().cards)
    assert game.game.machine.live_moves(game.state, "table") == ()


def test_only_the_other_spymaster_calls_a_foul_and_only_during_the_guesses():
    assert codenames().who_may("foul") == []
    assert guessing().who_may("foul") == ["blue-spymaster"]


def test_a_foul_ends_the_turn_at_once_and_earlier_guesses_stand():
    game = guessing()
    game.guess("apple")
    game.do("blue-spymaster", "foul")
    assert (game.now, covered(game)) == (("blue", "cover"), {"apple": "red"})


@pytest.fixture
def fouled():
    game = guessing()
    game.do("blue-spymaster", "foul")
    return game


def test_after_a_foul_the_other_spymaster_reveals_an_own_agent_before_giving_a_clue(fouled):
    assert fouled.who_may("clue", count=1) == []
    assert fouled.who_may("cover", word="moon") == ["blue-spymaster"]
    fouled.do("blue-spymaster", "cover", word="moon")
    assert (fouled.now, covered(fouled)) == (("blue", "clue"), {"moon": "blue"})


@pytest.mark.parametrize("word", ["apple", "robot", "zombie"])
def test_the_penalty_covers_nothing_else_and_its_refusal_tells_no_more(fouled, word):
    reason = fouled.refusal("blue-spymaster", "cover", word=word)
    assert reason == "The card to cover must be a blue agent."


def test_the_penalty_may_be_waived(fouled):
    fouled.do("blue-spymaster", "pass")
    assert (fouled.now, covered(fouled)) == (("blue", "clue"), {})


def test_revealing_the_last_agent_after_a_foul_wins(fouled):
    fouled.do("blue-spymaster", "pass")
    fouled.clue(6)
    fouled.guess(*BLUE[:7])
    fouled.clue(1)
    fouled.do("blue-spymaster", "foul")
    fouled.do("blue-spymaster", "cover", word=BLUE[7])
    assert result(fouled) == ("over", "blue", "agents")


def test_the_timer_is_off_by_default():
    assert codenames().scene.timer is None


def test_each_clue_and_each_round_of_guesses_gets_the_whole_time():
    game = codenames(timer=90)
    for_clue = game.scene.timer
    game.clue(2)
    for_guesses = game.scene.timer
    game.guess("apple")
    assert (for_clue.seconds, for_guesses.seconds) == (90, 90)
    assert for_clue != for_guesses == game.scene.timer


@pytest.mark.parametrize("lay_out", [codenames, guessing])
def test_when_time_runs_out_the_turn_passes_even_with_no_guess(lay_out):
    game = lay_out()
    assert game.who_may("timeout") == []
    game.do("table", "timeout")
    assert game.now == ("blue", "clue")


def test_a_guess_for_a_turn_that_has_ended_is_refused():
    game = guessing()
    turn = game.view().turn_id
    game.guess("robot")
    game.clue(1)
    assert "too late" in game.refusal("table", "guess", word="zombie", turn_id=turn)


def test_a_stumped_computer_gets_another_clue_at_no_cost_and_a_person_does_not():
    game = guessing()
    assert "Only a computer" in game.refusal("red-operative", "stumped")
    stumped = game.game.machine.parse({"move": "stumped"})
    assert game.match.play("red-operative", stumped, automatic=True) is None
    assert game.now == ("red", "clue")


def test_undo_takes_back_one_move_at_a_time_even_the_assassin():
    game = guessing()
    game.guess("apple", "zombie")
    game.do("table", "undo")
    assert (result(game), covered(game)) == (("guess", None, None), {"apple": "red"})
    game.do("table", "undo")
    game.do("table", "undo")
    assert game.state == codenames().state
    assert game.refusal("table", "undo") == "Nothing to undo yet."

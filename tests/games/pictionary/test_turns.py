"""Ordinary turns, and winning. The first throws of the die are 4, 6 and 5.

square    0         1          2       3                    4       ...  29
category  all-play  difficult  action  person-place-animal  object  ...  FINISH
"""

import pytest

from partygames.games.pictionary.state import CATEGORIES, Roll
from tests.support.rules import pictionary


@pytest.fixture
def game():
    return pictionary(at=(2, 4))


def rotation(game):
    return [role.rota for role in game.scene.roles if role.secret]


@pytest.mark.parametrize(("square", "category"), list(enumerate(CATEGORIES)))
def test_the_prompt_is_the_one_for_the_square_that_the_pawn_is_on(square, category):
    (prompt,) = pictionary(at=(7, square), turn=2).do("picturist-2", "deal").prompts
    assert prompt.startswith(category)


def test_only_the_holders_picturist_takes_the_card_and_reads_it(game):
    assert game.who_may("deal") == ["picturist-1"]
    game.do("picturist-1", "deal")
    for seat in ("table", "guesser-1", "picturist-2", "guesser-2"):
        assert game.view(seat).prompts is None


def test_the_minute_starts_only_when_the_picturist_has_read_the_prompt(game):
    game.do("picturist-1", "deal")
    assert game.scene.timer is None
    assert "not started" in game.refusal("table", "timeout")
    assert game.who_may("start") == ["picturist-1"]
    game.do("picturist-1", "start")
    assert (game.now, game.scene.timer.seconds) == ((1, "sketch"), 60)


def test_a_team_that_guesses_rolls_moves_and_takes_another_turn_with_a_new_card(game):
    first = game.sketch().prompts
    game.do("picturist-1", "guessed", team=1)
    assert game.who_may("roll") == ["picturist-1", "guesser-1"]
    view = game.do("guesser-1", "roll")
    assert (view.last_roll, view.positions, game.now) == (Roll(4, 0), (6, 4), (1, "ready"))
    assert game.sketch().prompts != first


def test_a_team_that_misses_stays_and_the_next_plays_from_its_own_square_without_rolling(game):
    game.sketch().miss()
    assert (game.now, game.view().positions, game.view().last_roll) == ((2, "ready"), (2, 4), None)
    assert game.sketch().prompts[0].startswith("object")


def test_after_the_last_team_comes_the_first():
    game = pictionary(at=(1, 1, 1), turn=3)
    game.sketch().miss()
    assert game.now == (1, "ready")


def test_pawns_may_share_a_square():
    game = pictionary(at=(2, 6)).sketch()
    game.do("picturist-1", "guessed")
    assert game.do("table", "roll").positions == (6, 6)


def test_the_last_roll_stays_until_the_next(game):
    game.sketch().do("table", "guessed")
    game.do("table", "roll")
    game.sketch().miss()
    assert game.view().last_roll == Roll(4, 0)


def test_only_the_picturist_judges_a_spoken_guess(game):
    assert game.sketch().who_may("guessed", team=1) == ["picturist-1"]


def test_another_team_has_no_part_in_an_ordinary_round(game):
    assert game.sketch().who_may("guess", text="cat") == ["guesser-1"]
    assert "not an ALL PLAY" in game.refusal("table", "guessed", team=2)


@pytest.mark.parametrize("team", [-1, 0, 3])
def test_a_team_that_does_not_exist_is_refused(game, team):
    assert game.sketch().refusal("table", "guessed", team=team) == f"There is no team {team}."


def test_at_the_buzzer_the_prompt_is_still_secret_and_a_spoken_guess_may_be_awarded(game):
    view = game.sketch().do("table", "timeout")
    assert (view.phase, view.prompts, view.answer) == ("buzzer", None, None)
    assert [pad.open for pad in game.scene.pads] == [False]
    assert "time is up" in game.refusal("guesser-1", "guess", text=game.prompts[0])
    assert game.who_may("next") == ["picturist-1"]
    assert game.do("picturist-1", "guessed").phase == "roll"


def test_everybody_learns_the_answer_when_the_round_ends(game):
    prompts = game.sketch().prompts
    game.miss()
    assert game.view("guesser-2").answer == prompts
    assert game.view("picturist-1").prompts is None
    assert game.sketch().view().answer == prompts


def test_a_team_has_a_new_picturist_each_time_it_sketches(game):
    game.sketch().do("table", "guessed")
    game.do("table", "roll")
    game.sketch().miss()
    assert rotation(game) == [2, 0]


def test_a_spoiled_prompt_is_dealt_again_in_the_same_turn_challenge_and_deck():
    game = pictionary(at=(2, 4), face="off-hand")
    spoiled = game.do("picturist-1", "deal", fun=True).prompts
    assert game.who_may("redeal") == ["picturist-1"]
    view = game.do("picturist-1", "redeal")
    assert view.prompts != spoiled
    assert (game.now, view.challenge, view.round.fun) == ((1, "study"), "off-hand", True)
    assert (game.log, rotation(game), view.answer) == (["redeal"], [0, 0], None)


def test_a_prompt_is_not_dealt_again_once_the_clock_runs(game):
    assert "under way" in game.sketch().refusal("picturist-1", "redeal")


@pytest.mark.parametrize("moves", [["deal"], ["deal", "start"]])
def test_a_foul_forfeits_the_round_and_the_turn_passes_with_no_buzzer(game, moves):
    for move in moves:
        game.do("picturist-1", move)
    assert game.who_may("forfeit", team=1) == ["picturist-1"]
    game.do("picturist-1", "forfeit", team=1)
    assert (game.now, game.view().positions) == ((2, "ready"), (2, 4))


def test_finish_needs_no_exact_roll_and_arriving_does_not_win():
    game = pictionary(at=(28, 0)).sketch()
    game.do("table", "guessed")
    view = game.do("table", "roll")
    assert (view.positions, view.phase, view.winner) == ((29, 0), "ready", None)


def test_a_team_on_finish_wins_by_guessing_a_sketch():
    game = pictionary(at=(29, 0)).sketch()
    view = game.do("picturist-1", "guessed")
    assert (view.phase, view.winner, view.score) == ("over", 1, None)
    assert game.scene.outcome.winners == ("guesser-1",)
    assert game.game.machine.live_moves(game.state, "table") == ()


def test_finish_is_an_all_play_that_another_team_can_take():
    game = pictionary(at=(29, 0)).sketch()
    game.do("picturist-2", "guessed")
    assert (game.now, game.view().winner) == ((2, "roll"), None)


def test_a_team_on_finish_wins_in_another_teams_all_play():
    assert pictionary(at=(0, 29)).sketch().do("picturist-2", "guessed").winner == 2


def test_under_own_turn_it_only_takes_over_the_turn_and_must_win_one_of_its_own():
    game = pictionary(at=(0, 29), own_turn=True).sketch()
    game.do("picturist-2", "guessed")
    assert game.now == (2, "roll")
    assert game.do("table", "roll").positions == (0, 29)
    assert game.sketch().do("picturist-2", "guessed").winner == 2


def test_two_people_take_turns_drawing_and_score_how_few_cards_they_needed():
    game = pictionary(at=(28,))
    game.sketch().miss()
    assert (game.now, rotation(game)) == ((1, "ready"), [1])
    game.sketch().do("table", "guessed")
    game.do("table", "roll")
    for move in ("deal", "redeal", "start", "guessed"):
        game.do("table", move)
    assert (game.view().winner, game.view().score) == (1, 3)
    assert game.scene.outcome.lower_is_better


def test_undo_cannot_go_back_past_a_deal(game):
    game.sketch().do("table", "undo")
    assert game.now == (1, "study")
    assert "past a deal" in game.refusal("table", "undo")
    game.do("table", "redeal")
    assert "past a deal" in game.refusal("table", "undo")


def test_undo_takes_back_a_win():
    game = pictionary(at=(29, 0)).sketch()
    game.do("picturist-1", "guessed")
    view = game.do("table", "undo")
    assert (view.phase, view.winner, view.answer) == ("sketch", None, None)


def test_the_dice_bring_the_same_to_whichever_team_is_credited_after_an_undo():
    game = pictionary(face="none").sketch()
    game.do("table", "guessed", team=1)
    first = game.do("table", "roll")
    game.do("table", "undo")
    game.do("table", "undo")
    game.do("table", "guessed", team=2)
    second = game.do("table", "roll")
    assert (first.positions, second.positions) == ((4, 0), (0, 4))
    assert first.challenge == second.challenge

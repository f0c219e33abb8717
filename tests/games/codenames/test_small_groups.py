"""The grid is tests.support.rules.BOARD."""

import pytest

from partygames.games.codenames.state import Options
from tests.support.rules import BLUE, CODENAMES, RED, codenames, numbered_deck


@pytest.fixture
def coop():
    game = codenames(mode="coop")
    game.clue("unlimited")
    return game


def test_in_coop_the_players_team_always_starts():
    deals = (CODENAMES.start(Options("coop"), str(seed), numbered_deck(25)) for seed in range(10))
    assert {(state.turn, state.agents_left("red")) for state in deals} == {("red", 9)}


@pytest.mark.parametrize("wrong", ["robot", "moon"])
def test_in_place_of_the_other_teams_turn_the_spymaster_covers_an_opposing_agent(coop, wrong):
    coop.guess(wrong)
    assert coop.now == ("red", "cover")
    assert "a blue agent" in coop.refusal("red-spymaster", "cover", word="apple")
    assert coop.who_may("cover", word="ocean") == ["red-spymaster"]
    coop.do("red-spymaster", "cover", word="ocean")
    assert coop.now == ("red", "clue")


def test_the_coop_cover_cannot_be_passed(coop):
    coop.do("table", "timeout")
    assert "must be covered" in coop.refusal("table", "pass")


def test_coop_has_nobody_to_call_a_foul(coop):
    assert "no other spymaster" in coop.refusal("table", "foul")


def test_the_coop_team_loses_when_the_opposing_agents_run_out():
    game = codenames(mode="coop")
    for agent in BLUE:
        game.do("table", "timeout")
        view = game.do("red-spymaster", "cover", word=agent)
    assert (view.phase, view.turn, view.winner, view.score) == ("over", "red", "blue", None)
    assert game.scene.outcome.winners == ()


def test_the_assassin_in_coop_names_the_other_colour_as_winner(coop):
    coop.guess("zombie")
    assert (coop.view().winner, coop.view().score) == ("blue", None)


def test_a_coop_win_scores_the_opposing_agents_that_are_left(coop):
    coop.guess("moon")
    coop.do("red-spymaster", "cover", word="ocean")
    coop.clue(9)
    coop.guess(*RED)
    assert (coop.view().winner, coop.view().score, coop.scene.outcome.score) == ("red", 6, 6)


def test_with_three_players_one_operative_guesses_for_both_teams():
    game = codenames(mode="three")
    game.do("table", "timeout")
    game.do("blue-spymaster", "clue", count=1)
    assert game.who_may("guess", word="moon") == ["red-operative", "blue-operative"]
    assert game.scene.role("blue-operative") == game.scene.role("red-operative")
    assert game.scene.waiting == ("red-operative",)
    view = game.do("red-operative", "guess", word="moon")
    assert (view.turn, view.guesses_left) == ("blue", 1)

"""What the lobby and the home screen say of each game, and which one they suggest."""

import pytest

from partygames import protocol as m
from partygames.catalog.games import GAMES
from tests.support.seats import Party


@pytest.fixture
def party():
    with Party() as party:
        yield party


def summaries(player):
    return {offer.game: offer.summary for offer in player.frame.offers}


def suggested(player):
    return [offer.game for offer in player.frame.offers if offer.suggested]


def test_a_summary_counts_the_players_once(party):
    party.console.does(m.SetPlayers(3))
    assert summaries(party.console)["codenames"] == "3 players, two teams, one guesser"
    assert summaries(party.console)["pictionary"] == "3 players, two teams, one picturist"


def test_duet_tells_a_couple_who_have_set_nothing_up_that_it_is_for_them(party):
    assert summaries(party.console)["duet"] == "best for 2, level 1 of 10: 11 turns"


def test_every_game_says_whom_it_suits_and_up_to_twenty_get_one_that_suits_them(party):
    assert all(game.best_for for game in GAMES.values())
    for players in range(2, 21):
        party.console.does(m.SetPlayers(players))
        (name,) = suggested(party.console)
        assert players in GAMES[name].best_for


def test_the_next_game_is_one_that_has_not_been_played_tonight(party):
    console = party.console
    assert suggested(console) == ["codenames"]
    party.deal("codenames")
    assert suggested(console) == ["pictionary"]
    console.plays("clue", count=1)
    console.plays("guess", word=party.word("assassin"))
    assert console.game.is_over and suggested(console) == ["pictionary"]


def test_set_up_does_not_promise_one_pad_to_picturists_who_will_each_have_their_own(party):
    party.console.does(m.OpenSetUp("pictionary"))
    (row,) = (each for each in party.console.frame.set_up.settings if each.label == "ALL PLAY")
    party.deal("pictionary")
    picturists = [party.joins(f"P{team}", f"picturist-{team}") for team in (1, 2)]
    for each in picturists:
        each.does(m.Reveal())
    picturists[0].plays("start")
    assert len(party.console.game.pads) == 2
    assert row.choices[row.chosen].label.startswith("Own pads")

"""Ending the evening."""

import pytest

from partygames import protocol as m
from partygames.games.finale.game import SECONDS_ON_SHOW
from tests.support.evening import play_codenames, play_doodle
from tests.support.seats import GUEST, Restartable


@pytest.fixture
def party():
    with Restartable() as party:
        yield party


@pytest.fixture
def four(party):
    players = party.gather(4, GUEST)
    play_codenames(party, players)
    play_doodle(party, players)
    return players


def awards(party, screen):
    given = []
    while screen.shows.screen == "award":
        given.append((screen.shows.headline, screen.shows.board.winner, screen.shows.board.detail))
        party.timing.advance(SECONDS_ON_SHOW["award"] + 0.1)
    return given


def test_it_is_the_hosts_to_begin_and_only_after_a_game(party):
    (ann,) = party.gather(1, GUEST)
    assert "end-evening" not in party.console.commands and not party.console.asks(m.EndEvening())
    for wish in (m.Start("finale"), m.OpenSetUp("finale"), m.SetRules("finale", {})):
        assert not party.console.asks(wish)
    assert not ann.asks(m.EndEvening())


def test_the_standings_the_vote_the_awards_and_a_mention_for_everybody(party, four):
    watcher = party.guest("Wat")
    watcher.does(m.Sit())
    party.console.does(m.EndEvening())
    rows = four[3].shows.board.rows
    assert sum(int(row.text[0]) for row in rows[:4]) == 3 and rows[0].text.endswith("in 2 games")
    assert not four[1].tries("next")
    party.timing.advance(SECONDS_ON_SHOW["standings"] + 0.1)
    artists = [each.artist for each in party.state.options.finalists]
    assert sorted(artists) == ["P0", "P1", "P2", "P3"] and len(watcher.game.pads) == 4
    assert not four[2].tries("vote", finalist=artists.index("P2"))
    for voter in (four[2], four[2], four[0], four[1], four[3], watcher):
        voter.plays("vote", finalist=artists.index("P0" if voter is four[2] else "P2"))
    assert len(watcher.game.pads) == 1
    drawing, clue, guess, pen = awards(party, watcher)
    assert drawing[:2] == ("Best drawing", "P2") and drawing[2].endswith("with 4 votes")
    assert clue == ("Best clue", "P0", "The clue OCEANIC found 2 agents")
    assert guess[:2] == ("Fastest guess", "P1") and guess[2].endswith("in 3 seconds")
    assert pen[:2] == ("Quickest pen", "P0") and pen[2].endswith("in 3 seconds")
    mentions = {row.name: row.text for row in watcher.shows.board.rows}
    assert (mentions["P2"], mentions["Wat"]) == ("Best drawing", "Cheered everybody on")
    assert len(mentions) == 5 and "rematch" not in party.console.commands


def test_a_name_that_begins_like_the_computers_is_a_persons(party):
    play_doodle(party, [party.guest("Computerman"), party.guest("Bo")])
    party.console.does(m.EndEvening())
    assert {each.artist for each in party.state.options.finalists} == {"Computerman", "Bo"}


def test_a_restart_keeps_the_highlights_the_pictures_and_the_votes(party, four):
    party.console.does(m.PutAway())
    party.restart()
    party.console.does(m.EndEvening())
    party.console.plays("next")
    party.console.plays("vote", finalist=1)
    party.restart()
    assert [len(ink.ops) for ink in party.console.heard(m.Inked)] == [7] * 4
    party.console.plays("next")
    assert len(awards(party, party.console)) == 4


def test_a_game_that_two_won_together_counts_for_both(party):
    ann, bo = party.gather(2, GUEST)
    party.deal("codenames", 2)
    ann.plays("clue", count=0)
    for _ in range(9):
        bo.plays("guess", word=party.word("red"))
    assert ann.frame.score == "P0 and P1: 1"


def test_a_laugh_in_telephone_is_a_highlight(party):
    players = party.gather(3, GUEST)
    party.deal("telephone", 3)
    for player in players:
        player.plays("write", text=f"{player.frame.you} on a ladder")
    party.timing.advance(200)
    for player in players:
        player.tries("laugh")
    party.console.does(m.PutAway())
    (laugh,) = party.table.evening.current.highlights
    assert str(laugh.detail) == f"“{laugh.who} on a ladder” got 2 laughs"

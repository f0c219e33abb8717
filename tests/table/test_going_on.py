"""Whoever leaves, watches or is skipped, the game goes on, or everybody is told why not."""

import pytest

from partygames import protocol as m
from partygames.core.machine import TABLE, Timeout
from partygames.core.party import Party as Names
from partygames.core.party import Team
from partygames.games.codenames.moves import Clue
from partygames.sketch.ops import Begin, End
from partygames.table.requests.games import ENDING_SECONDS
from tests.support.seats import GUEST, Party, Restartable

NAMES = Names(4, (Team("", ("Ann", "Bo")), Team("", ("Cy", "Di"))))


def codenames(party, count=4):
    """Red's spymaster, Blue's spymaster, and then operatives in turn. Red goes first."""
    players = party.gather(count, GUEST)
    party.deal("codenames", count)
    return players


def way_on(player, words):
    return next(each.request for each in player.game.ways_on if words in each.label)


def test_somebody_who_leaves_is_not_named_and_three_go_on_with_one_guesser(headless):
    red, blue, leaver, last = codenames(headless)
    leaver.does(m.Goodbye())
    assert {each.game.notice for each in (red, blue, last)} == {
        "Nobody is left to play Red operative."
    }
    last.does(way_on(last, "P3 plays Red operative too"))
    for spymaster in (red, blue):
        spymaster.plays("clue", count=1)
        assert "P3 guesses" in red.shows.headline and last.game.your_turn
        last.plays("guess", word=headless.word("bystander"))
    assert red.game.notice == ""
    assert headless.guest("New").seat == "red-operative"
    red.plays("clue", count=1)
    assert not last.tries("guess", word=headless.word("red"))


def test_a_spymaster_who_watches_after_looking_leaves_a_gap_that_is_announced(headless):
    red, blue, operative, _ = codenames(headless)
    red.does(m.Reveal(), m.Sit())
    assert (operative.seat, blue.game.notice[:14]) == ("red-spymaster", "Nobody is left")
    assert not any("P0" in each.label for each in red.game.ways_on)


def test_a_skipped_spymaster_is_told_why_they_sit_out_and_is_not_waited_for(headless):
    host, blue, *_ = codenames(headless, 6)
    blue.does(m.Reveal())
    host.does(m.Skip("blue-spymaster"))
    host.plays("clue", count=1)
    headless.table.game.play(TABLE, Timeout())
    headless.table.game.play(TABLE, Clue(1))
    headless.table.publish()
    assert blue.shows.headline.endswith("P5 guesses") and not blue.game.your_turn
    assert "sit out" in blue.game.notice and blue.key == []


def test_a_drawing_is_credited_to_whoever_drew_it(headless):
    host, _, next_up, *_ = headless.gather(6, GUEST)
    headless.deal("pictionary", 6)
    host.does(m.Reveal())
    host.plays("start")
    host.does(
        m.Draw(host.game.pads[0].pad.id, (Begin("pen", 0, 9, 9), End())), m.Skip("picturist-1")
    )
    next_up.plays("guessed")
    assert host.frame.has_pictures
    host.does(m.AskPictures())
    assert [each.picturist for each in host.heard(m.Pictures)[0].pictures] == ["P0"]


def test_the_clock_waits_for_both_picturists_and_no_return_ends_a_pause(headless):
    ann, bo, cy, _ = headless.gather(4, GUEST)
    headless.deal("pictionary", 4)
    ann.does(m.Reveal())
    ann.plays("start")
    ann.drops()
    bo.drops()
    headless.guest(token=ann.token)
    assert (cy.game.clock.running, cy.game.pause) == (False, "The clock waits for P1.")
    again = headless.guest(token=bo.token)
    assert cy.game.clock.running
    cy.does(m.Pause(True))
    again.drops()
    headless.guest(token=bo.token)
    assert (cy.game.clock.running, cy.game.pause) == (False, "Paused by P2.")


def test_joining_by_seat_gives_the_named_spymaster_a_screen():
    with Party(shared=True) as party:
        party.console.does(m.SetTeams(NAMES), m.Start("codenames"))
        assert party.joins(seat="red-spymaster").frame.you == "Ann"
        assert len(party.console.frame.people) == 4


def test_rules_set_while_waiting_alone_are_kept_as_people_arrive(headless):
    host = headless.guest("Ann")
    host.does(m.OpenSetUp("codenames"), m.SetRules("codenames", {"mode": "classic"}))
    host.does(m.SetRules("codenames", {"timer": 60}), m.SetRules("pictionary", {"teams": 1}))
    headless.gather(2, GUEST)
    assert host.frame.set_up.advice.startswith("Mode: Two teams does not suit 3 players")
    headless.guest("Di")
    host.does(m.Start("codenames"))
    options = headless.state.options
    assert (options.mode, options.timer, options.computer) == ("classic", 60, ())
    host.does(m.Start("pictionary"))
    assert headless.state.options.teams == 1


def test_two_tables_on_one_folder_keep_their_own_rules_through_a_restart():
    with Restartable(headless=True) as one, Restartable(headless=True) as other:
        host = one.guest("Ann")
        other.guest("Bo").does(m.SetRules("codenames", {"timer": 30}), m.SetLanguage("de"))
        one.restart()
        one.guest(token=host.token).does(m.Start("codenames"))
        assert (one.state.options.timer, one.state.deck.language) == (0, "en")


def test_a_restart_keeps_who_draws_next_the_chat_and_the_spymasters_rotation():
    with Restartable(headless=True) as party:
        players = party.gather(6, GUEST)
        players[0].does(m.Start("codenames"), m.Start("pictionary"))
        players[3].does(m.Say("{hello}"))
        drawing = [party.holder(f"picturist-{team}") for team in (1, 2)]
        party.restart()
        host, *_ = [party.guest(token=each.token) for each in reversed(players)][::-1]
        assert [party.holder(f"picturist-{team}") for team in (1, 2)] == drawing
        assert ("P3", "{hello}") in [(line.author, line.text) for line in host.frame.feed]
        host.does(m.Start("codenames"))
        assert party.holder("red-spymaster") == "P2"


def test_in_three_player_codenames_the_wins_are_peoples(headless):
    players = headless.gather(3, GUEST)
    players[0].does(m.Start("codenames"))
    winners = []
    for _ in range(2):
        by_seat = {each.seat: each for each in players}
        winners.append(headless.holder("blue-spymaster"))
        while headless.state.phase != "over":
            turn = headless.state.turn
            by_seat[f"{turn}-spymaster"].plays("clue", count=1)
            word = headless.word("assassin" if turn == "red" else "bystander")
            by_seat["red-operative"].plays("guess", word=word)
        headless.timing.advance(ENDING_SECONDS)
        players[0].does(m.Rematch(players[0].game.id))
    assert players[0].frame.score == "{} and {}: 1".format(*sorted(winners))


def test_the_lobby_chooses_the_spymasters_for_one_game(headless):
    host, *_, last = headless.gather(6, GUEST)
    row = next(each for each in last.frame.openings if each.label.endswith("Red spymaster"))
    last.does(row.take.request)
    host.does(m.Start("codenames"))
    assert last.seat == "red-spymaster"
    host.does(m.Start("codenames"))
    assert last.seat == "red-operative"


def test_the_host_hands_over_hosting(party):
    ann, bo = party.gather(2, GUEST)
    party.console.does(party.console.commands["host"].choices[0].request)
    ann.does(m.HandOver("P1"))
    assert (ann.frame.is_host, bo.frame.is_host) == (False, True)
    party.console.does(m.HandOver(""))
    assert not bo.frame.is_host


def test_a_guests_play_alone_asks_the_others_first(headless):
    ann, bo = headless.gather(2, GUEST)
    bo.does(m.Start("codenames", "guess"))
    assert ann.game is None and "alone" in ann.frame.asks[0].text
    ann.answers()
    assert (bo.seat, ann.seat) == ("red-operative", None)


@pytest.mark.parametrize("twin", ["owls", "Green"])
def test_team_names_are_distinct_and_can_be_cleared(party, twin):
    party.console.does(m.NameTeam(0, "Owls"))
    assert not party.console.asks(m.NameTeam(1, twin))
    assert not party.console.asks(m.SetTeams(Names(4, (Team("Owls"), Team(twin)))))
    party.console.does(m.NameTeam(0, ""))
    assert [each.title for each in party.console.frame.benches] == ["Red", "Blue"]

"""A whole evening in seats: starting games, small and large groups, dropping and coming back."""

import pytest

from partygames import protocol as m
from partygames.core.party import Party as Names
from partygames.core.party import Team
from tests.support.seats import Party


def start(player, game):
    player.does(m.Start(game))


def seats(players):
    return [player.seat for player in players]


def test_the_lobby_shows_who_sits_where_and_which_roles_are_free(party):
    party.deal("codenames")
    party.sits("Ann", "blue-spymaster")
    party.sits("Bo", "red-operative")
    rows = [(row.label, row.names, row.note) for row in party.console.frame.openings]
    assert rows == [
        ("◆ Red spymaster", (), "free"),
        ("◆ Red operative", ("Bo",), ""),
        ("● Blue spymaster", ("Ann",), ""),
        ("● Blue operative", (), "free"),
        ("Watching", (), ""),
    ]


def test_a_seat_starts_a_game_with_the_teams_that_people_picked(party):
    players = party.gather(4)
    for player, bench in zip(players, (1, 1, 0), strict=False):
        player.does(m.Sit(bench=bench))
    start(players[3], "codenames")
    assert seats(players) == ["blue-spymaster", "blue-operative", "red-spymaster", "red-operative"]
    assert party.console.news == "P3 started Codenames."


def test_a_crowded_team_lends_a_player_to_one_that_could_not_play(party):
    players = party.gather(4)
    for player in players:
        player.does(m.Sit(bench=0))
    start(players[0], "codenames")
    assert seats(players) == ["red-spymaster", "red-operative", "blue-spymaster", "blue-operative"]


def test_somebody_who_only_closed_a_popup_still_counts(party):
    players = party.gather(3)
    party.joins("Di", client="7").drops()
    assert players[0].frame.offers[0].summary == "4 players, two teams"


def test_two_seated_spymasters_do_not_shrink_a_party_that_gave_its_names(party):
    names = Names(4, (Team("", ("Ann", "Cy")), Team("", ("Bo", "Di"))))
    party.console.does(m.SetTeams(names))
    players = [party.joins("Bo"), party.joins("Ann")]
    start(party.console, "codenames")
    assert seats(players) == ["blue-spymaster", "red-spymaster"]


def test_teams_typed_at_set_up_move_seated_players_unless_they_are_bad(party):
    ann = party.joins("Ann")
    assert not ann.asks(m.SetTeams(Names(4, (Team("", ("Bo",)), Team("", ("Ann", "BO"))))))
    assert ann.refusal == "Two players are called Bo. Tell them apart."
    assert [(each.name, each.bench) for each in ann.frame.people] == [("Ann", 0)]
    ann.does(m.SetTeams(Names(4, (Team("", ("Bo",)), Team("", ("Ann",))))), m.Start("codenames"))
    assert ann.seat == "blue-spymaster"


def test_two_seats_play_co_op(party):
    ann, bo = party.gather(2)
    start(ann, "codenames")
    ann.does(m.Sit("red-spymaster"))
    ann.does(m.Reveal())
    ann.plays("clue", count=1)
    bo.plays("guess", word=party.word("bystander"))
    assert not bo.tries("cover", word=party.word("blue"))
    ann.plays("cover", word=party.word("blue"))
    assert (bo.view.mode, bo.view.phase, ann.game.revealed) == ("coop", "clue", True)


def test_three_seats_are_two_spymasters_and_one_operative_for_both(party):
    red, blue, operative = players = party.gather(3)
    start(red, "codenames")
    assert seats(players) == ["red-spymaster", "blue-spymaster", "red-operative"]
    for _ in range(2):
        (red if red.view.turn == "red" else blue).plays("clue", count=1)
        operative.plays("guess", word=party.word("bystander"))
    assert sum(card.covered for card in red.view.cards) == 2


def test_the_computers_seat_cannot_be_taken(party):
    party.deal("codenames", computer=["blue-spymaster"])
    assert party.joins("Ann", "blue-spymaster").refusal == "The computer has that seat."


def test_a_seat_that_was_asked_for_stays_through_a_rematch_and_a_change_of_game(party):
    party.deal("codenames")
    wanted = ["red-spymaster", "red-operative", "blue-spymaster", "blue-operative"]
    ann, bo, *_ = players = [party.joins(f"P{n}", seat) for n, seat in enumerate(wanted)]
    ann.does(m.Reveal())
    first = ann.game.id
    assert not bo.asks(m.Rematch(first))
    ann.plays("clue", count=1)
    bo.plays("guess", word=party.word("assassin"))
    bo.does(m.Rematch(first))
    ann.does(m.Rematch(first))
    second = bo.game.id
    assert not ann.asks(m.Rematch(first))
    assert (seats(players), ann.game.revealed) == (wanted, False)
    assert first != second == ann.game.id
    start(party.console, "pictionary")
    assert seats(players) == ["picturist-1", "guesser-1", "picturist-2", "guesser-2"]
    party.console.does(m.PutAway())
    start(bo, "codenames")
    assert seats(players) == wanted


def test_a_role_reserved_twice_before_the_game_goes_to_the_first(party):
    players = [party.joins(seat="red-spymaster") for _ in range(2)]
    party.deal("codenames")
    assert players[0].seat == "red-spymaster"
    assert players[1].game is None and "has that seat" in players[1].refusal


@pytest.mark.parametrize("game", ["codenames", "pictionary"])
def test_thirty_two_seats_make_even_teams(party, game):
    players = party.gather(32)
    start(players[0], game)
    benches = [person.bench for person in players[-1].frame.people]
    assert {benches.count(bench) for bench in benches} == {32 // len(players[0].frame.benches)}
    assert all(seats(players))


def test_a_seat_that_drops_frees_nothing_and_blocks_nothing(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster").drops()
    assert party.console.news == "Ann is away. Their seat is kept."
    assert "red-spymaster" not in party.console.curtains
    assert "Ann has that seat" in party.joins("Bo", "red-spymaster").refusal
    party.console.plays("clue", count=1)
    back = party.joins("ANN")
    assert (back.seat, back.game.revealed) == ("red-spymaster", False)
    assert back.log[-1] == "Ann is back as Red spymaster."


def test_with_nobody_at_the_table_a_seat_can_free_one_who_is_away(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster").drops()
    bo = party.joins("Bo")
    bo.does(m.Remove("Ann"))
    bo.does(m.Sit("red-spymaster"))


@pytest.mark.parametrize("seat", ["picturist-1", "picturist-2"])
def test_a_nameless_seat_comes_back_by_asking_for_the_same_role(party, seat):
    party.deal("pictionary", players=3)
    party.joins(seat=seat).drops()
    assert party.joins(seat=seat).frame.you == "Player 1"


def test_a_name_in_use_is_taken_over_only_on_request(party):
    party.deal("codenames")
    stale = party.joins("Ann", "red-spymaster")
    fresh = party.joins("Ann")
    assert fresh.heard(m.Refused)[-1].kind == "name-taken"
    fresh.does(m.Hello("Ann", take_over=True))
    assert isinstance(stale.events[-1], m.Dismissed)
    stale.drops()
    assert (fresh.seat, fresh.frame.people[0].online) == ("red-spymaster", True)


def test_a_resumed_game_keeps_its_seats_and_who_has_seen_the_key():
    with Party() as before:
        before.deal("codenames")
        before.joins("Ann", "red-spymaster").does(m.Reveal())
        game_id = before.console.game.id
    with Party() as after:
        after.console.does(m.Resume(game_id))
        assert after.holder("red-spymaster") == "Ann"
        ann = after.joins("Ann")
        assert ann.curtains[0] == "red-spymaster"
        assert not ann.asks(m.Sit("red-operative"))

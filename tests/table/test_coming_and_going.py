"""The table changes as people come and go, and nobody has to sort out roles."""

import pytest

from partygames import protocol as m
from partygames.core.party import Party as Names
from partygames.core.party import Team
from partygames.table.requests.games import ENDING_SECONDS
from tests.support.seats import GUEST, Party

SIX = Names(6, (Team("Owls", ("Ann", "Bo", "Cy")), Team("Foxes", ("Di", "Ed", "Flo"))))


def lose(party):
    party.console.plays("clue", count=1)
    party.console.plays("guess", word=party.word("assassin"))


def rematch(party):
    lose(party)
    party.timing.advance(ENDING_SECONDS)
    party.console.does(m.Rematch(party.console.game.id))


def spymasters(party):
    return party.holder("red-spymaster"), party.holder("blue-spymaster")


def teams(party):
    people = party.console.frame.people
    return [[each.name for each in people if each.bench == bench] for bench in (0, 1)]


def test_people_who_join_together_land_on_even_teams_and_each_has_a_spymaster(party):
    party.gather(6, GUEST)
    assert teams(party) == [["P0", "P2", "P4"], ["P1", "P3", "P5"]]
    party.console.does(m.Start("codenames"))
    assert spymasters(party) == ("P0", "P1")


def test_a_rematch_rotates_spymasters_unless_one_asked_to_stay(party):
    players = party.gather(6, GUEST)
    party.console.does(m.Start("codenames"))
    players[1].does(players[1].commands["stay"].request)
    seen = []
    for _ in range(3):
        rematch(party)
        seen.append(spymasters(party))
    assert seen == [("P2", "P1"), ("P4", "P1"), ("P0", "P1")]


def test_three_players_take_turns_to_guess(party):
    party.gather(3, GUEST)
    party.console.does(m.Start("codenames"))
    guessers = set()
    for _ in range(3):
        guessers.add(party.holder("red-operative"))
        rematch(party)
    assert guessers == {"P0", "P1", "P2"}


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_somebody_who_has_left_is_not_dealt_in_and_the_game_suits_the_rest(party, says_goodbye):
    players = party.gather(4, GUEST)
    party.console.does(m.Start("codenames"))
    players[2].does(m.Goodbye()) if says_goodbye else players[2].drops()
    rematch(party)
    assert party.state.options.mode == "three"
    idle = [each.name for each in party.console.frame.people if not each.seat]
    assert idle == ([] if says_goodbye else ["P2"])
    assert party.guest("P2", token=players[2].token).seat == "red-operative"


def test_a_tmux_client_that_has_detached_has_left(party):
    party.table.roster._is_attached = lambda client: client != "9"
    for client in "789":
        party.joins(f"P{client}", client=client).drops()
    assert party.console.frame.offers[0].summary.startswith("2 players")


def test_a_watcher_sees_the_game_chats_and_is_not_dealt_in(party):
    *_, watcher = party.gather(5, GUEST)
    watcher.does(m.Sit())
    party.console.does(m.Start("pictionary"))
    assert (watcher.seat, watcher.shows.screen, watcher.shows.actions) == (None, "board", ())
    party.console.plays("deal")
    party.console.plays("start")
    watcher.does(m.Say("nice"))
    assert len(watcher.game.pads) == 2 and not watcher.asks(m.Sit(bench=0))
    party.console.plays("guessed", team=1)
    watcher.does(m.Sit(bench=0))
    assert watcher.seat == "guesser-1"


def test_players_at_the_console_are_added_renamed_moved_and_removed_in_mid_game(party):
    party.console.does(m.SetTeams(SIX), m.Start("codenames"), m.Reveal(), m.Conceal())
    party.console.plays("clue", count=1)
    state = party.state
    party.console.does(m.Remove("Ed"), m.AddPlayer("Gus"), m.Rename("Anne", who="Ann"))
    party.console.does(m.Sit(bench=1, who="Cy"))
    assert teams(party) == [["Anne", "Bo"], ["Cy", "Di", "Flo", "Gus"]]
    assert (spymasters(party), party.state) == (("Anne", "Di"), state)
    game_id = party.console.game.id
    party.console.does(m.PutAway())
    with Party() as later:
        assert teams(later) == teams(party)
        later.console.does(m.Resume(game_id))
        assert spymasters(later) == ("Anne", "Di")


def test_whoever_is_moved_to_even_the_teams_is_told(party):
    party.console.does(m.SetTeams(SIX), m.Start("codenames"), m.AddPlayer("Gus"), m.Remove("Ed"))
    assert [len(team) for team in teams(party)] == [4, 2]
    party.console.does(m.Start("codenames"))
    assert party.console.news == "Gus now plays for Foxes."


def test_removing_a_spymaster_who_has_looked_asks_for_another(party):
    party.console.does(m.SetTeams(SIX), m.Start("codenames"), m.Reveal(), m.Conceal())
    team = party.state.turn
    party.console.does(m.Remove(party.holder(f"{team}-spymaster")))
    assert party.console.game.notice.endswith("spymaster.")
    party.console.does(party.console.game.ways_on[0].request)
    assert party.holder(f"{team}-spymaster") and not party.console.game.notice


def test_a_spymaster_cannot_pass_a_hint_as_a_teams_name(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster")
    assert not ann.asks(m.NameTeam(0, "FARM NOT BANK"))
    party.console.does(m.NameTeam(0, "Owls"))
    assert ann.frame.benches[0].title == "Owls"


def test_a_picturist_is_skipped_and_the_rotation_goes_on_from_the_next(party):
    party.console.does(m.SetTeams(SIX))
    party.deal("pictionary")
    assert party.console.commands["skip"].label == "Skip Ann"
    party.console.does(party.console.commands["skip"].request)
    drew = []
    for _ in range(3):
        drew.append(party.holder("picturist-1"))
        for move in ("deal", "start"):
            party.console.plays(move)
        party.console.plays("guessed", team=1)
        party.console.plays("roll")
    assert drew == ["Bo", "Cy", "Ann"]


def test_a_guest_needs_agreement_to_skip_somebody_else(headless):
    host, _, cy, _ = headless.gather(4, GUEST)
    headless.deal("codenames")
    cy.does(m.Skip("red-spymaster"))
    assert host.seat == "red-spymaster"
    host.answers()
    assert (cy.seat, host.seat) == ("red-spymaster", "red-operative")


def test_at_a_headless_table_no_role_waits_for_a_console(headless):
    host, _, cy, *_ = headless.gather(6, GUEST)
    headless.deal("pictionary")
    host.does(m.Reveal(), m.Sit())
    assert (headless.holder("picturist-1"), cy.curtains) == ("P2", ["picturist-1"])


def test_a_headless_table_does_not_deal_a_game_that_nobody_could_finish(headless):
    ann = headless.guest("Ann")
    ann.does(m.SetRules("pictionary", {"computer": []}), m.Start("pictionary"))
    assert headless.state.options.computer == ("guesser-1",)


def test_the_timer_changes_in_mid_turn_and_holds_through_undo_and_a_rematch(party):
    party.deal("codenames")
    party.console.plays("clue", count=1)
    party.console.does(m.SetTimer(30))
    party.timing.advance(10.2)
    party.console.does(m.SetTimer(60))
    assert (party.console.game.clock.left, party.console.game.clock.running) == (50, True)
    party.console.does(m.TakeBack())
    rematch(party)
    assert party.console.game.clock.seconds == 60


def test_teams_keep_their_names_and_colours_from_game_to_game(party):
    party.console.does(m.SetTeams(SIX))
    looks = []
    for game in ("codenames", "pictionary"):
        party.console.does(m.Start(game))
        looks.append([(each.title, each.colour) for each in party.console.frame.benches])
    assert looks == [[("Owls", "red"), ("Foxes", "blue")]] * 2


def test_somebody_alone_is_not_told_to_look_away_and_leaves_the_partys_timer_behind(party):
    party.console.does(m.SetTeams(SIX), m.SetRules("codenames", {"timer": 30}))
    party.console.does(m.Start("codenames", alone="clues"))
    assert (party.console.game.clock, party.console.game.curtains[0].advice) == (None, "")
    assert "Ann" not in party.console.shows.headline
    party.console.does(m.Start("codenames"))
    assert party.console.game.clock.seconds == 30
    assert party.console.game.curtains[0].advice == "Everybody else: look away."


def test_a_rematch_of_a_game_played_alone_is_played_alone(party):
    party.console.does(m.SetTeams(SIX), m.Start("codenames", alone="clues"))
    game = party.table.game
    game.play("table", game.rules.machine.parse({"move": "clue", "count": 1, "word": "zyzzyva"}))
    game.play("table", game.rules.machine.parse({"move": "guess", "word": party.word("assassin")}))
    party.console.does(m.Rematch(game.id))
    assert (party.state.options.computer, teams(party)) == (("red-operative",), [[], []])


def test_set_up_picks_one_language_for_every_game_and_remembers_it(party):
    party.console.does(m.SetLists("codenames", ("codenames-kids",)), m.SetLanguage("de"))
    with Party() as later:
        for game in ("codenames", "pictionary"):
            later.console.does(m.OpenSetUp(game), m.Start(game))
            assert (later.console.frame.set_up.lists, later.state.deck.language) == (
                (f"{game}-de",),
                "de",
            )


def test_a_fun_phrase_is_dealt_only_as_the_curtain_lifts(party):
    party.deal("pictionary")
    (fun,) = party.console.shows.curtain_actions
    assert (party.state.phase, party.console.actions) == ("ready", {})
    party.console.does(m.Reveal(move=fun.move))
    assert party.state.round.fun and party.console.shows.board.prompts


def test_the_clock_is_not_offered_for_a_prompt_that_nobody_has_seen(party):
    party.deal("pictionary")
    party.console.plays("deal")
    assert "start" not in party.console.actions
    party.console.does(m.Reveal(), m.Conceal())
    assert party.console.actions["start"].primary

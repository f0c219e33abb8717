"""What only the host may do, and what a guest is never sent."""

import pytest

from partygames import protocol as m
from partygames.core.party import Party as Names
from partygames.table.current import SEATS_GAMES_KEPT
from partygames.table.setup.offers import HOSTS_OWN
from tests.support.processes import stored
from tests.support.seats import GUEST


@pytest.fixture
def diary(tmp_path):
    path = tmp_path / "private-diary.txt"
    path.write_text("\n".join(f"entry{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    return path


@pytest.mark.parametrize(
    "wish",
    [
        m.Remove("P0"), m.Lock(True), m.PutAway(), m.Resume("x"), m.ChangeDoors("new-code"),
        m.Sit(bench=1, who="P0"), m.Rename("Fool", who="P0"), m.AddPlayer("Zed"), m.SetTimer(30),
        m.OpenSetUp("codenames"), m.SetRules("codenames", {}), m.SetLists("codenames", ()),
        m.SetLanguage("de"), m.SetPlayers(2), m.SetTeams(Names()), m.NameTeam(0, "Owls"),
        m.HandOver("P1"), m.StandIn("red-operative", "P0"),
    ],
)  # fmt: skip
def test_a_guest_cannot_do_what_is_the_hosts(party, wish):
    party.deal("codenames")
    _, guest = party.gather(2, GUEST)
    assert not guest.asks(wish)
    assert guest.refusal.startswith("Only the")


def test_a_locked_table_takes_back_its_own_and_nobody_else(party):
    ann, bo = party.gather(2, GUEST)
    party.console.does(m.Remove("P1"), m.Lock(True))
    ann.drops()
    assert "locked" in party.guest("P1", token=bo.token).refusal
    assert party.guest(token=ann.token).frame.you == "P0"


def test_a_running_game_is_replaced_only_by_the_host_or_with_a_second_player(headless):
    host, ann, bo, _ = headless.gather(4, GUEST)
    ann.does(m.Start("codenames"))
    ann.does(m.Start("pictionary"), m.Start("pictionary"))
    assert ann.game.name == "codenames"
    bo.answers()
    assert ann.game.name == "pictionary"
    host.does(m.Start("codenames"))
    assert ann.game.name == "codenames"


def test_one_seat_cannot_fill_the_store_with_games(headless):
    host, _ = headless.gather(2, GUEST)
    for _ in range(190):
        host.does(m.Start("codenames"))
    assert stored("SELECT count(*) FROM games") == [(1,)]
    for _ in range(SEATS_GAMES_KEPT + 5):
        host.does(m.Start("pictionary"))
        drawer = next(
            link for link in headless.table.links if headless.table.game.access.curtains(link)
        )
        assert headless.table.handle(drawer, m.Reveal())
    assert stored("SELECT count(*) FROM games") == [(SEATS_GAMES_KEPT + 1,)]


def test_an_unknown_option_is_refused_however_deep_and_is_not_stored(headless):
    deep = []
    for _ in range(965):
        deep = [deep]
    host = headless.guest("Ann")
    for name in ("surprise", "computer"):
        assert not host.asks(m.SetRules("codenames", {name: deep}))
    host.does(m.Start("codenames"))
    assert "[[" not in str(stored("SELECT value FROM parts UNION SELECT value FROM settings"))


def test_the_host_of_a_headless_table_sets_rules_puts_a_game_away_and_resumes_it(headless):
    host, bo = headless.gather(2, GUEST)
    host.does(m.OpenSetUp("codenames"))
    timer = next(each for each in host.frame.set_up.settings if each.label == "Timer")
    host.does(timer.choices[2].request, m.Start("codenames"))
    assert bo.game.clock.seconds == 60
    host.plays("clue", count=1)
    host.does(host.commands["put-away"].request)
    assert bo.game is None and "resume" not in bo.commands
    host.does(host.commands["resume"].request)
    assert (bo.seat, bo.view.phase) == ("red-operative", "guess")


def test_a_guest_is_sent_no_path_and_no_name_of_the_hosts_lists(headless, diary):
    library = headless.table.dealer.library
    library.keep(library.load(str(diary)))
    headless.table.evening.offers.set_lists("codenames", 2, [str(diary)], is_guest=False)
    host, _ = headless.gather(2, GUEST)
    host.does(m.OpenSetUp("codenames"), m.Start("codenames"))
    assert host.frame.set_up.lists == (HOSTS_OWN,)
    assert not host.asks(m.SetLists("codenames", ("private-diary",)))
    diary.unlink()
    assert not host.asks(m.Start("codenames"))
    assert "diary" not in host.everything and str(diary.parent) not in host.everything


def test_a_list_that_the_host_brought_is_offered_by_name_and_dealt_from(headless, diary):
    headless.table.evening.offers.bring([str(diary)])
    host, _ = headless.gather(2, GUEST)
    host.does(m.OpenSetUp("codenames"), m.SetLists("codenames", ("codenames",)))
    assert host.frame.set_up.lists_on_offer[0] == "private-diary"
    host.does(m.SetLists("codenames", ("private-diary",)), m.Start("codenames"))
    assert host.shows.board.tiles[0].word.startswith("ENTRY")
    assert str(diary.parent) not in host.everything


def test_a_key_that_was_shown_at_the_console_is_not_offered_by_default(party):
    party.deal("codenames")
    party.console.does(m.Reveal(), m.Conceal())
    first, second = party.gather(2, GUEST)
    assert [first.seat, second.seat] == ["red-operative", "blue-operative"]
    row = first.frame.openings[0]
    assert (row.note, bool(row.take.question)) == ("being played at the console", True)
    assert party.guest("Cy", "red-spymaster").curtains == ["red-spymaster"]


def test_undoing_after_the_whole_key_was_shown_says_so_and_needs_the_other_team(party):
    party.deal("codenames")
    red, blue, loser, _ = party.gather(4, GUEST)
    red.plays("clue", count=1)
    loser.plays("guess", word=party.word("assassin"))
    loser.does(m.TakeBack())
    assert (len(loser.key), red.frame.asks) == (24, ())
    assert "whole key had been shown" in blue.frame.asks[0].text
    red.does(m.TakeBack())
    assert party.state.phase == "over"
    blue.does(m.TakeBack())
    assert party.state.phase == "guess"
    assert loser.log[-1].endswith("The whole key had been shown, so it is no secret.")


def test_the_console_asks_before_it_spends_a_seated_teams_guess_and_the_log_says_so(party):
    party.deal("codenames")
    bo = party.guest("Bo", "red-operative")
    party.console.plays("clue", count=2)
    assert all("for Bo to do" in each.question for each in party.console.actions["guess"].choices)
    assert not any(each.question for each in bo.actions["guess"].choices)
    party.console.plays("guess", word=party.word("red"))
    bo.plays("guess", word=party.word("red"))
    assert [line.rpartition(" · ")[2] for line in bo.log[-2:]] == ["at the console", "Bo"]


def test_the_host_is_dealt_in_and_their_secret_stays_behind_the_curtain(party):
    party.table.roster.forget_last_party()
    party.console.does(m.Rename("Hal"))
    party.gather(3, GUEST)
    party.console.does(m.Start("codenames"))
    assert (party.state.options.mode, party.console.game.role) == ("classic", "Red spymaster")
    assert (party.console.curtains, party.console.key) == (["red-spymaster"], [])
    assert not party.console.asks(m.Say("psst"))

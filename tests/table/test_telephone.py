"""Telephone at a live table: the console's turns, the clock, absences and the show."""

import pytest

from partygames import protocol as m
from partygames.games.telephone.scene import GRACE_SECONDS, TEASE_SECONDS
from partygames.sketch.ops import Begin, End, Extend
from partygames.table.seating.seating import HOST_GRACE_SECONDS
from tests.support.seats import GUEST, Restartable

BEAT = TEASE_SECONDS + 0.1


@pytest.fixture
def party():
    with Restartable() as party:
        yield party


def start(party, guests, at_console=()):
    players = party.gather(guests, GUEST)
    party.console.does(*map(m.AddPlayer, at_console), m.SetPlayers(guests + len(at_console)))
    party.console.does(m.Start("telephone"))
    return players


def draw(player, y=100):
    (own,) = [each.pad.id for each in player.game.pads if each.mine]
    player.does(m.Draw(own, (Begin("pen", 0, 100, y), Extend(900, y), End())))


def hand_in(player):
    if player.shows.screen == "draw":
        draw(player)
        player.plays("done")
    else:
        player.plays("write", text=f"{player.seat} says {player.view.step}")


def to_the_show(party, players):
    while party.state.phase == "work":
        for player in players:
            hand_in(player)


def gallery(player):
    player.does(m.AskPictures())
    return player.heard(m.Pictures)[-1].total


def test_each_person_at_the_console_gets_the_full_time_behind_the_curtain(party):
    (guest,), console = start(party, 1, ["Ann", "Bo"]), party.console
    guest.does(m.Draft({"move": "draft"}, "half a phr"))
    for name in ("Ann", "Bo"):
        party.timing.advance(20)
        assert console.game.curtains[0].reader == f"For {name} only"
        assert console.shows.screen == "wait"
        console.does(m.Reveal())
        console.does(m.Draft({"move": "draft"}, f"by {name}"))
        party.timing.advance(44)
        assert (party.state.step, console.shows.screen) == (0, "write")
        party.timing.advance(1.5)
        assert not console.game.revealed
    assert [chain[0].text for chain in party.state.chains] == ["half a phr", "by Ann", "by Bo"]
    assert console.game.clock.seconds == 90


def test_a_mistapped_done_at_the_console_can_be_taken_back(party):
    start(party, 0, ["Ann", "Bo", "Cy"])
    console = party.console
    console.does(m.Reveal())
    console.plays("write", text="oops")
    assert (console.game.revealed, console.curtains) == (False, ["player-2", "player-1"])
    console.does(m.Reveal("player-1"))
    console.plays("reopen")
    assert console.actions["write"].typed.text == "oops"


def test_the_step_goes_on_without_somebody_who_left_and_keeps_their_work(party):
    *here, gone = start(party, 3)
    gone.does(m.Draft({"move": "draft"}, "half a phr"))
    for player in here:
        hand_in(player)
    gone.drops()
    party.timing.advance(GRACE_SECONDS - 1)
    assert party.state.step == 0
    party.timing.advance(1.5)
    assert party.state.chains[2][0].text == "half a phr"
    for player in here:
        hand_in(player)
    assert party.state.step == 2


def test_the_game_does_not_run_on_with_everybody_gone(party):
    for player in start(party, 3):
        player.drops()
    party.timing.advance(100)
    assert party.state.step == 0


def test_a_drawing_reaches_the_others_and_the_gallery_only_with_its_beat(party):
    players = start(party, 3)
    to_the_show(party, players)
    for expected in (0, 1):
        for screen in (*players, party.console):
            assert (screen.game.pads, gallery(screen), screen.actions) == ((), 0, {})
            assert screen.shows.board.stage[-1].text == ""
        party.timing.advance(BEAT)
        boards = [screen.shows.board for screen in (*players, party.console)]
        assert boards == [boards[0]] * 4
        assert (len(players[1].game.pads), gallery(players[1])) == (expected, expected)
        players[0].plays("next")
    (picture,) = players[1].heard(m.Pictures)[-1].pictures
    assert picture.prompt == "player-1 says 1" and picture.caption == f"by {picture.picturist}"


def test_the_host_steps_the_show_on_and_watchers_laugh():
    with Restartable(headless=True) as party:
        players = party.gather(3, GUEST)
        host, second, third = players
        host.does(m.Start("telephone"))
        late = party.guest("Late")
        to_the_show(party, players)
        for _ in range(4):
            host.plays("next")
        party.timing.advance(BEAT)
        offered = [set(each.actions) for each in (host, second, third, late)]
        assert offered == [{"next", "laugh"}, {"next"}, {"laugh"}, {"laugh"}]
        assert not third.tries("next") and not late.tries("next")
        late.plays("laugh")
        third.plays("laugh")
        assert not late.tries("laugh", by="somebody else") and not late.actions
        assert host.shows.board.stage[-1].laughs == 2
        second.drops()
        assert "next" in third.actions
        while party.state.phase == "show":
            host.plays("next")
        assert late.shows.headline == "Most laughed at: P1, with 2 laughs"
        assert late.frame.score == ""


def test_a_watcher_left_alone_in_the_show_is_told_why_it_stands_still_and_then_leads_it():
    with Restartable(headless=True) as party:
        players = party.gather(3, GUEST)
        players[0].does(m.Start("telephone"))
        to_the_show(party, players)
        party.timing.advance(BEAT)
        watcher = party.guest("Wat")
        watcher.does(m.Sit())
        assert not watcher.game.notice
        for player in players:
            player.drops()
        assert "P0 is away" in watcher.game.notice
        party.timing.advance(HOST_GRACE_SECONDS + 1)
        assert not watcher.game.notice
        watcher.plays("next")


def test_the_console_leads_the_show_with_no_notice_while_the_phones_sleep(party):
    players = start(party, 3)
    to_the_show(party, players)
    party.timing.advance(BEAT)
    for player in players:
        player.drops()
    assert not party.console.game.notice
    party.console.plays("next")


def test_the_console_steps_the_show_on_without_being_asked_twice(party):
    to_the_show(party, start(party, 3))
    party.timing.advance(BEAT)
    assert [action.question for action in party.console.shows.actions] == ["", ""]

"""A browser as the big screen: it takes no seat, can do nothing, and comes back as a phone does."""

import random
import typing

from msgspec.structs import replace

from partygames import protocol as m
from partygames.sketch.ops import Begin, End
from partygames.table.seating.big_screens import MOST_BIG_SCREENS
from tests.support.seats import Restartable
from tests.table.test_any_requests import any_request


class Doors:
    invitation = m.Invitation("first-code", notes=("Let Python in through the firewall.",))
    open = shut = next_address = None

    def new_code(self):
        self.invitation = replace(self.invitation, code="second-code")


def test_it_takes_no_seat_and_sees_the_people_the_invitation_and_live_ink(headless):
    headless.table.evening.doors = Doors()
    tv = headless.big_screen()
    players = headless.gather(4)
    assert [each.name for each in tv.frame.people] == ["P0", "P1", "P2", "P3"]
    assert (tv.frame.kind, tv.frame.you, tv.frame.shared) == ("big-screen", "", True)
    assert players[0].frame.is_host and not tv.frame.is_host
    assert tv.frame.invitation == m.Invitation("first-code")
    headless.deal("pictionary", 4, all_play="one-pad")
    drawer = next(each for each in players if each.seat == "picturist-1")
    drawer.does(m.Reveal())
    drawer.plays("start")
    ops = (Begin("pen", 0, 9, 9), End())
    drawer.does(m.Draw(drawer.game.pads[0].pad.id, ops))
    assert len(tv.heard(m.Inked)[-1].ops) == len(ops)


def test_it_can_do_nothing_but_read(headless):
    players, tv, rng = headless.gather(4), headless.big_screen(), random.Random(1)
    asked, granted = set(), set()
    for game in headless.table.dealer.games:
        players[0].does(m.Start(game))
        before = players[0].frame, headless.state
        for _ in range(300):
            request = any_request(rng, tv)
            asked.add(type(request))
            if tv.asks(request):
                granted.add(type(request))
        headless.table.publish()
        assert (players[0].frame, headless.state) == before
        assert not (tv.frame.commands or tv.shows.actions or tv.game.curtains)
        players[0].does(m.PutAway())
    assert asked == set(typing.get_args(m.Request))
    assert granted == {m.Beat, m.Speak, m.AskGuide, m.AskPictures}


def test_it_outlives_a_change_of_code_but_is_not_told_the_new_one(party):
    party.table.evening.doors = Doors()
    tv = party.big_screen()
    party.console.does(m.ChangeDoors("new-code"))
    back = party.big_screen(tv.token, "second-code")
    assert back.frame.kind == "big-screen"
    assert "second-code" not in tv.everything + back.everything
    assert party.big_screen(code="second-code").frame.invitation.code == "second-code"


def test_a_locked_table_takes_no_new_one_but_lets_one_back_after_a_restart():
    with Restartable() as party:
        token = party.big_screen().token
        party.console.does(m.Lock(True))
        party.restart()
        assert party.big_screen().events == [m.Dismissed("The host has locked the table.")]
        assert party.big_screen(token).frame.kind == "big-screen"


def test_only_the_host_disconnects_them_and_their_tokens_are_then_void(party):
    assert "big-screens" not in party.console.commands
    tv, guest = party.big_screen(), party.guest("Ann")
    assert not guest.asks(m.RemoveBigScreens())
    party.console.does(party.console.commands["big-screens"].request, m.Lock(True))
    assert tv.events[-1] == m.Dismissed("The host has disconnected this screen.")
    assert party.big_screen(tv.token).link not in party.table.links


def test_a_token_serves_one_screen_and_there_is_a_most(party):
    first, *others = [party.big_screen() for _ in range(MOST_BIG_SCREENS)]
    assert "big screens already" in party.big_screen().events[-1].reason
    party.big_screen(first.token)
    assert "somewhere else" in first.events[-1].reason
    others[0].drops()
    assert party.big_screen().frame.kind == "big-screen"
    assert len(party.table.evening.seating.big_screens) == MOST_BIG_SCREENS

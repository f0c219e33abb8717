"""A name is not a password: tokens, keys, and asking for a seat back."""

import pytest

from partygames import protocol as m
from partygames.table.seating.link import Origin
from partygames.table.seating.proposals import PATIENCE_SECONDS
from partygames.table.seating.roster import QUIET_GAP_SECONDS
from partygames.table.seating.seating import HOST_GRACE_SECONDS
from tests.support.processes import stored
from tests.support.seats import GUEST, PHONE, Party

KEYED = Origin(guest=True, key="SHA256:ann")


def spymaster(party, origin=GUEST):
    ann = party.joins("Ann", "red-spymaster", origin)
    ann.does(m.Reveal())
    return ann


@pytest.mark.parametrize("origin", [GUEST, Origin(guest=True, key="SHA256:bo")])
def test_a_guest_never_gets_a_connected_seat_by_name(party, origin):
    party.deal("codenames")
    ann = spymaster(party, KEYED)
    thief = party.joins("ANN", origin=origin, take_over=True, token="0" * 32, client="7")
    assert (thief.frame.kind, thief.game, party.console.frame.asks) == ("stranger", None, ())
    assert not thief.asks(m.Reveal())
    assert len(ann.key) == 25


def test_a_token_replaces_its_own_older_connection_and_shows_what_that_showed(party):
    party.deal("codenames")
    stale = spymaster(party)
    fresh = party.guest(token=stale.token)
    assert isinstance(stale.events[-1], m.Dismissed)
    assert (fresh.frame.you, len(fresh.key)) == ("Ann", 25)
    fresh.does(m.Conceal())
    assert party.guest(token=stale.token).key == []


def test_an_ssh_key_goes_straight_back_to_its_seat(party):
    party.deal("codenames")
    spymaster(party, KEYED).drops()
    assert party.joins(origin=KEYED).seat == "red-spymaster"
    assert party.console.log[-1] == "Ann is back as Red spymaster."


def test_a_token_reaches_only_its_seat_is_stored_hashed_and_outlives_the_console():
    with Party() as before:
        before.deal("codenames")
        ann, bo = spymaster(before), before.guest("Bo")
        game_id = ann.game.id
        assert ann.token not in bo.everything + before.console.everything
    assert ann.token not in str(stored("SELECT * FROM parts") + stored("SELECT * FROM settings"))
    with Party() as after:
        after.console.does(m.Resume(game_id))
        assert after.guest(token=ann.token).seat == "red-spymaster"


def test_an_away_seat_goes_to_a_guest_by_name_once_another_player_agrees(headless):
    _, bo, *_ = headless.gather(4, GUEST)
    headless.deal("codenames", 4)
    ann = spymaster(headless)
    ann.drops()
    back = headless.guest("Ann")
    assert (back.frame.kind, back.frame.asks[0].may_answer) == ("stranger", False)
    latecomer = headless.guest("Zed")
    assert latecomer.frame.asks == ()
    assert not latecomer.asks(m.Answer(back.frame.asks[0].id, True))
    assert not back.asks(m.Answer(back.frame.asks[0].id, True))
    bo.answers()
    assert (back.seat, bo.log[-1]) == ("red-spymaster", "Ann is back as Red spymaster.")
    assert bo.log[-2] == "P1 agreed that it is Ann."


@pytest.mark.parametrize("waits", [False, True])
def test_a_claim_that_is_refused_or_ignored_gets_nothing(party, waits):
    party.deal("codenames")
    spymaster(party).drops()
    thief = party.guest("Ann")
    party.timing.advance(PATIENCE_SECONDS) if waits else party.console.answers(yes=False)
    assert thief.refusal == ("Nobody answered." if waits else "The host said no.")
    assert (thief.frame.kind, thief.frame.asks) == ("stranger", ())


def test_a_claim_lapses_if_the_owner_is_back_before_it_is_answered(party):
    ann = party.guest("Ann")
    ann.drops()
    thief, back = party.guest("Ann"), party.guest(token=ann.token)
    assert (party.console.frame.asks, thief.refusal) == ((), "Ann is here now.")
    assert (thief.frame.kind, back.frame.you) == ("stranger", "Ann")


def test_the_tables_only_person_gets_their_seat_back_by_name(headless):
    headless.guest("Ann").drops()
    assert headless.guest("Ann").frame.you == "Ann"


def test_a_watcher_has_no_vote(headless):
    ann, bo, watcher = headless.gather(3, GUEST)
    watcher.does(m.Sit())
    ann.does(m.Start("codenames"))
    ann.plays("clue", count=1)
    ann.does(m.TakeBack())
    assert not watcher.asks(m.TakeBack())
    assert not watcher.asks(m.Answer(bo.frame.asks[0].id, True))
    watcher.does(m.Sit(bench=0))
    assert watcher.frame.asks == ()


def test_a_guest_cannot_pass_for_a_tmux_client(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster", client="7").drops()
    party.console.does(m.Summon())
    assert [party.guest(client=each).frame.kind for each in ("7", "8")] == ["stranger"] * 2


def test_the_hosts_name_and_a_name_that_has_seen_the_key_need_the_consoles_word(party):
    party.console.does(m.Rename("Hal"), m.AddPlayer("Ann"), m.AddPlayer("Bo"), m.AddPlayer("Cy"))
    party.console.does(m.Start("codenames"), m.Reveal("blue-spymaster"), m.Conceal())
    cy = party.guest("Cy")
    assert cy.seat == "blue-operative"
    for name in ("Hal", "Ann"):
        phone = party.guest(name)
        assert (phone.frame.kind, cy.frame.asks) == ("stranger", ())
        party.console.answers()
        assert phone.seat.endswith("spymaster")


def test_a_new_name_does_not_hide_what_somebody_has_seen(party):
    party.deal("codenames")
    ann = spymaster(party, KEYED)
    assert not ann.asks(m.Rename("Avoid the moon"))
    party.console.does(m.Rename("Zed", who="Ann"))
    assert not ann.asks(m.Sit("red-operative"))
    party.console.does(m.Remove("Zed"))
    assert "seen a secret" in party.joins("Alias", "red-operative", KEYED).refusal


def test_a_phone_that_is_soon_back_is_not_announced_and_its_clock_goes_on(party):
    party.deal("pictionary")
    ann = party.joins("Ann", origin=PHONE)
    ann.does(m.Reveal())
    ann.plays("start")
    feed = party.console.frame.feed
    ann.drops()
    assert not party.console.game.clock.running
    party.timing.advance(QUIET_GAP_SECONDS - 1)
    back = party.joins(origin=PHONE, token=ann.token)
    assert (party.console.frame.feed, back.game.clock.running) == (feed, True)
    back.drops()
    party.timing.advance(QUIET_GAP_SECONDS)
    assert party.console.news == "Ann is away. Their seat is kept."


def test_the_first_to_sit_hosts_a_headless_table_until_they_have_been_away_too_long(headless):
    ann, bo, cy = headless.gather(3, GUEST)
    assert [each.frame.is_host for each in (ann, bo, cy)] == [True, False, False]
    ann.drops()
    headless.timing.advance(HOST_GRACE_SECONDS - 1)
    assert not bo.frame.is_host
    headless.timing.advance(1)
    assert (bo.frame.is_host, cy.news) == (True, "P1 is the host.")
    assert headless.guest(token=ann.token).frame.is_host and not bo.frame.is_host

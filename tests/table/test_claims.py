"""Asking for a seat by name takes the word of somebody with nothing to gain."""

import re

import pytest

from partygames import protocol as m
from partygames.table.seating.link import Origin
from partygames.table.seating.proposals import PATIENCE_SECONDS
from tests.support.seats import GUEST, Restartable


@pytest.fixture
def party():
    with Restartable(headless=True) as party:
        yield party


@pytest.fixture
def four(party):
    """Red's spymaster, Blue's spymaster, Red's operative and Blue's. The first has looked."""
    players = party.gather(4, GUEST)
    party.deal("codenames", 4)
    players[0].does(m.Reveal())
    return players


def test_after_a_restart_a_name_waits_for_somebody_to_ask_and_can_be_cancelled(party, four):
    four[0].does(m.Lock(True))
    party.restart()
    stranger = party.guest("P0")
    party.timing.advance(3 * PATIENCE_SECONDS)
    (ask,) = stranger.frame.asks
    assert (stranger.frame.kind, stranger.game, ask.may_answer) == ("stranger", None, False)
    rival = party.guest(token=four[3].token)
    assert len(rival.frame.asks) == 1 and "locked" in party.guest("Eve").refusal
    stranger.does(m.Answer(ask.id, False))
    assert rival.frame.asks == stranger.frame.asks == ()


def test_an_operative_cannot_approve_a_claim_on_their_own_spymaster(party, four):
    four[0].drops()
    window = party.guest("P0")
    assert four[2].frame.asks == () and not four[2].asks(m.Answer(window.frame.asks[0].id, True))
    four[3].answers()
    assert len(window.key) == 25 and "P3 agreed that it is P0." in four[2].log


def test_two_claims_on_one_seat_show_different_numbers_and_one_ends_the_other(party, four):
    four[0].drops()
    claimants = [party.guest("P0"), party.guest("P0")]
    numbers = [re.search(r"\d{3}", each.frame.asks[0].text)[0] for each in claimants]
    assert numbers[0] != numbers[1]
    (second,) = [ask for ask in four[1].frame.asks if numbers[1] in ask.text]
    four[1].does(m.Answer(second.id, True))
    assert [each.frame.kind for each in claimants] == ["stranger", "seat"]
    assert four[1].frame.asks == ()


@pytest.mark.parametrize("by_key", [False, True])
def test_the_owner_always_gets_the_seat_back_and_the_claimant_may_not_guess(party, by_key):
    origin = Origin(guest=True, key="SHA256:ann") if by_key else GUEST
    ann, bo, *_ = party.joins("Ann", origin=origin), *party.gather(3, GUEST)
    party.deal("codenames", 4)
    ann.drops()
    thief = party.guest("Ann")
    bo.answers()
    thief.does(m.Reveal())
    owner = party.joins(origin=origin, token="" if by_key else ann.token)
    assert (owner.seat, thief.events[-1].reason[:17]) == ("red-spymaster", "This seat's owner")
    assert "Ann's own screen has the seat back." in bo.log
    assert party.guest(token=thief.token).frame.kind == "stranger"
    again = party.guest("Zed", token=thief.token)
    assert again.seat is None or again.seat.endswith("spymaster")


def test_a_removed_picturist_cannot_guess_under_any_later_name_even_after_a_restart(party):
    host, *_, leaver = [*party.gather(6, GUEST)][::-1]
    party.deal("pictionary", 6)
    leaver.does(m.HandOver(host.frame.you), m.Reveal())
    prompt = leaver.view.prompts[0]
    leaver.plays("start")
    host.does(m.Remove(leaver.frame.you))
    party.restart()
    host = party.guest(token=host.token)
    host.does(m.Pause(False))
    for name in ("Alias", "Another"):
        page = party.guest(token=leaver.token)  # The door says hello before a name is typed.
        page.does(m.Hello(name))
        assert not page.tries("guess", text=prompt) and not page.asks(m.Sit("guesser-2"))
        host.does(m.Remove(name))
        leaver = page
    assert party.state.phase == "sketch"


def test_a_page_whose_token_was_lost_on_the_way_still_gets_its_seat(party):
    party.guest("Bo")
    party.guest("Ann", session="s" * 32).drops()
    assert party.guest(session="s" * 32).frame.you == "Ann"
    assert party.guest(session="t" * 32).frame.kind == "stranger"


@pytest.mark.parametrize("name", ["\ufe0f", "\u0301", "\u200d \u200c"])
def test_a_name_that_folds_to_nothing_is_refused(party, name):
    assert "Pick another" in party.guest(name).refusal


def test_a_guest_whose_name_the_console_took_gets_the_seat_back_but_not_the_hosts_rights():
    with Restartable() as party:
        ann = party.guest("Ann")
        ann.drops()
        party.console.does(m.Rename("Ann"))
        back = party.guest(token=ann.token)
        assert (back.frame.you, back.frame.is_host) == ("Ann", False)

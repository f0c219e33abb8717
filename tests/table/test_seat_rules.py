"""Arriving, taking a role, and what each seat may see and do."""

import pytest

from partygames.table import messages as m
from partygames.table.door import SUMMONS_SECONDS
from partygames.table.members import MOST_MEMBERS
from tests.support.seats import Party


@pytest.fixture
def party():
    with Party() as party:
        yield party


def identities(player):
    return [card.identity for card in player.view.cards if card.identity]


def log(player):
    return [note.text for note in player.game.notes]


def test_a_seat_opens_on_the_curtain_and_alone_gets_the_key(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "red-operative")
    assert (ann.game.curtain, identities(ann)) == ("red-spymaster", [])
    ann.does(m.Reveal())
    assert identities(ann) == list(party.state.key)
    assert not bo.asks(m.Reveal())
    assert "assassin" in ann.everything
    assert "assassin" not in bo.everything + party.table.everything


def test_a_seat_makes_only_its_own_moves_in_its_own_turn(party):
    party.deal("codenames")
    red, blue = party.joins(seat="red-spymaster"), party.joins(seat="blue-spymaster")
    operative = party.joins(seat="red-operative")
    assert not blue.tries("clue", count=1)
    assert not operative.tries("clue", count=1)
    assert not operative.tries("clue", count=1, seat="red-spymaster")
    assert not red.tries("timeout")
    red.plays("clue", count=1)
    assert not red.tries("guess", word=party.word("red"))
    operative.plays("guess", word=party.word("red"))
    assert not party.table.heard(m.Refused)


@pytest.mark.parametrize("wish", [m.Leave(), m.Summon(), m.Resume("x"), m.Hello("Bo")])
def test_a_seat_cannot_act_as_the_table_or_as_somebody_else(party, wish):
    party.deal("codenames")
    ann = party.joins("Ann", "red-operative")
    assert not ann.asks(wish)
    assert (ann.frame.you, ann.game.name) == ("Ann", "codenames")


@pytest.mark.parametrize("seat", ["table", "picturist-1", "green-spymaster"])
def test_there_is_no_taking_the_table_or_a_seat_of_another_game(party, seat):
    party.deal("codenames")
    ann = party.joins("Ann", seat)
    assert "no such seat" in ann.refusal
    assert (ann.frame.you, party.table.frame.people) == (None, ())
    assert not party.joins("Bo").asks(m.Sit(seat))


def test_nothing_can_be_done_without_a_name(party):
    party.deal("codenames")
    stranger = party.joins()
    for wish in (m.Say("hi"), m.Reveal(), m.Sit("red-spymaster"), m.TakeBack(), m.Free("x")):
        assert not stranger.asks(wish)
        assert stranger.refusal == "Give your name first."


@pytest.mark.parametrize("name", ["Table", "computer", "\u200b", "\x1b"])
def test_a_name_that_is_invisible_or_the_tables_own_is_refused(party, name):
    assert "Pick another" in party.joins(name).refusal


def test_names_and_chat_lose_their_control_characters(party):
    party.joins("A\x1b[2Jnn").does(m.Say("one\ntwo\x07"))
    assert party.table.frame.feed[-1] == m.Line(2, "A[2Jnn", "one two")


def test_a_secret_role_has_one_holder_and_taking_it_is_announced_and_logged(party):
    party.deal("codenames")
    party.sits("Ann", "red-spymaster")
    assert log(party.table) == [party.table.news] == ["Ann took the seat of Red spymaster."]
    assert party.joins("Bo", "red-spymaster").refusal.startswith("Ann has that seat.")
    assert not party.joins("Cy").asks(m.Sit("red-spymaster"))
    assert party.table.game.curtain == "blue-spymaster"


def test_the_table_frees_a_seat_and_says_so(party):
    party.deal("codenames")
    ann, bo = party.sits("Ann", "red-spymaster"), party.joins("Bo")
    assert not bo.asks(m.Free("Ann"))
    party.table.does(m.Free("Ann"))
    assert ann.events[-1] == m.Dismissed("The table freed your seat.")
    assert not ann.asks(m.Reveal())
    assert log(bo)[-1] == "The table freed the seat of Ann."
    bo.does(m.Sit("red-spymaster"))


def test_a_spymaster_cannot_turn_operative_in_the_same_game(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster", client="7")
    ann.does(m.Reveal())
    ann.does(m.Conceal())
    assert not ann.asks(m.Sit("blue-operative"))
    party.table.does(m.Free("Ann"))
    assert "seen the secret" in party.joins("ANN", "red-operative").refusal
    assert "seen the secret" in party.joins("Alias", "red-operative", client="7").refusal
    party.deal("codenames")
    assert party.joins("Ann", "red-operative").frame.seat == "red-operative"


def test_a_role_picked_by_mistake_can_be_left_before_looking(party):
    party.deal("codenames")
    ann = party.sits("Ann", "red-spymaster")
    ann.does(m.Sit("red-operative"))
    assert party.table.game.place("red-spymaster").holder is None


def test_a_newcomer_does_not_inherit_what_a_nameless_spymaster_saw(party):
    party.deal("codenames")
    party.joins(seat="red-spymaster").does(m.Reveal())
    party.table.does(m.Free("Player 1"))
    assert party.joins(seat="red-operative").frame.seat == "red-operative"


def test_a_seated_spymaster_keeps_the_key_through_clues_and_idle_hours(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster")
    ann.does(m.Reveal())
    ann.plays("clue", word="zyzzyva", count=2)
    party.timing.advance(3600)
    party.table.plays("guess", word=party.word("bystander"))
    assert len(identities(ann)) == 25


def test_everybody_sees_who_points_where_until_the_turn_ends(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "red-operative")
    ann.plays("clue", count=1)
    bo.does(m.Point(7))
    assert not ann.asks(m.Point(3))
    for screen in (ann, party.table):
        assert [(p.name, p.points_at) for p in screen.frame.people] == [("Ann", None), ("Bo", 7)]
    bo.plays("guess", word=party.word("bystander"))
    assert [person.points_at for person in ann.frame.people] == [None, None]


def test_chat_is_muted_for_whoever_knows_the_secret_until_it_is_out(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "red-operative")
    ann.does(m.Reveal())
    assert not ann.asks(m.Say("the third one"))
    bo.does(m.Say("any ideas?"))
    assert ann.news == "any ideas?"
    ann.plays("clue", count=1)
    bo.plays("guess", word=party.word("assassin"))
    ann.does(m.Say("oh no"))
    assert "third" not in bo.everything


def test_a_seat_asks_for_an_undo_and_somebody_else_agrees(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "blue-operative")
    assert not ann.asks(m.TakeBack())
    ann.plays("clue", count=1)
    ann.does(m.TakeBack())
    ann.does(m.TakeBack())
    assert (bo.view.phase, bo.game.undo_asked_by) == ("guess", "Ann")
    bo.does(m.TakeBack())
    assert (bo.view.phase, bo.game.undo_asked_by) == ("clue", None)


def test_a_seat_pauses_and_resumes_the_clock(party):
    party.deal("codenames", timer=60)
    ann = party.joins("Ann", "blue-operative")
    party.timing.advance(10)
    ann.does(m.Pause(True))
    party.timing.advance(100)
    ann.does(m.Pause(False))
    assert (party.table.game.clock.left, party.table.game.clock.running) == (50, True)


def test_a_seat_cannot_deal_from_a_file(party, tmp_path):
    private = tmp_path / "diary.txt"
    private.write_text("\n".join(f"entry{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    ann = party.joins("Ann")
    assert not ann.asks(m.NewGame(m.Plan("codenames", lists=(str(private),))))
    assert not ann.asks(m.Remember(m.Plan("codenames", lists=(str(private),))))
    assert ann.game is None


def test_a_shared_screen_never_gets_a_secret():
    with Party(shared=True) as party:
        party.deal("codenames")
        assert not party.table.asks(m.Reveal())
        assert "assassin" not in party.table.everything


def test_a_summoned_popup_borrows_the_secret_until_the_clue_is_given(party):
    party.deal("codenames")
    party.table.does(m.Summon())
    popup, latecomer = party.joins(client="7"), party.joins(client="8")
    assert (popup.game.curtain, popup.frame.borrows) == ("red-spymaster", True)
    assert latecomer.frame.you is None
    assert log(party.table) == ["Somebody in a popup took the seat of Red spymaster."]
    popup.does(m.Reveal())
    popup.plays("clue", count=1)
    assert not popup.frame.revealed
    popup.drops()
    assert (party.table.game.curtain, party.table.frame.people) == ("red-spymaster", ())
    assert party.joins(client="7").game.curtain == "red-spymaster"


def test_an_old_summons_lapses(party):
    party.deal("codenames")
    party.table.does(m.Summon())
    party.timing.advance(SUMMONS_SECONDS)
    assert party.joins(client="7").frame.you is None


def test_a_tmux_client_returns_to_its_own_seat_whoever_was_summoned(party):
    party.deal("codenames")
    party.joins("Bo", "red-operative", client="8").drops()
    party.table.does(m.Summon())
    assert party.joins(client="8").frame.you == "Bo"
    assert party.joins(client="7").game.curtain == "red-spymaster"


def test_a_visitor_can_take_a_seat_of_their_own(party):
    party.deal("codenames")
    party.table.does(m.Summon())
    popup = party.joins(client="7")
    popup.does(m.Reveal())
    popup.does(m.Hello("Ann", client="7"))
    assert (popup.frame.you, identities(popup)) == ("Ann", [])
    assert not popup.asks(m.Sit("red-operative"))
    popup.does(m.Sit("red-spymaster"))
    popup.drops()
    assert party.joins(client="7").frame.you == "Ann"


def test_a_long_evening_of_visitors_never_fills_the_table(party):
    party.deal("codenames")
    for client in range(MOST_MEMBERS + 2):
        party.table.does(m.Summon())
        party.joins(client=str(client)).drops()
    assert party.joins("Ann", "red-spymaster").frame.seat == "red-spymaster"


def test_a_full_table_says_so_but_takes_back_its_own(party):
    players = [party.joins(f"P{number}", "red-operative") for number in range(MOST_MEMBERS)]
    players[0].drops()
    assert "full" in party.joins("Extra").refusal
    assert party.joins("P0").frame.you == "P0"


def test_a_popup_that_never_looked_does_not_come_back_to_the_curtain(party):
    party.deal("pictionary")
    party.table.does(m.Summon())
    party.joins(client="7").drops()
    again = party.joins(client="7")
    assert again.frame.seat == "picturist-1"
    again.drops()
    party.timing.advance(61)
    assert party.joins(client="7").frame.you is None


def test_a_secret_seat_is_shown_as_reserved_before_a_game(party):
    party.joins("Ann", "red-spymaster")
    assert [person.seat for person in party.table.frame.people] == ["red-spymaster"]


def test_a_seat_cannot_guess_while_the_clock_is_paused(party):
    party.deal("pictionary")
    cy = party.joins("Cy", "guesser-1")
    party.table.plays("deal")
    party.table.plays("start")
    cy.does(m.Pause(True))
    assert not cy.tries("guess", text="cat")
    cy.does(m.Pause(False))
    cy.plays("guess", text="cat")


@pytest.mark.parametrize(("timer", "phase"), [(0, "buzzer"), (60, "sketch")])
def test_a_seated_picturist_may_give_up_only_when_there_is_no_clock(party, timer, phase):
    party.deal("pictionary", timer=timer)
    ann, bo = party.joins("Ann", "picturist-1"), party.joins("Bo", "picturist-2")
    ann.plays("deal")
    ann.plays("start")
    assert not bo.tries("timeout")
    ann.tries("timeout")
    assert party.state.phase == phase

"""Arriving, taking a role, and what each seat may see and do."""

import pytest

from partygames import protocol as m
from partygames.table.seating.popups import SUMMONS_SECONDS
from partygames.table.seating.roster import MOST_PEOPLE
from tests.support.seats import Party


def test_a_seat_opens_on_the_curtain_and_alone_gets_the_key(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "red-operative")
    assert (ann.curtains, ann.key) == (["red-spymaster"], [])
    ann.does(m.Reveal())
    assert [meaning.split()[1] for meaning in ann.key] == list(party.state.key)
    assert not bo.asks(m.Reveal())
    assert "the assassin" in ann.key
    assert "a bystander" not in bo.everything + party.console.everything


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
    assert not party.console.heard(m.Refused)


@pytest.mark.parametrize("wish", [m.PutAway(), m.Summon(), m.Resume("x"), m.Hello("Bo")])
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
    assert (ann.frame.kind, party.console.frame.people) == ("stranger", ())
    assert not party.joins("Bo").asks(m.Sit(seat))


def test_nothing_can_be_done_without_a_name(party):
    party.deal("codenames")
    stranger = party.joins()
    for wish in (m.Say("hi"), m.Reveal(), m.Sit("red-spymaster"), m.TakeBack(), m.Remove("x")):
        assert not stranger.asks(wish)
        assert stranger.refusal == "Give your name first."


@pytest.mark.parametrize("name", ["Table", "computer", "\u200b", "\x1b"])
def test_a_name_that_is_invisible_or_the_tables_own_is_refused(party, name):
    assert "Pick another" in party.joins(name).refusal


def test_names_and_chat_lose_their_control_characters(party):
    party.joins("A\x1b[2Jnn").does(m.Say("one\ntwo\x07"))
    assert party.console.frame.feed[-1] == m.Line(2, "A[2Jnn", "one two", "cyan")


def test_a_secret_role_has_one_holder_and_taking_it_is_announced_and_logged(party):
    party.deal("codenames")
    party.sits("Ann", "red-spymaster")
    assert party.console.log == [party.console.news] == ["Ann joined as Red spymaster."]
    assert party.joins("Bo", "red-spymaster").refusal.startswith("Ann has that seat.")
    assert not party.joins("Cy").asks(m.Sit("red-spymaster"))
    assert party.console.curtains == []
    party.console.does(m.Remove("Cy"))
    assert party.console.curtains == ["blue-spymaster"]


def test_the_table_frees_a_seat_and_says_so(party):
    party.deal("codenames")
    ann, bo = party.sits("Ann", "red-spymaster"), party.joins("Bo")
    assert not bo.asks(m.Remove("Ann"))
    party.console.does(m.Remove("Ann"))
    assert ann.events[-1] == m.Dismissed("The host removed you from the table.")
    assert not ann.asks(m.Reveal())
    assert bo.log[-1].startswith("The host removed Ann from the table.")
    bo.does(m.Sit("red-spymaster"))


def test_a_spymaster_cannot_turn_operative_in_the_same_game(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster", client="7")
    ann.does(m.Reveal())
    ann.does(m.Conceal())
    assert not ann.asks(m.Sit("blue-operative"))
    party.console.does(m.Remove("Ann"))
    assert "seen a secret" in party.joins("ANN", "red-operative").refusal
    assert "seen a secret" in party.joins("Alias", "red-operative", client="7").refusal
    party.deal("codenames")
    assert party.joins("Ann", "red-operative").seat == "red-operative"


def test_a_role_picked_by_mistake_can_be_left_before_looking(party):
    party.deal("codenames")
    ann = party.sits("Ann", "red-spymaster")
    ann.does(m.Sit("red-operative"))
    assert party.holder("red-spymaster") is None


def test_a_newcomer_does_not_inherit_what_a_nameless_spymaster_saw(party):
    party.deal("codenames")
    party.joins(seat="red-spymaster").does(m.Reveal())
    party.console.does(m.Remove("Player 1"))
    assert party.joins(seat="red-operative").seat == "red-operative"


def test_a_seated_spymaster_keeps_the_key_through_clues_and_idle_hours(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster")
    ann.does(m.Reveal())
    ann.plays("clue", word="zyzzyva", count=2)
    party.timing.advance(3600)
    party.console.plays("guess", word=party.word("bystander"))
    assert len(ann.key) == 24


def test_everybody_sees_who_points_where_until_the_turn_ends(party):
    party.deal("codenames")
    ann, bo = party.joins("Ann", "red-spymaster"), party.joins("Bo", "red-operative")
    ann.plays("clue", count=1)
    bo.does(m.Point(7))
    assert not ann.asks(m.Point(3))
    for screen in (ann, party.console):
        assert screen.events[-1 - (screen is ann)] == m.Pointed({"Bo": 7})
    assert party.joins("Cy").game.pointers == {"Bo": 7}
    bo.plays("guess", word=party.word("bystander"))
    assert ann.game.pointers == {}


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
    assert (bo.view.phase, bo.frame.asks[0].text) == (
        "guess",
        "Ann asks to take back the clue (spoken) 1.",
    )
    bo.does(m.TakeBack())
    assert (bo.view.phase, bo.frame.asks) == ("clue", ())
    assert bo.log[-1] == "Ann took back the clue (spoken) 1, and Bo agreed."


def test_a_seat_pauses_and_resumes_the_clock(party):
    party.deal("codenames", timer=60)
    ann = party.joins("Ann", "blue-operative")
    party.timing.advance(10)
    ann.does(m.Pause(True))
    party.timing.advance(100)
    ann.does(m.Pause(False))
    assert (party.console.game.clock.left, party.console.game.clock.running) == (50, True)


def test_a_guest_cannot_deal_from_a_file(headless, tmp_path):
    private = tmp_path / "diary.txt"
    private.write_text("\n".join(f"entry{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    ann = headless.guest("Ann")
    assert ann.frame.is_host and not ann.asks(m.SetLists("codenames", (str(private),)))
    ann.does(m.Start("codenames"))
    assert "ENTRY" not in ann.everything


def test_a_shared_screen_never_gets_a_secret():
    with Party(shared=True) as party:
        party.deal("codenames")
        assert not party.console.asks(m.Reveal())
        assert "a bystander" not in party.console.everything


def test_a_summoned_popup_borrows_the_secret_until_the_clue_is_given(party):
    party.deal("codenames")
    party.console.does(m.Summon())
    popup, latecomer = party.joins(client="7"), party.joins(client="8")
    assert (popup.curtains, popup.frame.kind) == (["red-spymaster"], "visitor")
    assert latecomer.frame.kind == "stranger"
    assert party.console.log == ["Somebody in a popup took the seat of Red spymaster."]
    popup.does(m.Reveal())
    popup.plays("clue", count=1)
    assert not popup.game.revealed
    popup.drops()
    assert (party.console.curtains[0], party.console.frame.people) == ("red-spymaster", ())
    assert party.joins(client="7").curtains[0] == "red-spymaster"


def test_an_old_summons_lapses(party):
    party.deal("codenames")
    party.console.does(m.Summon())
    party.timing.advance(SUMMONS_SECONDS)
    assert party.joins(client="7").frame.kind == "stranger"


def test_a_tmux_client_returns_to_its_own_seat_whoever_was_summoned(party):
    party.deal("codenames")
    party.joins("Bo", "red-operative", client="8").drops()
    party.console.does(m.Summon())
    assert party.joins(client="8").frame.you == "Bo"
    assert party.joins(client="7").curtains[0] == "red-spymaster"


def test_a_visitor_can_take_a_seat_of_their_own(party):
    party.deal("codenames")
    party.console.does(m.Summon())
    popup = party.joins(client="7")
    popup.does(m.Reveal())
    popup.does(m.Hello("Ann", client="7"))
    assert (popup.frame.you, popup.key) == ("Ann", [])
    assert not popup.asks(m.Sit("red-operative"))
    popup.does(m.Sit("red-spymaster"))
    popup.drops()
    assert party.joins(client="7").frame.you == "Ann"


def test_a_long_evening_of_visitors_never_fills_the_table(party):
    party.deal("codenames")
    for client in range(MOST_PEOPLE + 2):
        party.console.does(m.Summon())
        party.joins(client=str(client)).drops()
    assert party.joins("Ann", "red-spymaster").seat == "red-spymaster"


def test_a_full_table_says_so_but_takes_back_its_own(party):
    players = party.gather(MOST_PEOPLE)
    assert "full" in party.joins("Extra").refusal
    players[0].drops()
    assert party.joins("P0").frame.you == "P0"


@pytest.mark.parametrize("seat", ["", "red-operative"])
def test_those_who_came_and_went_never_fill_the_table_but_a_spymaster_is_kept(party, seat):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster").drops()
    for number in range(MOST_PEOPLE + 5):
        party.guest(f"P{number}", seat).drops()
    assert party.guest("Bo").frame.you == "Bo"
    assert party.holder("red-spymaster") == "Ann"


def test_a_popup_that_never_looked_does_not_come_back_to_the_curtain(party):
    party.deal("pictionary")
    party.console.does(m.Summon())
    party.joins(client="7").drops()
    again = party.joins(client="7")
    assert again.seat == "picturist-1"
    again.drops()
    party.timing.advance(61)
    assert party.joins(client="7").frame.kind == "stranger"


def test_a_secret_seat_is_shown_as_reserved_before_a_game(party):
    party.joins("Ann", "red-spymaster")
    assert [person.note for person in party.console.frame.people] == ["stays ◆ Red spymaster"]


def test_a_seat_cannot_guess_while_the_clock_is_paused(party):
    party.deal("pictionary")
    cy = party.joins("Cy", "guesser-1")
    party.console.plays("deal")
    party.console.plays("start")
    cy.does(m.Pause(True))
    assert not cy.tries("guess", text="cat")
    cy.does(m.Pause(False))
    cy.plays("guess", text="cat")


@pytest.mark.parametrize("timer", [0, 60])
def test_a_seated_picturist_may_give_up_but_not_end_the_time(party, timer):
    party.deal("pictionary", timer=timer)
    ann, bo = party.joins("Ann", "picturist-1"), party.joins("Bo", "picturist-2")
    ann.plays("deal")
    ann.plays("start")
    assert not ann.tries("timeout") and not bo.tries("give-up", team=1)
    ann.plays("give-up")
    assert party.state.phase == "sketch"
    bo.plays("give-up")
    assert party.console.shows.board.answer.credit == "Blue gave up. Nobody guessed it."

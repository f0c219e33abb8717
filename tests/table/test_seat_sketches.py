"""Pictionary from seats: the rotation, the pads, typed guesses, and seats that drop."""

import pytest

from partygames import protocol as m
from partygames.sketch.ops import Begin, End

STROKE = Begin("pen", 0, 100, 100)


@pytest.fixture
def four(party):
    """Ann and Bo draw first; Cy guesses for Ann, and Di for Bo."""
    party.deal("pictionary")
    return [party.joins(name) for name in ("Ann", "Bo", "Cy", "Di")]


def begin(*picturists):
    for each in picturists:
        each.does(m.Reveal())
    picturists[0].plays("start")
    return picturists[0].view.prompts[0]


def pads(player):
    return {each.pad.bench + 1: each.mine for each in player.game.pads}


def draws(player, team):
    pad = next(each.pad.id for each in player.game.pads if each.pad.bench == team - 1)
    return player.asks(m.Draw(pad, (STROKE, End())))


def strokes(player):
    return [ink.pad[-1] for ink in player.heard(m.Inked) for op in ink.ops if isinstance(op, Begin)]


def test_the_role_follows_the_rotation(four):
    ann, bo, cy, _ = four
    assert [each.seat[:-2] for each in four] == ["picturist"] * 2 + ["guesser"] * 2
    cy.plays("guess", text=begin(ann, bo))
    cy.plays("roll")
    assert [each.seat[:-2] for each in four] == ["guesser"] * 2 + ["picturist"] * 2
    cy.plays("deal")
    cy.does(m.Reveal())
    assert cy.view.prompts[0] not in ann.everything


def test_becoming_picturist_by_sitting_down_is_announced_as_that(party):
    party.deal("pictionary")
    party.joins("Ann")
    assert party.console.log[-1] == "Ann joined as Red picturist."


def test_a_teammate_may_volunteer_for_a_turn_that_has_not_begun(four):
    ann, _, cy, _ = four
    cy.does(m.Sit("picturist-1"))
    assert (ann.seat, cy.seat) == ("guesser-1", "picturist-1")
    assert not ann.asks(m.Sit("picturist-1"))
    cy.does(m.Sit("guesser-1"))
    ann.plays("deal")
    assert not cy.asks(m.Sit("picturist-1"))


def test_a_seat_asked_for_by_name_stays_out_of_the_rotation(party):
    party.deal("pictionary", teams=1)
    ann, bo = party.joins(seat="picturist-1"), party.joins(seat="guesser-1")
    bo.plays("guess", text=begin(ann))
    assert (ann.seat, bo.seat) == ("picturist-1", "guesser-1")


def test_all_play_is_simultaneous_and_a_guesser_sees_only_their_own_pad(party, four):
    ann, bo, cy, di = four
    prompt = begin(ann, bo)
    assert bo.view.prompts == (prompt,)
    assert [pads(each) for each in four] == [{1: True}, {2: True}, {1: False}, {2: False}]
    assert draws(ann, 1) and draws(bo, 2)
    assert not draws(cy, 1) and not draws(party.console, 1)
    assert (set(strokes(cy)), strokes(di), strokes(party.console)[:2]) == ({"1"}, ["2"], ["1", "2"])
    assert prompt not in cy.everything + di.everything + party.console.everything
    di.plays("guess", text=prompt)
    assert (party.console.view.phase, party.console.view.turn) == ("roll", 2)


def test_wrong_guesses_go_to_all_and_a_near_miss_to_its_author_and_the_picturists(party, four):
    ann, bo, cy, di = four
    teammate = party.sits("Ed", "guesser-1")
    near = begin(ann, bo) + "zz"
    cy.plays("guess", text="xylqk")
    cy.plays("guess", text=near)
    for player in (ann, cy):
        seen = [(guess.by, guess.text, guess.verdict) for guess in player.view.round.guesses]
        assert seen == [("Cy", "xylqk", "wrong"), ("Cy", near, "close")]
    for player in (teammate, di, party.console):
        assert [guess.text for guess in player.view.round.guesses] == ["xylqk"]
        assert near not in player.everything


def test_a_picturist_can_neither_guess_nor_talk(four):
    ann, bo, *_ = four
    prompt = begin(ann, bo)
    assert not bo.tries("guess", text=prompt)
    assert not bo.asks(m.Say(prompt))


def test_a_latecomer_gets_the_sketch_so_far_and_does_not_shift_the_picturist(party, four):
    ann, bo, *_ = four
    begin(ann, bo)
    draws(ann, 1)
    late = party.sits("Ed", "guesser-1")
    assert (late.seat, ann.seat, strokes(late)) == ("guesser-1", "picturist-1", ["1"])


def test_a_seated_picturist_draws_against_one_at_the_table(party):
    party.deal("pictionary")
    ann = party.joins("Ann")
    ann.plays("deal")
    ann.does(m.Reveal())
    party.console.does(m.Reveal())
    assert (party.console.seat, party.console.view.prompts) == ("picturist-2", ann.view.prompts)
    party.console.does(m.Conceal())
    ann.plays("start")
    assert pads(party.console) == {1: False, 2: True}
    assert draws(ann, 1) and draws(party.console, 2)
    party.console.plays("guessed", team=1)
    party.console.plays("roll")
    assert (ann.seat, party.console.curtains) == ("guesser-1", ["picturist-1"])


def test_two_players_take_turns_drawing(party):
    party.deal("pictionary", players=2)
    ann, bo = party.gather(2)
    for picturist, guesser in [(ann, bo), (bo, ann), (ann, bo)]:
        guesser.plays("guess", text=begin(picturist))
        guesser.plays("roll")
    assert ann.view.cards_played == 3


def test_with_three_players_one_draws_for_both_teams(party):
    players = [party.joins(name) for name in ("Ann", "Bo", "Cy")]
    players[0].does(m.Start("pictionary"))
    one, two, picturist = players
    assert [each.seat for each in players] == ["guesser-1", "guesser-2", "picturist-1"]
    prompt = begin(picturist)
    assert draws(picturist, picturist.view.turn)
    assert len(strokes(one)) == len(strokes(two)) == 1
    two.plays("guess", text=prompt)
    two.plays("roll")
    assert (picturist.curtains, picturist.view.turn) == (["picturist-1"], 2)


def test_the_clock_pauses_when_a_picturist_drops_and_they_get_their_pad_back(party, four):
    ann, bo, cy, di = four
    prompt = begin(ann, bo)
    draws(ann, 1)
    party.timing.advance(5)
    di.drops()
    assert cy.game.clock.running
    ann.drops()
    party.timing.advance(600)
    assert not party.console.asks(m.Reveal())
    back = party.joins("ann")
    assert (back.game.clock.left, back.game.clock.running) == (55, True)
    assert (back.view.prompts, strokes(back)) == ((prompt,), ["1"]) and draws(back, 1)


def test_the_clock_also_pauses_for_a_picturist_who_draws_on_paper(party):
    party.deal("pictionary", paper=True)
    ann = party.joins("Ann", "picturist-1")
    begin(ann)
    ann.drops()
    assert not party.console.game.clock.running


def test_a_picturist_who_was_replaced_cannot_come_back_and_guess(party, four):
    ann, bo, cy, _ = four
    prompt = begin(ann, bo)
    ann.drops()
    cy.does(m.Sit("picturist-1"))
    back = party.joins("Ann")
    assert (back.seat, back.shows.actions, back.game.muted) == (None, (), True)
    assert "sit out" in back.game.notice and not back.game.your_turn
    assert not back.tries("guess", text=prompt)
    cy.plays("guessed")
    back.plays("roll")


def test_freeing_a_picturist_stops_the_clock_and_shows_nobody_the_prompt(party, four):
    ann, bo, cy, _ = four
    begin(ann, bo)
    party.console.does(m.Remove("Ann"))
    assert (cy.seat, party.holder("picturist-1")) == ("guesser-1", None)
    assert not cy.game.clock.running
    assert party.console.curtains[0] == "picturist-1"

"""A gap in the network, a second tap and the wrong field cost nothing."""

import pytest
from msgspec.structs import replace

from partygames import protocol as m
from partygames.core.party import Party as Names
from partygames.core.party import Team
from partygames.sketch.ops import Begin, End
from partygames.table.requests.games import ENDING_SECONDS
from tests.support.seats import GUEST, PHONE, Party, Restartable

SESSION = "s" * 32


@pytest.fixture
def sketching(party):
    """Red's picturist, Blue's, and their guessers, in a round that is Red's alone."""
    players = [party.joins(f"P{n}", origin=PHONE, session=f"{n}" * 32) for n in range(4)]
    party.deal("pictionary", 4)
    for drawer, guesser in [players[::2]] + [players[2::-2], players[::2]] * 20:
        drawer.does(m.Reveal())
        drawer.plays("start")
        if not drawer.view.all_play:
            return drawer, players[1], guesser, players[3]
        drawer.plays("guessed")
        guesser.plays("roll")
    raise AssertionError("Every round was an ALL PLAY.")


def test_a_repeat_does_nothing_even_after_a_restart_and_is_acknowledged():
    with Restartable() as party:
        party.deal("duet")
        party.console.plays("clue", count=1, side="side-a")
        ann = party.guest("Ann", "side-b", session=SESSION)
        foul = m.Play({"move": "foul"}, number=7)
        ann.does(foul, foul)
        assert m.Done(7) in ann.events
        party.restart()
        back = party.guest(token=ann.token, session=SESSION)
        back.does(foul, replace(foul, number=6))
        party.timing.advance(0.5)
        assert (party.state.turns_left, back.heard(m.Done)) == (8, [m.Done(7)])


def test_a_refusal_that_was_lost_in_a_gap_is_sent_again(party):
    party.deal("codenames")
    ann = party.guest("Ann", "red-spymaster", session=SESSION)
    clue = m.Play({"move": "clue", "count": 0}, f"{party.word('red')} 2", number=1)
    assert not ann.asks(clue)
    back = party.guest(token=ann.token, session=SESSION)
    assert back.heard(m.Done) == []  # Or its screen would forget the text too soon.
    assert not back.asks(clue) and back.heard(m.Refused) == ann.heard(m.Refused)


def test_ink_is_acknowledged_only_once_it_is_stored(party, sketching):
    drawer = sketching[0]
    drawer.does(m.Draw(drawer.game.pads[0].pad.id, (Begin("pen", 0, 9, 9), End()), number=1))
    assert drawer.heard(m.Done) == []
    party.timing.advance(0.5)
    assert drawer.heard(m.Done) == [m.Done(1)]


def test_the_clock_gives_back_what_a_picturist_lost_to_a_silent_gap(party, sketching):
    drawer, _, guesser, _ = sketching
    for _ in range(10):
        party.timing.advance(1)
        drawer.does(m.Beat())
    party.timing.advance(30)
    assert guesser.game.pause == f"The clock waits for {drawer.frame.you}."
    drawer.does(m.Beat())
    assert (guesser.game.clock.left, guesser.game.clock.running) == (50, True)


@pytest.mark.parametrize(
    "second", [m.Skip("red-spymaster"), m.TakeBack(), m.Play({"move": "pass"})]
)
def test_a_request_from_a_moment_that_has_passed_is_dropped(party, second):
    party.console.does(m.SetTeams(Names(6, (Team("", (*"ABC",)), Team("", (*"DEF",))))))
    party.deal("codenames", 6)
    party.console.plays("clue", count=2)
    moment = party.console.frame.moment
    party.console.plays("guess", word=party.word("red"))
    state = party.state
    late = replace(second, moment=moment)
    assert not party.console.asks(late) and party.console.heard(m.Refused)[-1].kind == "late"
    assert (party.state, party.holder("red-spymaster")) == (state, "A")


def test_a_doubled_skip_skips_one(party):
    party.console.does(m.SetTeams(Names(6, (Team("", (*"ABC",)), Team("", (*"DEF",))))))
    party.deal("pictionary", 6)
    skip = m.Skip("picturist-1", moment=party.console.frame.moment)
    assert [party.console.asks(skip) for _ in range(2)] == [True, False]
    assert party.holder("picturist-1") == "B"


@pytest.mark.parametrize("answer", [True, False, None])
def test_one_person_cannot_whisk_an_ending_away(headless, answer):
    red, blue, loser, _ = headless.gather(4, GUEST)
    headless.deal("codenames", 4)
    red.plays("clue", count=1)
    loser.plays("guess", word=headless.word("assassin"))
    red.does(m.Rematch(red.game.id))
    assert blue.game.is_over and len(loser.key) == 24
    headless.timing.advance(ENDING_SECONDS) if answer is None else blue.answers(answer)
    assert blue.game.is_over == (answer is False)


def test_a_pause_says_who_made_it_and_stops_every_move(party):
    party.deal("codenames", timer=60)
    ann = party.guest("Ann", "blue-operative")
    ann.does(m.Pause(True))
    assert (party.console.game.pause, party.console.actions) == ("Paused by Ann.", {})
    assert not party.console.tries("clue", count=1)


def test_an_undo_needs_the_other_team_and_then_no_seat_wins_by_typing_the_answer(party, sketching):
    drawer, _, guesser, rival = sketching
    prompt = drawer.view.prompts[0]
    drawer.plays("guessed")
    guesser.does(m.TakeBack())
    assert drawer.frame.asks == () and "take back the right guess" in rival.frame.asks[0].text
    rival.answers()
    guesser.does(m.Pause(False), m.Say(prompt))
    assert not guesser.tries("guess", text=prompt) and "guess" not in guesser.actions
    drawer.plays("guessed")


def test_the_answer_in_chat_counts_for_a_guesser(party, sketching):
    drawer, _, guesser, _ = sketching
    guesser.does(m.Say(drawer.view.prompts[0]))
    assert party.state.phase == "roll"


@pytest.mark.parametrize("line", ["{}", "I bet it is {}, you know", "{}zz"])
def test_the_answer_from_anybody_else_is_kept_from_the_guessers_until_it_is_out(
    party, sketching, line
):
    drawer, _, guesser, rival = sketching
    watcher, prompt = party.guest("Wat"), drawer.view.prompts[0]
    watcher.does(m.Sit(), m.Say(line.format(prompt)))
    rival.does(m.Say(line.format(prompt)))
    assert not rival.asks(m.Rename(prompt)) and party.guest(prompt).frame.kind == "stranger"
    assert prompt not in guesser.everything + party.console.everything
    assert watcher.news == drawer.news == line.format(prompt)
    drawer.plays("guessed")
    assert guesser.news == line.format(prompt)


def test_a_picturist_sees_near_misses_with_the_prompt_hidden(sketching):
    drawer, _, guesser, _ = sketching
    near = drawer.view.prompts[0] + "zz"
    drawer.does(m.Conceal())
    guesser.plays("guess", text=near)
    assert (drawer.shows.board.prompts, drawer.news) == ((), f"{near} (close!)")


def test_a_host_who_guesses_has_a_guessers_pads_and_powers(party):
    party.table.roster.forget_last_party()
    red, *_ = party.gather(3, GUEST)
    party.console.does(m.Rename("Hal"))
    party.deal("pictionary", 4)
    red.does(m.Reveal())
    red.plays("start")
    assert [each.pad.bench for each in party.console.game.pads] == [1]
    assert list(party.console.actions) == ["guess"]
    assert not party.console.tries("guessed", team=2)
    party.console.does(m.TakeBack())
    assert party.state.phase == "sketch" and red.frame.asks


def test_a_tv_is_still_a_tv_after_a_restart_until_somebody_says_otherwise():
    with Party() as party:
        party.console.does(m.ShareScreen(True))
    with Party() as party:
        party.deal("codenames")
        assert not party.console.asks(m.Reveal())
        party.console.does(m.ShareScreen(False), m.Reveal())


def test_a_seat_that_others_may_see_is_sent_no_secret_until_its_user_is_alone(party):
    party.deal("pictionary")
    ann = party.joins("Ann", "picturist-2", shared=True)
    party.console.does(m.Reveal())
    prompt = party.console.view.prompts[0]
    assert not ann.asks(m.Reveal()) and prompt not in ann.everything
    ann.does(m.ShareScreen(False))
    assert ann.shows.board.prompts == (prompt,)


def test_somebody_alone_keeps_the_key_open_from_turn_to_turn(party):
    party.console.does(m.Start("codenames", "clues"))
    party.console.plays("clue", word="zyzzyva", count=1)
    assert party.console.game.own_screen and len(party.console.key) == 25


def test_tonights_pictures_come_in_pages_and_outlast_their_game(party):
    ann = party.guest("Ann", "guesser-1")
    party.deal("pictionary", teams=1, squares=60)
    for _ in range(8):
        for move in ("deal", "start"):
            party.console.plays(move)
        party.console.does(
            m.Draw(party.console.game.pads[0].pad.id, (Begin("pen", 0, 9, 9), End()))
        )
        party.console.plays("guessed")
        party.console.plays("roll")
    party.console.does(m.Start("codenames"))
    ann.does(m.AskPictures(), m.AskPictures(6))
    assert [(len(page.pictures), page.total) for page in ann.heard(m.Pictures)] == [(6, 8), (2, 8)]

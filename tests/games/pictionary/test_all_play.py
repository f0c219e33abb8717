"""Square 0 is an ALL PLAY. Unless a test says otherwise, every team has a pad of its own."""

import pytest

from partygames.core.game import Facts
from partygames.games.pictionary.moves import Deal
from tests.support.rules import PICTIONARY, pictionary

PICTURISTS = ["picturist-1", "picturist-2", "picturist-3"]


@pytest.fixture
def game():
    return pictionary(at=(0, 0, 0), turn=2).sketch()


@pytest.fixture
def one_pad():
    return pictionary(at=(0, 0, 0), turn=2, all_play="one-pad").sketch()


@pytest.fixture
def race():
    game = pictionary(all_play="race")
    game.do("picturist-1", "deal")
    return game


def readers(game):
    return [seat for seat in ("table", *PICTIONARY.seats(game.state)) if game.view(seat).prompts]


def rotation(game):
    return [role.rota for role in game.scene.roles if role.secret]


def test_one_picturist_of_every_team_sees_the_prompt(game):
    assert readers(game) == PICTURISTS
    assert len({game.view(seat).prompts for seat in PICTURISTS}) == 1
    assert game.who_may("guess", text="cat") == ["guesser-1", "guesser-2", "guesser-3"]


def test_a_marked_prompt_is_an_all_play_on_any_square():
    game = pictionary(at=(4, 4, 4), seed="bare").sketch()
    assert game.view().all_play
    assert game.prompts[0].startswith("object")
    assert readers(game) == PICTURISTS


def test_each_sketches_for_their_own_team(game):
    assert [pad.viewers for pad in game.scene.pads] == [
        (f"picturist-{team}", f"guesser-{team}") for team in (1, 2, 3)
    ]


def test_whichever_team_is_right_first_gets_the_roll_and_the_turn(game):
    game.do("picturist-3", "guessed")
    assert game.who_may("roll") == ["picturist-3", "guesser-3"]
    assert game.do("guesser-3", "roll").positions == (0, 0, 4)
    assert game.now == (3, "ready")


def test_a_seat_speaks_only_for_its_own_team(game):
    assert game.who_may("guessed", team=3) == ["picturist-3"]
    assert game.who_may("forfeit", team=3) == ["picturist-3"]
    assert game.who_may("guess", text="cat", team=3) == ["guesser-3"]


def test_the_table_must_say_which_team(game):
    assert "which team" in game.refusal("table", "guessed")


def test_if_nobody_guesses_the_team_after_the_holder_plays(game):
    game.miss()
    assert game.now == (3, "ready")


def test_order_goes_on_from_the_team_that_took_the_turn(game):
    game.do("picturist-3", "guessed")
    game.do("table", "roll")
    game.sketch().miss()
    assert game.now == (1, "ready")


def test_every_teams_rotation_advances(game):
    game.do("picturist-1", "guessed")
    assert rotation(game) == [1, 1, 1]


def test_after_a_foul_the_others_play_on(game):
    assert game.do("picturist-2", "forfeit").phase == "sketch"
    assert game.who_may("guess", text="cat") == ["guesser-1", "guesser-3"]
    assert [pad.open for pad in game.scene.pads] == [True, False, True]
    assert "is out of this round" in game.refusal("table", "guessed", team=2)
    assert "is out of this round" in game.refusal("table", "forfeit", team=2)
    assert game.do("picturist-1", "guessed").turn == 1


def test_with_all_teams_out_it_counts_as_time_up(game):
    for seat in PICTURISTS:
        game.do(seat, "forfeit")
    assert game.now == (3, "ready")


def test_a_holder_who_forfeits_while_reading_still_starts_the_clock_for_the_rest():
    game = pictionary()
    game.do("picturist-1", "deal")
    game.do("picturist-1", "forfeit")
    assert "picturist-1" in game.scene.waiting
    assert game.do("picturist-1", "start").round.out == (1,)


def test_with_one_pad_the_holders_picturist_draws_and_everybody_else_guesses(one_pad):
    assert readers(one_pad) == ["picturist-2"]
    everybody_else = [seat for seat in PICTIONARY.seats(one_pad.state) if seat != "picturist-2"]
    assert one_pad.who_may("guess", text="cat") == everybody_else


def test_with_one_pad_its_picturist_judges_all_and_only_that_rotation_advances(one_pad):
    one_pad.do("picturist-2", "guessed", team=3)
    assert (one_pad.now, rotation(one_pad)) == ((3, "roll"), [0, 1, 0])
    assert [exhibit.guessed for exhibit in one_pad.scene.exhibits] == [True]


def test_a_foul_on_the_only_pad_ends_the_round(one_pad):
    one_pad.do("picturist-2", "forfeit")
    assert one_pad.now == (3, "ready")


@pytest.mark.parametrize(("seated", "form"), [(1, "one-pad"), (2, "together"), (3, "together")])
def test_all_draw_at_once_when_seats_and_the_table_give_each_a_pad(seated, form):
    game = pictionary(at=(0, 0, 0), all_play="one-pad")
    game.match.play("table", Deal(), Facts(with_screens=PICTURISTS[:seated]))
    assert game.view().round.form == form


def test_with_three_players_one_draws_for_both_teams():
    game = pictionary(at=(1, 0), turn=2, one_picturist=True)
    assert game.who_may("deal") == ["picturist-1", "picturist-2"]
    assert game.scene.role("picturist-1") == game.scene.role("picturist-2")
    game.sketch()
    assert len(game.scene.pads) == 1
    assert game.who_may("guess", text="cat") == ["guesser-1", "guesser-2"]
    assert "which team" in game.refusal("picturist-1", "guessed")
    assert game.do("picturist-2", "guessed", team=1).turn == 1


@pytest.mark.parametrize(
    ("square", "options", "pads"),
    [(0, {"paper": True}, 0), (1, {"paper": True}, 0), (0, {}, 0), (1, {}, 1)],
)
def test_paper_takes_the_place_of_the_pads_in_an_all_play_or_always(square, options, pads):
    game = pictionary(at=(square, 0), all_play="paper", **options).sketch()
    assert len(game.scene.pads) == pads


def test_in_a_race_the_other_picturist_first_records_for_at_most_30_seconds(race):
    assert "records a sketch first" in race.refusal("picturist-1", "start")
    assert race.scene.waiting == ("picturist-2",)
    race.do("picturist-2", "record")
    (pad,) = (pad for pad in race.scene.pads if pad.viewers)
    assert (pad.drawer, pad.viewers) == ("picturist-2", ("picturist-2",))
    assert race.scene.timer.seconds == 30
    assert race.do("table", "timeout").round.recording == "done"
    assert "nothing to record" in race.refusal("picturist-2", "record")


def test_the_recording_replays_beside_the_live_pad_and_both_teams_guess(race):
    race.do("picturist-2", "record")
    race.do("picturist-2", "record")
    race.do("picturist-1", "start")
    assert [(pad.open, pad.replay) for pad in race.scene.pads] == [(True, False), (False, True)]
    assert race.who_may("guess", text="cat") == ["guesser-1", "guesser-2"]


def test_a_foul_while_recording_ends_the_recording(race):
    race.do("picturist-2", "record")
    race.do("picturist-2", "forfeit")
    assert race.do("picturist-1", "start").round.out == (2,)


def test_a_race_is_for_two_teams_and_more_share_one_pad():
    assert pictionary(at=(0, 0, 0), all_play="race").sketch().view().round.form == "one-pad"

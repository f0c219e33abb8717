import time

from partygames.core.scene import Outcome
from partygames.games.codenames.moves import Clue, Guess
from partygames.store.scores import EVENING_GAP_SECONDS
from partygames.table import messages as m
from tests.support.consoles import Console


def red_wins(console):
    console.start("codenames", "1")
    console.play(Clue(9))
    if console.state.turn == "blue":
        console.play(Guess(console.word("assassin")))
    console.play_to("over")
    return console.frame.game.wins


def let_a_night_pass(monkeypatch):
    morning = time.time() + EVENING_GAP_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: morning)


def test_the_evenings_score_adds_up_across_games_and_restarts():
    with Console() as console:
        assert [red_wins(console), red_wins(console)] == [(1, 0), (2, 0)]
    with Console() as console:
        assert red_wins(console) == (3, 0)
        assert console.start("pictionary").frame.game.wins == (0, 0)


def test_a_win_that_is_undone_does_not_count():
    with Console() as console:
        red_wins(console)
        console.send(m.TakeBack())
        assert console.frame.game.wins == (0, 0)
        assert red_wins(console) == (1, 0)


def test_a_result_that_is_resumed_counts_once():
    with Console() as console:
        red_wins(console)
    with Console() as console:
        assert console.resume().frame.game.wins == (1, 0)
        assert red_wins(console) == (2, 0)


def test_the_next_day_starts_from_nothing_even_if_the_console_ran_all_night(monkeypatch):
    with Console() as console:
        red_wins(console)
        let_a_night_pass(monkeypatch)
        assert red_wins(console) == (1, 0)


def test_a_game_that_is_resumed_the_next_day_brings_its_score_back(monkeypatch):
    with Console() as console:
        red_wins(console)
        console.start("codenames")
    let_a_night_pass(monkeypatch)
    with Console() as console:
        assert console.resume().frame.game.wins == (1, 0)


def test_an_old_game_that_is_taken_up_in_mid_evening_leaves_tonights_score(monkeypatch):
    with Console() as console:
        old = console.start("codenames").sitting.opening.id
    let_a_night_pass(monkeypatch)
    with Console() as console:
        red_wins(console)
        console.send(m.Resume(old))
        assert console.frame.game.wins == (1, 0)


def test_two_consoles_keep_two_scores():
    with Console() as first, Console() as second:
        assert [red_wins(each) for each in (first, second, first)] == [(1, 0), (1, 0), (2, 0)]


def test_the_best_co_op_score_is_the_highest_ever(monkeypatch):
    with Console() as console:
        console.start("codenames", mode="coop").play_to("over")
        assert console.frame.game.best == 8
    let_a_night_pass(monkeypatch)
    with Console() as console:
        console.start("codenames", mode="coop").play_to("cover")
        console.play_to("over")
        assert (console.frame.game.view.score, console.frame.game.best) == (7, 8)


def test_the_best_one_team_score_is_the_lowest_on_a_track_of_that_length():
    with Console() as console:
        scores = console.store.scores
        for game_id, contest, score in (("a", "solo-30", 9), ("b", "solo-10", 2)):
            scores.record(game_id, "pictionary", Outcome(0, contest, score, lower_is_better=True))
        console.start("pictionary", teams=1, squares=30).play_to("over")
        assert console.frame.game.best == min(9, console.frame.game.view.score)
        assert scores.best("pictionary", Outcome(0, "solo-30", 50, lower_is_better=True)) <= 9

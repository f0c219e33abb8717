import re
import time

from partygames import protocol as m
from partygames.games.codenames.moves import Clue, Guess
from partygames.store.scores import EVENING_GAP_SECONDS, Result
from tests.support.consoles import Console


def red_wins(console):
    console.start("codenames", "1")
    console.play(Clue(9))
    if console.state.turn == "blue":
        console.play(Guess(console.word("assassin")))
    console.play_to("over")
    return wins(console)


def wins(console):
    return tuple(map(int, re.findall(r"\d+", console.frame.score))) or (0, 0)


def let_a_night_pass(monkeypatch):
    morning = time.time() + EVENING_GAP_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: morning)


def test_the_evenings_score_adds_up_across_games_and_restarts():
    with Console() as console:
        assert [red_wins(console), red_wins(console)] == [(1, 0), (2, 0)]
    with Console() as console:
        assert red_wins(console) == (3, 0)
        assert wins(console.start("pictionary")) == (3, 0)
        console.play_to("over")
        assert sum(wins(console)) == 4


def test_a_win_that_is_undone_does_not_count():
    with Console() as console:
        red_wins(console)
        console.send(m.TakeBack())
        assert wins(console) == (0, 0)
        assert red_wins(console) == (1, 0)


def test_a_result_that_is_resumed_counts_once():
    with Console() as console:
        red_wins(console)
    with Console() as console:
        assert wins(console.resume()) == (1, 0)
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
        assert wins(console.resume()) == (1, 0)


def test_an_old_game_that_is_taken_up_in_mid_evening_leaves_tonights_score(monkeypatch):
    with Console() as console:
        old = console.start("codenames").live.id
    let_a_night_pass(monkeypatch)
    with Console() as console:
        red_wins(console)
        console.send(m.Resume(old))
        assert wins(console) == (1, 0)


def test_two_consoles_keep_two_scores():
    with Console() as first, Console() as second:
        assert [red_wins(each) for each in (first, second, first)] == [(1, 0), (1, 0), (2, 0)]


def test_the_best_co_op_score_is_the_highest_ever(monkeypatch):
    with Console() as console:
        console.start("codenames", mode="coop").play_to("over")
        assert console.frame.game.record == "Co-op: won 1 of 1 game. Best score: 8."
    let_a_night_pass(monkeypatch)
    with Console() as console:
        console.start("codenames", mode="coop").play_to("cover")
        console.play_to("over")
        assert console.view.score == 7
        assert console.frame.game.record == "Co-op: won 2 of 2 games. Best score: 8."


def test_the_best_one_team_score_is_the_lowest_on_a_track_of_that_length():
    with Console() as console:
        scores = console.store.scores
        for game_id, contest, score in (("a", "solo-30", 9), ("b", "solo-10", 2)):
            scores.record(game_id, "pictionary", Result(0, contest, score))
        console.start("pictionary", teams=1, squares=30).play_to("over")
        assert console.frame.game.record.endswith(f"Best score: {min(9, console.view.score)}.")


def test_solo_and_co_op_records_are_apart_from_each_other_and_from_the_evening():
    with Console() as console:
        red_wins(console)
        console.start("codenames", mode="coop").play_to("over")
        console.start("codenames", players=1).play_to("over")
        assert "won 1 of 1 game." in console.frame.game.record
        assert wins(console) == (1, 0)

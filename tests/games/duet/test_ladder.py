from itertools import pairwise

import msgspec
import pytest

from partygames.games.duet.ladder import RUNGS
from partygames.games.duet.state import Options
from tests.support.duet import DUET, A, B, duet


def after(best, **options):
    return DUET.next_up(Options(**options), lambda _: best)


def outcome(won=True, **options):
    game = duet(**options)
    for giver, guesser in ((A, B), (B, A)):
        game.do(giver, "clue", word="all", count=9)
        if not won:
            return game.guess(guesser, "zombie").scene.outcome
        game.guess(guesser, *game.agents(giver))
    return game.scene.outcome


def test_the_ladder_gets_harder_at_every_rung_from_11_turns_to_6_and_no_mistakes():
    assert (RUNGS[0], RUNGS[-1]) == ((11, 11), (6, 0))
    for lower, upper in pairwise(RUNGS):
        assert lower != upper and upper[0] <= lower[0] and upper[1] <= lower[1]


@pytest.mark.parametrize(
    ("best", "rung", "summary"),
    [
        (None, 1, "level 1 of 10: 11 turns"),
        (3, 4, "level 4 of 10: 9 turns and 5 mistakes"),
        (6, 7, "level 7 of 10: 8 turns and 1 mistake"),
        (10, 10, "level 10 of 10: 6 turns and no mistakes"),
    ],
)
def test_the_next_game_is_one_rung_above_the_best_or_the_top_one_again(best, rung, summary):
    options = after(best)
    assert (options.rung, DUET.describe(options)) == (rung, summary)
    assert msgspec.convert(msgspec.to_builtins(options), Options) == options


def test_fixed_turns_stay_as_they_are_and_never_count_as_a_rung():
    assert after(4, ladder=False, turns=7, rung=9) == Options(ladder=False, turns=7)


def test_a_win_scores_its_rung_or_else_the_turns_left_and_a_loss_scores_nothing():
    assert (outcome(rung=3).score, outcome().score) == (3, 8)
    lost = outcome(won=False, rung=3)
    assert (lost.winners, lost.score, lost.contest) == ((), None, outcome(rung=4).contest)


def test_the_ladder_each_difficulty_and_the_computer_all_keep_records_apart():
    games = [{"rung": 3}, {}, {"turns": 8}, {"mistakes": 2}]
    outcomes = [outcome(**game, computer=seats) for game in games for seats in ((), (B,), (A, B))]
    assert len({each.contest for each in outcomes}) == 12
    assert all(each.personal for each in outcomes)


@pytest.mark.parametrize("computer", [(), (A,), (B,)])
def test_the_ladder_reads_the_record_that_it_writes(computer):
    won = outcome(rung=5, computer=computer)
    assert DUET.next_up(Options(computer=computer), {won.contest: won.score}.get).rung == 6

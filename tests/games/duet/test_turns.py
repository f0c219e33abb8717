"""The grid is tests.support.duet.BOARD."""

import pytest

from partygames.core.machine import TABLE
from partygames.games.duet.moves import Stumped
from tests.support.duet import A, B, duet


@pytest.mark.parametrize(("first", "second"), [(A, B), (B, A)])
def test_either_side_gives_the_first_clue_and_then_they_alternate(first, second):
    game = duet()
    assert game.who_may("clue", count=1) == [A, B]
    assert game.turn(first, "apple").who_may("clue", count=1) == [second]
    assert game.turn(second, "bank").who_may("clue", count=1) == [first]


def test_the_tables_first_clue_is_side_as_unless_it_says_otherwise():
    assert duet().do(TABLE, "clue", count=1).giver == A
    assert duet().do(TABLE, "clue", count=1, side=B).giver == B
    assert duet().turn(A, "apple").do(TABLE, "clue", count=1).giver == B


def test_nobody_moves_for_the_wrong_side_by_naming_it():
    assert "Only the table" in duet().refusal(A, "clue", count=1, side=B)
    assert "not for side-a" in duet().turn(A, "apple").refusal(TABLE, "clue", count=1, side=A)
    assert "not for side-a" in duet().clue(A).refusal(TABLE, "guess", word="apple", side=A)
    assert "Only the table" in duet().run_down_to(0).refusal(A, "guess", word="apple", side=B)


@pytest.mark.parametrize(
    ("clue", "reason"),
    [
        ({"word": "CAFE", "count": 1}, "CAFÉ is showing"),
        ({"word": "apples", "count": 1, "insist": True}, "plural"),
        ({"word": "two words", "count": 1}, "one word"),
        ({"word": "seahorse", "count": 1}, "You may insist"),
        ({"word": "fruit", "count": 10}, "0 to 9"),
    ],
)
def test_clues_are_judged_as_in_codenames(clue, reason):
    assert reason in duet().refusal(A, "clue", **clue)


def test_a_doubtful_clue_may_be_insisted_on_and_is_marked_unless_the_rules_are_strict():
    clue = {"word": "seahorse", "count": 1, "insist": True}
    assert duet().do(A, "clue", **clue).clue.doubtful
    assert "strict" in duet(strict=True).refusal(A, "clue", **clue)


def test_a_word_is_a_legal_clue_once_it_is_covered_for_both():
    game = duet().turn(A, "apple", "piano")
    assert game.who_may("clue", word="apple", count=1) == [B]
    assert "showing" in game.refusal(B, "clue", word="piano", count=1)
    assert game.turn(B, "piano").who_may("clue", word="piano", count=1) == [A]


def test_only_the_partner_guesses_and_must_do_so_at_least_once():
    game = duet().clue(A)
    assert game.who_may("guess", word="apple") == [B]
    assert "at least one guess" in game.refusal(B, "pass")
    assert game.guess(B, "apple").who_may("pass") == [B]


def test_the_partner_guesses_as_often_as_they_like_whatever_the_number():
    game = duet().clue(A, 1)
    game.guess(B, *game.agents(A)[:8])
    assert (game.now, game.view().guesses_made, game.left) == ((A, "guess"), 8, (9, 9))


def test_an_agent_is_covered_for_both():
    game = duet().turn(A, "apple").clue(B)
    assert game.card("apple").found and game.view().agents_left == 14
    assert "already covered" in game.refusal(A, "guess", word="apple")
    assert "not on the grid" in game.refusal(A, "guess", word="walrus")


def test_only_the_givers_key_judges_a_guess_and_ones_own_never_bars_it():
    assert duet().clue(A).guess(B, "island").card("island").found  # An assassin on B's own.
    assert duet().clue(A).guess(B, "violin").now == (B, "clue")  # Likewise.
    assert duet().clue(A).guess(B, "jungle").card("jungle").marks == (B,)  # An agent on B's own.
    assert duet().clue(A).guess(B, "ocean").view().ending == "assassin"  # Likewise.


def test_a_bystander_ends_the_turn_and_marks_the_word_for_that_guesser_alone():
    game = duet().clue(A).guess(B, "jungle")
    assert (game.now, game.left, game.card("jungle").covered) == ((B, "clue"), (8, 8), False)
    game.turn(B, "apple").clue(A)
    assert "was a bystander" in game.refusal(B, "guess", word="jungle")
    game.guess(B, "piano").turn(B, "jungle")
    assert (game.card("jungle").found, game.card("jungle").marks) == (True, (B,))


def test_a_word_that_is_marked_for_both_counts_as_covered():
    game = duet().turn(B, "piano").turn(A, "piano").clue(B)
    card = game.card("piano")
    assert (card.marks, card.covered, card.found) == ((A, B), True, False)
    assert "already covered" in game.refusal(A, "guess", word="piano")


def test_an_assassin_loses_the_game_and_both_sides_of_the_key_are_shown():
    game = duet().clue(B).guess(A, "island")
    view = game.view()
    assert (view.phase, view.won, view.ending, view.giver) == ("over", False, "assassin", None)
    assert game.card("island").sides == {A: "agent", B: "assassin"}
    assert (game.scene.outcome.winners, game.scene.shows_key) == ((), True)


def test_with_all_15_agents_found_both_win():
    game = duet()
    game.turn(A, *game.agents(A))
    *most, last = game.agents(B)
    assert (len(most), game.clue(B).guess(A, *most).view().won) == (5, None)
    view = game.guess(A, last).view()
    assert (view.won, view.ending, view.agents_left, view.turns_left) == (True, "agents", 0, 8)


def test_finding_the_givers_last_agent_ends_the_turn_as_a_stop_does():
    game = duet(mistakes=3).clue(A)
    game.guess(B, *game.agents(A))
    assert (game.now, game.left, game.log[-1]) == ((B, "clue"), (8, 3), "all-found")


def test_a_side_whose_agents_are_all_found_gives_no_more_clues():
    game = duet()
    game.turn(A, *game.agents(A))
    assert game.turn(B, "jungle").now == game.turn(B, "piano").now == (B, "clue")
    assert game.do(TABLE, "timeout").giver == B
    assert game.log.count("all-found") == 1


def test_a_side_that_finds_the_last_agent_of_its_own_key_goes_on_guessing():
    game = duet()
    game.turn(A, *game.agents(A)[1:]).clue(B).guess(A, "apple")
    assert game.now == (B, "guess") and "all-found" not in game.log
    assert game.do(A, "pass").giver == B


def test_a_stop_spends_a_turn_and_no_mistake_unless_there_would_be_more_mistakes_than_turns():
    assert duet(mistakes=3).turn(A, "apple").left == (8, 3)
    assert duet().turn(A, "apple").left == (8, 8)


def test_once_the_mistakes_are_used_a_bystander_costs_two_turns():
    game = duet(mistakes=1)
    assert game.turn(A, "piano").left == (8, 0)
    assert (game.turn(B, "queen").left, game.now) == ((6, 0), (A, "clue"))
    assert game.turn(A, "apple").left == (5, 0)


@pytest.mark.parametrize("turns", [1, 2])
def test_a_dear_bystander_costs_no_more_turns_than_are_left(turns):
    game = duet(mistakes=0).run_down_to(turns).turn(A, "piano")
    assert (game.left, game.now) == ((0, 0), (None, "sudden-death"))


def test_the_timer_ends_a_turn_as_a_stop_does_even_with_no_clue_or_guess():
    game = duet(mistakes=2, timer=30)
    assert game.who_may("timeout") == []
    assert (game.do(TABLE, "timeout").giver, game.left) == (None, (8, 2))
    assert (game.clue(A).do(TABLE, "timeout").giver, game.left) == (B, (7, 2))
    assert (game.do(TABLE, "timeout").giver, game.left) == (A, (6, 2))


def test_each_clue_and_each_round_of_guesses_has_a_clock_of_its_own():
    game = duet(timer=30)
    clocks = [game.scene.timer, game.clue(A).scene.timer, game.guess(B, "piano").scene.timer]
    assert len(set(clocks)) == 3 and {clock.seconds for clock in clocks} == {30}
    assert duet().scene.timer is None


def test_a_foul_by_either_side_costs_one_turn_and_the_guessing_goes_on():
    game = duet(mistakes=3, timer=30).clue(A).guess(B, "apple")
    before, clock = game.view(), game.scene.timer
    assert game.who_may("foul") == [A, B]
    view = game.do(B, "foul")
    assert (game.now, game.left, game.scene.timer) == ((A, "guess"), (8, 3), clock)
    assert (view.clue, view.turn_id) == (before.clue, before.turn_id)
    game.guess(B, "bank").do(B, "pass")
    assert (game.left, game.who_may("foul")) == ((7, 3), [])
    assert duet().clue(A).do(A, "foul").mistakes_left == 8


def test_a_foul_in_the_last_turn_ends_the_guessing():
    game = duet().run_down_to(1).clue(A)
    assert (game.do(A, "foul").clue, game.now, game.left) == (None, (None, "sudden-death"), (0, 0))


def test_with_no_turns_left_there_are_no_clues_no_clock_and_no_talking():
    game = duet(timer=30).run_down_to(1)
    assert [secret.talk for secret in game.scene.secrets] == ["free", "free"]
    game.turn(A, "apple")
    assert [secret.talk for secret in game.scene.secrets] == ["muted", "muted"]
    assert (game.now, game.scene.timer) == ((None, "sudden-death"), None)
    assert [game.match.moves_of(seat) for seat in (A, B, TABLE)] == [("guess",)] * 3


def test_in_sudden_death_the_sides_guess_in_any_order_and_can_still_win():
    game = duet().run_down_to(0)
    game.guess(A, "jungle", "ocean").guess(B, "island").guess(A, "apple")
    game.guess(B, *game.agents(A)).guess(A, *game.agents(B))
    assert (game.view().won, game.view().ending) == (True, "agents")


def test_in_sudden_death_only_a_side_with_agents_to_find_may_guess():
    game = duet().run_down_to(0)
    assert "which `side`" in game.refusal(TABLE, "guess", word="apple")
    game.guess(B, *game.agents(A))
    assert (game.who_may("guess", word="jungle"), game.scene.waiting) == ([A], (A,))
    assert game.guess(TABLE, "jungle").card("jungle").found


@pytest.mark.parametrize(
    ("word", "ending"),
    [("piano", "sudden-death"), ("dragon", "sudden-death"), ("island", "assassin")],
)
def test_in_sudden_death_anything_but_an_agent_on_the_partners_key_loses(word, ending):
    view = duet().run_down_to(0).guess(A, word).view()
    assert (view.phase, view.won, view.ending) == ("over", False, ending)


def test_a_mark_still_holds_in_sudden_death():
    game = duet().turn(A, "jungle").run_down_to(0)
    assert game.who_may("guess", word="jungle") == [A]


def test_the_computer_cannot_hear_a_spoken_clue():
    game = duet(computer=(B,))
    assert "cannot hear" in game.refusal(A, "clue", count=1)
    assert game.who_may("clue", word="fruit", count=1) == [A, B]


def test_a_stumped_computer_gets_another_clue_from_the_same_side_for_nothing():
    game = duet().clue(A)
    assert game.match.play(B, Stumped(), automatic=True) is None
    assert (game.now, game.left, game.log[-1]) == ((A, "clue"), (9, 9), "stumped")
    game.clue(A).guess(B, "apple")
    assert "has begun" in game.match.play(B, Stumped(), automatic=True).reason


def test_what_a_computer_meant_is_hidden_until_the_end():
    game = duet()
    game.do(A, "clue", word="fruit", count=1, meant=["apple", "nonsense"])
    assert [game.view(seat).log[0].meant for seat in (A, B, TABLE)] == [()] * 3
    assert game.guess(B, "zombie").view().log[0].meant == ("apple",)

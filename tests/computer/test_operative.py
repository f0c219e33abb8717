import pytest

from partygames.computer.listening import Listener
from partygames.games.codenames.moves import Guess, Pass, Stumped
from partygames.games.codenames.state import GivenClue
from tests.support.computer import grid, guesses, make_move, next_move

RED = ["violin", "trumpet", "lemon", "banana", "shark", "rocket"]


def after_clue(count, word, **options):
    play = grid(RED, **options)
    play.clue(count, word)
    return play


def after_an_unfinished_fruit_clue():
    play = after_clue(2, "fruit")
    play.guess("banana")
    play.do("red-operative", "pass")
    play.do("table", "timeout")
    return play


def test_it_guesses_as_many_words_as_the_number_says():
    assert sorted(guesses(after_clue(2, "orchestra"))) == ["trumpet", "violin"]
    assert guesses(after_clue(1, "citrus")) == ["lemon"]


def test_it_stops_short_of_the_number_when_nothing_else_fits():
    assert guesses(after_clue(3, "dolphin")) == ["shark"]


def test_an_unlimited_clue_takes_every_word_that_fits():
    assert sorted(guesses(after_clue("unlimited", "orchestra"))) == ["trumpet", "violin"]


@pytest.mark.parametrize(
    "clue", ["SPACESHIPS", "outer-space", "space travel", "astronaut's", "launched", "moonlaunch"]
)
def test_it_understands_inflected_joined_and_made_up_clues(clue):
    assert next_move(after_clue(1, clue, phrases=True)) == Guess("rocket")


@pytest.mark.parametrize("clue", ["zxqvb", "яблоко", "31415", None])
def test_it_asks_for_another_clue_when_it_does_not_know_this_one(clue):
    play = after_clue(2, clue)
    assert make_move(play) == Stumped()
    assert play.now == ("red", "clue")


def test_it_passes_when_it_takes_over_an_unknown_clue_after_a_guess():
    play = after_clue(2, "zxqvb")
    play.guess("lemon")
    assert next_move(play) == Pass()


def test_the_extra_guess_goes_to_an_earlier_unfinished_clue():
    play = after_an_unfinished_fruit_clue()
    play.clue(1, "dolphin")
    assert guesses(play) == ["shark", "lemon"]


def test_a_finished_clue_earns_no_extra_guess():
    play = after_clue(1, "fruit")
    play.guess("banana")
    play.do("red-operative", "pass")
    play.do("table", "timeout")
    play.clue(1, "dolphin")
    assert guesses(play) == ["shark"]


def test_the_other_teams_clues_earn_no_extra_guess():
    play = grid(RED)
    play.do("table", "timeout")
    play.clue(2, "fruit")
    play.do("table", "timeout")
    play.clue(1, "dolphin")
    assert guesses(play) == ["shark"]


def test_a_zero_sends_it_away_from_the_clue_and_back_to_earlier_ones():
    play = after_an_unfinished_fruit_clue()
    play.clue(0, "funeral")
    assert guesses(play) == ["lemon"]


def test_a_zero_rules_out_a_word_that_an_earlier_clue_suggested():
    play = after_an_unfinished_fruit_clue()
    play.clue(0, "citrus")
    assert next_move(play) != Guess("lemon")


def test_a_zero_with_nothing_to_go_on_still_gets_one_guess():
    words = guesses(after_clue(0, "funeral"))
    assert len(words) == 1
    assert words != ["coffin"]


def test_it_guesses_on_in_doubt_only_when_the_other_team_is_about_to_win():
    def second_move(blue):
        play = grid(["shark", "lemon"], blue)
        play.clue(2, "dolphin")
        play.guess("shark")
        return type(next_move(play))

    assert (second_move(["tractor", "museum"]), second_move(["tractor"])) == (Pass, Guess)


def test_the_level_blurs_a_computers_clue_and_leaves_a_persons_alone():
    def links(level, by_computer):
        return Listener(RED, level).links(GivenClue("fruit", 2, by_computer=by_computer))

    def blur(level):
        return sum(abs(links(level, True)[word] - links(level, False)[word]) for word in RED)

    assert links("easy", False) == links("hard", False)
    assert blur("easy") > blur("hard") > 0

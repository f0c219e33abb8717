import pytest

from partygames.computer import operative
from partygames.computer.board import Hint, Search
from partygames.computer.operative import Grasp
from partygames.games.codenames.moves import Guess, Pass, Stumped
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
    def hits(level, by_computer):
        words = ["violin", "trumpet", "piano", "guitar", "drum", "harp"]
        clues = ["stradivarius", "bugle", "keys", "acoustic", "snare", "angel"]
        searches = [Search(words, [Hint(clue, 1, by_computer)], must_guess=True) for clue in clues]
        return sum(
            operative.guess(each, level) == word for each, word in zip(searches, words, strict=True)
        )

    assert hits("easy", False) == hits("hard", False) == 6
    assert hits("easy", True) < hits("hard", True)


@pytest.mark.parametrize(
    ("clue", "word", "decoy"),
    [
        ("pirate", "patch", "squid"),
        ("ventriloquist", "dummy", "mirror"),
        ("couch", "potato", "tractor"),
        ("cinderella", "pumpkin", "lemon"),
        ("armour", "helmet", "lemon"),
    ],
)
def test_it_follows_second_senses_set_phrases_and_stories(clue, word, decoy):
    search = Search([decoy, word, "violin"], [Hint(clue, 1)], must_guess=True)
    assert operative.guess(search, "fair") == word


def test_it_follows_clues_for_words_that_are_on_none_of_its_lists():
    search = Search(["lawyer", "cello", "Berlin"], [Hint("germany", 1)], must_guess=True)
    assert operative.guess(search, "fair") == "Berlin"


@pytest.mark.parametrize(
    "clue", ["astronuat", "astronat", "astronnaut", "astronaot", "spacetravel", "outer-spcae"]
)
def test_it_forgives_a_typo_or_two_words_run_together(clue):
    assert next_move(after_clue(1, clue)) == Guess("rocket")


def test_it_knows_when_its_best_link_is_faint():
    def grasp(clue, count=1):
        return operative.grasp(Search(RED, [Hint(clue, count)], must_guess=True))

    assert [grasp("citrus"), grasp("mortgage"), grasp("zxqvb")] == [
        Grasp.CLEAR,
        Grasp.FAINT,
        Grasp.NOTHING,
    ]
    assert grasp("mortgage", 0) is Grasp.CLEAR


def test_what_else_it_knows_decides_between_words_that_fit_alike():
    def guess(leanings):
        search = Search(["violin", "cello"], [Hint("strings", 1)], True, leanings=leanings)
        return operative.guess(search, "fair")

    assert (guess({"violin": -0.3}), guess({"cello": -0.3})) == ("cello", "violin")

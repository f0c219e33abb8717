from string import ascii_lowercase

import pytest

from partygames.computer.associations import associations
from partygames.computer.lexicon import lexicon
from partygames.computer.reading import links
from partygames.games.codenames.moves import Cover
from partygames.games.wordgrid.clues import judge
from tests.support.computer import grid, make_move, next_move


def clues_in_a_row(play, count, style="careful"):
    """Nobody ever guesses, so the grid stays as it is."""
    clues = []
    for _ in range(count):
        clues.append(make_move(play, style=style))
        play.do("table", "timeout")
        play.do("table", "timeout")
    return clues


def test_one_clue_joins_the_agents_that_belong_together():
    clue = next_move(grid(red=["violin", "cello", "flute", "cactus"]))
    assert (clue.count, set(clue.meant)) == (3, {"violin", "cello", "flute"})


def test_it_steers_clear_of_the_assassin():
    clue = next_move(grid(red=["violin", "flute", "cactus"], assassin="cello"))
    meaning = lexicon().vector(clue.word)
    assert clue.meant == ("cactus",)
    assert meaning @ lexicon().vector("cello") < 0.1


def test_it_fears_that_what_fits_an_agent_fits_an_assassin_of_the_same_kind():
    assert next_move(grid(red=["lion", "tiger", "lamp"], assassin="leopard")).meant == ("lamp",)


def test_a_bold_spymaster_goes_for_more_words_than_a_careful_one():
    play = grid(red=["violin", "cello", "flute", "trumpet", "clarinet"])
    assert (next_move(play, style="careful").count, next_move(play, style="bold").count) == (4, 5)


def test_it_goes_for_every_agent_when_the_other_team_is_about_to_win():
    red = ["violin", "cello", "flute", "trumpet"]
    assert next_move(grid(red, blue=["tractor"])).count == 4


def test_it_names_the_category_and_not_a_neighbour():
    clue = next_move(grid(red=["cherry", "mango", "pear"]))
    assert (clue.word, clue.count) in (("fruit", 3), ("fruity", 3))


@pytest.mark.parametrize("agent", ["domino", "kernel", "fringe", "stump", "urchin"])
def test_a_single_word_gets_one_of_its_plainest_clues(agent):
    assert next_move(grid(red=[agent])).word in associations().plainest[agent]


def test_it_leaves_a_category_alone_when_another_card_belongs_to_it():
    clue = next_move(grid(red=["cherry", "mango"], bystanders=["peach"]))
    link = links(clue.word, [*clue.meant, "peach"])
    assert all(link[word] > link["peach"] + 0.05 for word in clue.meant)


def test_it_never_repeats_a_clue():
    words = [clue.word for clue in clues_in_a_row(grid(red=["ocean"]), 15)]
    assert len(set(words)) == 15


def test_it_does_not_reuse_a_form_of_a_persons_clue():
    play = grid(red=["ocean"])
    favourite = next_move(play).word
    play.clue(1, favourite.upper() + "S")
    play.do("table", "timeout")
    play.do("table", "timeout")
    assert next_move(play).word != favourite


@pytest.mark.parametrize(
    ("agent", "giveaway"),
    [
        ("teeth", "tooth"),
        ("geese", "goose"),
        ("strength", "strong"),
        ("France", "french"),
        ("firework", "firecracker"),
        ("horse", "horseback"),
        ("seesaw", "jigsaw"),
    ],
)
def test_a_clue_is_never_a_form_or_a_piece_of_its_word(agent, giveaway):
    assert giveaway not in [clue.word for clue in clues_in_a_row(grid(red=[agent]), 8)]


def test_it_clues_the_words_it_knows_before_those_it_does_not():
    assert next_move(grid(red=["zxqvb", "Ocean", "яблоко"])).meant == ("Ocean",)


def test_it_finds_a_legal_clue_for_an_agent_it_does_not_know():
    play = grid(red=["zxqvb"])
    clue = next_move(play)
    assert (clue.count, judge(clue.word, play.state.showing)) == (1, None)


def test_it_finds_a_legal_clue_when_every_real_word_contains_a_card():
    play = grid(red=["a"], blue=["b", "c"], assassin="d", bystanders=ascii_lowercase[4:25])
    assert [clue.word for clue in clues_in_a_row(play, 2)] == ["z", "zz"]


def test_after_a_foul_it_covers_the_agent_that_goes_with_no_other():
    play = grid(red=["ocean", "lemon"], blue=["violin", "cactus", "cello"])
    play.clue(1, "sea")
    play.do("blue-spymaster", "foul")
    assert next_move(play) == Cover("cactus")


def test_in_coop_it_covers_the_opposing_agent_most_like_its_own():
    play = grid(red=["violin", "lemon"], blue=["tractor", "cello", "museum"], mode="coop")
    play.clue(1, "sour")
    play.do("table", "timeout")
    assert next_move(play) == Cover("cello")

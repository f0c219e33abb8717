"""A computer that is unsure of a person's clue."""

import pytest

from partygames import protocol as m
from partygames.games.codenames.moves import Guess, Unsure
from tests.support.computer import grid, guesses, make_move, next_move
from tests.support.consoles import Console

RED = ["violin", "trumpet", "lemon", "banana", "shark", "rocket"]
FAINT = "nevertheless"


def after_clue(word, **fields):
    play = grid(RED)
    play.do("red-spymaster", "clue", word=word, count=1, **fields)
    return play


def test_it_hands_a_faint_clue_back_at_no_cost():
    play = after_clue(FAINT)
    assert make_move(play, may_ask=True) == Unsure()
    assert (play.now, play.log, play.state.covered) == (("red", "clue"), ["clue", "unsure"], ())


def test_it_guesses_where_it_may_not_ask_or_the_clue_is_plain_or_a_computers():
    assert isinstance(next_move(after_clue(FAINT)), Guess)
    assert next_move(after_clue("citrus"), may_ask=True) == Guess("lemon")
    assert isinstance(next_move(after_clue(FAINT, meant=["lemon"]), may_ask=True), Guess)


@pytest.mark.parametrize(("again", "expected"), [(FAINT.upper(), Guess), ("whereas", Unsure)])
def test_it_guesses_at_the_same_clue_again_but_doubts_another_faint_one(again, expected):
    play = after_clue(FAINT)
    make_move(play, may_ask=True)
    play.clue(1, again)
    assert isinstance(next_move(play, may_ask=True), expected)


def test_a_clue_that_was_handed_back_earns_no_extra_guess():
    play = after_clue("fruit")
    play.match.play("red-operative", Unsure(), automatic=True)
    play.clue(1, "dolphin")
    assert guesses(play) == ["shark"]


def test_only_a_computer_may_be_unsure():
    assert "Only a computer" in after_clue(FAINT).refusal("red-operative", "unsure")


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("codenames", {"mode": "coop", "computer": ["red-operative"]}),
        ("duet", {"computer": ["side-b"]}),
    ],
)
def test_at_a_table_it_says_so_and_offers_another_clue_or_to_guess_anyway(game, rules):
    def actions():
        return {action.id: action for action in console.frame.game.shows.actions}

    def look():
        console.send(m.Reveal(console.frame.game.curtains[0].seat))

    with Console() as console:
        console.start(game, players=1, **rules)
        look()
        assert "guess-anyway" not in actions()
        console.send(m.Play(actions()["clue"].move, f"{FAINT} 2"))
        console.timing.advance(2)
        shows = console.frame.game.shows
        assert shows.board.news == "The computer is unsure of NEVERTHELESS."
        assert "another clue" in shows.advice
        assert actions()["guess-anyway"].label == "Guess anyway"
        look()
        assert actions()["clue"].typed
        console.send(m.Play(actions()["guess-anyway"].move))
        console.timing.advance(2)
        log = console.state.log
        assert [event.kind for event in log[:4]] == ["clue", "unsure", "clue", "guess"]
        assert log[0].clue == log[2].clue

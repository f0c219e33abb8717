from pathlib import Path

import pytest

from partygames.computer.codenames import choose_move
from partygames.core.errors import PlayerError
from partygames.games.codenames.state import Options
from tests.support.computer import grid, make_move, next_move
from tests.support.rules import CODENAMES, CodenamesPlay, numbered_deck, plain_deck

LINES = (Path(__file__).parents[2] / "wordlists/codenames.txt").read_text("utf-8").splitlines()
DECK = plain_deck(line for line in LINES if not line.startswith("#"))


def deal(seed, deck=DECK, mode="classic"):
    return CodenamesPlay(CODENAMES, CODENAMES.start(Options(mode=mode, strict=True), seed, deck))


def finish(play, levels, style="careful"):
    for _ in range(150):
        make_move(play, levels[play.state.turn], style)
        if play.state.phase == "over":
            return play.view()
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("mode", ["classic", "three", "coop"])
@pytest.mark.parametrize("style", ["careful", "bold"])
def test_computers_finish_a_game_with_moves_that_the_strict_rules_accept(mode, style):
    view = finish(deal(mode + style, mode=mode), {"red": "easy", "blue": "hard"}, style)
    key = {card.word: card.identity for card in view.cards}
    clues = [event for event in view.log if event.kind == "clue"]
    assert len({event.clue.word for event in clues}) == len(clues)
    for event in clues:
        assert [key[word] for word in event.meant] == [event.team] * event.clue.count


def test_computers_finish_a_game_on_words_they_do_not_know():
    assert finish(deal("unknown", numbered_deck(25)), {"red": "fair", "blue": "fair"}).winner


def test_a_hard_team_usually_beats_an_easy_one():
    views = [finish(deal(f"match {n}"), {"red": "hard", "blue": "easy"}) for n in range(10)]
    assert sum(view.winner == "red" for view in views) >= 7


def test_the_same_view_always_gets_the_same_move():
    assert next_move(deal("again")) == next_move(deal("again"))


def test_the_one_operative_of_a_three_player_game_guesses_for_blue_too():
    play = grid(["violin"], blue=["shark", "lemon"], mode="three")
    play.do("table", "timeout")
    play.clue(1, "citrus")
    seat = "red-operative"
    assert choose_move(play.view(seat), seat, "fair", "careful").word == "lemon"


@pytest.mark.parametrize("seat", ["table", "red-operative", "blue-spymaster"])
def test_a_seat_with_no_move_to_make_is_told_whose_move_it_is(seat):
    with pytest.raises(PlayerError, match="The next move is the red spymaster's"):
        choose_move(grid(["violin"]).view(seat), seat, "fair", "careful")


def test_there_is_no_move_once_the_game_is_over():
    play = grid(["violin"])
    play.clue(1, "fiddle")
    play.guess("violin")
    with pytest.raises(PlayerError, match="The game is over"):
        next_move(play)

import pytest


@pytest.fixture
def deal(pipe):
    """With this seed, red starts."""
    return lambda *options: pipe("codenames", "--seed", "0", *options)


def test_the_computer_makes_the_asking_seats_next_move_and_undo_takes_it_back(deal):
    game = deal()
    assert game.do("red-spymaster", "computer")["clue"]["word"]
    clued = game.look()
    view = game.do("red-operative", "computer")
    assert sum(card["covered"] for card in view["cards"]) == 1
    assert sum(card["identity"] is not None for card in view["cards"]) == 1
    assert game.do("table", "undo") == clued


def test_the_computer_does_not_move_for_a_seat_out_of_turn(deal):
    game = deal()
    for seat in ("red-operative", "blue-spymaster", "blue-operative"):
        assert "turn" in game.error(seat, "computer")


@pytest.mark.parametrize("mode", ["classic", "three", "coop"])
def test_the_table_can_have_the_computer_play_a_whole_game(deal, mode):
    game = deal("--mode", mode)
    assert any(game.do("table", "computer")["winner"] for _ in range(100))
    assert "over" in game.error("table", "computer")


def test_a_computer_seat_moves_by_itself_and_undo_takes_its_reply_back_too(deal):
    game = deal("--computer", "red-spymaster", "--computer", "blue-spymaster")
    first = game.look()
    assert (first["turn"], first["phase"]) == ("red", "guess")
    view = game.do("table", "timeout")
    assert (view["turn"], view["phase"]) == ("blue", "guess")
    assert game.do("table", "undo") == first
    assert "Nothing to undo" in game.error("table", "undo")


@pytest.mark.parametrize("clue", [{"word": "qzxv"}, {}], ids=["unknown", "spoken"])
def test_a_computer_that_has_no_clue_to_go_on_asks_for_another(deal, clue):
    game = deal()
    game.do("red-spymaster", "clue", count=1, **clue)
    view = game.do("red-operative", "computer")
    assert (view["turn"], view["phase"], view["log"][-1]["kind"]) == ("red", "clue", "stumped")


def test_words_that_the_computer_does_not_know_do_not_break_the_pipe(deal, words):
    game = deal(*words)
    assert all("ok" in game.ask("table", "computer") for _ in range(5))

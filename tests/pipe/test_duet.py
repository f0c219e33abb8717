from collections import Counter

import pytest

A, B = "side-a", "side-b"


@pytest.fixture
def deal(pipe, words):
    return lambda *options: pipe("duet", "--seed", "1", *words, *options)


def on_key(game, side, identity):
    cards = game.look(side)["cards"]
    return [c["word"] for c in cards if c["identity"] == identity and not c["found"]]


def moves(game):
    return {seat: game.ask(seat, "look")["moves"] for seat in ("table", A, B)}


def to_sudden_death(game):
    while game.look()["turns_left"]:
        game.do("table", "timeout")
    return game


def test_a_new_game_has_nine_turns_and_no_giver_and_the_table_sees_no_key(deal):
    view = deal().look()
    cards = view.pop("cards")
    assert view == {
        "phase": "clue",
        "giver": None,
        "guessers": [],
        "turn_id": 1,
        "clue": None,
        "guesses_made": 0,
        "turns_left": 9,
        "mistakes_left": 9,
        "agents_left": 15,
        "won": None,
        "ending": None,
        "log": [],
    }
    assert len({card.pop("word") for card in cards}) == 25
    assert cards == [{"found": False, "marks": [], "identity": None}] * 25


def test_each_side_sees_its_own_side_of_the_key(deal):
    game = deal()
    keys = [[card["identity"] for card in game.look(side)["cards"]] for side in (A, B)]
    assert keys[0] != keys[1]
    assert [Counter(key) for key in keys] == [{"agent": 9, "bystander": 13, "assassin": 3}] * 2


def test_a_whole_game_is_won_and_then_shows_both_sides(deal):
    game = deal()
    keys = {side: [card["identity"] for card in game.look(side)["cards"]] for side in (A, B)}
    for giver, guesser in ((B, A), (A, B)):
        assert game.do(giver, "clue", word="all", count=9)["giver"] == giver
        for word in on_key(game, giver, "agent"):
            view = game.do(guesser, "guess", word=word)
    assert (view["phase"], view["won"], view["ending"]) == ("over", True, "agents")
    assert (view["agents_left"], view["turns_left"]) == (0, 8)
    sides = [card["sides"] for card in game.look()["cards"]]
    assert sides == [{A: a, B: b} for a, b in zip(keys[A], keys[B], strict=True)]
    assert moves(game) == {"table": [], A: [], B: []}


def test_each_reply_names_the_moves_that_its_seat_may_make(deal):
    game, first = deal(), ["clue", "swap", "rekey"]
    assert moves(game) == {"table": [*first, "timeout"], A: first, B: first}
    assert game.do("table", "clue", count=1)["giver"] == A
    assert moves(game) == {"table": ["guess", "foul", "timeout"], A: ["foul"], B: ["guess", "foul"]}
    game.do(B, "guess", word=on_key(game, A, "agent")[0])
    assert moves(game)[B] == ["guess", "pass", "foul"]
    game.do(B, "pass")
    assert moves(game) == {"table": ["clue", "timeout"], A: [], B: ["clue"]}
    assert moves(to_sudden_death(game)) == {"table": ["guess"], A: ["guess"], B: ["guess"]}


def test_a_bystander_marks_its_card_and_undo_takes_that_back(deal):
    game = deal("--turns", 6, "--mistakes", 1)
    before, word = game.do("table", "clue", count=1), on_key(game, A, "bystander")[0]
    view = game.do(B, "guess", word=word)
    assert [(c["word"], c["marks"]) for c in view["cards"] if c["marks"]] == [(word, [B])]
    assert (view["turns_left"], view["mistakes_left"], view["giver"]) == (5, 0, B)
    assert "table" in game.error(B, "undo")
    assert game.do("table", "undo") == before


@pytest.mark.parametrize(
    ("identity", "ending"), [("bystander", "sudden-death"), ("assassin", "assassin")]
)
def test_in_sudden_death_the_table_says_which_side_guesses(deal, identity, ending):
    game = to_sudden_death(deal())
    word = on_key(game, A, identity)[0]
    assert "`side`" in game.error("table", "guess", word=word)
    assert "side" in game.error("table", "guess", word=word, side="side-c")
    view = game.do("table", "guess", word=word, side=B)
    assert (view["won"], view["ending"]) == (False, ending)


def test_a_move_for_a_turn_that_has_passed_is_late(deal):
    game = deal()
    turn = game.look()["turn_id"]
    game.do("table", "timeout")
    assert game.ask(A, "clue", count=1, turn_id=turn)["kind"] == "late"


def test_the_house_rules_for_clues_are_options(deal):
    near = deal().look()["cards"][0]["word"] + "ish"
    assert deal().ask(A, "clue", word=near, count=1)["kind"] == "doubtful"
    assert "strict" in deal("--strict").error(A, "clue", word=near, count=1, insist=True)
    assert "one word" in deal().error(A, "clue", word="new york", count=1)
    assert deal("--phrases").do(A, "clue", word="new york", count=1)["clue"]["word"] == "new york"


def test_the_same_seed_deals_the_same_game_whatever_the_difficulty(deal, pipe, words):
    cards = deal().look(A)["cards"]
    assert deal("--turns", 11, "--mistakes", 0).look(A)["cards"] == cards
    assert pipe("duet", "--seed", "2", *words).look(A)["cards"] != cards


def test_the_seats_are_the_table_and_the_two_sides(deal):
    assert "table, side-a or side-b" in deal().error("red-spymaster", "look")


def test_only_a_computer_may_be_stumped(deal):
    game = deal()
    game.do(A, "clue", word="ocean", count=1)
    assert "computer" in game.error(B, "stumped")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--turns", 5), "--turns"),
        (("--turns", 12), "--turns"),
        (("--mistakes", -1), "--mistakes"),
        (("--computer", "red-spymaster"), "side-a or side-b"),
        (("--players", 33), "at most 32 players"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(command, capsys, options, cause):
    assert command("duet", *options) != 0
    assert cause in capsys.readouterr().err


def test_two_players_of_codenames_still_play_co_op(pipe, words):
    assert pipe("codenames", "--players", 2, *words).look()["mode"] == "coop"

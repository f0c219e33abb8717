import pytest

from partygames.computer.sketching import artist
from partygames.sketch.polylines import to_polylines
from partygames.sketch.sketch import Sketch

SEATS = ("table", "picturist-1", "guesser-1", "picturist-2", "guesser-2")


@pytest.fixture
def deal(pipe, words):
    """With this seed team 1 starts, and the Challenge die first shows Two images."""
    return lambda *options: pipe("pictionary", *words, "--seed", "1", *options)


def sketching(game, **fields):
    game.do("table", "deal", **fields)
    game.do("table", "start")
    return game


def readers(game, field="prompts"):
    return [seat for seat in SEATS if game.look(seat)[field] is not None]


def test_the_first_view_has_every_field(deal):
    view = deal().look()
    assert (view["phase"], view["turn"], view["positions"]) == ("ready", 1, [0, 0])
    assert view["track"][:5] == ["all-play", "difficult", "action", "person-place-animal", "object"]
    assert len(view["track"]) == 30
    for field in ("winner", "challenge", "card", "prompts", "answer", "last_roll"):
        assert view[field] is None


@pytest.mark.parametrize(
    ("options", "teams"),
    [
        ("--teams 1", 1),
        ("--teams 4", 4),
        ("--players 2", 1),
        ("--players 3", 2),
        ("--players 12", 4),
    ],
)
def test_there_are_seats_for_each_team_and_no_more(deal, options, teams):
    game = deal(*options.split())
    assert game.look(f"guesser-{teams}")["positions"] == [0] * teams
    assert "`seat` must be" in game.error(f"picturist-{teams + 1}", "look")


def test_every_picturist_of_an_all_play_has_the_prompt_from_study_to_buzzer(deal):
    game = deal()
    for move, phase in [("deal", "study"), ("start", "sketch"), ("timeout", "buzzer")]:
        view = game.do("table", move)
        assert (view["phase"], view["all_play"], view["answer"]) == (phase, True, None)
        assert readers(game) == ["picturist-1", "picturist-2"]
    prompts = game.look("picturist-2")["prompts"]
    view = game.do("picturist-1", "next")
    assert (view["phase"], view["turn"], view["answer"], readers(game)) == ("ready", 2, prompts, [])


def test_a_wrong_guess_is_ok_and_a_right_one_takes_the_roll(deal):
    game = sketching(deal(), fun=True)
    (prompt,) = game.look("picturist-1")["prompts"]
    assert game.do("guesser-1", "guess", text="zebra")["phase"] == "sketch"
    game.error("picturist-2", "guess", text=prompt)
    game.error("table", "guess", text=prompt)
    view = game.do("table", "guess", text=prompt, team=2)
    assert (view["phase"], view["turn"]) == ("roll", 2)
    game.error("guesser-1", "roll")
    view = game.do("guesser-2", "roll")
    assert view["last_roll"] == {"die": view["positions"][1] - 2, "bonus": 2}


def test_two_images_are_chosen_from_the_card_and_awarded_one_by_one(deal):
    game = deal("--challenge")
    assert game.look()["challenge"] == "two-images"
    card = game.do("picturist-1", "deal")["card"]
    assert (readers(game, "card"), readers(game)) == (["picturist-1"], [])
    assert "category" in game.error("picturist-1", "second", category="fun-phrase")
    view = game.do("picturist-1", "second", category="action")
    assert (view["card"], view["prompts"]) == (None, [card["all-play"], card["action"]])
    game.do("picturist-1", "start")
    assert game.do("picturist-2", "guessed", team=2, prompt=1)["phase"] == "sketch"
    game.do("table", "timeout")
    assert game.do("picturist-2", "guessed", team=2, prompt=0)["phase"] == "roll"


def test_when_the_last_team_forfeits_the_turn_passes_with_no_buzzer(deal):
    game = deal()
    game.do("picturist-1", "deal")
    game.do("picturist-2", "forfeit", team=2)
    game.do("picturist-1", "start")
    view = game.do("picturist-1", "forfeit", team=1)
    assert (view["phase"], view["turn"]) == ("ready", 2)


def test_timeout_works_with_the_clock_off(deal):
    assert sketching(deal("--timer", "0")).do("table", "timeout")["phase"] == "buzzer"


def test_undo_never_changes_the_die_and_stops_at_the_deal(deal):
    game = sketching(deal())
    game.do("table", "guessed", team=1)
    rolled = game.do("table", "roll")
    game.do("table", "undo")
    assert game.do("table", "roll") == rolled
    assert [game.do("table", "undo")["phase"] for _ in range(3)] == ["roll", "sketch", "study"]
    assert "past a deal" in game.error("table", "undo")


@pytest.mark.parametrize(("precision", "phase"), [("exact", "sketch"), ("fair", "roll")])
def test_precision_reaches_the_judge(deal, precision, phase):
    game = sketching(deal("--precision", precision))
    (prompt,) = game.look("picturist-1")["prompts"]
    assert game.do("guesser-1", "guess", text=prompt + "s")["phase"] == phase


@pytest.mark.parametrize("options", ["", "--players 3", "--teams 1", "--paper --own-turn"])
def test_a_game_is_played_to_a_win_which_undo_takes_back(deal, options):
    game = deal("--squares", "10", *options.split())
    for _ in range(10):
        view = sketching(game).do("picturist-1", "guessed", team=1)
        if view["phase"] == "over":
            break
        game.do("guesser-1", "roll")
    assert (view["winner"], view["positions"][0]) == (1, 9)
    assert "over" in game.error("table", "deal")
    assert game.do("table", "undo")["winner"] is None


def test_the_shipped_deck_is_the_default(pipe):
    game = pipe("pictionary", "--teams", "1")
    assert game.do("picturist-1", "deal", fun=True)["prompts"]


def test_with_the_computer_a_picturist_draws_and_the_table_lets_time_pass(pipe):
    game = pipe("pictionary", "--players", 1, "--seed", 1)
    assert "no move" in game.error("table", "computer")
    for move in ("deal", "start"):
        game.do("picturist-1", move)
    game.do("picturist-1", "draw", strokes=to_polylines(Sketch.from_ops(artist.draw("sun", 1))))
    (guess,) = game.do("table", "wait", seconds=10)["round"]["guesses"]
    assert (guess["text"], guess["at"]) == ("sun", 10)

"""Doodle's rules, through its JSON lines."""

import pytest

from partygames.computer.sketching import artist
from partygames.sketch.polylines import to_polylines
from partygames.sketch.sketch import Sketch

SEATS = [f"player-{number}" for number in range(1, 21)]
ANN, BO, CY, DEE = SEATS[:4]
LINE = [[[0, 900], [5, 450]]]


@pytest.fixture
def doodle(pipe, tmp_path):
    def start(*flags, players=3, prompts=("lighthouse", "wheelbarrow", "caterpillar")):
        path = tmp_path / "prompts.txt"
        path.write_text("\n".join(prompts), encoding="utf-8")
        return pipe("doodle", "--players", players, "--words", path, "--seed", 1, *flags)

    return start


def begin(game, wanted=None):
    drawer = game.look()["drawer"]
    index = game.look(drawer)["choices"].index(wanted) if wanted else 0
    return game.do(drawer, "choose", index=index)["prompt"]


def wait(game, seconds):
    return game.do("table", "wait", seconds=seconds)


def test_only_the_drawer_sees_the_choices_and_then_the_prompt(doodle):
    game = doodle()
    choices = game.look(ANN)["choices"]
    assert (len(set(choices)), game.look(BO)["choices"], game.look()["choices"]) == (3, None, None)
    assert game.ask(ANN, "look")["moves"] == ["choose"]
    assert "drawer" in game.error(BO, "choose", index=0)
    assert "0 to 2" in game.error(ANN, "choose", index=-1)
    view = game.do(ANN, "choose", index=2)
    assert (view["phase"], view["prompt"], view["choices"]) == ("sketch", choices[2], None)
    assert (game.look(BO)["prompt"], game.look()["hint"]) == (None, "_" * len(choices[2]))
    assert game.ask(ANN, "look")["moves"] == ["guessed", "give-up", "draw"]
    assert game.ask(BO, "look")["moves"] == ["guess"]
    game.do(ANN, "draw", strokes=LINE)
    assert game.look(BO)["strokes"] == LINE
    assert game.error(BO, "draw", strokes=LINE)


def test_a_drawer_who_does_not_choose_gets_the_first_and_the_full_time(doodle):
    game = doodle()
    first = game.look(ANN)["choices"][0]
    game.do("table", "timeout")
    assert (game.look(ANN)["prompt"], wait(game, 79)["phase"]) == (first, "sketch")
    view = wait(game, 1)
    assert (view["phase"], view["prompt"], game.ask("table", "look")["moves"]) == (
        "reveal",
        first,
        ["next"],
    )


def test_points_go_by_speed_and_the_turn_ends_when_everybody_has_it(doodle):
    game = doodle()
    prompt = begin(game)
    wait(game, 20)
    assert game.do(CY, "guess", text=prompt.upper())["prompt"] == prompt
    assert game.error(CY, "guess", text=prompt) and game.error(ANN, "guess", text=prompt)
    assert prompt not in str(wait(game, 40)).lower() + str(game.look(BO)).lower()
    view = game.do(BO, "guess", text=f"a {prompt}")
    assert (view["phase"], view["solved"]) == ("reveal", [CY, BO])
    assert view["scores"] == {ANN: 200, BO: 175, CY: 425}


def test_the_drawer_earns_at_most_400(doodle):
    game = doodle(players=20)
    prompt = begin(game)
    earned = [game.do(seat, "guess", text=prompt)["scores"][ANN] for seat in SEATS[1:9]]
    assert earned == [150, 200, 250, 300, 350, 400, 400, 400]


def test_a_near_miss_is_for_its_author_and_the_drawer_who_may_accept_it(doodle):
    game = doodle()
    begin(game, "lighthouse")
    game.do(BO, "guess", text="boat")
    game.do(BO, "guess", text="lighthose")
    seen = {s: [each["text"] for each in game.look(s)["guesses"]] for s in ("table", ANN, BO, CY)}
    assert seen["table"] == seen[CY] == ["boat"]
    assert seen[ANN] == seen[BO] == ["boat", "lighthose"]
    wait(game, 40)
    view = game.do(ANN, "guessed", player=BO)
    assert (view["phase"], view["scores"][BO]) == ("sketch", 500)


def test_a_shouted_answer_ends_the_turn_and_undo_cannot_make_it_secret_again(doodle):
    game = doodle()
    prompt = begin(game)
    assert game.error(ANN, "guessed", player=ANN) and game.error(ANN, "guessed", player="nobody")
    assert game.do(ANN, "guessed", player=BO)["phase"] == "reveal"
    assert set(game.do("table", "undo")["scores"].values()) == {0}
    assert "has been shown" in game.error(CY, "guess", text=prompt)
    assert game.do(ANN, "guessed", player=CY)["solved"] == [CY]


@pytest.mark.parametrize(
    ("entry", "blanks", "letters"),
    [
        ("cat", "___", 0),
        ("frog", "____", 1),
        ("hot-air balloon", "___-___ _______", 4),
        ("airplane/plane", "________", 2),
        ("crane (the bird)", "_____", 1),
        ("熊猫", "__", 0),
        ("🐈🐕", "__", 0),
        ("हाथी घोड़ा", "__ __", 1),
    ],
)
def test_a_third_of_the_letters_fill_in_during_the_second_half(doodle, entry, blanks, letters):
    game = doodle(prompts=(entry, "zzzzzzzzzzzzzzzzzz", "yyyyyyyyyyyyyyyyyy"))
    prompt = begin(game, next(x for x in game.look(ANN)["choices"] if len(x) < 18))
    assert wait(game, 40)["hint"] == blanks
    hint = wait(game, 39)["hint"]
    assert hint.count("_") == blanks.count("_") - letters
    assert all(sign in prompt for sign in hint.replace("_", ""))


@pytest.mark.parametrize(("rule", "hint"), [("length", "_" * 10), ("none", None)])
def test_house_rules_show_the_length_alone_or_nothing(doodle, rule, hint):
    game = doodle("--hints", rule)
    begin(game, "lighthouse")
    assert wait(game, 79)["hint"] == hint


@pytest.mark.parametrize(("players", "turns"), [(2, 10), (3, 9), (4, 8), (6, 12), (9, 9)])
def test_everybody_draws_in_turn_and_equal_scores_share_the_win(doodle, players, turns):
    game, drawers = doodle(players=players), []
    while (view := game.look())["phase"] != "over":
        assert view["winners"] is None and begin(game)
        drawers.append(view["drawer"])
        game.do(view["drawer"], "give-up")
        game.do(BO, "next")
    assert drawers == SEATS[:players] * (turns // players)
    assert (view["winners"], game.ask(ANN, "look")["moves"]) == (SEATS[:players], [])


def test_no_prompt_is_offered_twice_and_a_seed_repeats_the_deal(pipe):
    def offered():
        game, prompts = pipe("doodle", "--players", 2, "--seed", "x"), []
        while (view := game.look())["phase"] != "over":
            prompts += game.look(view["drawer"])["choices"]
            for move in ("timeout", "timeout", "next"):
                game.do("table", move)
        return prompts

    prompts = offered()
    assert len(set(prompts)) == 30 and prompts == offered()


def test_nobody_can_set_their_own_time_or_guess_for_another(doodle):
    game = doodle()
    prompt = begin(game)
    wait(game, 40)
    assert game.error(BO, "guess", text="x", player=CY) and game.error(BO, "hint")
    assert game.do(BO, "guess", text=prompt, at=0, seconds=9999)["scores"][BO] == 350


@pytest.mark.parametrize(
    "flags", [("--computer", "player-9"), ("--computer", "x"), ("--rounds", 11)]
)
def test_a_bad_option_is_named(command, capsys, flags):
    assert command("doodle", "--players", 3, *flags) != 0
    assert ("player-4" if "--computer" in flags else "rounds") in capsys.readouterr().err


def test_the_computer_guesses_as_the_clock_runs_and_draws_in_its_turn(pipe):
    game = pipe("doodle", "--players", 1, "--seed", 1, "--hints", "none")
    game.do(ANN, "choose", index=0)
    assert wait(game, 10)["guesses"] == []
    view = game.do(ANN, "draw", strokes=to_polylines(Sketch.from_ops(artist.draw("sun", 1))))
    assert [(each["seat"], each["text"]) for each in view["guesses"]] == [(BO, "sun")]
    game.do(ANN, "give-up")
    view = game.do(ANN, "next")
    assert (view["phase"], view["drawer"], view["prompt"]) == ("sketch", BO, None)
    assert view["strokes"]


def test_the_move_computer_makes_one_new_guess_however_unsure(doodle):
    game = doodle("--hints", "none")
    begin(game, "wheelbarrow")
    for count in range(1, 4):
        assert len({each["text"] for each in game.do(BO, "computer")["guesses"]}) == count
        game.do(ANN, "draw", strokes=LINE)

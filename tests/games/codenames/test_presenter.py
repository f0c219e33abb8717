import random

import msgspec
import pytest
from msgspec.structs import replace

from partygames.games.codenames.state import other
from tests.support.presenting import Scenario, leaves

NAMES = {
    "red-spymaster": ("Ann",),
    "red-operative": ("Bo", "Cy"),
    "blue-spymaster": ("Di",),
    "blue-operative": ("Ed",),
}


@pytest.fixture
def game():
    games = (Scenario("codenames", NAMES, str(seed)) for seed in range(9))
    return next(each for each in games if each.state.turn == "red")


def guess(game, identity):
    state = game.state
    showing = (w for w, kind in zip(state.words, state.key, strict=True) if kind == identity)
    return game.play("guess", word=next(word for word in showing if word in state.showing))


def test_it_says_whose_turn_it_is_and_what_each_should_do(game):
    assert game.shows().headline == "◆ Red: Ann gives a clue"
    assert game.shows().advice == "Ann: look at the key."
    assert game.shows("blue-operative").advice == "Waiting for Ann."
    assert game.shows("red-spymaster").headline == "Ann: give a clue"
    shows = game.play("clue", word="ocean", count=2).shows("red-operative")
    assert shows.headline == "◆ Red: Bo and Cy guess"
    assert (shows.board.clue, shows.board.allowance) == (
        "OCEAN 2",
        "3 guesses left (the number, plus one)",
    )


def test_the_public_screen_is_the_same_whatever_the_key(game):
    before = game.shows()
    game.state = replace(game.state, key=game.state.key[::-1])
    assert game.shows() == before


def test_solid_colour_means_covered_on_the_grid_and_on_the_key(game):
    guess(game.play("clue", count=1), "red")
    solid = [
        [t for t in game.shows(s).board.tiles if t.covered] for s in ("table", "red-spymaster")
    ]
    assert solid[0] == solid[1] and len(solid[0]) == 1


@pytest.mark.parametrize(
    ("identity", "kind", "title"),
    [
        ("red", "hit", "YES!"),
        ("bystander", "miss", "BYSTANDER"),
        ("blue", "miss", "THEIR AGENT"),
        ("assassin", "disaster", "ASSASSIN!"),
    ],
)
def test_a_guess_lands_as_a_moment_on_its_card(game, identity, kind, title):
    moment = guess(game.play("clue", count=2), identity).shows().moment
    assert (moment.kind, moment.title, moment.place) == (kind, title, game.state.covered[0])


def test_a_win_names_the_players_and_shows_the_whole_key(game):
    game.play("clue", count=0)
    for _ in range(9):
        guess(game, "red")
    shows = game.shows()
    assert (shows.moment.kind, shows.headline) == ("win", "Red wins! Well played, Ann, Bo and Cy.")
    assert all(tile.meaning for tile in shows.board.tiles)


def test_ending_the_turn_is_offered_only_after_a_guess(game):
    assert "pass" not in game.play("clue", count=2).actions("red-operative")
    assert guess(game, "red").actions("red-operative")["pass"].label == "End turn"


def test_after_a_foul_only_the_spymasters_own_agents_are_targets(game):
    assert game.play("clue", count=2).actions("blue-spymaster")["foul"].question
    cover = game.play("foul").actions("blue-spymaster")["cover"]
    assert {game.state.key[choice.place] for choice in cover.choices} == {"blue"}
    assert "cover" not in game.actions()


def test_no_spoken_clue_is_offered_to_a_computer():
    alone = Scenario("codenames", mode="coop", computer=("red-operative",))
    assert "spoken" not in alone.actions() and alone.actions("red-spymaster")["clue"].typed


@pytest.mark.parametrize("mode", ["classic", "three", "coop"])
def test_whatever_is_offered_can_be_played_to_the_end(mode):
    game, rng = Scenario("codenames", mode=mode), random.Random(mode)
    while game.state.phase != "over":
        turn = game.state.turn
        seat = rng.choice(
            [f"{turn}-spymaster", f"{turn}-operative", f"{other(turn)}-spymaster"][
                : 2 if mode == "coop" else 3
            ]
        )
        offered = [each for each in leaves(game.shows(seat).actions) if not each.typed]
        assert "a bystander" not in msgspec.json.encode(game.shows().board.legend).decode()
        if offered:
            game.make(rng.choice(offered).move, seat)
    assert game.shows().actions == ()


@pytest.mark.parametrize(("identity", "colour"), [("red", "green"), ("assassin", "red")])
def test_co_op_is_won_in_green_and_lost_in_red(identity, colour):
    game = Scenario("codenames", mode="coop").play("clue", count="unlimited")
    while game.state.phase != "over":
        guess(game, identity)
    shows = game.shows()
    assert shows.colour == colour
    assert shows.moment.colour == ("green" if identity == "red" else "black")

import random

import msgspec
import pytest

from tests.support.presenting import Scenario, leaves

NAMES = {
    "picturist-1": ("Ann",),
    "guesser-1": ("Bo",),
    "picturist-2": ("Cy",),
    "guesser-2": ("Di",),
}


def scenario(challenge=None, **options):
    games = (
        Scenario("pictionary", NAMES, str(seed), challenge=bool(challenge), **options)
        for seed in range(200)
    )
    return next(g for g in games if (g.state.turn, g.state.challenge) == (1, challenge))


def prompt(game):
    return " + ".join(game.state.texts(game.state.in_play.prompts))


def test_each_seat_gets_its_own_screen_through_a_round():
    game, seats = scenario(), ("table", "picturist-1", "guesser-1")
    assert game.shows().headline == "◆ Red: Ann draws · ALL PLAY"
    assert [game.play("deal").shows(s).screen for s in seats[:1]] == ["board"]
    assert [game.shows(seat).screen for seat in seats] == ["board", "prompt", "board"]
    game.play("start")
    assert [game.shows(seat).screen for seat in seats] == ["sketch"] * 3
    for seat in seats:
        sent = msgspec.json.encode(game.shows(seat)).decode()
        assert (prompt(game) in sent) == (seat == "picturist-1")


def test_the_reveal_has_the_answer_and_who_guessed_and_the_roll_follows_from_it():
    game = scenario().play("deal").play("start")
    answer = prompt(game)
    shows = game.play("guess", text=answer, team=2, by="Di").shows()
    assert (shows.screen, shows.board.answer.text) == ("reveal", answer.upper())
    assert shows.board.answer.credit == "Di (Blue) guessed it!"
    (roll,) = shows.actions
    board = game.make(roll.move).shows().board
    assert roll.primary and board.answer is None
    assert (board.throw.pawn, board.throw.steps) == (2, board.pawns[1].square)


def test_a_miss_is_revealed_too_with_the_next_turn_announced():
    shows = scenario().play("deal").play("start").play("give-up", team=1).shows()
    assert (shows.screen, shows.board.answer.credit) == (
        "reveal",
        "Red gave up. Nobody guessed it.",
    )
    assert shows.headline.startswith("● Blue: Cy draws")


def test_a_digit_awards_a_team_and_two_images_ask_which():
    game = scenario("two-images").play("deal")
    second = game.actions("picturist-1")["second"]
    game.make(second.choices[0].move).play("start")
    awards = [each for each in game.shows().actions if each.id == "guessed"]
    assert [each.digit for each in awards] == ["1", "2"]
    assert [each.label for each in awards[0].choices] == ["The first", "The second", "Both"]
    game.make(awards[0].choices[0].move)
    assert [badge.text for badge in game.shows().board.found] == [
        "Image 1: ✓ Red",
        "Image 2: not yet",
    ]


def test_a_near_miss_is_a_remark_for_its_author_and_the_picturist_only():
    game = scenario().play("deal").play("start")
    game.make({"move": "guess", "text": prompt(game) + "z"}, "guesser-1")
    seen = [len(game.shows(seat).remarks) for seat in ("guesser-1", "picturist-1", "guesser-2")]
    assert seen == [1, 1, 0]


def test_the_challenge_stays_in_view_while_it_binds():
    game = scenario("off-hand").play("deal").play("start")
    assert game.shows().board.challenge == "Off hand: draw with your other hand."
    assert game.play("guessed", team=1).shows().board.challenge == ""


@pytest.mark.parametrize(
    "options",
    [{"teams": 1}, {"teams": 4}, {"one_picturist": True}, {"all_play": "race"}, {"paper": True}],
)
def test_whatever_is_offered_can_be_played_to_the_end(options):
    game = Scenario("pictionary", squares=10, challenge=True, **options)
    rng = random.Random(str(options))
    while game.state.phase != "over":
        seat = rng.choice(["table", *(role.seat for role in game.game.scene(game.state).roles)])
        shows = game.shows(seat)
        offered = [each for each in leaves(shows.actions + shows.curtain_actions) if not each.typed]
        if offered:
            game.make(rng.choice(offered).move, seat)
    assert game.shows().moment.kind == "win"

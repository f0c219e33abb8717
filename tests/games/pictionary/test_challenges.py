"""The Challenge die and Fun phrases. The first throws of the die are 4 and 6."""

import pytest

from partygames.games.pictionary.state import CATEGORIES, Roll
from tests.support.rules import numbered_deck, pictionary


@pytest.fixture
def two_images():
    return pictionary(face="two-images").sketch()


def test_without_the_die_there_is_no_challenge():
    assert pictionary().sketch().view().challenge is None


def test_the_die_is_rolled_for_every_card():
    game, faces = pictionary(face="none"), set()
    for _ in range(30):
        faces.add(game.view().challenge)
        game.sketch().miss()
    assert len(faces) == 5


@pytest.mark.parametrize(
    ("face", "blind", "one_line"),
    [
        ("none", False, False),
        ("off-hand", False, False),
        ("eyes-closed", True, False),
        ("one-line", False, True),
    ],
)
def test_a_challenge_binds_every_picturist_of_the_round(face, blind, one_line):
    pads = pictionary(face=face).sketch().scene.pads
    assert [(pad.blind, pad.one_line) for pad in pads] == [(blind, one_line)] * 2


def test_for_two_images_only_the_holders_picturist_sees_the_card_and_picks():
    game = pictionary(face="two-images")
    view = game.do("picturist-1", "deal")
    assert (view.phase, view.prompts, tuple(view.card)) == ("choose", None, CATEGORIES)
    assert all(prompt.startswith(category) for category, prompt in view.card.items())
    for seat in ("table", "guesser-1", "picturist-2"):
        assert (game.view(seat).card, game.view(seat).prompts) == (None, None)
    assert game.who_may("second", category="object") == ["picturist-1"]


def test_all_draw_the_squares_prompt_and_the_same_other_one_from_that_card():
    game = pictionary(face="two-images")
    card = game.do("picturist-1", "deal").card
    assert game.do("picturist-1", "second", category="object").card is None
    assert game.prompts == game.view("picturist-2").prompts == (card["all-play"], card["object"])


def test_the_second_image_cannot_be_the_squares_own():
    game = pictionary(at=(2, 0), face="two-images")
    game.do("picturist-1", "deal")
    assert "square's own" in game.refusal("picturist-1", "second", category="action")


def test_only_the_first_prompts_mark_counts():
    game = pictionary(at=(2, 0), face="two-images")
    game.do("picturist-1", "deal")
    assert not game.do("picturist-1", "second", category="all-play").all_play


def test_even_the_smallest_list_fills_a_card_with_five_different_prompts():
    game = pictionary(face="two-images", deck=numbered_deck(11))
    game.do("table", "deal")
    for _ in range(10):
        assert len(set(game.view("picturist-1").card.values())) == 5
        game.do("table", "second", category="object")
        game.do("table", "redeal")


@pytest.mark.parametrize("first", [0, 1])
def test_both_images_are_needed_in_either_order_in_the_one_minute(two_images, first):
    clock = two_images.scene.timer
    assert two_images.do("picturist-1", "guessed", prompt=first).phase == "sketch"
    assert two_images.scene.timer == clock
    assert "already" in two_images.refusal("picturist-1", "guessed", prompt=first)
    assert two_images.do("picturist-1", "guessed", prompt=1 - first).phase == "roll"


def test_one_team_must_guess_both(two_images):
    two_images.do("picturist-1", "guessed", prompt=0)
    assert two_images.do("picturist-2", "guessed", prompt=1).phase == "sketch"
    two_images.miss()
    assert (two_images.now, two_images.view().positions) == ((2, "ready"), (0, 0))


def test_naming_no_prompt_awards_both(two_images):
    assert two_images.do("picturist-2", "guessed").phase == "roll"


@pytest.mark.parametrize("prompt", [-1, 2])
def test_there_is_no_third_image(two_images, prompt):
    assert "no such prompt" in two_images.refusal("picturist-1", "guessed", prompt=prompt)


def test_typing_one_image_twice_is_not_both(two_images):
    first, second = two_images.prompts
    two_images.do("guesser-2", "guess", text=second)
    assert two_images.do("guesser-2", "guess", text=second).phase == "sketch"
    assert two_images.do("guesser-2", "guess", text=first).phase == "roll"


def test_one_typed_image_is_told_to_its_team_and_to_no_other():
    game = pictionary(face="two-images", all_play="one-pad").sketch()
    first = game.prompts[0]
    game.do("guesser-2", "guess", text=first, by="one of them")
    seats = ("guesser-2", "picturist-2", "guesser-1", "table")
    assert [game.view(seat).round.guesses[0].text for seat in seats] == [first, first, None, None]


@pytest.mark.parametrize("square", range(5))
def test_a_fun_phrase_can_always_be_asked_for_and_only_all_play_applies_to_it(square):
    game = pictionary(at=(square, 0), seed="bare").sketch(fun=True)
    assert game.prompts[0].startswith("fun-phrase")
    assert game.view().all_play == (square == 0)


def test_the_choice_of_a_fun_phrase_comes_before_any_card_is_seen():
    game = pictionary()
    game.do("picturist-1", "deal")
    game.refusal("picturist-1", "deal", fun=True)
    game.refusal("picturist-1", "redeal", fun=True)


def test_whichever_team_guesses_a_fun_phrase_adds_2_to_that_roll_only():
    game = pictionary().sketch(fun=True)
    assert game.do("picturist-2", "guessed").bonus == 2
    view = game.do("table", "roll")
    assert (view.last_roll, view.positions) == (Roll(4, 2), (0, 6))
    game.sketch().do("picturist-2", "guessed")
    assert game.do("table", "roll").last_roll == Roll(6, 0)


def test_a_missed_fun_phrase_adds_nothing():
    game = pictionary()
    game.sketch(fun=True).miss()
    game.sketch().do("picturist-1", "guessed")
    assert game.do("table", "roll").last_roll == Roll(4, 0)


def test_two_images_deals_two_fun_phrases_and_the_bonus_is_still_2():
    game = pictionary(face="two-images")
    view = game.do("picturist-1", "deal", fun=True)
    assert (view.phase, view.card, len(set(view.prompts))) == ("study", None, 2)
    assert all(prompt.startswith("fun-phrase") for prompt in view.prompts)
    game.do("picturist-1", "start")
    assert game.do("picturist-1", "guessed", prompt=0).phase == "sketch"
    game.do("picturist-1", "guessed", prompt=1)
    assert game.do("table", "roll").last_roll == Roll(4, 2)

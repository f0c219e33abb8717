"""The grid is tests.support.duet.BOARD."""

import random

import pytest

from partygames.core.machine import TABLE
from partygames.games.wordgrid.board import Tile
from tests.support.duet import DUET, KEY, WORDS, A, B, duet
from tests.support.presenting import Scenario, leaves

NAMES = {A: ("Ann",), B: ("Bo",)}


def screens(game, names=NAMES):
    scenario = Scenario("duet", names)
    scenario.state = game.state
    return scenario


def shows(game, seat=TABLE, names=NAMES):
    return screens(game, names).shows(seat)


def tile(game, word, seat=TABLE):
    return shows(game, seat).board.tiles[WORDS.index(word)]


def won(**options):
    game = duet(**options)
    return game.turn(A, *game.agents(A)).turn(B, *game.agents(B))


def test_it_says_whose_turn_it_is_and_what_each_should_do():
    game = duet()
    assert (shows(game).screen, shows(game).headline) == ("grid", "Ann or Bo: give the first clue")
    assert (shows(game, A).screen, shows(game, A).colour) == ("key", "cyan")
    assert shows(game, A).headline == "▲ Side A: Ann, give the first clue, or let Bo begin"
    game.do(A, "clue", word="fruit", count=2)
    assert (shows(game).headline, shows(game).board.clue) == ("■ Side B: Bo guesses", "FRUIT 2")
    assert shows(game, A).advice == "Waiting for Bo."
    game.guess(B, "apple").do(B, "pass")
    assert shows(game).headline == "■ Side B: Bo gives a clue"
    assert (shows(game).advice, shows(game).board.news) == (
        "Bo: look at your key.",
        "Bo stopped guessing.",
    )


def test_sides_of_several_people_or_of_no_name_are_called_by_their_letter():
    game, many = duet().clue(A), {A: ("Ann",), B: ("Bo", "Cy")}
    assert shows(game, names=many).headline == "■ Side B: Bo and Cy guess"
    assert shows(game, names={}).headline == "■ Side B guesses"
    assert shows(game, A, many).board.yours.startswith("For Side B to find: APPLE")


def test_a_key_edges_each_showing_card_and_all_its_words_name_the_partner():
    board = shows(duet().turn(A, "apple"), B).board
    marks = {"agent": "◆", "bystander": "○", "assassin": "X"}
    assert [each.mark for each in board.tiles] == [marks[identity] for identity in KEY[B]]
    assert [each.word for each in board.tiles if each.covered] == ["APPLE"]
    assert board.yours == "For Ann to find: BANK, CASTLE, JUNGLE, KNIFE, LEMON, MOON, NEEDLE, OCEAN"
    texts = [badge.text for badge in board.legend] + [each.meaning for each in board.tiles[1:]]
    assert all("for Ann" in text for text in texts)


def test_a_seat_guesses_on_its_key_among_all_the_open_cards_whatever_their_edge():
    game = duet().turn(A, "apple", "jungle").turn(B, "dragon").clue(A)
    guesses = screens(game).actions(B)["guess"].choices
    assert {WORDS[choice.place] for choice in guesses} == set(WORDS) - {"apple", "jungle"}
    assert shows(game, B).advice.startswith("Only Ann's key judges")
    assert "guess" not in screens(game).actions(A)
    assert "agent on Ann's key" in shows(game.run_down_to(0), B).advice


def test_solid_colour_means_covered_for_both_and_looks_alike_on_every_screen():
    game = duet().turn(A, "island", "piano").turn(B, "piano").turn(A, "jungle")
    solid = [[t for t in shows(game, seat).board.tiles if t.covered] for seat in (TABLE, A, B)]
    assert solid[0] == solid[1] == solid[2]
    assert [(t.word, t.colour, t.note) for t in solid[0]] == [
        ("ISLAND", "green", ""),
        ("PIANO", "sand", "○ both"),
    ]


def test_a_note_says_who_met_which_bystander():
    game = duet().turn(A, "jungle").turn(B, "dragon")
    assert tile(game, "jungle") == Tile("JUNGLE", meaning="Bo met a bystander here", note="○ by B")
    assert tile(game, "dragon", A) == Tile(
        "DRAGON", False, "green", "◆", "for Bo to find; Ann met a bystander here", "○ by A"
    )
    assert [badge.text for badge in shows(game).board.legend] == [
        "○ by A: Ann missed",
        "○ by B: Bo missed",
    ]


def test_the_turns_and_the_mistakes_left_are_on_every_screen_in_every_phase():
    games = {
        ("9 turns left", "1 mistake left"): duet(mistakes=1),
        ("1 turn left", "1 mistake left"): duet().run_down_to(1).clue(A),
        ("0 turns left", "0 mistakes left"): duet().run_down_to(0),
        ("8 turns left", "8 mistakes left"): won(),
    }
    for expected, game in games.items():
        for seat in (TABLE, A, B):
            assert tuple(badge.text for badge in shows(game, seat).badges[:2]) == expected
    assert shows(duet(rung=3)).badges[-1].text == "Level 3 of 10"


@pytest.mark.parametrize(
    ("turns", "word", "kind", "title"),
    [
        (9, "island", "hit", "YES!"),
        (9, "jungle", "miss", "BYSTANDER"),
        (9, "ocean", "disaster", "ASSASSIN!"),
        (1, "jungle", "miss", "SUDDEN DEATH"),
        (0, "island", "hit", "YES!"),
        (0, "jungle", "disaster", "YOU LOSE"),
    ],
)
def test_a_guess_lands_as_a_moment_on_its_card(turns, word, kind, title):
    game = duet().run_down_to(turns)
    moment = shows((game.clue(A) if turns else game).guess(B, word)).moment
    assert (moment.kind, moment.title, moment.place) == (kind, title, WORDS.index(word))
    assert word.upper() in moment.text and "Ann's key" in moment.text


def test_the_news_tells_what_a_move_led_to():
    game = duet(mistakes=0)
    assert "cost two turns" in shows(game.turn(B, "piano")).board.news
    news = shows(game.turn(A, *game.agents(A))).board.news
    assert news == "ISLAND was an agent on Ann's key. Every agent on Ann's key is found."
    assert shows(game).moment.kind == "hit"
    assert (shows(game.clue(B)).board.news, shows(game).moment) == ("", None)


def test_a_win_names_the_players_and_says_what_comes_next():
    end = shows(won(rung=2))
    assert (end.moment.kind, end.headline) == ("win", "You win! Well played, Ann and Bo.")
    assert end.advice == "That was level 2 of 10. A rematch is one level harder."
    assert "hardest level" in shows(won(rung=10)).advice
    assert shows(won()).advice.endswith("the turns left: 8.")


def test_the_end_shows_both_sides_of_every_card_to_everybody():
    game = duet().turn(A, "apple").turn(B, "island")
    assert shows(game).board == shows(game, A).board == shows(game, B).board
    notes = [tile(game, word).note for word in ("apple", "island", "ocean", "wagon", "piano")]
    assert notes == ["A◆ B◆", "A◆ BX", "AX B◆", "AX B○", "A○ B○"]
    assert [tile(game, word).colour for word in ("island", "ocean")] == ["black", "green"]
    assert [each.word for each in shows(game).board.tiles if each.covered] == ["APPLE"]


def test_at_the_console_a_guess_in_sudden_death_asks_which_side_makes_it():
    game = duet().turn(A, "apple", "jungle").run_down_to(0)
    cards = {WORDS[each.place]: each for each in screens(game).actions()["guess"].choices}
    assert list(cards) == WORDS[1:]
    assert (cards["bank"].move, cards["bank"].question) == (None, "Who guesses it?")
    assert [(each.label, each.move["side"]) for each in cards["bank"].choices] == [
        ("▲ Side A: Ann", A),
        ("■ Side B: Bo", B),
    ]
    assert [each.move["side"] for each in cards["jungle"].choices] == [A]


def test_nobody_is_asked_for_a_side_where_only_one_can_be_meant():
    game, with_computer = duet().run_down_to(0), duet(computer=(A,)).run_down_to(0)
    assert screens(game).actions(A)["guess"].choices[0].move["side"] == A
    assert screens(with_computer).actions()["guess"].choices[0].move["side"] == B
    game.guess(B, *game.agents(A))
    assert screens(game).actions()["guess"].choices[0].move["side"] == A


def test_a_spoken_first_clue_at_the_console_asks_who_gave_it_and_a_later_one_does_not():
    two = screens(duet()).actions()["spoken"].choices[2]
    assert two.digit == "2"
    assert [(each.move["count"], each.move["side"]) for each in two.choices] == [(2, A), (2, B)]
    assert screens(duet().turn(A, "apple")).actions()["spoken"].choices[2].move["side"] == B


def test_a_clue_is_typed_only_beside_a_key_and_never_spoken_to_a_computer():
    assert list(screens(duet()).actions()) == ["spoken", "swap", "rekey"]
    assert list(screens(duet()).actions(B)) == ["clue", "spoken", "swap", "rekey"]
    alone = screens(duet(computer=(B,)))
    assert "spoken" not in alone.actions() | alone.actions(A) and alone.actions(A)["clue"].typed
    assert alone.shows().headline == "▲ Side A: Ann gives the first clue"


def test_ending_the_turn_is_offered_only_after_a_guess_and_a_foul_asks_first():
    game = duet().clue(A)
    assert list(screens(game).actions(B)) == ["guess", "foul"]
    assert list(screens(game.guess(B, "apple")).actions(B)) == ["guess", "pass", "foul"]
    assert screens(game).actions(A)["foul"].question


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_offered_can_be_played_to_the_end(seed):
    game, rng = Scenario("duet", NAMES, str(seed), turns=6, mistakes=0), random.Random(seed)
    for _ in range(500):
        seat = rng.choice([TABLE, A, B])
        offered = [action for action in game.shows(seat).actions if not action.typed]
        if offered:
            game.make(rng.choice(list(leaves([rng.choice(offered)]))).move, seat)
        assert all(len(each.note) <= 6 for each in game.shows(seat).board.tiles)
        if game.state.phase == "over":
            break
    assert game.shows().actions == () and DUET.scene(game.state).outcome


def test_the_first_screen_says_when_the_partner_is_the_computer():
    assert shows(duet()).board.news == "Find all 15 agents together."
    assert shows(duet(computer=(B,))).board.news == "Find all 15 agents with the computer."


def test_the_big_clue_is_only_the_word_and_the_number():
    for word, lettered in (("fruit", "FRUIT 2"), (None, "CLUE 2")):
        game = duet()
        game.do(A, "clue", word=word, count=2)
        assert shows(game).board.big_clue == lettered

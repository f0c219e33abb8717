"""No stray word, typed at any speed and followed by Enter, does anything that matters."""

import pytest

from partygames import protocol as m
from tests.support.consoles import Console
from tests.support.screens import console, console_of, seat

WORDS = ("fan", "silver", "hi people", "cats", "is", "sss", "quiz", "run", "+x", "yes")


async def type_each(screen, pause, check):
    for word in WORDS:
        for char in word:
            await screen.wait(pause)
            await screen.type(char)
        await screen.wait(pause)
        await screen.press("enter")
        check(word)


def moment(table):
    game = table.game
    return game, game.match.state.phase, game.match.state.log


@pytest.mark.parametrize("pause", [0, 0.7])
@pytest.mark.parametrize(
    ("game", "phase", "rules"),
    [
        ("codenames", "clue", {}),
        ("codenames", "cover", {}),
        ("codenames", "over", {}),
        ("pictionary", "ready", {}),
        ("pictionary", "study", {}),
        ("pictionary", "sketch", {"timer": 0}),
        ("pictionary", "buzzer", {}),
        ("pictionary", "roll", {}),
    ],
)
async def test_at_the_console(game, phase, rules, pause):
    with Console() as earlier:
        earlier.start(game, **rules).play_to(phase)
        game_id = earlier.live.id
    async with console() as screen:
        screen.app.session.send(m.Resume(game_id))
        await screen.settle()
        before = moment(screen.table)

        def check(word):
            assert (moment(screen.table), screen.app.session.game.revealed) == (before, False), word

        await type_each(screen, pause, check)


async def test_while_guessing_a_word_that_is_on_no_card_does_nothing():
    async with console("codenames") as screen:
        await screen.press("2")
        before = moment(screen.table)
        await type_each(screen, 0.7, lambda word: None)
        assert moment(screen.table) == before and "No card" in screen.text


async def test_in_a_lobby_typing_is_chat():
    with Console() as host:
        async with seat(host.table, "Ann") as ann:
            await ann.press("down", "down", "down")  # On a game, which Enter alone would start.
            await type_each(ann, 0.7, lambda word: None)
        assert host.live is None
        assert [line.text for line in host.frame.feed if line.author] == list(WORDS)


async def test_a_word_typed_at_a_question_does_not_answer_it():
    async with console("codenames") as screen:
        await screen.press("2", "ctrl+z")
        await screen.enter("no thanks")
        assert screen.state.phase == "guess"


async def test_the_rest_of_a_guess_that_is_cut_off_presses_no_keys():
    async with console("pictionary") as screen:
        await screen.lift_curtain()
        await screen.press("enter", "g")
        await screen.type("pu")
        await screen.wait(61)
        await screen.enter("ssy cats")
        assert (screen.state.phase, screen.app.session.game.revealed) == ("buzzer", False)


@pytest.mark.parametrize(
    ("game", "phase"),
    [("doodle", "choose"), ("doodle", "reveal"), ("doodle", "over"), ("telephone", "work"),
     ("telephone", "over"), ("finale", "standings"), ("finale", "vote")],
)  # fmt: skip
async def test_at_the_console_of_a_game_that_moves_on_by_the_clock(game, phase):
    with Console() as host:
        host.start(game, players=3).play_to(phase)
        async with console_of(host) as screen:
            await screen.wait(0.6)
            before = host.live, host.state

            def check(word):
                assert (host.live, host.state) == before and not host.frame.game.revealed, word

            await type_each(screen, 0, check)

"""The real process is ended the moment that a move shows, in every phase, and then resumed.

SIGKILL is tried in every phase, since it leaves only what was already stored. The other endings
share one way of clearing up, which must keep a game in play, a sketch and a finished game.
"""

import re

import pytest

from partygames.core.machine import Timeout
from partygames.protocol import TakeBack
from tests.support.consoles import Console
from tests.support.processes import (
    ENDINGS,
    lift_curtain,
    press_until,
    running,
    stored,
    stored_state,
    wait_until,
)

pytestmark = pytest.mark.slow


class Evening:
    """One game, over as many processes as it takes."""

    def __init__(self, ending, *command):
        self._end, self._command = ENDINGS[ending], command

    def play(self, finds, phase, act=None, shows=None):
        """A process `finds` the game in this phase, and is ended once its move `shows`."""
        with running(*self._command) as terminal:
            terminal.wait_for(finds)
            state = stored_state()
            assert state["phase"] == phase
            if act:
                act(terminal)
                terminal.wait_for(shows)
            self._end(terminal)
            terminal.wait_for_exit()
        self._command = ("resume",)
        return terminal, state


def keys(*names):
    return lambda terminal: terminal.press(*names)


@pytest.fixture
def pick_the_assassin():
    """Of the game that the seed "kill" deals."""
    with Console() as console:
        assassin = console.start("codenames", "kill").word("assassin")
        console.table.evening.current.put_away()
        console.store.games.delete(console.store.games.latest(1)[0].id)

    def pick(terminal):
        terminal.wait_for(card := rf"\b{assassin.upper()}\b")
        terminal.click(*terminal.find(card))
        terminal.press("enter")

    return pick


@pytest.mark.parametrize("ending", ["SIGTERM", "closed terminal"])
def test_clearing_up_keeps_a_game_in_play_and_a_finished_one(ending, pick_the_assassin):
    evening = Evening(ending, "codenames", "--seed", "kill")
    evening.play("gives a clue", "clue", keys("3"), "guesses left")
    evening.play("guesses left", "guess", pick_the_assassin, "wins")
    evening.play("wins", "over")


def test_codenames_loses_no_move_in_any_phase(pick_the_assassin):
    evening = Evening("SIGKILL", "codenames", "--seed", "kill")
    clue, guess, cover, over = "gives a clue", "guesses left", ": the spymaster covers", "wins"
    _, dealt = evening.play(clue, "clue")
    evening.play(clue, "clue", keys("3"), guess)
    evening.play(guess, "guess", keys("ctrl+f", "enter"), cover)
    evening.play(cover, "cover", keys("ctrl+e", "2"), guess)
    evening.play(guess, "guess", pick_the_assassin, over)
    _, last = evening.play(over, "over")
    assert (last["grid"], last["key"]) == (dealt["grid"], dealt["key"])
    assert [event["kind"] for event in last["log"]] == ["clue", "foul", "waive", "clue", "guess"]


def test_pictionary_loses_no_move_in_any_phase():
    def read_the_card(terminal):
        lift_curtain(terminal, "eyes only")

    def pick_second_image(terminal):
        read_the_card(terminal)
        press_until(terminal, "enter", "Take your time")

    def award(terminal):
        state = stored_state()
        terminal.press(str(state["turn"]))
        if len(state["round"]["prompts"]) > 1:
            terminal.press("down", "down", "enter")  # Both images.

    with Console() as console:
        console.start("pictionary", "kill", challenge=True, timer=0, squares=10)
        console.play_until(lambda s: s.phase == "ready" and s.challenge == "two-images", "choose")
        texts = console.state.deck.texts
    evening = Evening("SIGKILL", "resume")
    board, start, sketch, buzzer, roll = (
        "See the prompt",
        "Start the clock",
        "Give up",
        "Show the answer",
        "Roll",
    )
    evening.play(board, "ready", read_the_card, "(?i)second")
    evening.play(board, "choose", pick_second_image, "Take your time")
    terminal, state = evening.play(start, "study", keys("enter"), sketch)
    for index in state["round"]["prompts"]:
        assert not re.search(rf"\b{re.escape(texts[index])}\b".encode(), terminal.raw)
    evening.play(sketch, "sketch", keys("ctrl+e", "enter"), "gave up")
    evening.play("gave up", "ready", keys("ctrl+z", "enter"), sketch)
    with Console() as console:
        console.resume().play(Timeout())
    evening.play(buzzer, "buzzer", award, roll)
    evening.play(roll, "roll", keys("enter"), "rolled")
    evening.play("rolled", "ready")
    with Console() as console:
        console.resume().play_to("over")
        console.send(TakeBack())
    evening.play(sketch, "sketch", award, "wins")
    evening.play("wins", "over")


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_sketch_comes_back_with_its_ink_and_its_clock_paused(ending):
    def pad(terminal):
        return [line[10:70] for line in terminal.screen.display[6:18]]

    def has_ink_near(x, y):
        return any(line[x - 2 : x + 3].strip() for line in terminal.screen.display[y - 1 : y + 2])

    with Console() as console:
        console.start("pictionary", timer=600).play_to("sketch")
    with running("resume") as terminal:
        terminal.wait_for("(?s)PAUSED.*Help")
        blank = pad(terminal)
        terminal.press("ctrl+p")
        wait_until(terminal, lambda: "PAUSED" not in terminal.text)
        wait_until(terminal, lambda: not has_ink_near(60, 8))
        terminal.drag([(20, 8), (40, 15), (60, 8)])
        # Or the pause could be painted in the same frame as the ink, and so ahead of it.
        wait_until(terminal, lambda: has_ink_near(60, 8))
        wait_until(terminal, lambda: stored("""SELECT 1 FROM ink WHERE ops LIKE '%["e"%'"""))
        terminal.press("ctrl+p")
        terminal.wait_for("PAUSED")  # So all of the ink has been painted.
        drawn = pad(terminal)
        ENDINGS[ending](terminal)
        terminal.wait_for_exit()
    assert drawn != blank
    with running("resume") as terminal:
        terminal.wait_for("PAUSED")
        wait_until(terminal, lambda: pad(terminal) == drawn)

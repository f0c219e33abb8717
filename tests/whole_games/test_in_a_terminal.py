"""A whole game of each through a real pseudo-terminal, reading only the screen."""

import re

import pytest

from tests.support.terminal import PARTYGAMES, Terminal

pytestmark = pytest.mark.slow


def lift_curtain(terminal):
    terminal.press("s")
    terminal.wait_for("look away")
    terminal.keep_still(0.8)
    terminal.press("enter")


def test_codenames_from_the_home_screen_to_a_win():
    with Terminal(PARTYGAMES) as terminal:
        terminal.wait_for("Help")
        terminal.press("c")
        team = terminal.wait_for(r"(Red|Blue): the spymaster gives a clue")[1]
        lift_curtain(terminal)
        terminal.wait_for("Type one word")
        words = re.findall(r"[A-Z]+", " ".join(terminal.screen.display[2:4]).partition(":")[2])
        assert len(words) == 9
        terminal.send("qwzx *\r")
        terminal.wait_for("QWZX unlimited")
        for left, word in enumerate(words):
            terminal.wait_for(f"{team}: {9 - left} left")
            terminal.settle()
            terminal.click(*terminal.find(rf"(?<=  ){word}(?= )(?! was)"))
            terminal.press("enter")
        terminal.wait_for(f"{team} wins!")
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0


def test_pictionary_to_a_win_with_a_sketch_in_every_round():
    with Terminal([*PARTYGAMES, "pictionary", "--squares", "10", "--seed", "pty"]) as terminal:
        terminal.wait_for("See the prompt")
        for _round in range(12):
            lift_curtain(terminal)
            terminal.wait_for("Start the clock")
            prompt = terminal.wait_for(r"Draw this:[\s│]+(\S.*?)  ")[1]
            terminal.keep_still(0.8)
            terminal.press("enter")
            team = terminal.wait_for(r"Team (\d) draws.*\d:\d\d")[1]
            terminal.drag([(10, 10), (40, 10)])
            terminal.wait_for(r"  -{29,31}  ")
            terminal.press(team)
            terminal.wait_for(re.escape(prompt.upper()))
            if terminal.wait_for("Roll the die|wins!")[0] == "wins!":
                break
            terminal.press("enter")
            terminal.wait_for("See the prompt")
        terminal.wait_for(f"Team {team} wins!")

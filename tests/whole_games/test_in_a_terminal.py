"""A whole game of each through a real pseudo-terminal, reading only the screen."""

import re

import pytest

from partygames.ui.widgets.big_text import lettering, size_for
from tests.support.processes import PROMPT, lift_curtain, press_until, wait_until
from tests.support.terminal import PARTYGAMES, Terminal

pytestmark = pytest.mark.slow


def listed_words(terminal, heading):
    """The list above the grid, which may take two lines."""
    return re.findall(
        "[A-Z]+", terminal.wait_for(rf"(?s){heading}: (\w+(?:,\s+\w+)*).*Your clue")[1]
    )


def as_an_answer(prompt):
    """In big letters, or in plain ones where those do not fit."""
    size = size_for([prompt.upper()], 200, 3, False)
    big = lettering(prompt.upper(), size, False) if size else [prompt]
    return rf"(?i){re.escape(prompt)}|" + r"\s+".join(re.escape(row.strip()) for row in big)


def test_codenames_from_the_home_screen_to_a_win():
    with Terminal(PARTYGAMES) as terminal:
        terminal.wait_for("Help")
        terminal.press("c")
        team = terminal.wait_for(r"(Red|Blue): the spymaster gives a clue")[1]
        lift_curtain(terminal, "give a clue")
        words = listed_words(terminal, "Yours")
        assert len(words) == 9
        terminal.send("qwzx *\r")
        terminal.wait_for("QWZX unlimited")
        for left, word in enumerate(words):
            terminal.wait_for(f"{team}: {9 - left} left")
            terminal.send(f"{word.lower()}\r")
        terminal.wait_for(f"{team} wins!")
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0


def test_pictionary_to_a_win_with_a_sketch_in_every_round():
    with Terminal([*PARTYGAMES, "pictionary", "--squares", "10", "--seed", "pty"]) as terminal:
        terminal.wait_for("See the prompt")
        for _round in range(12):
            lift_curtain(terminal, "Start the clock")
            prompt = terminal.wait_for(PROMPT)[1]
            team = press_until(terminal, "enter", r"(Red|Blue) draws.*\d:\d\d")[1]
            terminal.drag([(10, 10), (40, 10)])
            terminal.wait_for(r"  -{29,31}  ")
            terminal.press("1" if team == "Red" else "2")
            terminal.wait_for(as_an_answer(prompt))
            if terminal.wait_for("Roll the die|wins!")[0] == "wins!":
                break
            terminal.press("enter")
            terminal.wait_for("See the prompt")
        terminal.wait_for(f"{team} wins!")


def test_duet_from_the_home_screen_to_a_win():
    with Terminal(PARTYGAMES) as terminal:
        terminal.wait_for("Help")
        terminal.press("d")
        terminal.wait_for("give the first clue")
        left = 15
        for row, clue, agents in ((1, "qwzx", 9), (2, "xzwq", 6)):  # The keys share three agents.
            terminal.press("ctrl+s")
            terminal.wait_for("Who is looking")
            terminal.press(*["down"] * row)
            press_until(terminal, "enter", ", give (the first|a) clue")
            words = listed_words(terminal, "to find")
            assert len(words) == agents
            terminal.send(f"{clue} {agents}\r")
            terminal.wait_for(f"Clue: {clue.upper()} {agents}")
            wait_until(terminal, lambda: "to find:" not in terminal.text)
            for word in words:
                terminal.wait_for(f" {left} agents? to find")
                terminal.send(f"{word.lower()}\r")
                left -= 1
            if left:
                terminal.wait_for(f" {left} agents to find")
                terminal.press("ctrl+e")
                terminal.wait_for("gives a clue")
        terminal.wait_for("You win!")
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0

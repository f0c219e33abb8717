"""Multiplexers, keyboard protocols and locales that a terminal program can get wrong."""

import re
import sys
from pathlib import Path

import pytest

from tests.support.processes import last_modes, lift_curtain, running
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow

CLUE = "gives a clue"
SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
# The real script, with this Python in place of the environment that it would install.
PLAY = f"""
import runpy, sys
sys.path.insert(0, {str(SCRIPTS)!r})
import environment
environment.PYTHON, environment.install = sys.executable, lambda: None
runpy.run_module("play", run_name="__main__")
"""
PROGRAMS = {"command": PARTYGAMES, "script": [sys.executable, "-c", PLAY]}


def colours(terminal):
    return {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}


def assert_goes_quiet(terminal):
    """For longer than a cursor's blink or a clock's tick."""
    terminal.wait_for("Help")
    terminal.settle(quiet=1.5, limit=10)
    assert terminal.read(2.5) == b""
    assert not terminal.closed


@pytest.mark.parametrize(("variable", "name"), [("STY", "screen"), ("ZELLIJ", "zellij")])
def test_under_a_multiplexer_a_screen_starts_shared(variable, name):
    def assert_warned(terminal):
        terminal.wait_for("See the key")
        terminal.press("ctrl+s")
        terminal.wait_for(f"(?s)Only I see this screen now.*attached to this {name} session")
        assert "Only this screen" not in terminal.text

    with running("codenames", env={variable: "0"}) as table:
        assert_warned(table)
        with running("join", "--seat", "blue-spymaster", env={variable: "0"}) as seat:
            assert_warned(seat)


@pytest.mark.parametrize("way", ["ctrl+c", "SIGTERM"])
def test_a_secret_is_wiped_before_the_terminal_is_left(way):
    """GNU screen has no second screen to leave, and neither has pyte."""
    with running("codenames") as terminal:
        terminal.wait_for(CLUE)
        lift_curtain(terminal, "ASSASSIN")
        if way == "SIGTERM":
            terminal.process.terminate()
        else:
            terminal.press(way)
        terminal.wait_for_exit()
    assert terminal.text.strip() == ""


def test_ctrl_c_quits_a_seat_in_the_middle_of_typing():
    with running("codenames") as table:
        table.wait_for(CLUE)
        with running("join", "--seat", "red-operative", "--name", "Ann") as seat:
            seat.wait_for(CLUE)
            seat.send("hello")
            seat.wait_for("hello")
            seat.press("ctrl+c")
            assert seat.wait_for_exit() == 0
        table.wait_for("Ann is away")


def test_kittys_keyboard_is_never_switched_on_and_the_pixel_mouse_is_off_at_exit():
    with running("codenames", env={"TERM": "xterm-kitty", "TEXTUAL_DISABLE_KITTY_KEY": None}) as t:
        t.wait_for(CLUE)
        t.send("\x1b[?2048;2$y3")  # It can report its size, and Textual then asks for pixels.
        t.wait_for("guesses left")
        t.press("ctrl+c")
        assert t.wait_for_exit() == 0
    assert not re.search(rb"\x1b\[[>=][0-9;]*u", t.raw)
    assert last_modes(t)[b"1016"] == b"l"


@pytest.mark.parametrize(("value", "has_colour"), [("", True), ("1", False)])
def test_only_a_no_color_that_is_not_empty_removes_colour(value, has_colour):
    with running("codenames", env={"NO_COLOR": value}) as terminal:
        terminal.wait_for(f"(?s){CLUE}.*Help")
    assert (colours(terminal) != {"default"}) == has_colour


@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
@pytest.mark.parametrize(("locale", "has_utf8"), [(["LC_CTYPE=UTF-8"], True), ([], False)])
def test_the_lc_ctype_that_a_mac_sends_means_utf8(program, locale, has_utf8):
    with running("codenames", program=["env", *locale, *program], env={"LANG": None}) as terminal:
        terminal.wait_for(f"(?s){CLUE}.*(╭─|\\+-).*Help")  # The cards may come after the footer.
    assert ("╭" in terminal.text, terminal.raw.isascii()) == (has_utf8, not has_utf8)


def test_an_idle_home_screen_grid_and_seat_write_nothing():
    with running() as table:
        assert_goes_quiet(table)
        table.press("c")
        table.wait_for(CLUE)
        assert_goes_quiet(table)
        with running("join", "--seat", "red-operative") as seat:
            seat.wait_for(CLUE)
            seat.send("half a thought")
            seat.wait_for("half a thought")
            assert_goes_quiet(seat)

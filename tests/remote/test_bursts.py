"""Keys that come faster than a screen can follow, and a seat that stops reading."""

import signal
from itertools import count

import pytest

from tests.support.processes import stored, stored_state
from tests.support.terminal import KEYS, PARTYGAMES

pytestmark = pytest.mark.slow

CLUE = "gives a clue"


def open_table(crowd, *arguments):
    table = crowd.open([*PARTYGAMES, *arguments, "--seed", "1"])
    table.wait_for("Help")
    return table


def join(crowd, name, role, *flags):
    seat = crowd.open([*PARTYGAMES, "join", "--name", name, "--seat", role, *flags])
    seat.wait_for(f"(?s){name}.*Menu")
    return seat


@pytest.mark.parametrize("where", ["console", "seat"])
def test_a_clue_typed_ahead_of_the_curtain_reaches_the_key(crowd, where):
    table = open_table(crowd, "codenames")
    spymaster = join(crowd, "Ann", "red-spymaster") if where == "seat" else table
    if where == "console":  # A seat has no curtain, and its first Enter shows the key.
        spymaster.press("s")
        spymaster.wait_for("SECRET")
    spymaster.keep_still(1)
    spymaster.send("\rocean 3\r")
    table.wait_for("Clue: OCEAN 3")
    assert [event["clue"]["word"].lower() for event in stored_state()["log"]] == ["ocean"]
    crowd.until(lambda: "ASSASSIN" not in table.text, "the rest of the key to be painted over")
    assert table is spymaster or not table.was_sent("ASSASSIN")


def test_three_hundred_arrow_keys_at_once_cut_nobody_off(crowd, home):
    table = open_table(crowd, "codenames")
    guest = join(crowd, "Ann", "red-operative", "--guest")
    table.press("2", "enter")
    guest.wait_for("guesses left")
    guest.send(KEYS["right"] * 300 + "\r")
    crowd.until(lambda: len(stored_state()["log"]) == 2, "the guess")
    state = stored_state()
    assert state["covered"] == [11]  # The first key lands on 12, and the rest go round its row.
    guest.send("qq still here\r")
    table.wait_for("qq still here")
    assert not table.was_sent("cut off") and not (home / "crash.log").exists()


def test_a_seat_that_is_stopped_until_it_is_cut_off_and_then_continued_crashes_nothing(crowd, home):
    table = open_table(crowd, "codenames")
    seat = join(crowd, "Ann", "red-operative")
    seat.process.send_signal(signal.SIGSTOP)
    try:
        lines = count()

        def chat_until_cut_off():
            if not table.was_sent("Ann was cut off"):
                line = f"line {next(lines)}."
                table.send(f"\x1b[200~{line}\x1b[201~\r")
                table.wait_for(f"Table: {line}|cut off")
            return table.was_sent("Ann was cut off")

        crowd.until(chat_until_cut_off, "the seat to be cut off")
    finally:
        seat.process.send_signal(signal.SIGCONT)
    crowd.until(lambda: seat.closed or "Ann is back" in table.text, "the seat to catch up")
    assert not seat.closed or "stopped reading" in seat.text
    table.keep_still(2.5)  # By then the console has given up on the old connection.
    table.press("2", "enter")
    table.wait_for("guesses left")
    assert not (home / "crash.log").exists()


@pytest.mark.parametrize("where", ["console", "seat"])
def test_sigterm_is_heeded_under_a_thousand_undos_and_redos_of_a_long_stroke(crowd, where, home):
    table = open_table(crowd, "pictionary", "--players", 2, "--timer", 0)
    artist = join(crowd, "Ann", "picturist-1") if where == "seat" else table
    (artist.look if where == "seat" else artist.lift_curtain)("Start the clock")
    artist.insist("enter", "Pen")
    zigzag = [(10 + 50 * (step % 2), 6 + step % 7) for step in range(200)]
    artist.drag([*zigzag, (10, 15), (70, 15)])
    table.wait_for("[-_]{55}")
    crowd.until(lambda: stored("""SELECT 1 FROM ink WHERE ops LIKE '%["e"%'"""), "the stroke")
    before = stored("SELECT ops FROM ink")
    artist.send("zZ" * 1000)
    crowd.until(lambda: stored("SELECT ops FROM ink") != before, "the undoing to begin")
    table.process.terminate()
    assert table.wait_for_exit(15) == 143
    assert not (home / "crash.log").exists()

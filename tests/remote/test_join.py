"""`partygames join` in real terminals."""

import subprocess

import pytest

from tests.support.remote import processes_using
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("arguments", "message"), [([], "No game is running"), (["--seat", "table"], "no seat table")]
)
def test_a_seat_that_cannot_be_had_gets_one_plain_line(arguments, message):
    done = subprocess.run([*PARTYGAMES, "join", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr


def test_join_asks_which_of_several_games_and_says_when_a_seat_is_taken(crowd):
    tables = [crowd.open([*PARTYGAMES, game]) for game in ("codenames", "pictionary")]
    for table in tables:
        table.wait_for("Help")
    for answer in ("See the key", "Player 1 has that seat"):
        seat = crowd.open([*PARTYGAMES, "join", "--seat", "blue-spymaster"])
        seat.wait_for("Which game")
        seat.send("7\r" + seat.wait_for(r"(\d)\. Codenames")[1] + "\r")
        seat.wait_for(answer)
    assert seat.wait_for_exit() == 1


def test_seats_wait_for_a_killed_console_and_go_on_when_it_is_resumed(crowd, home):
    table = crowd.open([*PARTYGAMES, "pictionary", "--players", 2, "--timer", 600])
    table.wait_for("Help")
    picturist = crowd.open([*PARTYGAMES, "join", "--seat", "picturist-1", "--name", "Ann"])
    guesser = crowd.open([*PARTYGAMES, "join", "--seat", "guesser-1"])
    picturist.wait_for("See the prompt")
    picturist.look("Start the clock")
    picturist.insist("enter", "Pen")
    picturist.drag([(10, 10), (60, 10)])
    guesser.wait_for("[-_]{40}")
    guesser.send("xylqk\r")
    table.wait_for("xylqk")

    table.process.kill()
    for seat in (picturist, guesser):
        seat.wait_for("gone away")
    table = crowd.open([*PARTYGAMES, "resume"])
    guesser.wait_for("(?s)PAUSED.*[-_]{40}")
    picturist.wait_for("(?s)Resume.*Pen")
    picturist.press("ctrl+p")
    crowd.until(lambda: "PAUSED" not in guesser.text, "the clock to run")

    picturist.hang_up()
    guesser.wait_for("PAUSED")
    crowd.until(lambda: picturist.process.pid not in processes_using(home), "the seat to end")

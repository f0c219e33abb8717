"""What comes down a real terminal, however odd, does no harm."""

import random

import pytest

from tests.support.processes import lift_curtain, press_until, running, stored_state

pytestmark = pytest.mark.slow

CLUE, GUESS = "gives a clue", "guesses left"
MEGABYTE = b"w" * 1_000_000


def still_plays(terminal, home):
    terminal.wait_for(CLUE)
    press_until(terminal, "7", GUESS)
    assert [event["clue"]["count"] for event in stored_state()["log"]] == [7]
    terminal.press("ctrl+q")
    assert terminal.wait_for_exit() == 0
    assert not (home / "crash.log").exists()


def test_stray_bytes_and_made_up_sequences_do_no_harm(home):
    sequences = (
        b"\x1b[<0;0;0M", b"\x1b[<0;99999;99999M\x1b[<35;-4;-4M", b"\x1b[M\xff\xff\xff",
        b"\x1b[99999999;1u", b"\x1b[55296u", b"\x1b[1;999~", b"\x1b[0;1;1114112u", b"\x1b[;u",
        b"\x1b[201~", b"\x1b[0;0R", b"\x1b[200~\x1b[201~", b"\x1b[200~\xff\x00\x1b[201~",
        b"\x1b[200~\x1b[31m5 red\x1b]0;t\x11\x1b[0m\x1b[201~", b"\x1b[48;9;9;9;9t",
    )  # fmt: skip
    chance = random.Random(1)
    with running("codenames") as terminal:
        terminal.wait_for(CLUE)
        terminal.send(bytes(chance.randrange(0x80, 0x100) for _ in range(2000)) + b"\xe2\x82")
        for sequence in sequences:
            terminal.send(sequence)
            terminal.keep_still(0.03)
        terminal.press("ctrl+u")  # What could be read as letters is on the line.
        still_plays(terminal, home)


@pytest.mark.parametrize("paste", [b"\x1b[200~%s\x1b[201~", b"%s"], ids=["marked", "unmarked"])
def test_a_megabyte_pasted_into_a_clue_is_cut_short(paste, home):
    with running("codenames") as terminal:
        terminal.wait_for(CLUE)
        lift_curtain(terminal, "Yours:")
        terminal.send(paste % (MEGABYTE if b"~" in paste else MEGABYTE[:100_000]))
        terminal.wait_for("w{20}")
        press_until(terminal, "tab", CLUE, tries=10, seconds=6)  # A burst swallows keys.
        assert stored_state()["log"] == []
        still_plays(terminal, home)


def test_a_storm_of_resizes_does_no_harm(home):
    chance = random.Random(1)
    with running("codenames") as terminal:
        terminal.wait_for(CLUE)
        for _ in range(200):
            terminal.resize(chance.randint(1, 130), chance.randint(1, 45))
            terminal.read(0.002)
        terminal.resize(30, 10)
        terminal.wait_for(r"30x10")
        terminal.resize(80, 23)
        still_plays(terminal, home)

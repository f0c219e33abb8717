"""A whole game for every kind of guest at once. CI also plays it on a wheel with no lock."""

import pytest

from tests.hosting.guests import look, start, take_seats
from tests.hosting.headless import Headless
from tests.hosting.hosts import make_key, ssh_line
from tests.hosting.test_four_guests import grid_of
from tests.support.processes import stored_state
from tests.web.conftest import browser, phones
from tests.web.phones import HOST

__all__ = ["browser", "phones"]
pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_a_guest_with_a_key_one_with_none_and_phones_finish_a_game(
    crowd, phones, tmp_path, monkeypatch, home
):
    monkeypatch.chdir(tmp_path)
    short = tmp_path / "short.txt"  # So that each card fits on one line.
    short.write_text("\n".join(f"zu{first}{last}" for first in "bdfgkl" for last in "aeiou"))
    with Headless("--words", short) as table:
        port, code = table.invitation["ssh_port"], table.invitation["code"]
        keys = {"Ann": [make_key(tmp_path, "ann")], "Bo": []}
        guests = take_seats(crowd, {n: ssh_line(tmp_path, port, code, keys[n]) for n in keys})
        cy, di = await phones.join(table.invitation["url"].replace("127.0.0.1", HOST), ["Cy", "Di"])
        start(guests["Ann"], "Codenames")
        words, state = grid_of(guests["Ann"]), stored_state()
        cards = list(zip(words, state["key"], strict=True))
        teams = {"red": (guests["Ann"], cy), "blue": (guests["Bo"], di)}

        first, second = sorted(teams, key=lambda team: team != state["turn"])
        for team, clue, wanted in ((first, "zyzzyva", "bystander"), (second, "quokka", second)):
            spymaster, operative = teams[team]
            look(spymaster, "ASSASSIN")
            spymaster.send(f"{clue} *\r")
            spymaster.wait_for(f"Clue: {clue.upper()}")
            await operative.sees(clue.upper())
            guesses = [word for word, kind in cards if kind == wanted]
            for word in guesses if wanted == team else guesses[:1]:
                await operative.guesses(word)
                crowd.catch_up()

        for guest in guests.values():
            guest.wait_for(f"(?i){second} wins")
        for phone in (cy, di):
            await phone.sees(f"{second.title()} wins!")
    assert not (home / "crash.log").exists()

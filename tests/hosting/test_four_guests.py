"""Four guests with a stock `ssh` play a whole game of each, on the real screens.

Every search that must find nothing is also run on the holder's own bytes, where it must succeed.
"""

import re
from itertools import count

import pytest

from tests.hosting.guests import SSH_LINE, look, start, take_seats
from tests.hosting.headless import ANY_PORTS, Headless
from tests.hosting.hosts import make_key, ssh_line
from tests.support.processes import stored_state, wait_until
from tests.support.remote import PATIENCE_SECONDS, processes_using
from tests.support.seats import Party
from tests.support.terminal import PARTYGAMES

pytestmark = pytest.mark.slow
NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def rings(tmp_path):
    """Each guest's keys."""
    sizes = {"Ann": 12, "Bo": 1, "Cy": 1, "Di": 0}
    return {name: [make_key(tmp_path, f"{name}{n}") for n in range(sizes[name])] for name in NAMES}


def grid_of(guest):
    def words():
        return re.findall(r"(?<=│) *([A-Z][A-Z' -]*?) *(?=│)", guest.text)

    wait_until(guest, lambda: len(words()) == 25, PATIENCE_SECONDS)
    return words()


def card_colours(guest, words):
    spots = (guest.find(rf"(?<=[│┃ ]){word} *[│┃]") for word in words)
    cells = [guest.screen.buffer[y][x] for x, y in spots]
    return {(cell.fg, cell.bg) for cell in cells}


def test_codenames_outlives_a_killed_guest_and_a_killed_host_and_leaks_no_key(
    crowd, rings, tmp_path, home
):
    short = tmp_path / "short.txt"  # At 80 columns the key lists its agents only if they fit.
    short.write_text("\n".join(f"zu{first}{last}" for first in "bdfgkl" for last in "aeiou"))
    console = crowd.open([*PARTYGAMES, "host", *ANY_PORTS, "--words", short])
    port, code = console.wait_for(SSH_LINE).groups()
    lines = {name: ssh_line(tmp_path, port, code, rings[name]) for name in NAMES}
    guests = take_seats(crowd, lines)
    console.wait_for("(?s)Ann, Cy.*Bo, Di")
    start(guests["Di"], "Codenames")
    words, state = grid_of(guests["Cy"]), stored_state()
    teams = {"red": ("Ann", "Cy"), "blue": ("Bo", "Di")}
    agents = {
        team: [word for word, kind in zip(words, state["key"], strict=True) if kind == team]
        for team in teams
    }
    first, second = sorted(teams, key=lambda team: team != state["turn"])
    for team, (spymaster, _) in teams.items():
        look(guests[spymaster], "ASSASSIN")
        guests[spymaster].wait_for(", ".join(agents[team][:3]))
    assert len(card_colours(guests["Ann"], words)) >= 4
    assert [len(card_colours(guests[name], words)) for name in ("Cy", "Di")] == [1, 1]

    spymaster, operative = (guests[name] for name in teams[first])
    spymaster.send("zyzzyva 1\r")
    operative.wait_for("(?i)zyzzyva")
    operative.send(f"{agents[first][0]}\r")
    operative.wait_for(f"(?i){first}: 8 left")
    operative.press("ctrl+e")
    console.wait_for(f"{teams[second][0]} gives a clue")

    guests["Ann"].process.kill()
    guests["Cy"].wait_for("Ann is away")
    crowd.until(lambda: len(processes_using(home)) == 4, "Ann's process to end")
    ann = crowd.open(lines["Ann"])
    look(ann, "ASSASSIN")
    assert not ann.was_sent("your name")

    console.process.kill()
    crowd.until(lambda: not processes_using(home), "the guests' processes to end")
    assert not (home / "crash.log").exists()
    restarted = crowd.open([*PARTYGAMES, "host", *ANY_PORTS])
    restarted.wait_for(f"(?i){first}: 8 left.*OPEN")
    back = {name: crowd.open(lines[name]) for name in NAMES}
    for name in ("Ann", "Bo", "Cy"):
        back[name].wait_for(f"(?i){first}: 8 left")
    back["Di"].wait_for("your name")
    back["Di"].send("Di\r")
    restarted.wait_for("Is it really Di")
    restarted.press("ctrl+y")

    spymaster, operative = (back[name] for name in teams[second])
    look(spymaster, "ASSASSIN")
    spymaster.send("quokka *\r")
    operative.wait_for("(?i)quokka")
    *others, last = agents[second]
    for left, word in zip(range(7, 0, -1), others, strict=True):
        operative.send(f"{word}\r")
        operative.wait_for(f"(?i){second}: {left} left")

    # Before the last guess, since a finished game shows its key to all.
    outsiders = [console, restarted, guests["Cy"], guests["Di"], back["Cy"], back["Di"]]
    for telltale in ("ASSASSIN", *(", ".join(agents[team][1:4]) for team in teams)):
        assert guests["Ann"].was_sent(telltale) or guests["Bo"].was_sent(telltale)
        assert not any(screen.was_sent(telltale) for screen in outsiders)

    operative.send(f"{last}\r")
    for screen in (*back.values(), restarted):
        screen.wait_for(f"(?i){second} wins")
    assert not any(guest.was_sent(str(home)) for guest in (*guests.values(), *back.values()))


def test_pictionary_at_a_headless_table_leaks_no_prompt(crowd, rings, tmp_path):
    prompts = tmp_path / "prompts.txt"
    prompts.write_text("\n".join(f"zq{letter * 6}" for letter in "abcdefghijklmnopqrstuvwx"))
    with Party() as earlier:
        earlier.table.evening.offers.set_rules("pictionary", 4, {"squares": 10, "timer": 0}, False)
    with Headless("--words", prompts) as table:
        port, code = table.invitation["ssh_port"], table.invitation["code"]
        guests = take_seats(crowd, {n: ssh_line(tmp_path, port, code, rings[n]) for n in NAMES})
        start(guests["Ann"], "Pictionary")
        rounds = play_until_a_team_wins(guests)
        assert rounds >= 3
    for guest in guests.values():
        guest.wait_for_exit()
        assert guest.was_sent("The host has closed the table")


def play_until_a_team_wins(guests):
    """The team that begins guesses every sketch."""
    partners = {"Ann": "Cy", "Cy": "Ann", "Bo": "Di", "Di": "Bo"}
    name = guests["Ann"].wait_for(r"(\w+) draws")[1]
    fresh = "zq[a-z]{6}"
    for number in count(1):
        picturist, guesser = guests[name], guests[partners[name]]
        look(picturist, "for your eyes only")
        prompt = picturist.wait_for(fresh)[0]
        picturist.wait_for(r"(?s)zq[a-z]{6}.*Help")  # The screen has come down to its footer.
        picturist.keep_still()
        rival = re.search(r"you draw against (\w+)", picturist.text)
        assert rival or number > 1
        readers = [picturist, guests[rival[1]]] if rival else [picturist]
        for reader in readers[1:]:
            look(reader, prompt)
        picturist.insist("enter", "Pen")
        for reader, y in zip(readers, (8, 13), strict=False):
            reader.wait_for("Pen")
            reader.drag([(x, y) for x in range(10, 70, 5)])
        outsiders = [guest for guest in guests.values() if guest not in readers]
        for outsider in outsiders:
            outsider.wait_for(r"([^\s─━])\1{30}")
        guesser.send(f"wrong{number}\r")
        for guest in guests.values():
            guest.wait_for(f"wrong{number}")

        assert all(reader.was_sent(prompt) for reader in readers)
        assert not any(outsider.was_sent(prompt) for outsider in outsiders)

        guesser.send(f"{prompt}\r")
        if guesser.wait_for("(?i)roll the die|wins!")[0] == "wins!":
            for guest in guests.values():
                guest.wait_for("wins!")
            return number
        name, fresh = partners[name], f"(?!{prompt}){fresh}"
        guesser.insist("enter", f"{name} draws")

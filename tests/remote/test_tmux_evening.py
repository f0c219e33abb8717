"""Four people in tmux popups, with no voice: all that they know is on their own screens."""

import re
from itertools import pairwise

import pytest

from tests.support.processes import PROMPT, wait_until
from tests.support.seats import Party

pytestmark = pytest.mark.slow


def say(speaker, name, text, listeners):
    speaker.send(f"{text}\r")
    for listener in listeners:
        listener.wait_for(f"{name}: {text}")


def agents_on_the_key(spymaster, team):
    """The cards that have the team's mark on their top edge."""
    spymaster.wait_for("Your clue")
    mark = spymaster.wait_for(f"(.) {team}: 9 left")[1]

    def painted():
        return [
            below[x + 1 : x + 15].strip()
            for above, below in pairwise(spymaster.screen.display)
            for x in range(0, 80, 16)
            if above[x] == "┏" and mark in above[x : x + 16] and below[x + 15] == "┃"
        ]

    wait_until(spymaster, lambda: len(painted()) == 9)  # The cards may come after the footer.
    return painted()


def test_an_evening_of_two_games_in_which_one_arrives_and_one_leaves(server, home):
    with Party() as earlier:  # On a slow machine a real clock would run out, or pause itself.
        earlier.table.evening.offers.set_rules("pictionary", 4, {"timer": 0})
    server.console()
    people = {name: server.attach() for name in ("Ann", "Bo", "Cy", "Di")}
    for name, client in people.items():
        client.take_seat(name)
    ann, bo, cy, di = people.values()
    say(di, "Di", "hi people", people.values())
    assert "gives a clue" not in server.pane()

    ann.choose("Start Codenames")
    team, giver = di.wait_for(r"(Red|Blue): (\w+) gives a clue").groups()
    spymaster = people[giver]
    spymaster.look("give a clue")
    agents = agents_on_the_key(spymaster, team)
    spymaster.send("qwzx nine\r")
    guesser = di.wait_for(rf"{team}: (\w+) guesses")[1]
    operative = people[guesser]
    say(operative, guesser, "what a clue", people.values())

    eve = server.attach()
    assert eve.take_seat("Eve").endswith("operative")
    eve.wait_for("Clue: QWZX 9")
    say(eve, "Eve", "am I late", people.values())
    for left, word in zip(range(8, -1, -1), agents, strict=True):
        assert spymaster.was_sent("X ASSASSIN X")
        assert not operative.was_sent("X ASSASSIN X") and not eve.was_sent("X ASSASSIN X")
        operative.send(f"{word.lower()}\r")
        operative.wait_for(f"{team}: {left} left")
    for client in (*people.values(), eve):
        client.wait_for(f"{team} wins! Well played, .*{giver}")
    eve.wait_for("X ASSASSIN X")  # The ending shows everybody the key.

    bo.press("ctrl+o")
    bo.choose("Leave the table for good")
    bo.wait_for(r"\[main\]")
    ann.wait_for("Bo has left")
    people = {"Ann": ann, "Cy": cy, "Di": di, "Eve": eve}
    ann.press("ctrl+t")
    ann.choose("Start Pictionary")
    artist = people[di.wait_for(r"(?:Red|Blue): (\w+) draws")[1]]
    artist.wait_for("See the prompt")
    artist.press("ctrl+t")
    artist.wait_for(r"(?s)Tonight: .*: 1.*Red picturist.*Blue guesser.*Watching")
    artist.settle()
    teams = artist.text.partition("\n")[2].partition("Watching")[0]
    assert sorted(re.findall(r"\b(?:Ann|Bo|Cy|Di|Eve)\b", teams)) == [*people], artist.text
    colour = re.search(r"(Red|Blue) picturist +\w+ \(you", teams)[1]
    guesser = re.search(rf"{colour} guesser +(\w+)", teams)[1]
    artist.press("escape")
    artist.wait_for("See the prompt")

    artist.look("Start the clock")
    prompt = artist.wait_for(PROMPT)[1]
    artist.insist("enter", "Pen")
    artist.drag([(10, 10), (60, 10)])
    people[guesser].wait_for("[-_]{20}")
    people[guesser].send(f"zzqq\r{prompt}\r")
    for client in people.values():
        client.wait_for(f"{colour} rolls")
    assert not (home / "crash.log").exists()

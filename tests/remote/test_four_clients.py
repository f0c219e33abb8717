"""Four people log in over SSH, attach to one tmux session, and play a whole game of each.

Every search that must find nothing is also run on the holder's own bytes, where it must succeed.
"""

import re
import shlex
from itertools import count, product

import pytest

from partygames.cli import options

pytestmark = pytest.mark.slow
NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def log_in(server, sshd):
    key = sshd.make_key("colleague")
    sshd.authorize(key.read_text())
    return lambda: server.attach(through=sshd.ssh(key, "-t"))


@pytest.fixture
def pane(server, tmp_path):
    """Every byte that was written to the shared pane, and what capture-pane shows now."""
    record = tmp_path / "pane.bytes"
    record.touch()
    server("pipe-pane", "-t", "main", f"cat >> {shlex.quote(str(record))}")
    return lambda: (record.read_text(errors="replace") + server.pane()).lower()


def fidget(clients):
    for step, client in product(range(6), clients):
        client.mouse("hover", 10 + 9 * step, 7 + step)


def take_seats(clients):
    """Each takes the seat that they are dealt, while the others move their mice."""
    for client in clients:
        others = [other for other in clients if other is not client]
        fidget(others)
        client.press("f2")
        fidget(others)
    for client, name in zip(clients, NAMES, strict=True):
        client.wait_for("your name")
        client.send(name + "\r")
        client.wait_for(rf"{name} joined as \w+( \d)? (spymaster|operative|picturist|guesser)")


def card_colours(client, words):
    spots = (client.find(rf"\b{word}\b(?!,)") for word in words)
    return {client.screen.buffer[y][x].fg for x, y in spots}


def cover(operative, word):
    operative.click(*operative.find(rf"\b{word}\b"))
    operative.wait_for(f"▶ *{word}")
    operative.press("enter")


def test_four_clients_play_codenames_and_only_the_spymasters_get_the_key(server, log_in, pane):
    dealer, plan = options.dealer(), options.plan("codenames", None, None)
    state = dealer.deal(plan, dealer.deck(plan), "remote").state
    words = [word.upper() for word in state.words]
    agents = {
        team: [word for word, kind in zip(words, state.key, strict=True) if kind == team]
        for team in ("red", "blue")
    }
    server.console("codenames", "--seed", "remote")
    ann, bo, cy, di = clients = [log_in() for _ in NAMES]
    onlooker = server.attach()
    take_seats(clients)
    teams = {"red": (ann, cy), "blue": (bo, di)}
    outsiders = [cy, di, onlooker]

    for team, (spymaster, _) in teams.items():
        fidget(outsiders)
        spymaster.look("ASSASSIN")
        spymaster.wait_for(", ".join(agents[team][:3]))
        fidget(outsiders)
    assert len(card_colours(ann, words)) >= 4
    assert [len(card_colours(client, words)) for client in outsiders] == [1, 1, 1]

    first, second = sorted(teams, key=lambda team: team != state.turn)
    spymaster, operative = teams[first]
    spymaster.send("zyzzyva 1\r")
    operative.wait_for("(?i)zyzzyva")
    cover(operative, agents[first][0])
    operative.wait_for(f"(?i){first}: 8 left")
    operative.press("ctrl+e")
    spymaster, operative = teams[second]
    spymaster.wait_for(": give a clue")
    spymaster.send("quokka *\r")
    operative.wait_for("(?i)quokka")
    *others, last = agents[second]
    for left, word in zip(range(7, 0, -1), others, strict=True):
        fidget([client for client in outsiders if client is not operative])
        cover(operative, word)
        operative.wait_for(f"(?i){second}: {left} left")

    lists = [", ".join(agents[team][1:4]) for team in teams]
    for telltale in ("ASSASSIN", "Yours:", *lists):
        assert ann.was_sent(telltale) or bo.was_sent(telltale)
        assert not any(client.was_sent(telltale) for client in outsiders)
        assert telltale.lower() not in pane()
    assert words[0].lower() in pane()

    cover(operative, last)
    for client in (*clients, onlooker):
        client.wait_for(f"(?i){second} wins")


def test_four_clients_play_pictionary_and_only_picturists_get_the_prompt(
    server, log_in, pane, tmp_path
):
    prompts = tmp_path / "prompts.txt"
    prompts.write_text("\n".join(f"zq{letter * 6}" for letter in "abcdefghijklmnop"))
    server.console("pictionary", "--seed", "1", "--squares", 10, "--timer", 0, "--words", prompts)
    ann, bo, cy, di = clients = [log_in() for _ in NAMES]
    onlooker = server.attach()
    take_seats(clients)
    picturist, guesser, rival, rivals_guesser = ann, cy, bo, di
    played = []

    for round_number in count():
        fresh = "(?i)" + "".join(f"(?!{old})" for old in played) + "zq[a-z]{6}"
        fidget([guesser, rivals_guesser, onlooker])
        picturist.look(fresh)
        prompt = picturist.wait_for(fresh)[0].lower()
        picturist.wait_for("Start the clock")
        # The board's legend may not have been painted over yet.
        is_all_play = bool(re.search("ALL PLAY(?! +D DIFFICULT)", picturist.text))
        assert is_all_play or round_number > 0
        readers = [picturist, rival] if is_all_play else [picturist]
        outsiders = [client for client in (*clients, onlooker) if client not in readers]
        fidget(outsiders)
        if is_all_play:
            rival.wait_for(f"(?i){prompt}")
        picturist.insist("enter", "Pen")
        for reader, y in zip(readers, (8, 15), strict=False):
            reader.wait_for("Pen")
            reader.drag([(x, y) for x in range(10, 70, 5)])
            fidget(outsiders)
        ink = r"[-_]{20}"
        for watcher in (guesser, rivals_guesser, onlooker):
            watcher.wait_for(ink)
        if is_all_play:
            assert guesser.find(ink)[1] < rivals_guesser.find(ink)[1]
        assert not guesser.was_sent(prompt)
        guesser.send(f"{prompt}xx\rwrong{round_number}\r")
        picturist.wait_for(f"{prompt}xx")
        outsiders.remove(guesser)  # Who has now typed it, as a near miss.
        for client in outsiders:
            client.wait_for(f"wrong{round_number}")

        assert all(reader.was_sent(prompt) for reader in readers)
        assert not any(client.was_sent(prompt) for client in outsiders)
        assert f"wrong{round_number}" in server.pane() and prompt not in pane()

        guesser.send(prompt + "\r")
        played.append(prompt)
        if guesser.wait_for("Roll the die|wins!")[0] == "wins!":
            break
        guesser.insist("enter", "See the prompt")
        picturist, guesser = guesser, picturist
        if is_all_play:
            rival, rivals_guesser = rivals_guesser, rival

    for client in (*clients, onlooker):
        client.wait_for("Red wins")
    assert len(played) >= 3
    assert played[0] in pane()  # An answer is public once its round is over.

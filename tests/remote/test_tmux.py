"""The console in somebody's own tmux."""

import os
import re
import signal
import unicodedata

import pytest

from tests.support.remote import processes_using

pytestmark = pytest.mark.slow
HINDI = "किताब पानी सितारा हाथी नदी चिड़िया बारिश रोटी पहाड़ दरवाज़ा मछली कुर्सी खिड़की"
TAMIL = "யானை நிலா புத்தகம் மழை கோயில் பூனை வீடு மலை தோட்டம் கிளி பாலம் மேகம்"


def width_in_tmux(text):
    """A vowel sign that stands beside its letter takes a cell."""
    return sum(unicodedata.category(char) not in ("Mn", "Cf") for char in text)


def wait_for_option(server, name, value):
    server.crowd.until(lambda: server("show", "-gqv", name).strip() == value, name)


def leave_popup(client):
    client.press("ctrl+q")
    client.wait_for(r"\[main\]")


def test_a_popup_outlives_a_killed_console_and_its_seat_is_there_after_resuming(
    server, home, socket_folder
):
    before = server.settings()
    server.console("codenames")
    client = server.attach()
    role = client.take_seat("Ann")
    os.kill(int(server("show", "-pv", "-t", "main", "@partygames-pid")), signal.SIGKILL)
    client.wait_for("gone away")
    leave_popup(client)

    # The killed console left focus reports on, and tmux 3.6 types one when a popup closes.
    client.send("\nstty sane; clear; echo rea''dy\n")
    client.wait_for("ready")
    server.console("resume")
    client.press("f2")
    client.wait_for(f"Ann is back as {role}")
    leave_popup(client)
    server.crowd.until(lambda: len(processes_using(home)) == 1, "the popup to end")
    server("send-keys", "-t", "main", "C-q")
    server.crowd.until(lambda: not processes_using(home), "the console to quit")
    assert server.settings() == before
    assert not socket_folder.exists()


def test_f2_returns_to_the_same_seat_and_its_bell_rings_for_that_client_alone(server):
    server.console("codenames", "--seed", "1")
    ann, other = server.attach(), server.attach()
    team = other.wait_for(r"(Red|Blue): the spymaster")[1]
    ann.take_seat("Ann")
    ann.press("ctrl+t")
    ann.choose(f"{team} operative")
    ann.wait_for(f"Ann took the seat of {team} operative")
    leave_popup(ann)
    ann.press("f2")
    ann.wait_for(f"Ann is back as {team} operative")
    ann.wait_for(r"Ann *\n.*gives a clue")
    heard = len(ann.raw), len(other.raw)
    other.press("2", "enter")
    server.crowd.until(lambda: b"\a" in ann.raw[heard[0] :], "the bell")
    assert b"\a" not in other.raw[heard[1] :]


def test_one_laptop_is_passed_around_in_codenames(server):
    server.console("codenames")
    laptop, other = server.attach(), server.attach()
    readers = []
    for clue in ("zyzzyva", "quokka"):
        laptop.press("s")
        laptop.wait_for("Press F2")
        laptop.press("f2")
        readers.append(laptop.wait_for(r"(?s)(Red|Blue) spymaster only.*Only this screen")[1])
        laptop.insist("enter", "ASSASSIN")
        assert "ASSASSIN" not in server.pane()
        laptop.send(f"{clue} 1\r")
        laptop.wait_for(rf"(?is){clue}.*\[main\]")
        laptop.press("ctrl+f")
        laptop.wait_for("invalid")
        laptop.press("enter")
        laptop.wait_for(": the spymaster covers")
        laptop.press("ctrl+e")
        laptop.wait_for("gives a clue")
    assert sorted(readers) == ["Blue", "Red"]
    assert laptop.was_sent("ASSASSIN") and not other.was_sent("ASSASSIN")


def test_a_prompt_is_read_in_a_popup_and_drawn_in_the_pane_while_others_hover(server, tmp_path):
    prompts = tmp_path / "prompts.txt"
    prompts.write_text("\n".join(f"zq{letter * 6}" for letter in "abcdefghijkl"))
    server.console("pictionary", "--timer", 0, "--words", prompts)
    laptop, other = server.attach(), server.attach()
    laptop.press("s")
    laptop.wait_for("Press F2")
    laptop.press("f2")
    laptop.wait_for("(?s)picturist only.*Only this screen")
    laptop.insist("enter", "(?i)zq")
    prompt = laptop.wait_for("(?i)zq[a-z]{6}")[0]
    laptop.insist("enter", r"(?s)Pen.*\[main\]")

    laptop.mouse("press", 10, 10)
    laptop.mouse("drag", 30, 10)
    other.wait_for("[-_]{15}")
    other.mouse("hover", 50, 17)
    server("bind", "-n", "C-a", "set", "-g", "@hover", "arrived")
    other.press("ctrl+a")
    wait_for_option(server, "@hover", "arrived")
    laptop.mouse("drag", 70, 10)
    laptop.mouse("release", 70, 10)
    other.wait_for("[-_]{55}")
    assert laptop.was_sent(prompt) and not other.was_sent(prompt)


def test_a_client_without_utf8_gets_ascii_in_the_pane_and_in_its_popup(server):
    server.console("codenames")
    fancy = server.attach()
    fancy.wait_for("[^\0-\x7f]")
    plain = server.attach(env={"LANG": "C", "LC_ALL": "C"})
    server.crowd.until(lambda: server.pane().isascii(), "the pane to turn to ASCII")
    plain.press("s")
    plain.wait_for("Press F2")
    plain.press("f2")
    plain.wait_for("Only this screen")
    plain.insist("enter", "ASSASSIN")
    assert plain.text.isascii() and not re.search(r"_ (RED|BLUE|Red|Blue|BYSTANDER)", plain.text)
    plain.hang_up()
    fancy.wait_for("[^\0-\x7f]")


def test_a_shared_screen_offers_no_popup_and_says_to_use_a_phone(server):
    before = server.settings()
    server.console("codenames", "--shared-screen")
    server("send-keys", "-t", "main", "s")
    server.wait_for_pane("Press F5 for a QR code")
    assert server.settings() == before


def test_a_client_that_is_itself_inside_tmux_must_say_that_it_is_alone(server):
    server.console("codenames")
    nested = server.attach(env={"TERM": "screen-256color"})
    nested.press("s")
    nested.wait_for("Press F2")
    nested.press("f2")
    nested.wait_for("(?s)Only I see this screen now.*Everybody attached to this tmux/screen")
    nested.press("down")
    nested.insist("enter", "Only this screen")
    assert not nested.was_sent("ASSASSIN")
    nested.insist("enter", "ASSASSIN")


def test_an_f2_that_reaches_the_pane_shows_another_way_in(server):
    """As it does from a client in control mode, for which tmux reads no keys."""
    server.console("codenames")
    assert "partygames join" not in server.pane()
    server("send-keys", "-t", "main", "F2")
    server.wait_for_pane(r"partygames\s+join")


def test_a_grid_of_hindi_and_tamil_words_stays_in_line_with_its_last_column_whole(server, tmp_path):
    words = f"{HINDI} {TAMIL}".split()
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    server.console("codenames", "--words", tmp_path / "words.txt")
    server("send-keys", "-t", "main", "2", "Down", "Right", "Right", "Down")
    server.wait_for_pane(r"▶[^│]*│\n╰.*\n╭.*\n│.*\n╰.*\n(?!╭)")  # On the last row but one.
    rows = [row for row in server.pane().splitlines() if row.startswith("│")]
    edges = [[width_in_tmux(row[: at.start()]) for at in re.finditer("│", row)] for row in rows]
    assert edges == [[0, 15, 16, 31, 32, 47, 48, 63, 64, 79]] * 5
    assert sorted(re.findall("[\u0900-\u0dff]+", " ".join(rows))) == sorted(words)

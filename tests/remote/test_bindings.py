"""F2 and ctrl+g in somebody's own tmux: theirs go on working, and come back as they were."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

# A console without its screens. Its popups run a stand-in for a seat, which says whose it is.
CONSOLE = """
import socket, sys
from partygames.remote import popups, sockets

path = sockets.socket_folder(create=True) / f"{sys.argv[1]}.sock"
sockets.clear_away_dead()
door = socket.socket(socket.AF_UNIX)
door.bind(str(path))
door.listen()
popups.own_command = lambda *_: ["sh", "-c", f"echo a seat at {sys.argv[1]}; read _"]
mine = popups.Popups(path)
print(mine.install(ascii_only=False), flush=True)
sys.stdin.read()
mine.remove()
sockets.remove_files_of(path)
"""
# What follows `bind -n KEY`, and what that leaves in the option @got.
BINDINGS = {
    "a variable": ("set -g @got 'echo $HOME ${HOME} $_x'", "echo $HOME ${HOME} $_x"),
    "other dollars": (r"set -g @got '\$HOME \\$HOME $1 $$ $'", r"\$HOME \\$HOME $1 $$ $"),
    "a shell's variable": ("""run-shell 'x=expanded; tmux set -g @got "$x"'""", "expanded"),
    "two commands": (r"""set -g @got 'it is "x" ; ~ \' \; set -ga @got !""", 'it is "x" ; ~ \\!'),
    "braces": ("""{ if -F 1 { set -g @got "it's" ; set -ga @got ' $x' } }""", "it's $x"),
    "several lines": (
        "{\nset -g @got a\nif -F 1 {\nset -ga @got b\nset -ga @got ' ;; \\; '\n}\n}",
        r"ab ;; \; ",
    ),
    "a quote and a backslash": (r"""set -g @got '~a"b\c'""", r'~a"b\c'),
    "a semicolon": ("{ set -g @got ';' ; set -ga @got x }", ";x"),
    "accents": ("set -g @got 'é 猫 $é'", "é 猫 $é"),
}


@pytest.fixture
def console(server):
    """Starts one in the pane of a session."""
    started = []

    def start(session="main"):
        pane = server("display", "-p", "-t", session, "#{pane_id}").strip()
        inside = {"TMUX": server("display", "-p", "#{socket_path},#{pid},0"), "TMUX_PANE": pane}
        process = subprocess.Popen(
            [sys.executable, "-c", CONSOLE, session],
            env=os.environ | inside,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        started.append(process)
        os.set_blocking(process.stdout.fileno(), False)
        assert server.crowd.until(process.stdout.read, "the console to start").strip() == b"True"
        return process

    yield start
    for process in started:
        with process:
            process.kill()


def leave(console):
    console.stdin.close()
    assert console.wait(30) == 0


def configure(server, tmp_path, text):
    (tmp_path / "tmux.conf").write_text(text + "\n", encoding="utf-8")
    server("source-file", tmp_path / "tmux.conf")


def assert_key_sets(server, client, key, value):
    """Compared with a second option, because tmux 3.4 does not print a `$` as it is."""
    server("set", "-g", "@wanted", value)
    client.press(key)
    server.crowd.until(
        lambda: server("show", "-gqv", "@got") == server("show", "-gv", "@wanted"), repr(value)
    )
    server("set", "-gu", "@got", ";", "set", "-gu", "@wanted")


@pytest.mark.parametrize("kind", BINDINGS)
def test_a_users_binding_works_in_other_panes_and_comes_back_as_it_was(
    server, console, tmp_path, kind
):
    commands, value = BINDINGS[kind]
    configure(server, tmp_path, f"bind -n F2 {commands}\nbind -n C-g {commands}")
    server.session("other")
    client, before = server.attach("other"), server.settings()
    running = console()
    assert server.settings() != before
    for key in ("f2", "ctrl+g"):
        assert_key_sets(server, client, key, value)
    leave(running)
    assert server.settings() == before
    assert_key_sets(server, client, "f2", value)


@pytest.mark.parametrize(
    "configuration",
    [
        r"""bind -N "Ann's \$HOME, \"é\" \\" -r -n F2 next-window""",
        "bind -N 'after the prefix' F2 next-window\nbind -n F2 last-window",
        "bind -N one -n F2 next-window\nbind -N two -n C-g last-window",
        "unbind -an\nbind -N 'the only key' -n F2 next-window",
        "unbind -an",
        "bind -n F2 ''",
    ],
)
def test_a_binding_keeps_its_note_and_its_repeating(server, console, tmp_path, configuration):
    configure(server, tmp_path, configuration)
    server.attach()
    before = server.settings()
    leave(console())
    assert server.settings() == before


def test_the_last_of_two_consoles_to_leave_puts_the_bindings_back(server, console, tmp_path):
    configure(server, tmp_path, "bind -N note -n C-g set -g @got '$theirs'")
    server.session("second")
    before = server.settings()
    first, second = console(), console("second")
    ann, bo = server.attach(), server.attach("second")
    leave(first)
    assert_key_sets(server, ann, "ctrl+g", "$theirs")
    bo.press("ctrl+g")
    bo.wait_for("a seat at second")
    bo.press("enter")
    leave(second)
    assert server.settings() == before


def test_a_key_that_is_bound_anew_during_a_game_stays_so(server, console):
    running = console()
    server("bind", "-n", "F2", "set", "-g", "@got", "new")
    leave(running)
    assert_key_sets(server, server.attach(), "f2", "new")


def test_a_killed_consoles_binding_passes_keys_on_and_the_next_console_clears_it(server, console):
    server.session("second")
    before = server.settings()
    killed, client = console(), server.attach()
    client.press("f2")
    client.wait_for("a seat at main")
    client.press("enter")
    client.wait_for(r"\[main\]")
    killed.kill()
    killed.wait(30)

    client.send("echo rea''dy; cat -v\n")
    client.wait_for("ready")
    client.press("f2", "ctrl+g", "enter")
    client.wait_for(r"\^\[OQ\^G")

    leave(console("second"))
    assert server.settings() == before

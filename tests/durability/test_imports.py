"""Pass-and-play runs on a Python that has only what Windows has, and without NumPy."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

# The libraries choose by platform as they load, so they are loaded before anything is taken away.
WITHOUT_UNIX = """
import asyncio, os, signal, socket, sys, time, types
import platformdirs, typer
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver

for name in ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"):
    sys.modules[name] = None
asyncio.set_event_loop(loop := asyncio.new_event_loop())
asyncio.run = loop.run_until_complete
for module, names in (
    (os, "fork geteuid getuid killpg"), (socket, "AF_UNIX"),
    (signal, "SIGCONT SIGHUP SIGKILL SIGQUIT SIGSTOP SIGTSTP SIGWINCH"),
    (time, "CLOCK_BOOTTIME CLOCK_MONOTONIC clock_gettime"),
):
    for name in names.split():
        vars(module).pop(name, None)
sys.platform = "win32"
sys.modules["textual.drivers.windows_driver"] = types.SimpleNamespace(WindowsDriver=HeadlessDriver)
os.get_terminal_size = lambda *_: os.terminal_size((80, 23))

async def play(pilot):
    while len(pilot.app.screen_stack) < 2:
        await asyncio.sleep(0.01)
    for key in sys.stdin.read().split():
        await (asyncio.sleep(0.6) if key == "wait" else pilot.press(key))
        while not pilot.app.inputs.is_idle:
            await asyncio.sleep(0.01)
    state = pilot.app._connection._table.game.match.state
    print(state.phase, "numpy" in sys.modules, file=sys.__stdout__)
    pilot.app.exit()

run = App.run
App.get_driver_class = lambda _: HeadlessDriver
App.run = lambda app, loop: run(app, auto_pilot=play, size=(80, 23), loop=loop)

from partygames.cli import main, terminal
terminal.has_terminal = lambda: True  # It would ask Windows itself.
terminal.new_loop = lambda: loop
main()
"""


@pytest.mark.parametrize(
    ("command", "keys", "told"),
    [
        ("", "c s wait enter o x e n space 2 enter", "guess False"),
        ("pictionary", "s wait enter wait enter space right down", "sketch False"),
        ("codenames --mode coop --computer red-operative", "", "clue True"),
    ],
)
def test_playing_needs_nothing_of_unix_and_numpy_only_for_a_computer(command, keys, told):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_UNIX, *command.split()],
        input=keys,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() == told

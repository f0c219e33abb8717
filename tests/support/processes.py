"""The real command in a real terminal, and what it leaves behind."""

import json
import os
import re
import signal
import sqlite3
import time
from contextlib import closing, contextmanager

from partygames.store.database import FILE_NAME
from partygames.store.folders import home
from tests.support.terminal import PARTYGAMES, Terminal

# On the picturist's screen, 80 columns wide, it stands alone between blank rows.
PROMPT = r"(?s)eyes only.*?\n {80}\n +(\S[^\n]*?) +\n {80}\n.*No letters"
ENDINGS = {
    "SIGKILL": lambda terminal: terminal.process.kill(),
    "SIGTERM": lambda terminal: terminal.process.send_signal(signal.SIGTERM),
    "closed terminal": lambda terminal: terminal.hang_up(),
}


@contextmanager
def running(*arguments, program=PARTYGAMES, **options):
    with Terminal([*program, *arguments], **options) as terminal:
        yield terminal


def stored(sql, *values):
    """Asked of the file itself, without writing to it."""
    with closing(sqlite3.connect(f"{(home() / FILE_NAME).as_uri()}?mode=ro", uri=True)) as file:
        return file.execute(sql, values).fetchall()


def stored_state():
    """Of the latest game."""
    ((game_id,),) = stored("SELECT id FROM games ORDER BY played_at DESC LIMIT 1")
    state = {}
    for (text,) in stored("SELECT step FROM steps WHERE game_id = ? ORDER BY number", game_id):
        step = json.loads(text)
        state = step.get("state", state) | step.get("changed", {})
        state |= {name: state[name] + more for name, more in step.get("grown", {}).items()}
    return state


def wait_until(terminal, holds, timeout=30.0):
    end = time.monotonic() + timeout
    while not (result := holds()):
        assert time.monotonic() < end, f"It never happened:\n{terminal.text}"
        terminal.read(0.02)
    return result


def press_until(terminal, key, pattern, tries=4, seconds=20):
    """For keys that count only after the keyboard has been still.

    It is slow to press again, since on a busy machine that key would go to the next screen.
    """
    for remaining in reversed(range(tries)):
        terminal.keep_still()
        terminal.press(key)
        try:
            return terminal.wait_for(pattern, timeout=seconds)
        except TimeoutError:
            if not remaining:
                raise


def lift_curtain(terminal, shows):
    terminal.press("ctrl+s")
    terminal.wait_for("SECRET")
    return press_until(terminal, "enter", shows)


def last_modes(terminal):
    """How each private mode of the terminal was last set: `h` is on, and `l` is off."""
    return dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.raw))


def has_no_process_left(terminal):
    try:
        os.killpg(terminal.process.pid, 0)  # Signal 0 only asks.
    except ProcessLookupError:
        return True
    return False

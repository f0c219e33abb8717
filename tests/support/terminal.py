"""Runs a program in a real pseudo-terminal, and shows what a player would see."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pyte

with suppress(ImportError):  # On Windows a test gets as far as `os.openpty`, and skips there.
    import termios

PARTYGAMES = [sys.executable, "-m", "partygames"]
if _INSTALLED := os.environ.get("PARTYGAMES_TEST_PYTHON"):  # CI plays on an installed wheel too.
    PARTYGAMES = [_INSTALLED, "-P", "-m", "partygames"]  # -P keeps the checkout off its path.
KEYS = {
    "enter": "\r", "tab": "\t", "escape": "\x1b", "space": " ", "backspace": "\x7f",
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "f2": "\x1bOQ",
}  # fmt: skip
# pyte would print the tail of these keyboard and mode queries.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=][0-9;]*[a-z]|\x1b\[\?[0-9;]*\$p")
# Becomes the terminal's session leader, as a login shell does, so that closing it hangs up.
_ATTACH = """
import os, sys
os.login_tty(0)
if sys.flags.utf8_mode:  # In the C locale, Python sets this by itself.
    os.environ.pop("LC_CTYPE", None)
os.execvp(sys.argv[1], sys.argv[1:])
"""


class _Screen(pyte.Screen):
    def report_device_status(self, *_, **__):
        """pyte fails on the private form, in which tmux 3.6 asks about the colour scheme."""

    def cursor_forward(self, count=None, *_, **__):
        """A killed host can cut a colour short, and the C of ssh's "Connection" then ends it."""
        super().cursor_forward(count)


class Terminal:
    def __init__(self, argv, cols=80, rows=23, env=None, cwd=None):
        """A None in `env` removes that variable."""
        self.screen = _Screen(cols, rows)
        self.raw = bytearray()
        self.closed = False
        self._stream = pyte.ByteStream(self.screen)
        self.fd, far_end = os.openpty()
        self._set_size(cols, rows)
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        wanted = {**os.environ, "LC_ALL": None, "LC_CTYPE": None, **usual, **(env or {})}
        self.process = subprocess.Popen(
            [sys.executable, "-IS", "-c", _ATTACH, *map(str, argv)],
            stdin=far_end,
            env={name: str(value) for name, value in wanted.items() if value is not None},
            cwd=cwd,
        )
        os.close(far_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def text(self):
        """As pyte's `display`, which measures every cell and so is too slow to poll."""
        rows, columns = self.screen.buffer, range(self.screen.columns)
        lines = ("".join([rows[y][x].data for x in columns]) for y in range(self.screen.lines))
        return "\n".join(lines)

    def read(self, timeout=0.0):
        if self.closed or not select.select([self.fd], [], [], timeout)[0]:
            return b""
        try:
            data = os.read(self.fd, 1 << 16)
        except OSError:
            data = b""
        self.closed = not data
        self.raw += data
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))
        return data

    def settle(self, quiet=0.1, limit=2.0):
        end = time.monotonic() + limit
        while self.read(quiet) and time.monotonic() < end:
            pass

    def wait_for(self, pattern, timeout=30.0):
        end = time.monotonic() + timeout
        while not (found := re.search(pattern, self.text)):
            if self.closed or time.monotonic() > end:
                raise TimeoutError(f"{pattern!r} never showed:\n{self.text}")
            self.read(0.02)
        return found

    def wait_for_exit(self, timeout=30.0):
        end = time.monotonic() + timeout
        while not self.closed and time.monotonic() < end:
            self.read(0.05)
        return self.process.wait(max(0.1, end - time.monotonic()))

    def find(self, pattern, timeout=30.0):
        """The column and row of the first match. It waits, as a screen is painted in parts."""
        end = time.monotonic() + timeout
        while (spot := self.spot_of(pattern)) is None:
            if self.closed or time.monotonic() > end:
                raise LookupError(f"{pattern!r} is not on screen:\n{self.text}")
            self.read(0.02)
        return spot

    def spot_of(self, pattern):
        """The column and row of the first match right now, or None."""
        for y in range(self.screen.lines):
            cells = (self.screen.buffer[y][x].data[:1] or "\0" for x in range(self.screen.columns))
            if found := re.search(pattern, "".join(cells)):
                return found.start(), y
        return None

    def send(self, data):
        data = data.encode() if isinstance(data, str) else data
        while data:
            self.read()
            data = data[os.write(self.fd, data[:1024]) :]

    def press(self, *keys):
        for key in keys:
            self.send(chr(ord(key[-1]) & 0x1F) if key.startswith("ctrl+") else KEYS.get(key, key))
            if key == "escape":  # A key that follows at once would be read as Alt.
                self.keep_still(0.2)

    def keep_still(self, seconds=0.6):
        """As the curtain demands."""
        end = time.monotonic() + seconds
        while not self.closed and (left := end - time.monotonic()) > 0:
            self.read(left)

    def mouse(self, gesture, x, y):
        button = {"press": 0, "release": 0, "drag": 32, "hover": 35}[gesture]
        self.send(f"\x1b[<{button};{x + 1};{y + 1}{'m' if gesture == 'release' else 'M'}")

    def click(self, x, y):
        self.drag([(x, y)])

    def drag(self, points):
        self.mouse("press", *points[0])
        for point in points[1:]:
            self.mouse("drag", *point)
        self.mouse("release", *points[-1])

    def resize(self, cols, rows):
        self.screen.resize(rows, cols)
        self._set_size(cols, rows)

    def hang_up(self):
        """Closes the window, as a dropped connection does."""
        if self.fd >= 0:
            os.close(self.fd)
        self.fd, self.closed = -1, True

    def close(self):
        """Ends the program politely, so that it clears up, and by force if it will not."""
        self.process.send_signal(signal.SIGTERM)
        self.hang_up()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self.process.kill()
        self.process.wait()

    def _set_size(self, cols, rows):
        termios.tcsetwinsize(self.fd, (rows, cols))

"""One guest's `partygames join --guest`, on a pseudo-terminal of its own.

The terminal controls no process, so nothing that a guest types can become a signal.
"""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
import termios
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from partygames.core.translation import language
from partygames.remote.locales import LOCALE_VARIABLES, language_in
from partygames.remote.ssh import limits
from partygames.store.folders import home

SEAT_COMMAND = [sys.executable, "-P", "-m", "partygames", "join", "--guest", "--descriptor"]
GUEST_VARIABLES = ["COLORTERM", "NO_COLOR", *LOCALE_VARIABLES]
# What Python itself may need, to start as it did for the host.
_FROM_THE_HOST = ("PYTHONHOME", "PYTHONPYCACHEPREFIX", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH")
_TERMINAL_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+_-]{0,39}")
_USUAL_WINDOW = (80, 24)
_NICER_BY = 5  # Any more, and a guest's screen starves on a busy machine.


def guest_language(sent: Mapping[bytes, bytes]) -> str:
    """That of the locale which their client `sent`, if it is one of ours, or else the table's."""
    locale = {name: sent.get(name.encode(), b"").decode("latin-1") for name in LOCALE_VARIABLES}
    return language_in(locale) or language()


def environment(terminal: str, sent: Mapping[bytes, bytes]) -> dict[str, str]:
    """Of all that a guest's client `sent`, only what it says about colours and language counts."""
    chosen = {name: os.environ[name] for name in _FROM_THE_HOST if name in os.environ} | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PARTYGAMES_HOME": str(home()),  # For the crash log.
        "LANG": "C.UTF-8",  # Most clients do not say, and a key switches to ASCII.
        "LANGUAGE": guest_language(sent),
        "PYTHONUTF8": "1",
        "TERM": terminal if _TERMINAL_NAME.fullmatch(terminal) else "xterm",
    }
    if sent.get(b"COLORTERM") in (b"truecolor", b"24bit"):
        chosen["COLORTERM"] = "truecolor"
    if sent.get(b"NO_COLOR"):
        chosen["NO_COLOR"] = "1"
    return chosen


def _give_way_to_the_table(pid: int) -> None:
    """The table carries every guest's output, so it must not queue behind their painting."""
    with suppress(OSError):
        niceness = min(19, os.getpriority(os.PRIO_PROCESS, 0) + _NICER_BY)
        os.setpriority(os.PRIO_PROCESS, pid, niceness)
        # Linux may share time out by session first, and then only this counts.
        Path(f"/proc/{pid}/autogroup").write_text(str(niceness))


class SeatProcess:
    def __init__(
        self,
        env: Mapping[str, str],
        size: tuple[int, int],
        on_output: Callable[[bytes], None],
        on_exit: Callable[[], None],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_output = on_output
        self._on_exit = on_exit
        self._untyped = bytearray()
        with ExitStack() as on_failure, ExitStack() as far_ends:
            self._terminal, terminal = os.openpty()
            on_failure.callback(os.close, self._terminal)
            far_ends.callback(os.close, terminal)
            self.socket, seat = socket.socketpair()  # The table's end, and the seat's.
            on_failure.enter_context(self.socket)
            far_ends.enter_context(seat)
            self._set_size(*size)
            self._process = subprocess.Popen(
                [*SEAT_COMMAND, str(seat.fileno())],
                stdin=terminal,
                stdout=terminal,
                stderr=subprocess.DEVNULL,  # Whatever Python says there names the host's files.
                pass_fds=[seat.fileno()],
                env=env,
                cwd="/",
                start_new_session=True,
            )
            on_failure.pop_all()
        _give_way_to_the_table(self._process.pid)
        os.set_blocking(self._terminal, False)
        self.resume_output()

    def type(self, keys: bytes) -> None:
        """What the seat is too far behind to take is dropped."""
        was_waiting = bool(self._untyped)
        self._untyped += keys[: limits.MOST_UNTYPED_BYTES - len(self._untyped)]
        if not was_waiting:
            self._write()
            if self._untyped:
                self._loop.add_writer(self._terminal, self._write_the_rest)

    def resize(self, columns: int, rows: int) -> None:
        self._set_size(columns, rows)
        self._process.send_signal(signal.SIGWINCH)

    def pause_output(self) -> None:
        self._loop.remove_reader(self._terminal)

    def resume_output(self) -> None:
        self._loop.add_reader(self._terminal, self._read)

    def end(self) -> int:
        """Returns its status. A seat stores nothing, so it can simply be killed."""
        self._loop.remove_reader(self._terminal)
        self._loop.remove_writer(self._terminal)
        self._process.kill()
        os.close(self._terminal)
        return self._process.wait()

    def _set_size(self, columns: int, rows: int) -> None:
        if not (columns and rows):
            columns, rows = _USUAL_WINDOW
        widest, tallest = limits.LARGEST_WINDOW
        termios.tcsetwinsize(self._terminal, (min(rows, tallest), min(columns, widest)))

    def _read(self) -> None:
        try:
            output = os.read(self._terminal, 65_536)
        except BlockingIOError:
            return
        except OSError:  # How Linux says that the other end has closed.
            output = b""
        if output:
            self._on_output(output)
        else:
            self._on_exit()

    def _write(self) -> None:
        try:
            del self._untyped[: os.write(self._terminal, self._untyped)]
        except BlockingIOError:
            pass
        except OSError:
            self._untyped.clear()

    def _write_the_rest(self) -> None:
        self._write()
        if not self._untyped:
            self._loop.remove_writer(self._terminal)

"""Writing that never makes the app wait: seats play on while the console's own terminal hangs."""

import os
import select
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread

_STALLED_SECONDS = 2.0
_BRIEF_SECONDS = 0.003


class TerminalOutput:
    """What the terminal will not take in a moment is left to a thread."""

    def __init__(self) -> None:
        self._encoding = sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
        self._backlog: SimpleQueue[bytes | None] = SimpleQueue()
        self._queued = self._written = 0  # Bytes of the backlog.
        self._lock = Lock()  # Textual's input thread writes too.
        self._impatient: int | None = None
        with suppress(OSError):  # Opened afresh, so that the keyboard and the shell still block.
            self._impatient = os.open(os.ttyname(1), os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
        self._thread = Thread(target=self._work_off_backlog, daemon=True)
        self._thread.start()

    def write(self, text: str) -> None:
        data = text.encode(self._encoding, "replace")
        with self._lock:
            if self._impatient is not None and self._written == self._queued:
                data = _write_briefly(self._impatient, data)
            if data:
                self._queued += len(data)
                self._backlog.put(data)

    def close(self) -> None:
        """Waits for as long as the terminal goes on taking what is left."""
        impatient, self._impatient = self._impatient, None
        if impatient is not None:
            os.close(impatient)
        self._backlog.put(None)
        written = -1
        while self._thread.is_alive() and written != self._written:
            written = self._written
            self._thread.join(_STALLED_SECONDS)

    def _work_off_backlog(self) -> None:
        while queued := self._backlog.get():
            data = memoryview(queued)
            with suppress(OSError):
                while data:
                    count = os.write(1, data[:4096])
                    data = data[count:]
                    self._written += count


def _write_briefly(terminal: int, data: bytes) -> bytes:
    """Returns what is left. While the app is busy, the thread would take far longer over it."""
    end = time.monotonic() + _BRIEF_SECONDS
    with suppress(OSError):
        data = data[os.write(terminal, data) :]
        while data and (left := end - time.monotonic()) > 0:
            if select.select([], [terminal], [], left)[1]:
                data = data[os.write(terminal, data) :]
    return data

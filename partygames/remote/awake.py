"""Keeping the host's machine from falling asleep under its guests."""

import logging
from threading import Event, Thread

from partygames.remote.faults import OnFault


class StayAwake:
    def __init__(self, screen_too: bool, on_fault: OnFault) -> None:
        """`on_fault` is called from another thread."""
        self._screen_too = screen_too
        self._on_fault = on_fault
        self._release: Event | None = None

    def start(self) -> None:
        """In a thread, since the desktop may be slow to answer."""
        if self._release is None:
            self._release = Event()
            Thread(target=self._hold, args=[self._release], daemon=True).start()

    def stop(self) -> None:
        if self._release:
            self._release.set()
        self._release = None

    def _hold(self, release: Event) -> None:
        logging.getLogger("wakepy").addHandler(logging.NullHandler())  # Or it writes on the screen.
        try:
            from wakepy import keep

            mode = keep.presenting if self._screen_too else keep.running
            with mode(on_fail="pass"):  # A server has no desktop to ask, and does not sleep.
                release.wait()
        except Exception as error:
            self._on_fault(error)

"""Telling the host of an exception in a door, which a guest sees only as a closed connection."""

import traceback
from collections.abc import Callable

from partygames.store.crash_log import report

OnFault = Callable[[Exception], object]


class Faults:
    def __init__(self, tell_host: Callable[[str], None]) -> None:
        self._tell_host = tell_host
        self._seen: set[object] = set()

    def report(self, where: str, error: Exception) -> None:
        """Once for each place in the code, so that a stranger cannot fill the chat or the disk."""
        frames = traceback.extract_tb(error.__traceback__)
        place = (where, type(error), *((frame.filename, frame.lineno) for frame in frames[-1:]))
        if place not in self._seen:
            self._seen.add(place)
            report(error)
            self._tell_host(
                f"Something went wrong {where} ({type(error).__name__}), and a guest may be "
                "affected. crash.log, in the data folder, tells where."
            )

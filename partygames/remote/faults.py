"""Telling the host of an exception in a door, which a guest sees only as a closed connection."""

import traceback
from collections.abc import Callable

from partygames.core.translation import marked, tr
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
            text = marked(
                "Something went wrong {where} ({error}), and a guest may be affected. "
                "crash.log, in the data folder, tells where."
            )
            self._tell_host(tr(text, where=tr(where), error=type(error).__name__))

"""How many entries each list has, remembered so that showing the lists reads none of them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec


class Counts:
    def __init__(self, folder: Path) -> None:
        self._file = folder / ".counts"
        self._known: dict[str, tuple[str, int]] = {}

    def of(self, name: str, paths: Sequence[Path], count: Callable[[str], int]) -> int:
        # Another version of the reader may count differently, so our own file is in the stamp.
        stamp = " ".join(map(_stamp, (*paths, Path(__file__))))
        if not self._known:
            with suppress(OSError, ValueError, msgspec.DecodeError):
                saved = self._file.read_bytes()
                self._known = msgspec.json.decode(saved, type=dict[str, tuple[str, int]])
        if name not in self._known or self._known[name][0] != stamp:
            self._known[name] = stamp, count(name)
            # A folder that is missing or read-only, or a torn write, only costs counting again.
            with suppress(OSError):
                self._file.touch(mode=0o600)
                self._file.write_bytes(msgspec.json.encode(self._known))
        return self._known[name][1]


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return "gone"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"

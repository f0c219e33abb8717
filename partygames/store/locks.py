"""Claims that end with the process, however it ends."""

import os
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from partygames.store.folders import make_private

_PATIENCE_SECONDS = 0.1  # Outlasts another console that only wants to know if a lock is taken.


class Locks:
    """Each is an exclusive transaction on an empty SQLite file, which works on every system."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}
        self._spent: set[str] = set()  # Held only until what was written under them is saved.

    def take(self, name: str, patience: float = _PATIENCE_SECONDS) -> bool:
        """False only when somebody else has it. A folder that takes no lock stops nobody."""
        self._spent.discard(name)
        for _attempt in range(3):
            if name in self._held:
                break
            try:
                self._held[name] = _lock(self._folder / name, patience)
            except (sqlite3.Error, OSError) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    return False
        return True

    def is_taken_by_another(self, name: str) -> bool:
        if name in self._held or not os.path.lexists(self._folder / name):
            return False
        taken = not self.take(name, patience=0)
        self.release(name)
        return taken

    def release(self, name: str) -> None:
        if connection := self._held.pop(name, None):
            # Removed while still held, so that nobody else's lock is. Windows will not have that.
            is_removed = _remove(self._folder / name)
            connection.close()
            if not is_removed:
                _remove(self._folder / name)

    def release_later(self, name: str) -> None:
        """At the next `release_spent`, unless it is taken again first."""
        self._spent.add(name)

    def release_spent(self) -> None:
        while self._spent:
            self.release(self._spent.pop())

    def release_all(self) -> None:
        for name in list(self._held):
            self.release(name)


def _lock(path: Path, patience: float) -> sqlite3.Connection:
    make_private(path)
    before = path.stat()
    with ExitStack() as on_failure:
        uri = f"{path.as_uri()}?mode=rw"
        connection = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
        on_failure.callback(connection.close)
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
        if not os.path.samestat(before, path.stat()):
            raise FileNotFoundError  # Its last holder removed it meanwhile.
        on_failure.pop_all()
    return connection


def _remove(path: Path) -> bool:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        return True
    return False

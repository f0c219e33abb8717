"""Claims that end with the process, however it ends."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from partygames.store.folders import make_private


class Locks:
    """Each is an exclusive transaction on an empty SQLite file, which works on every system."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, name: str) -> bool:
        """False only when somebody else has it. A folder that takes no lock stops nobody."""
        if name in self._held:
            return True
        connection = None
        try:
            make_private(self._folder / name)
            connection = sqlite3.connect(self._folder / name, timeout=0, isolation_level=None)
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if connection:
                connection.close()
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        self._held[name] = connection
        return True

    def is_taken_by_another(self, name: str) -> bool:
        if name in self._held or not (self._folder / name).exists():
            return False
        taken = not self.take(name)
        self.release(name)
        return taken

    def release(self, name: str) -> None:
        if connection := self._held.pop(name, None):
            connection.close()
            with suppress(OSError):
                (self._folder / name).unlink()

    def release_all(self) -> None:
        for name in list(self._held):
            self.release(name)

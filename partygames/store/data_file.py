"""The SQLite file itself: opening it, telling what is wrong with it, and setting it aside."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from partygames.store import schema
from partygames.store.folders import make_private

_MAGIC = b"SQLite format 3\0"
_FORMAT_IN_HEADER = slice(60, 64)


class NewerError(sqlite3.DatabaseError):
    pass


class DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class DataFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.losses = 0  # How often the file in use was set aside, deleted or replaced.
        self._connection: sqlite3.Connection | None = None
        # Kept open, because closing any handle on a file drops SQLite's locks on it.
        self._handle: BinaryIO | None = None
        self._identity: os.stat_result | None = None  # Of the file last opened, even once closed.

    def connect(self) -> sqlite3.Connection:
        """SQLite trusts its cache, and would go on writing to a file that is ruined or gone."""
        self._let_go_if_replaced()
        if self._handle is None:
            if not self.path.exists():
                make_private(self.path)
            self._handle = self.path.open("rb", buffering=0)
            self._identity = os.fstat(self._handle.fileno())
        self._handle.seek(0)
        header = self._handle.read(_FORMAT_IN_HEADER.stop)
        if (header or self._connection) and not header.startswith(_MAGIC):
            raise DamagedError
        if int.from_bytes(header[_FORMAT_IN_HEADER], "big") > schema.FORMAT:
            raise NewerError
        return self._connection or self._open()

    def disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None

    def close(self) -> None:
        self.disconnect()
        if self._handle:
            self._handle.close()
        self._handle = None

    def set_aside(self) -> Path | None:
        """Returns its new name, or None if another console has seen to it. Raises OSError."""
        if self._let_go_if_replaced():
            return None
        self.close()
        names = (Path(f"{self.path}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._identity = None
        self.losses += 1
        return aside

    def _let_go_if_replaced(self) -> bool:
        if self._identity is None:
            return False
        with suppress(FileNotFoundError):
            if os.path.samestat(self._identity, self.path.stat()):
                return False
        self.close()
        self._identity = None
        self.losses += 1
        return True

    def _open(self) -> sqlite3.Connection:
        if _has_log(self.path):  # The header lags behind it, and a writer would merge the two.
            with suppress(sqlite3.OperationalError), closing(read_only(self.path)) as reader:
                refuse_newer(reader)
        make_private(self.path)
        for suffix in ("-wal", "-shm"):  # They keep the mode that the file had when they were made.
            with suppress(OSError):
                Path(f"{self.path}{suffix}").chmod(self.path.stat().st_mode & 0o777)
        connection = self._connection = connect(self.path)
        if refuse_newer(connection) < schema.FORMAT:
            schema.create(connection)
            schema.upgrade(connection)
        if not schema.is_in(connection):
            raise DamagedError
        # Another console may be in the way; the old journal works too, only slower.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        return connection


def connect(where: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(where, timeout=1, isolation_level=None, uri=uri)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def refuse_newer(connection: sqlite3.Connection) -> int:
    stored: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if stored > schema.FORMAT:
        raise NewerError
    return stored


def read_only(path: Path) -> sqlite3.Connection:
    """Works in a folder that takes no writes, where the log's index has to be kept in memory."""
    ways = {"mode=ro": "NORMAL", "mode=ro&vfs=unix-none": "EXCLUSIVE"} if _has_log(path) else {}
    for query, locking in ways.items():
        try:
            with ExitStack() as on_failure:
                connection = connect(f"{path.as_uri()}?{query}", uri=True)
                on_failure.callback(connection.close)
                connection.execute(f"PRAGMA locking_mode = {locking}")
                connection.execute("PRAGMA user_version")
                on_failure.pop_all()
                return connection
        except sqlite3.Error as error:
            if error_code(error) == sqlite3.SQLITE_BUSY:
                raise  # The other ways take no lock, so they are not for a file that is in use.
    return connect(f"{path.as_uri()}?immutable=1", uri=True)


def salvage(path: Path) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """Each table's rows, read from both ends as far as the damage."""
    with suppress(sqlite3.Error), closing(read_only(path)) as connection:
        connection.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short be read.
        for table in schema.TABLES if schema.is_in(connection) else ():
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in connection.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        yield table, row
                    break


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()

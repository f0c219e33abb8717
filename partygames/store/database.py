"""One SQLite file that never stops the game: what cannot be written now waits its turn."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from partygames.store.folders import make_private
from partygames.store.schema import FORMAT, INDEXES, TABLES

FILE_NAME = "partygames.sqlite3"
NEWER = "Your saved data is from a newer release, so it is left untouched and nothing is saved."
_BUSY_SECONDS = 1.0
_HEADER = b"SQLite format 3\0"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _NotOursError(sqlite3.DatabaseError):
    pass


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.is_newer = False
        self.failure: str | None = None  # Why writes are waiting.
        self.set_aside: list[Path] = []  # Damaged files; what they held must be written again.
        self._connection: sqlite3.Connection | None = None
        self._waiting: dict[object, tuple[str, Sequence[Any]]] = {}
        self._batching = False
        self.flush()

    @property
    def warning(self) -> str | None:
        if self.is_newer:
            return NEWER
        return self.failure and f"Not saved: {self.failure}. Play on; saving is tried again."

    def read(self, sql: str, *values: Any) -> list[Any]:
        """The rows, or none when the file cannot be read."""
        try:
            connection = self._connection or self._connect()
            return connection.execute(sql, values).fetchall() if connection else []
        except (sqlite3.Error, OSError) as error:
            return [] if self._recover(error) else self._read_only(sql, values)

    def write(self, sql: str, *values: Any, replaces: object = None) -> None:
        """Writes with the same `replaces` key stand in for one another while they wait."""
        if not self.is_newer:
            self._waiting.pop(replaces, None)
            self._waiting[replaces or object()] = (sql, values)
        if not self._batching:
            self.flush()

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Everything written inside lands together or not at all."""
        outer, self._batching = self._batching, True
        try:
            yield
        finally:
            self._batching = outer
        if not outer and self._waiting:
            self.flush()

    def flush(self) -> None:
        for _attempt in range(2):
            try:
                self._commit()
            except (sqlite3.Error, OSError) as error:
                self.failure = error.strerror if isinstance(error, OSError) else str(error)
                if not self._recover(error):
                    return
            else:
                self.failure = None
                return

    def close(self) -> None:
        if self._waiting:
            self.flush()
        self._disconnect()

    def _commit(self) -> None:
        connection = self._connection or self._connect()
        if connection and self._waiting:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for sql, values in self._waiting.values():
                    connection.execute(sql, values)
        self._waiting.clear()

    def _connect(self) -> sqlite3.Connection | None:
        if self.is_newer or self._stamped_format() > FORMAT:
            self.is_newer = True
            return None
        make_private(self.path)
        connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
        self._connection = connection
        stored = connection.execute("PRAGMA user_version").fetchone()[0]
        if stored > FORMAT:
            self.is_newer = True
            self._disconnect()
            return None
        if stored < FORMAT:
            _create(connection)
        if not _table_names(connection) >= TABLES.keys():
            raise _NotOursError("the file has other tables")
        # Another console may be in the way; the old journal works too, only slower.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        return connection

    def _stamped_format(self) -> int:
        """Read from the header, because SQLite may tidy a file that it merely opens."""
        try:
            with self.path.open("rb") as file:
                header = file.read(64)
        except FileNotFoundError:
            return 0
        return int.from_bytes(header[60:], "big") if header.startswith(_HEADER) else 0

    def _read_only(self, sql: str, values: Sequence[Any]) -> list[Any]:
        """A folder that takes no writes still gives up its games."""
        for mode in ("mode=ro", "immutable=1"):
            with suppress(sqlite3.Error):
                connection = sqlite3.connect(f"{self.path.as_uri()}?{mode}", uri=True)
                try:
                    return connection.execute(sql, values).fetchall()
                finally:
                    connection.close()
        return []

    def _recover(self, error: Exception) -> bool:
        """Whether the error was damage, and the file is now out of the way."""
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in _DAMAGE and not isinstance(error, _NotOursError):
            self._disconnect()
            return False
        names = (self.path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        self._disconnect()
        try:
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError:
            return False
        self.set_aside.append(aside)
        return True

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None


def _table_names(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}


def _create(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _table_names(connection):
            return  # Another console got there first, or the file is not ours.
        for name, columns in TABLES.items():
            connection.execute(f"CREATE TABLE {name} ({columns})")
        for name, columns in INDEXES.items():
            connection.execute(f"CREATE INDEX {name} ON {columns}")
        connection.execute(f"PRAGMA user_version = {FORMAT}")

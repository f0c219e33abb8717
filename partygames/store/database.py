"""A database that never stops the game: what cannot be written now waits its turn."""

import errno
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from partygames.core.errors import PlayerError
from partygames.core.translation import marked, tr
from partygames.store import data_file, schema
from partygames.store.data_file import DataFile, NewerError, error_code
from partygames.store.locks import Locks

FILE_NAME = "partygames.sqlite3"
NEWER = marked("Your saved data is from a newer release. It is untouched; nothing is saved.")
_BUSY_MILLISECONDS = 1000
# Windows renames no file that is open. A console holds this lock to ask the others to close it.
_CLOSE_REQUEST = "damaged"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FULL, _READ_ONLY = marked("the disk is full"), marked("the data folder is read-only")
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: marked("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: marked("the data folder takes no files"),
    sqlite3.SQLITE_BUSY: marked("another program holds the file"),
}
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EACCES: _READ_ONLY, errno.EROFS: _READ_ONLY}

Statement = tuple[str, Sequence[Any]]


class Database:
    def __init__(self, folder: Path, locks: Locks) -> None:
        self.path = folder / FILE_NAME
        self.is_newer = False
        self.failure: str | None = None  # Why writes are waiting. It is marked.
        self.set_aside: list[Path] = []  # Damaged files.
        self._file = DataFile(self.path)
        self._locks = locks
        self._waiting: dict[object, Statement] = {}
        # The file as it would be with the waiting writes, in memory, for reading meanwhile.
        self._stand_in: sqlite3.Connection | None = None
        self._batching = False
        self.flush()

    @property
    def losses(self) -> int:
        """When this grows, whatever is still wanted must be written again."""
        return self._file.losses

    @property
    def warning(self) -> str | None:
        if self.is_newer:
            return tr(NEWER)
        return self.failure and tr(
            "Not saved: {cause}. Play on; saving is tried again.", cause=tr(self.failure)
        )

    def read(self, sql: str, *values: Any) -> list[Any]:
        for _attempt in range(2):
            if self.warning:
                break
            try:
                return self._connect().execute(sql, values).fetchall()
            except (sqlite3.Error, OSError) as error:
                if self._recover(error):
                    self.flush()
        self._stand_in = self._stand_in or self._copy_to_memory()
        with suppress(sqlite3.Error):
            return self._stand_in.execute(sql, values).fetchall()
        return []

    def write(self, sql: str, *values: Any, replaces: object = None) -> None:
        """Writes with the same `replaces` key stand in for one another while they wait."""
        self._waiting.pop(replaces, None)
        self._waiting[replaces or object()] = (sql, values)
        if self._stand_in:
            with suppress(sqlite3.Error):
                self._stand_in.execute(sql, values)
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
        if not outer and (self._waiting or self.failure):
            self.flush()

    def flush(self) -> None:
        if self.is_newer:
            return
        for _attempt in range(2):
            try:
                self._commit()
            except (sqlite3.Error, OSError) as error:
                if not self._recover(error):
                    return
            else:
                self._locks.release(_CLOSE_REQUEST)
                self.failure = None
                self._waiting.clear()
                self._locks.release_spent()
                self._drop_stand_in()
                return

    def release_once_saved(self, lock: str) -> None:
        """Or another console could work on the old rows, and have late writes land on its own."""
        self._locks.release_later(lock)
        if self.is_newer or not self._waiting:
            self._locks.release_spent()

    def close(self) -> None:
        if self._waiting:
            self.failure = None  # This is the last try, so it waits for a busy file.
            self.flush()
        self._drop_stand_in()
        self._file.close()

    def save_copy(self, folder: Path) -> None:
        """Makes that a data folder, with all that is stored here or waits to be."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if path.exists():
                raise PlayerError(tr("That folder has saved data of its own."))
            path.touch(mode=0o600, exist_ok=False)
            try:
                with (
                    closing(self._copy_to_memory()) as ours,
                    closing(sqlite3.connect(path)) as copy,
                ):
                    ours.backup(copy)
            except sqlite3.Error:
                path.unlink()
                raise
        except (sqlite3.Error, OSError) as error:
            raise PlayerError(
                tr("It could not be saved there: {cause}.", cause=tr(_cause(error)))
            ) from None

    def close_if_asked(self) -> bool:
        """Whether another console is waiting to set the file aside."""
        if is_asked := self._locks.is_taken_by_another(_CLOSE_REQUEST):
            self._file.close()
        return is_asked

    def _connect(self) -> sqlite3.Connection:
        if self.close_if_asked():
            raise sqlite3.OperationalError(marked("another console is replacing the damaged file"))
        return self._file.connect()

    def _commit(self) -> None:
        connection = self._connect()
        if self._waiting:
            # A file that was busy last time must not hold up every move.
            connection.execute(f"PRAGMA busy_timeout = {0 if self.failure else _BUSY_MILLISECONDS}")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                data_file.refuse_newer(connection)
                for sql, values in self._waiting.values():
                    connection.execute(sql, values)

    def _recover(self, error: Exception) -> bool:
        """Whether the error was damage, and the file is now out of the way."""
        self._file.disconnect()
        if isinstance(error, NewerError):
            self.is_newer, self.failure = True, None
            return False
        self.failure = _cause(error)
        if error_code(error) not in _DAMAGE:
            return False
        try:
            aside = self._file.set_aside()
        except OSError:
            self._locks.take(_CLOSE_REQUEST)
            return False
        if aside:
            self.set_aside.append(aside)
            rescued = {object(): _insertion(*found) for found in data_file.salvage(aside)}
            self._waiting = rescued | self._waiting
            self._drop_stand_in()
        return True

    def _copy_to_memory(self) -> sqlite3.Connection:
        copy = data_file.connect(":memory:")
        if not self.is_newer:
            with suppress(sqlite3.Error, OSError), closing(data_file.read_only(self.path)) as file:
                file.execute("BEGIN")
                if schema.is_in(file):  # This takes the lock, for which a backup waits for ever.
                    file.backup(copy)
        schema.create(copy)
        schema.upgrade(copy)
        for sql, values in self._waiting.values():
            with suppress(sqlite3.Error):
                copy.execute(sql, values)
        return copy

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _insertion(table: str, row: Sequence[Any]) -> Statement:
    return f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno or 0) or str(error.strerror).lower()
    if error_code(error) in _DAMAGE:
        return marked("the file is damaged")
    return _CAUSES.get(error_code(error), str(error))

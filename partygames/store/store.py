"""The store's front door, with its settings and word memory."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from partygames.store.database import Database
from partygames.store.gallery import Gallery
from partygames.store.games import Games
from partygames.store.locks import Locks
from partygames.store.scores import Scores

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path) -> None:
        self.locks = Locks(folder / "locks")
        self.database = Database(folder, self.locks)
        self.games = Games(self.database, self.locks)
        self.gallery = Gallery(self.database)
        self.scores = Scores(self.database, self.locks)
        # Kept here too, so that they hold for this run when nothing can be written.
        self._settings = dict(self.database.read("SELECT name, value FROM settings"))

    def setting(self, name: str, default: T) -> T:
        try:
            return msgspec.json.decode(self._settings[name], type=type(default))
        except (KeyError, RecursionError, msgspec.DecodeError):
            return default

    def stored_settings(self, prefix: str) -> list[tuple[str, str]]:
        """From the file, since other tables may have written to it while this one ran."""
        sql = "SELECT name, value FROM settings WHERE name LIKE ?"
        return [(name, value) for name, value in self.database.read(sql, f"{prefix}%")]

    def set_setting(self, name: str, value: object) -> None:
        text = self._settings[name] = msgspec.json.encode(value).decode()
        self.database.write("REPLACE INTO settings VALUES (?, ?)", name, text, replaces=name)

    def seen_words(self, game: str) -> set[str]:
        sql = "SELECT word FROM seen WHERE game = ?"
        return {word for (word,) in self.database.read(sql, game)}

    def mark_words(self, game: str, seen: Iterable[str], forgotten: Iterable[str] = ()) -> None:
        with self.database.batch():
            for word in forgotten:
                self.database.write("DELETE FROM seen WHERE game = ? AND word = ?", game, word)
            for word in seen:
                self.database.write("REPLACE INTO seen VALUES (?, ?)", game, word)

    def close(self) -> None:
        self.database.close()
        self.locks.release_all()

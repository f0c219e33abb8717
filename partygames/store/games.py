"""Saved games. Their parts and steps are JSON that the table writes and reads."""

import time

import msgspec
from msgspec import Struct

from partygames.core.sentence import Sentence
from partygames.core.translation import ENGLISH, speaking
from partygames.store.database import Database
from partygames.store.locks import Locks


class Saved(Struct, frozen=True):
    id: str
    game: str
    summary: str
    played_at: float
    in_use: bool  # Open in another console.


class Games:
    def __init__(self, database: Database, locks: Locks) -> None:
        self._database = database
        self._locks = locks

    def latest(self, limit: int, over: bool = False) -> list[Saved]:
        rows = self._database.read(
            "SELECT id, game, summary, value, played_at FROM games"
            " LEFT JOIN parts ON game_id = id AND name = 'summary'"
            " WHERE over = ? ORDER BY played_at DESC LIMIT ?",
            over,
            limit,
        )
        in_use = self._locks.is_taken_by_another
        return [
            Saved(id_, game, _worded(words) or english, at, in_use(id_))
            for id_, game, english, words, at in rows
        ]

    def touch(self, game_id: str, game: str, summary: Sentence, over: bool) -> None:
        self.put_part(game_id, "summary", msgspec.json.encode(summary))
        with speaking(ENGLISH):
            english = str(summary)
        # Even when the system time is set back, the latest game stays the latest, and `played_at`
        # grows with every move, which `delete` relies on.
        self._database.write(
            "REPLACE INTO games VALUES (?, ?, ?, ?, max(?, 0.001 + coalesce("
            "(SELECT max(played_at) FROM games WHERE over = 0 OR id = ?), 0)))",
            *(game_id, game, english, over, time.time(), game_id),
            replaces=("game", game_id),
        )

    def put_part(self, game_id: str, name: str, value: bytes) -> None:
        sql = "REPLACE INTO parts VALUES (?, ?, ?)"
        self._database.write(sql, game_id, name, value.decode(), replaces=(game_id, name))

    def put_step(self, game_id: str, number: int, step: bytes) -> None:
        self._database.write("REPLACE INTO steps VALUES (?, ?, ?)", game_id, number, step.decode())

    def keep_steps(self, game_id: str, first: int, last: int) -> None:
        sql = "DELETE FROM steps WHERE game_id = ? AND number NOT BETWEEN ? AND ?"
        self._database.write(sql, game_id, first, last, replaces=("steps", game_id))

    def add_ink(self, game_id: str, pad: str, start: int, ops: bytes) -> None:
        sql = "REPLACE INTO ink VALUES (?, ?, ?, ?)"
        self._database.write(sql, game_id, pad, start, ops.decode())

    def clear_ink(self, game_id: str, pad: str | None = None) -> None:
        """Of one pad, or of all."""
        sql = "DELETE FROM ink WHERE game_id = ? AND pad = coalesce(?, pad)"
        self._database.write(sql, game_id, pad)

    def parts(self, game_id: str) -> dict[str, str]:
        return dict(self._database.read("SELECT name, value FROM parts WHERE game_id = ?", game_id))

    def steps(self, game_id: str) -> list[str]:
        sql = "SELECT step FROM steps WHERE game_id = ? ORDER BY number"
        return [step for (step,) in self._database.read(sql, game_id)]

    def ink(self, game_id: str, pad: str) -> list[str]:
        sql = "SELECT ops FROM ink WHERE game_id = ? AND pad = ? ORDER BY start"
        return [ops for (ops,) in self._database.read(sql, game_id, pad)]

    def played_at(self, game_id: str) -> float:
        rows = self._database.read("SELECT played_at FROM games WHERE id = ?", game_id)
        return max((at for (at,) in rows), default=0.0)

    def delete_finished(self) -> None:
        """Those whose console died while it showed the result."""
        for game_id, at in self._database.read("SELECT id, played_at FROM games WHERE over = 1"):
            self.delete(game_id, if_played_at=at)

    def delete(self, game_id: str, if_played_at: float | None = None) -> bool:
        """False if it is open in another console. Its result and its pictures stay.

        With `if_played_at`, a game that another console has played on since then is kept.
        """
        if not self._locks.take(game_id, patience=0):
            return False
        with self._database.batch():
            sql = "DELETE FROM games WHERE id = ? AND played_at = coalesce(?, played_at)"
            self._database.write(sql, game_id, if_played_at)
            is_gone = "NOT EXISTS (SELECT 1 FROM games WHERE id = game_id)"
            for table in ("parts", "steps", "ink"):
                sql = f"DELETE FROM {table} WHERE game_id = ? AND {is_gone}"
                self._database.write(sql, game_id)
        self._database.release_once_saved(game_id)
        return True


def _worded(summary: str | None) -> str:
    """Formats 1 and 2 kept only the English."""
    try:
        return str(msgspec.json.decode(summary or "", type=Sentence))
    except (msgspec.DecodeError, LookupError, ValueError):
        return ""

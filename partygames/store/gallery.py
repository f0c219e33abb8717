"""Every finished sketch."""

import msgspec
from msgspec import Struct

from partygames.sketch.ops import Op
from partygames.store.database import Database


class Picture(Struct, frozen=True):
    game_id: str
    pad: str
    drawn_at: float
    prompt: str
    picturist: str
    guessed: bool
    width: int
    ops: tuple[Op, ...]


class Gallery:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self) -> int:
        return sum(number for (number,) in self._database.read("SELECT count(*) FROM pictures"))

    def newest(self, skip: int) -> Picture | None:
        found = self._select("ORDER BY drawn_at DESC LIMIT 1 OFFSET ?", skip)
        return found[0] if found else None

    def of_game(self, game_id: str) -> list[Picture]:
        return self._select("WHERE game_id = ? ORDER BY drawn_at", game_id)

    def put(self, picture: Picture) -> None:
        *labels, ops = msgspec.structs.astuple(picture)
        sql = "REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write(sql, *labels, msgspec.json.encode(ops).decode())

    def delete(self, picture: Picture) -> None:
        sql = "DELETE FROM pictures WHERE game_id = ? AND pad = ?"
        self._database.write(sql, picture.game_id, picture.pad)

    def _select(self, clause: str, value: object) -> list[Picture]:
        rows = self._database.read(f"SELECT * FROM pictures {clause}", value)
        return [
            Picture(game_id, pad, at, prompt, picturist, bool(guessed), width, _decode(ops))
            for game_id, pad, at, prompt, picturist, guessed, width, ops in rows
        ]


def _decode(ops: str) -> tuple[Op, ...]:
    """Damaged ink gives a blank picture, which can still be browsed past and deleted."""
    try:
        return msgspec.json.decode(ops, type=tuple[Op, ...])
    except msgspec.DecodeError:
        return ()

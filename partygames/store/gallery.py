"""Every finished sketch."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from partygames.core.party import name_to_show
from partygames.core.translation import tr
from partygames.sketch.ops import Op
from partygames.sketch.sketch import Sketch
from partygames.store.database import Database
from partygames.store.scores import EVENING_GAP_SECONDS

_NO_GUESSING = -1  # The column takes no null.


class Picture(Struct, frozen=True):
    game_id: str
    pad: str
    drawn_at: float
    prompt: str
    picturist: str
    guessed: bool | None  # None where nobody was meant to guess it.
    width: int
    ops: tuple[Op, ...]

    @property
    def caption(self) -> str:
        if not self.picturist:
            return tr("from the free pad")
        name = name_to_show(self.picturist)
        if self.guessed is None:
            return tr("by {name}", name=name)
        return (
            tr("by {name}, guessed", name=name)
            if self.guessed
            else tr("by {name}, not guessed", name=name)
        )

    def sketch(self) -> Sketch:
        return Sketch.from_ops(self.ops, self.width)


class Gallery:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self) -> int:
        return sum(number for (number,) in self._database.read("SELECT count(*) FROM pictures"))

    def newest(self, skip: int, count: int) -> list[Picture]:
        return self._select("ORDER BY drawn_at DESC LIMIT ? OFFSET ?", count, skip)

    def evening_of(self, picture: Picture) -> list[Picture]:
        """All that were drawn on the same evening, in order."""
        times = [at for (at,) in self._database.read("SELECT drawn_at FROM pictures ORDER BY 1")]
        first = last = picture.drawn_at
        for at in reversed(times):
            if 0 < first - at < EVENING_GAP_SECONDS:
                first = at
        for at in times:
            if 0 < at - last < EVENING_GAP_SECONDS:
                last = at
        return self._select("WHERE drawn_at BETWEEN ? AND ? ORDER BY drawn_at", first, last)

    def of_game(self, game_id: str) -> list[Picture]:
        return self._select("WHERE game_id = ? ORDER BY drawn_at", game_id)

    def page(self, games: Sequence[str], skip: int, count: int) -> tuple[list[Picture], int]:
        """Of these games' pictures, newest first, and how many they have."""
        where = f"WHERE game_id IN ({', '.join('?' * len(games))})"
        counts = self._database.read(f"SELECT count(*) FROM pictures {where}", *games)
        page = self._select(f"{where} ORDER BY drawn_at DESC LIMIT ? OFFSET ?", *games, count, skip)
        return page, sum(number for (number,) in counts)

    def put(self, picture: Picture) -> None:
        *labels, guessed, width, ops = msgspec.structs.astuple(picture)
        labels += [_NO_GUESSING if guessed is None else guessed, width]
        sql = "REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write(sql, *labels, msgspec.json.encode(ops).decode())

    def delete(self, picture: Picture) -> None:
        sql = "DELETE FROM pictures WHERE game_id = ? AND pad = ?"
        self._database.write(sql, picture.game_id, picture.pad)

    def _select(self, clause: str, *values: object) -> list[Picture]:
        rows = self._database.read(f"SELECT * FROM pictures {clause}", *values)
        return [
            Picture(game_id, pad, at, prompt, picturist, _verdict(guessed), width, _decode(ops))
            for game_id, pad, at, prompt, picturist, guessed, width, ops in rows
        ]


def _verdict(guessed: int) -> bool | None:
    return None if guessed == _NO_GUESSING else bool(guessed)


def _decode(ops: str) -> tuple[Op, ...]:
    """Damaged ink gives a blank picture, which can still be browsed past and deleted."""
    try:
        return msgspec.json.decode(ops, type=tuple[Op, ...])
    except msgspec.DecodeError:
        return ()

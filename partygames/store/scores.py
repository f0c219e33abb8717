"""Who won tonight, and the best scores ever."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from partygames.core.recap import Total
from partygames.store.database import Database
from partygames.store.locks import Locks

EVENING_GAP_SECONDS = 8 * 3600
# Games that count for the evening: those between people, and those that several won together.
_WITH_OTHERS = (
    "(contest = '' OR (SELECT count(*) FROM standings s WHERE s.game_id = results.game_id) > 1)"
)


class Standing(NamedTuple):
    name: str
    place: int  # From 1. People may share one.
    points: int | None = None


class Result(NamedTuple):
    winner: int | None  # A bench, or 0 where there are none. None if nobody won.
    contest: str = ""  # Empty for a game that counts for the evening's score.
    score: int | None = None
    standings: Sequence[Standing] = ()


class Scores:
    def __init__(self, database: Database, locks: Locks) -> None:
        self._database = database
        self._locks = locks
        self._evening = ""

    @property
    def evening(self) -> str:
        """Empty until a game has been dealt or resumed."""
        return self._evening

    def tonight(self) -> str:
        """The evening of a new game: the one under way, unless another console is playing it."""
        recent = self._recent_evenings()
        if self._evening not in recent:
            self._join(recent[0] if recent and not self._evening else "")
        return self._evening

    def go_on_with(self, evening: str) -> None:
        """A resumed game brings its evening back, unless this console has a score going."""
        if self._evening not in self._recent_evenings():
            self._join(evening)

    def record(self, game_id: str, game: str, result: Result) -> None:
        winner, contest, score, standings = result
        values = (game_id, self._evening, game, winner, contest, score, time.time())
        self._database.write("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
        for each in standings:
            self._database.write("REPLACE INTO standings VALUES (?, ?, ?, ?)", game_id, *each)

    def retract(self, game_id: str) -> None:
        for table in ("results", "standings"):
            self._database.write(f"DELETE FROM {table} WHERE game_id = ?", game_id)

    def rename(self, old: str, new: str) -> None:
        sql = (
            "UPDATE OR IGNORE standings SET name = ? WHERE name = ?"
            " AND game_id IN (SELECT game_id FROM results WHERE evening = ?)"
        )
        self._database.write(sql, new, old, self._evening)

    def wins(self) -> tuple[dict[str, int], Counter[int]]:
        """This evening's, for everybody who has played; and by team, where no winner had a name."""
        sql = (
            "SELECT game_id, winner, name, place FROM results LEFT JOIN standings USING (game_id)"
            f" WHERE evening = ? AND winner NOT NULL AND {_WITH_OTHERS} ORDER BY standings.rowid"
        )
        rows = self._database.read(sql, self._evening)
        wins: dict[str, int] = {}
        for _, _, name, place in rows:
            if name is not None:
                wins[name] = wins.get(name, 0) + (place == 1)
        named = {game_id for game_id, _, _, place in rows if place == 1}
        return wins, Counter({row[0]: row[1] for row in rows if row[0] not in named}.values())

    def totals(self) -> dict[str, Total]:
        """This evening's, by name."""
        sql = (
            "SELECT name, sum(place = 1), count(*) FROM results JOIN standings USING (game_id)"
            " WHERE evening = ? GROUP BY name ORDER BY min(standings.rowid)"
        )
        return {row[0]: Total(*row) for row in self._database.read(sql, self._evening)}

    def played(self) -> Counter[str]:
        """How often each game has been finished this evening."""
        rows = self._database.read("SELECT game FROM results WHERE evening = ?", self._evening)
        return Counter(game for (game,) in rows)

    def tally(self, game: str, contest: str) -> tuple[int, int]:
        """How many of a contest's games were ever won, and how many played."""
        sql = "SELECT winner FROM results WHERE game = ? AND contest = ?"
        winners = [winner for (winner,) in self._database.read(sql, game, contest)]
        return len(winners) - winners.count(None), len(winners)

    def best(self, game: str, contest: str, lower_is_better: bool = False) -> int | None:
        sql = "SELECT score FROM results WHERE game = ? AND contest = ? AND score IS NOT NULL"
        scores: list[int] = [score for (score,) in self._database.read(sql, game, contest)]
        return (min if lower_is_better else max)(scores, default=None)

    def _recent_evenings(self) -> list[str]:
        sql = "SELECT evening FROM results WHERE played_at > ? ORDER BY played_at DESC"
        rows = self._database.read(sql, time.time() - EVENING_GAP_SECONDS)
        return list(dict.fromkeys(name for (name,) in rows))

    def _join(self, evening: str) -> None:
        """That one if it is free, or else a new one."""
        self._locks.release(self._evening)
        while not (evening and self._locks.take(evening)):
            evening = f"evening-{os.urandom(6).hex()}"
        self._evening = evening

"""Who won tonight, and the best scores ever."""

import os
import time

from partygames.core.scene import Outcome
from partygames.store.database import Database
from partygames.store.locks import Locks

EVENING_GAP_SECONDS = 8 * 3600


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

    def record(self, game_id: str, game: str, outcome: Outcome) -> None:
        self._database.write(
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(game_id, self._evening, game, outcome.winner, outcome.contest, outcome.score),
            time.time(),
        )

    def retract(self, game_id: str) -> None:
        self._database.write("DELETE FROM results WHERE game_id = ?", game_id)

    def winners(self) -> list[int]:
        """The winning team of each of this evening's games between teams."""
        sql = "SELECT winner FROM results WHERE evening = ? AND contest = '' AND winner NOT NULL"
        return [winner for (winner,) in self._database.read(sql, self._evening)]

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

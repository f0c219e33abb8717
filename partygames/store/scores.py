"""Who won tonight, and the best scores ever."""

import os
import time
from functools import cached_property

from partygames.core.scene import Outcome
from partygames.store.database import Database
from partygames.store.locks import Locks

EVENING_GAP_SECONDS = 8 * 3600


class Scores:
    def __init__(self, database: Database, locks: Locks) -> None:
        self._database = database
        self._locks = locks

    @cached_property
    def evening(self) -> str:
        """The latest evening, unless it is long past or another console is playing it."""
        sql = "SELECT evening FROM results WHERE played_at > ? ORDER BY played_at DESC LIMIT 1"
        recent = [name for (name,) in self._database.read(sql, time.time() - EVENING_GAP_SECONDS)]
        return next(filter(self._locks.take, [*recent, f"evening-{os.urandom(6).hex()}"]))

    def go_on_with(self, evening: str) -> None:
        if self._locks.take(evening):
            self.evening = evening

    def record(self, game_id: str, game: str, outcome: Outcome) -> None:
        self._database.write(
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(game_id, self.evening, game, outcome.winner, outcome.contest, outcome.score),
            time.time(),
        )

    def retract(self, game_id: str) -> None:
        self._database.write("DELETE FROM results WHERE game_id = ?", game_id)

    def winners(self, game: str) -> dict[str, int | None]:
        """The winning bench of each of this evening's games."""
        sql = "SELECT game_id, winner FROM results WHERE evening = ? AND game = ?"
        return dict(self._database.read(sql, self.evening, game))

    def best(self, game: str, outcome: Outcome) -> int | None:
        sql = "SELECT score FROM results WHERE game = ? AND contest = ? AND score IS NOT NULL"
        scores: list[int] = [score for (score,) in self._database.read(sql, game, outcome.contest)]
        scores += [] if outcome.score is None else [outcome.score]
        return (min if outcome.lower_is_better else max)(scores, default=None)

"""Has the computer make its moves, at a pace that people can follow."""

from collections.abc import Callable

from partygames.core.machine import Move
from partygames.table.game.live import LiveGame
from partygames.table.scheduler import Alarm, Scheduler

COMPUTER_PACE_SECONDS = 1.5


class ComputerTurns:
    def __init__(self, scheduler: Scheduler, on_move: Callable[[], None]) -> None:
        self._scheduler = scheduler
        self._on_move = on_move
        self._alarm = Alarm(scheduler, self._think)
        self._game: LiveGame | None = None
        self._state: object = None  # The one that it is thinking about.

    def follow(self, game: LiveGame | None) -> None:
        """Call it whenever the game may have changed."""
        state = game.match.state if game and not game.clocks.is_stopped else None
        if state is not self._state:
            self._game, self._state = game, state
            self._alarm.cancel()
            if game and state and game.match.computer_due:
                self._alarm.set(COMPUTER_PACE_SECONDS)

    def _think(self) -> None:
        game, state = self._game, self._state
        seat = game.match.computer_due if game else None
        if game is None or seat is None:
            return

        def play(move: Move) -> None:
            if self._state is state and game.match.state is state:
                if game.play(seat, move, by_computer=True):
                    raise RuntimeError("The computer made a move that the rules refuse.")
                self._on_move()

        self._scheduler.aside(game.match.thought(seat, may_ask=True), play)

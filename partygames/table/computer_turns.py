"""Has the computer make its moves, at a pace that people can follow."""

from typing import TYPE_CHECKING

from partygames.core.machine import Move
from partygames.table.timing import Alarm

if TYPE_CHECKING:
    from partygames.table.room import Room

COMPUTER_PACE_SECONDS = 1.5


class ComputerTurns:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._alarm = Alarm(room.timing, self._think)

    def follow(self) -> None:
        if self._seat_due():
            self._alarm.set(COMPUTER_PACE_SECONDS)

    def stop(self) -> None:
        self._alarm.cancel()

    def _seat_due(self) -> str | None:
        sitting = self._room.sitting
        if sitting is None or (sitting.clock and sitting.clock.paused):
            return None
        roles = map(sitting.scene.role, sitting.scene.waiting)
        return next((role.seat for role in roles if role and role.computer), None)

    def _think(self) -> None:
        room, sitting, seat = self._room, self._room.sitting, self._seat_due()
        if sitting is None or seat is None:
            return
        state, computer = sitting.match.state, room.dealer.computers[sitting.game.name]
        view = sitting.game.view(state, seat)

        def play(move: Move) -> None:
            if room.sitting is sitting and sitting.match.state is state and self._seat_due():
                room.read_clocks()
                if room.play(seat, move, by_computer=True):
                    raise RuntimeError("The computer made a move that the rules refuse.")
                room.publish()

        room.timing.aside(lambda: computer.choose(view, seat, state.options), play)

"""Ticks the clock and the hourglass, and only while one of them runs."""

from typing import TYPE_CHECKING

from partygames.core.machine import TABLE, Timeout
from partygames.table.messages import Rang, Ticked
from partygames.table.timing import Alarm

if TYPE_CHECKING:
    from partygames.table.room import Room


class Timekeeper:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._alarm = Alarm(room.timing, self._tick)
        self._shown: tuple[object, ...] = ()

    def follow(self) -> None:
        """Call it whenever the screens have been shown the clocks."""
        sitting = self._room.sitting
        clocks = sitting.clocks if sitting else []
        self._shown = self._dials()
        if running := [clock.next_tick for clock in clocks if clock.running]:
            self._alarm.reset(min(running))

    def stop(self) -> None:
        self._alarm.cancel()

    def _dials(self) -> tuple[object, ...]:
        dials = self._room.sitting.dials if self._room.sitting else ()
        return tuple((dial.left, dial.running) for dial in dials if dial)

    def _tick(self) -> None:
        room, sitting = self._room, self._room.sitting
        if sitting is None:
            return
        room.read_clocks()
        clock, hourglass = sitting.clock, sitting.hourglass
        if clock and clock.is_out:
            room.play(TABLE, Timeout())
            room.publish()
            room.broadcast(Rang("Time is up."))
        elif hourglass and (hourglass.is_out or hourglass.paused):
            sitting.hourglass = None
            room.publish()
            if hourglass.is_out:
                room.broadcast(Rang("The hourglass has run out."))
        else:
            if self._dials() != self._shown:
                room.save_and_warn()
                room.broadcast(Ticked(*sitting.dials))
            self.follow()

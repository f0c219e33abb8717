"""The computer's seats. Each has a link like anybody's, and keeps a person's pace."""

from collections.abc import Callable
from functools import partial

import msgspec

from partygames import protocol as p
from partygames.computer.player import Act
from partygames.scheduler import Alarm, Scheduler
from partygames.table.evening import Evening
from partygames.table.seating.link import Link, Origin

COMPUTER_PACE_SECONDS = 1.5


class Computers:
    def __init__(
        self, evening: Evening, scheduler: Scheduler, send: Callable[[Link, p.Request], bool]
    ) -> None:
        self._evening = evening
        self._scheduler = scheduler
        self._send = send
        self._due: dict[tuple[str, str], Alarm] = {}  # By seat and moment.

    def follow(self) -> None:
        """Call it whenever the game may have changed."""
        game = self._evening.game
        seats = game.match.computers_due() if game and not game.clocks.is_stopped else []
        due = {(seat, self._evening.moment) for seat in seats}
        for turn in self._due.keys() - due:
            self._due.pop(turn).cancel()
        for turn in sorted(due - self._due.keys()):
            self._due[turn] = Alarm(self._scheduler, partial(self._look, *turn))
            self._due[turn].set(COMPUTER_PACE_SECONDS)

    def _look(self, seat: str, moment: str) -> None:
        game, alarm = self._evening.playing, self._due[seat, moment]
        sight, computer = (
            game.match.sight(seat, game.clocks.elapsed, True, False),
            game.match.computer,
        )
        assert computer is not None

        def carry_out(act: Act) -> None:
            if self._due.get((seat, moment)) is not alarm:
                return
            alarm.set(act.wait)
            link = Link(lambda _event: None, Origin(), computer=seat)
            if act.ink and sight.own_pad:
                self._send(link, p.Draw(sight.own_pad, act.ink))
            if act.remark:
                self._send(link, p.Say(act.remark))
            is_made = not act.move or self._send(link, p.Play(msgspec.to_builtins(act.move)))
            if not is_made and not game.scene.at_once:
                raise RuntimeError("The computer made a move that the rules refuse.")

        self._scheduler.aside(partial(computer.act, sight), carry_out)

"""Storing first and showing second: frames, ink, and the ticking of the clocks."""

from collections.abc import Callable

from partygames.core.machine import TABLE, Timeout
from partygames.table.doors import Doors
from partygames.table.frames.framer import Framer
from partygames.table.game.live import LiveGame
from partygames.table.link import Link
from partygames.table.protocol import Draw, Event, Inked, Rang, Ticked
from partygames.table.saves import damage_notice
from partygames.table.scheduler import Alarm, Scheduler

_INK_SAVE_SECONDS = 0.5
_RETRY_SECONDS = 2.0


class Publisher:
    def __init__(self, framer: Framer, scheduler: Scheduler, on_change: Callable[[], None]) -> None:
        self._framer = framer
        self._current = framer.current
        self._links = framer.arrivals.links
        self._database = framer.store.database
        self._now = scheduler.now
        self._on_change = on_change
        self._saver = Alarm(scheduler, self._store_and_warn)
        self._ticker = Alarm(scheduler, self._tick)
        self._game: LiveGame | None = None
        self._faces: object = None  # Of the clocks, as the screens last saw them.
        self._warning: str | None = None
        self._damage_told = 0

    def publish(self, doors: Doors | None, shared: bool) -> None:
        game = self._current.game
        if game is not self._game:
            self._game = game
            self._framer.arrivals.visits.forget()
            for link in self._links:
                link.revealed = link.visiting = None
                link.pads_sent.clear()
        if game:
            game.settle()
            game.follow_curtains(self._links)
        self._store()
        for link, frame in self._framer.frames(doors, shared):
            link.deliver(frame)
            if game and frame.game:
                visible = {each.pad.id for each in frame.game.pads}
                for pad in sorted(visible - link.pads_sent):
                    link.deliver(_whole(game, pad))
                link.pads_sent = visible
        self._wind_ticker()

    def broadcast(self, event: Event) -> None:
        for link in list(self._links):
            if not link.is_stranger:
                link.deliver(event)

    def relay_ink(self, link: Link, request: Draw) -> bool:
        """The drawer has shown the ops already, so they are sent only to the others."""
        game = self._current.game
        pad = (
            next((pad for pad in game.scene.pads if pad.id == request.pad), None) if game else None
        )
        if game is None or pad is None or pad.id not in link.pads_sent:
            return False
        taken = game.pads.draw(pad, request.ops, game.clocks) if game.draws_on(link, pad) else []
        if taken:
            ink = Inked(pad.id, tuple(taken))
            for other in list(self._links):
                if other is not link and pad.id in other.pads_sent:
                    other.deliver(ink)
            self._saver.set(_INK_SAVE_SECONDS)
        if len(taken) < len(request.ops):
            link.deliver(_whole(game, pad.id))
        return len(taken) == len(request.ops)

    def stop(self) -> None:
        self._saver.cancel()
        self._ticker.cancel()

    def _store(self) -> None:
        game = self._current.game
        self._saver.cancel()
        self._current.store(
            {game.secrets.viewing_seat(link) for link in self._links} if game else ()
        )
        if len(self._database.set_aside) > self._damage_told:
            self._damage_told = len(self._database.set_aside)
            self._framer.feed.announce(damage_notice(self._framer.store), private=True)
        self._warning = self._database.warning
        if self._database.failure:
            self._saver.set(_RETRY_SECONDS)

    def _store_and_warn(self) -> None:
        told = self._warning, self._damage_told
        self._store()
        if (self._warning, self._damage_told) != told:
            self._on_change()

    def _wind_ticker(self) -> None:
        """It ticks only while a clock runs."""
        game = self._current.game
        self._ticker.cancel()
        self._faces = game.clocks.faces if game else None
        if game and (wait := game.clocks.next_tick) is not None:
            self._ticker.set(wait)

    def _tick(self) -> None:
        game = self._current.game
        if game is None:
            return
        clocks = game.clocks
        clocks.advance(self._now())
        turn, hourglass = clocks.turn, clocks.hourglass
        if turn and turn.is_out:
            game.play(TABLE, Timeout())
            self._on_change()
            self.broadcast(Rang("Time is up."))
        elif hourglass and (hourglass.is_out or hourglass.paused):
            clocks.hourglass = None
            self._on_change()
            if hourglass.is_out:
                self.broadcast(Rang("The hourglass has run out."))
        elif turn and turn.paused and clocks.faces != self._faces and not hourglass:
            self._on_change()  # The process was suspended, and the game now says that it is paused.
        else:
            if clocks.faces != self._faces:
                self._store_and_warn()
                self.broadcast(Ticked(*clocks.dials))
            self._wind_ticker()


def _whole(game: LiveGame, pad: str) -> Inked:
    return Inked(pad, tuple(game.pads.sketches[pad].ops), whole=True)

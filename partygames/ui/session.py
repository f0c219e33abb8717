"""What this screen has been told by the table, and its way of answering."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Protocol

import msgspec
from msgspec.structs import replace

from partygames.core.machine import Move
from partygames.sketch.sketch import Sketch
from partygames.store.gallery import Picture
from partygames.table import messages as m
from partygames.table.connection import Connection
from partygames.table.sitting import blank_sketch
from partygames.ui.kit.look import Look
from partygames.ui.kit.surface import Cell
from partygames.ui.surroundings import Surroundings

if TYPE_CHECKING:
    from partygames.ui.page import Page

STILL_SECONDS = 0.5


class Host(Protocol):
    """The app, as far as a page needs it."""

    def touch(self) -> None:
        """Something changed that may show."""

    def patch(self, cells: Iterable[tuple[int, int, Cell]]) -> None: ...

    def bell(self) -> None: ...

    def leave(self, farewell: str | None = None) -> None: ...


class Session:
    def __init__(self, host: Host, connection: Connection, where: Surroundings, look: Look) -> None:
        self.host = host
        self.where = where
        self.look = look
        self.send = connection.send
        self.latest: m.Frame | None = None
        self.is_lost = False
        self.overlays: list[Page] = []
        self.sketches: dict[str, Sketch] = {}
        self.pictures: tuple[Picture, ...] = ()
        self.drafts: dict[str, str] = {}  # Half-typed secrets, by seat, kept behind the curtain.
        self.ink: str = where.store.setting("ink", "ascii") if where.store else "ascii"
        self.feed_read = 0
        self.dials_read_at = 0.0
        self.was_still = True  # Whether the latest key or click followed a pause.
        self.lost_field = False  # A field went away under somebody's fingers.
        self._inputs = ("", "")  # The last two.
        self._last_input = float("-inf")

    @property
    def frame(self) -> m.Frame:
        assert self.latest is not None
        return self.latest

    @property
    def game(self) -> m.GameFrame:
        assert self.frame.game is not None
        return self.frame.game

    def play(self, move: Move) -> None:
        """The move names the turn on screen, so that it cannot land in a later one."""
        fields: dict[str, Any] = msgspec.to_builtins(replace(move, turn_id=self.game.view.turn_id))
        self.send(m.Play(fields))

    def open(self, page: "Page") -> None:
        self.overlays.append(page)

    def note_input(self, what: str) -> None:
        """`what` tells one key, or one click's place, from another."""
        now = self.where.timing.now()
        self.was_still, self._last_input = now - self._last_input >= STILL_SECONDS, now
        self._inputs = (self._inputs[1], what)

    @property
    def is_repeat(self) -> bool:
        """Whether the latest input is a held key, or the second half of a double click."""
        return not self.was_still and self._inputs[0] == self._inputs[1]

    def is_typing_blind(self, key: str) -> bool:
        """Whether this key is the rest of a word meant for a field that has just gone."""
        self.lost_field &= not self.was_still
        return self.lost_field and (len(key) == 1 or key in ("enter", "backspace"))

    def take_frame(self, frame: m.Frame) -> None:
        before, now = self.latest.game if self.latest else None, frame.game
        was_due = self._is_due()
        if (before and before.id) != (now and now.id) or self.is_lost:
            self.sketches.clear()
            self.pictures = ()
            self.drafts.clear()
        if self.latest and _moment(before) != _moment(now):
            self.feed_read = self.latest.feed[-1].number if self.latest.feed else 0
        if self.is_lost:
            self.feed_read = 0
        self.latest, self.is_lost = frame, False
        self.dials_read_at = self.where.timing.now()
        shown = {each.pad.id for each in now.pads} if now else set()
        self.sketches = {pad: sketch for pad, sketch in self.sketches.items() if pad in shown}
        if self._is_due() and not was_due:
            self.host.bell()

    def take_tick(self, tick: m.Ticked) -> None:
        if self.latest and self.latest.game:
            game = replace(self.game, clock=tick.clock, hourglass=tick.hourglass)
            self.latest, self.dials_read_at = (
                replace(self.frame, game=game),
                self.where.timing.now(),
            )

    def take_ink(self, ink: m.Inked) -> None:
        pads = self.game.pads if self.latest and self.latest.game else ()
        for each in pads:
            if each.pad.id == ink.pad and ink.whole:
                self.sketches[ink.pad] = blank_sketch(each.pad)
        for op in ink.ops if ink.pad in self.sketches else ():
            self.sketches[ink.pad].apply(op)

    def _is_due(self) -> bool:
        frame = self.latest
        return bool(frame and frame.game and not frame.borrows and frame.seat in frame.game.waiting)


def _moment(game: m.GameFrame | None) -> object:
    """News is old once this has changed."""
    return (game.id, game.view.turn_id, bool(game.waiting)) if game else None

"""A game as JSON lines. No clock runs and nothing is stored."""

from collections.abc import Iterator
from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta, Struct

from partygames.core.game import Facts, Strokes
from partygames.core.machine import TABLE, Refusal, Timeout, late
from partygames.core.scene import Pad, Timer
from partygames.core.text import one_line
from partygames.core.translation import either
from partygames.match.match import Match, open_to
from partygames.sketch.sketch import MAX_OPS

LONGEST_LINE = 65_536


class Wait(Struct, forbid_unknown_fields=True):
    move: str
    seconds: Annotated[float, Meta(ge=0, le=86_400)]
    turn_id: int | None = None


class Draw(Struct, forbid_unknown_fields=True):
    move: str
    strokes: Any
    turn_id: int | None = None


class Pipe:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._game = match.game
        self._own_moves = match.game.pipe_moves_with(match.options)
        self._timer, self._elapsed = "", 0.0  # What `wait` has put on which clock.
        self._match.let_computers_play(lambda: self._facts)

    def run(self, requests: BinaryIO, replies: BinaryIO) -> None:
        for line in _lines(requests):
            replies.write(msgspec.json.encode(self.answer(line)) + b"\n")
            replies.flush()

    def answer(self, line: bytes) -> dict[str, Any]:
        request = _decode(line)
        if isinstance(request, Refusal):
            return _refused(request)
        seats = (TABLE, *self._game.seats(self._match.state))
        seat = request.pop("seat", None)
        if seat not in seats:
            return _refused(Refusal(f"`seat` must be {either(seats)}.", "malformed"))
        if refusal := self._act(seat, request):
            return _refused(refusal)
        self._match.let_computers_play(lambda: self._facts)
        view = self._game.for_pipe(self._game.view(self._match.state, seat), self._strokes)
        return {"ok": True, "view": view, "moves": self._moves_of(seat)}

    @property
    def _facts(self) -> Facts:
        timer = self._match.scene.timer
        if (id_ := timer.id if timer else "") != self._timer:
            self._timer, self._elapsed = id_, 0.0
        return Facts(elapsed=self._elapsed)

    def _moves_of(self, seat: str) -> tuple[str, ...]:
        has_clock = seat == TABLE and self._match.scene.timer is not None
        own = {"draw": bool(self._pads_open_to(seat)), "wait": has_clock}
        return (*self._match.moves_of(seat), *(each for each in self._own_moves if own[each]))

    def _act(self, seat: str, request: dict[str, Any]) -> Refusal | None:
        own = [*self._own_moves, "undo", *(["computer"] if self._match.computer else [])]
        name = request.get("move")
        if name == "look":
            return None
        if name not in own:
            move = self._game.machine.parse(request, ["look", *own])
            return move if isinstance(move, Refusal) else self._match.play(seat, move, self._facts)
        if request.get("turn_id") not in (None, self._match.state.turn_id):
            return late()
        if name == "computer":
            return self._play_as_computer(seat)
        if name != "draw" and seat != TABLE:
            return Refusal(f"Only the table may {name}.", "seat")
        if name == "undo":
            return undone if isinstance(undone := self._match.undo(), Refusal) else None
        try:
            if name == "draw":
                return self._draw(seat, msgspec.convert(request, Draw).strokes)
            return self._wait(msgspec.convert(request, Wait).seconds)
        except (ValueError, msgspec.ValidationError) as error:
            return Refusal(
                f"Bad {name} move: {one_line(str(error), 200).rstrip('.')}.", "malformed"
            )

    def _pads_open_to(self, seat: str) -> list[Pad]:
        """The table draws only where there is no doubt about whose pad it means."""
        pads = [pad for pad in self._match.scene.pads if pad.open]
        return pads if seat == TABLE and len(pads) == 1 else open_to(seat, pads)

    def _strokes(self, pad: str) -> Strokes:
        from partygames.sketch.polylines import to_polylines

        return to_polylines(self._match.sketches[pad])

    def _draw(self, seat: str, strokes: object) -> Refusal | None:
        from partygames.sketch.polylines import to_ops

        if not (pads := self._pads_open_to(seat)):
            is_drawing = any(pad.open for pad in self._match.scene.pads)
            return Refusal(
                "This seat has no pad to draw on now.", "seat" if is_drawing else "phase"
            )
        sketch, ops = self._match.sketches[pads[0].id], to_ops(strokes)
        if len(sketch.ops) + len(ops) > MAX_OPS:
            return Refusal("The pad is full.")
        for op in ops:
            sketch.apply(op)
        return None

    def _wait(self, seconds: float) -> Refusal | None:
        """It stops where the clock does, so that no time is carried into the next turn."""
        match, end = self._match, self._facts.elapsed + seconds
        if (timer := match.scene.timer) is None:
            return Refusal("No clock is running.", "phase")
        end = min(end, timer.seconds or end)
        while self._is_running(timer) and (cue := match.cue_due(end)):
            self._elapsed = max(self._elapsed, cue.seconds)
            if refusal := match.play(TABLE, cue.move, self._facts, automatic=True):
                return refusal
        if not self._is_running(timer):
            return None
        self._elapsed = end
        return match.play(TABLE, Timeout(), self._facts) if end == timer.seconds != 0 else None

    def _is_running(self, timer: Timer) -> bool:
        return self._match.scene.timer is not None and self._match.scene.timer.id == timer.id

    def _play_as_computer(self, seat: str) -> Refusal | None:
        """From the table's seat, for whoever is due."""
        scene = self._match.scene
        if not scene.waiting:
            return Refusal("The game is over.", "phase")
        role = scene.role(scene.waiting[0] if seat == TABLE else seat)
        if role is None or role.seat not in scene.waiting:
            return Refusal("It is not this seat's turn.", "seat")
        is_done = self._match.let_computer_act(role.seat, self._facts, must_move=True)
        return None if is_done else Refusal("The computer has no move to make in this seat now.")


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line, just enough to tell that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line


def _decode(line: bytes) -> dict[str, Any] | Refusal:
    if len(line) > LONGEST_LINE:
        return Refusal(f"A line holds at most {LONGEST_LINE} bytes.", "malformed")
    try:
        return msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Refusal("Each line must be one JSON object, in UTF-8.", "malformed")


def _refused(refusal: Refusal) -> dict[str, Any]:
    return {"ok": False, "error": refusal.reason, "kind": refusal.kind}

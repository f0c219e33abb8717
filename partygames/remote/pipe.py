"""A game as JSON lines. No clock runs and nothing is stored."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from partygames.core.game import Computer
from partygames.core.machine import LATE, TABLE, Refusal
from partygames.core.text import listed
from partygames.table.match import Match

LONGEST_LINE = 65_536


class Pipe:
    def __init__(self, match: Match, computer: Computer | None = None) -> None:
        self._match = match
        self._game = match.game
        self._computer = computer
        self._let_computers_play()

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
            return _refused(Refusal(f"`seat` must be {listed(seats, 'or')}.", "malformed"))
        if refusal := self._act(seat, request):
            return _refused(refusal)
        self._let_computers_play()
        return {"ok": True, "view": self._game.view(self._match.state, seat)}

    def _act(self, seat: str, request: dict[str, Any]) -> Refusal | None:
        late = request.get("turn_id") not in (None, self._match.state.turn_id)
        match request.get("move"):
            case "look":
                return None
            case "undo" | "computer" if late:
                return LATE
            case "undo" if seat != TABLE:
                return Refusal("Only the table may undo.", "seat")
            case "undo":
                undone = self._match.undo()
                return undone if isinstance(undone, Refusal) else None
            case "computer" if self._computer:
                return self._computer_move(self._computer, seat)
        own_moves = ("look", "undo", "computer") if self._computer else ("look", "undo")
        move = self._game.machine.parse(request, own_moves)
        return move if isinstance(move, Refusal) else self._match.play(seat, move)

    def _computer_move(self, computer: Computer, seat: str) -> Refusal | None:
        state = self._match.state
        scene = self._game.scene(state)
        if not scene.waiting:
            return Refusal("The game is over.", "phase")
        role = scene.role(scene.waiting[0] if seat == TABLE else seat)
        if role is None or role.seat not in scene.waiting:
            return Refusal("It is not this seat's turn.", "seat")
        move = computer.choose(self._game.view(state, role.seat), role.seat, state.options)
        return self._match.play(role.seat, move, by_computer=True)

    def _let_computers_play(self) -> None:
        while self._computer:
            scene = self._game.scene(self._match.state)
            role = scene.role(scene.waiting[0]) if scene.waiting else None
            if role is None or not role.computer or self._computer_move(self._computer, role.seat):
                return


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

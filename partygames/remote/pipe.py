"""A game as JSON lines. No clock runs and nothing is stored."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from partygames.core.machine import LATE, TABLE, Refusal
from partygames.core.text import listed
from partygames.table.game.match import Match

LONGEST_LINE = 65_536


class Pipe:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._game = match.game
        self._match.let_computers_play()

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
        self._match.let_computers_play()
        view = self._game.view(self._match.state, seat)
        return {"ok": True, "view": view, "moves": self._match.moves_of(seat)}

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
            case "computer" if self._match.computer:
                return self._match.play_as_computer(seat)
        own_moves = ("look", "undo", "computer") if self._match.computer else ("look", "undo")
        move = self._game.machine.parse(request, own_moves)
        return move if isinstance(move, Refusal) else self._match.play(seat, move)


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

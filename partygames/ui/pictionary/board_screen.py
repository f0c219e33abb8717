"""The public screen between sketches: the track, the die, and whose turn it is."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal

from partygames.games.pictionary.board import Board, Throw
from partygames.table.scheduler import Alarm
from partygames.ui import palette
from partygames.ui.pictionary.track import Track
from partygames.ui.screens.game import GameScreen
from partygames.ui.session import Session
from partygames.ui.widgets.fanfare import BEAT_SECONDS
from partygames.ui.widgets.label import Label, Span, on_lines
from partygames.ui.widgets.painted import Cells, Painted

_TUMBLE = (3, 6, 2, 5, 1, 4)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # Of nine places.


class Die(Painted):
    face: int | None = None

    def show(self, face: int | None) -> None:
        if face != self.face:
            self.face = face
            self.repaint()

    def paint(self, cells: Cells) -> None:
        if self.face:
            cells.fill(cells.area, palette.solid("plain"))
            for place in map(int, _PIPS[self.face]):
                cells.put(1 + place % 3 * 2, place // 3, "●", palette.solid("plain"))


class BoardScreen(GameScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # What is left of the animation: at each beat, the die's face and the pawn's steps to go.
        self._beats: list[tuple[int, int]] = []
        self._alarm = Alarm(session.where.scheduler, self._next_beat)

    def compose_play(self) -> ComposeResult:
        yield Track(self.session)
        yield Label(id="legend")
        with Horizontal(id="throw"):
            yield Die()
            yield Label(id="story")

    def on_unmount(self) -> None:
        self._alarm.cancel()

    def show_play(self) -> None:
        board = self.session.board(Board)
        throw = board.throw
        if throw and self.session.is_new(f"throw-{throw.id}"):
            self._roll(throw)
        at_rest = (throw.die if throw else None, 0)
        face, to_go = self._beats[0] if self._beats and throw else at_rest
        pawns = (
            replace(pawn, square=pawn.square - to_go)
            if throw and pawn.number == throw.pawn
            else pawn
            for pawn in board.pawns
        )
        self.query_one(Track).show(board.track, tuple(pawns))
        self.query_one(Die).show(face)
        legend = (Span(f" {each.text} ", each.colour) for each in board.legend)
        self.query_one("#legend", Label).show(*legend)
        notes = [[Span(note)] for note in board.notes[: -1 if self._beats else None][-2:]]
        challenge = [[Span(board.challenge, "accent", bold=True)]] if board.challenge else []
        self.query_one("#story", Label).show(*on_lines(notes + challenge))

    def note_input(self) -> None:
        super().note_input()
        if self._beats:
            self._beats = []
            self.follow()

    def _roll(self, throw: Throw) -> None:
        walk = [(throw.die, to_go) for to_go in range(throw.steps, 0, -1)]
        self._beats = [(face, throw.steps) for face in _TUMBLE] + walk
        self._alarm.reset(BEAT_SECONDS)

    def _next_beat(self) -> None:
        self._beats = self._beats[1:]
        if self._beats:
            self._alarm.set(BEAT_SECONDS)
        self.follow()

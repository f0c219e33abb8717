"""The public screen between sketches: the track, the die, and whose turn it is."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal

from partygames.games.pictionary.board import Board
from partygames.ui import palette
from partygames.ui.pictionary.track import Track
from partygames.ui.screens.game import GameScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span, on_lines, width_of
from partygames.ui.widgets.painted import Cells, Painted
from partygames.ui.widgets.turn_banner import TurnBanner

_TUMBLE = (3, 6, 2, 5, 1, 4)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # Of nine places.


class Die(Painted[int | None]):
    def paint(self, cells: Cells, face: int | None, /) -> None:
        if face:
            cells.fill(cells.area, palette.solid("plain"))
            for place in map(int, _PIPS[face]):
                cells.put(1 + place % 3 * 2, place // 3, "●", palette.solid("plain"))


class BoardScreen(GameScreen):
    STYLE_SHEET = "pictionary/pictionary.tcss"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # At each beat, the die's face and the steps that the pawn has still to go.
        self._roll = self.animation(self.follow)

    def compose_play(self) -> ComposeResult:
        yield TurnBanner()
        yield Track()
        yield Label(id="legend")
        with Horizontal(id="throw"):
            yield Die()
            yield Label(id="story")

    def show_play(self) -> None:
        board = self.session.board(Board)
        throw = board.throw
        if throw and self.session.is_new(f"throw-{throw.id}"):
            walk = [(throw.die, to_go) for to_go in range(throw.steps, 0, -1)]
            self._roll.play([(face, throw.steps) for face in _TUMBLE] + walk)
        face, to_go = (self._roll.frame or (throw.die, 0)) if throw else (None, 0)
        pawns = (
            replace(pawn, square=pawn.square - to_go)
            if throw and pawn.number == throw.pawn
            else pawn
            for pawn in board.pawns
        )
        self.query_one(Track).show(board.track, tuple(pawns))
        self.query_one(Die).show(face)
        self.query_one(TurnBanner).follow(self.session.game.shows)
        legend = [Span(f" {each.text} ", each.colour) for each in board.legend]
        if width_of(legend) > self.play_width:
            legend.insert(-(len(legend) // 2), Span("\n"))
        self.query_one("#legend", Label).show(*legend)
        notes = [[Span(note)] for note in board.notes[: -1 if self._roll.frame else None][-2:]]
        challenge = [[Span(board.challenge, "accent", bold=True)]] if board.challenge else []
        self.query_one("#story", Label).show(*on_lines(notes + challenge))

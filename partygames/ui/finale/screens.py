"""The standings and the last word, the vote for a drawing, and an award."""

from math import ceil

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.geometry import Region

from partygames.core.translation import tr
from partygames.games.finale.presenter import Board, Row
from partygames.sketch.sketch import Sketch
from partygames.ui import palette
from partygames.ui.pad.view import PadView
from partygames.ui.screens.game import GameScreen
from partygames.ui.text import fit, showable, wrap
from partygames.ui.widgets.big_text import BigText, biggest, lettering, size_for, stamp
from partygames.ui.widgets.label import Label, Span
from partygames.ui.widgets.painted import Cells, Painted, centred

_NAME, _NARROWEST = 16, 38  # Columns of a name, and of a whole row.


class Rows(Painted[tuple[Row, ...]]):
    """In large letters if there is room for them, and otherwise in as many columns as it takes."""

    def paint(self, cells: Cells, rows: tuple[Row, ...], /) -> None:
        area = cells.area
        if not (rows and area.height):
            return
        if area.width > 100 and _paint_large(cells, rows):
            return
        columns = max(1, min(ceil(len(rows) / area.height), area.width // _NARROWEST))
        wanted = _NAME + 6 + max(cell_len(row.text) for row in rows)
        height, width = ceil(len(rows) / columns), min(area.width // columns, wanted)
        pitch = 2 if 2 * height <= area.height else 1
        spot = centred(area, columns * width, min(height * pitch - pitch + 1, area.height))
        for at, row in enumerate(rows):
            x, y = spot.x + at // height * width, spot.y + at % height * pitch
            cells.put(x, y, f"{row.place:>2}", palette.text("quiet"))
            cells.put(x + 4, y, fit(showable(row.name), _NAME), palette.text(row.colour, bold=True))
            for line, text in enumerate(wrap(showable(row.text), width - _NAME - 6, pitch), y):
                cells.put(x + _NAME + 5, line, text, palette.text())


def _paint_large(cells: Cells, rows: tuple[Row, ...]) -> bool:
    """Whether the names fitted. What is said of each is lettered too, where it fits."""
    area, ascii_only = cells.area, cells.ascii_only
    pitch, edge = min(area.height // len(rows), 6), area.width // 3
    size = size_for([row.name.upper() for row in rows], edge - 2, pitch - 1, ascii_only)
    top, room = centred(area, area.width, pitch * len(rows)).y, area.width - edge - 4
    for at, row in enumerate(rows if size else ()):
        y, name = top + at * pitch, lettering(row.name.upper(), size or "", ascii_only)
        spot = Region(edge - 2 - len(name[0]), y, len(name[0]), pitch - 1)
        stamp(cells, spot, name, palette.text(row.colour, bold=True))
        if text := biggest(
            row.text.upper().replace(" ·", ","), room, min(pitch - 1, 3), ascii_only
        ):
            stamp(cells, Region(edge + 3, y, len(text[0]), pitch - 1), text, palette.text())
        else:
            cells.put(edge + 3, y + pitch // 2 - 1, fit(showable(row.text), room), palette.text())
    return size is not None


class FinaleScreen(GameScreen):
    STYLE_SHEET = "finale/finale.tcss"

    @property
    def board(self) -> Board:
        return self.session.board(Board)

    def wants_side_panel(self) -> bool:
        return False


class RowsScreen(FinaleScreen):
    def compose_play(self) -> ComposeResult:
        yield BigText(id="banner")
        yield Rows()

    def show_play(self) -> None:
        shows = self.session.game.shows
        self.query_one(BigText).show(shows.headline.upper(), shows.colour)
        self.query_one(Rows).show(self.board.rows)
        if moment := self.session.take_moment():
            self.celebrate(moment)


class Finalist(Vertical):
    def __init__(self, pad: PadView, number: int) -> None:
        super().__init__(pad, Label(), BigText())
        self.pad = pad
        self._number = number

    async def on_click(self) -> None:
        await self.screen.run_action(f"digit('{self._number}')")


class VoteScreen(FinaleScreen):
    def compose_play(self) -> ComposeResult:
        numbers = range(1, len(self.board.captions) + 1)
        is_small = self.app.size.width < 160
        finalists = [Finalist(PadView(self.session, is_small), number) for number in numbers]
        yield Grid(*finalists, id="finalists", classes="-few" if len(numbers) in (2, 4) else "")

    def show_play(self) -> None:
        self.line.has_a_use = False  # So that a digit votes, unless some chat is begun.
        board, pads = self.board, self.session.game.pads
        for at, (finalist, pad) in enumerate(zip(self.query(Finalist), pads, strict=False)):
            finalist.pad.show(self.session.sketches.get(pad.pad.id) or Sketch())
            colour = "green" if at == board.own_vote else "plain"
            finalist.query_one(Label).show(Span(board.captions[at], colour, bold=True))
            finalist.query_one(BigText).show(board.short_captions[at], colour)

    def how_to(self) -> str:
        is_shared = not self.session.game.own_screen and self.session.frame.kind == "console"
        return tr("Each of you: press a number.") if is_shared else tr("Press a number.")


class AwardScreen(FinaleScreen):
    def compose_play(self) -> ComposeResult:
        yield BigText(id="banner")
        yield BigText(id="winner")
        yield Label(id="detail")
        yield BigText(id="big-detail")
        yield PadView(self.session)

    def show_play(self) -> None:
        game, pad = self.session.game, self.query_one(PadView)
        self.query_one("#banner", BigText).show(game.shows.headline.upper(), game.shows.colour)
        self.query_one("#winner", BigText).show(self.board.winner.upper(), "cyan")
        self.query_one("#detail", Label).show(Span(self.board.detail, bold=True))
        self.query_one("#big-detail", BigText).show(self.board.detail.upper(), "plain")
        self.set_class(bool(game.pads), "-with-picture")
        for each in game.pads:
            pad.show(self.session.sketches.get(each.pad.id) or Sketch())

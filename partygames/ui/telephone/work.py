"""Telephone before the show: writing, drawing, and waiting for the others."""

from collections.abc import Sequence
from math import ceil

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from partygames.core.house_rules import Section
from partygames.core.translation import marked, tr
from partygames.games.telephone.board import Worker
from partygames.ui import palette
from partygames.ui.pad.drawing import GUIDE
from partygames.ui.pad.pads import Pads
from partygames.ui.session import Session
from partygames.ui.telephone.base import TelephoneScreen
from partygames.ui.telephone.card import Card
from partygames.ui.text import minutes
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.label import Label
from partygames.ui.widgets.painted import Cells, Painted, centred


class WriteScreen(TelephoneScreen):
    BINDINGS = [
        Binding("ctrl+f", "offered('take')", marked("Take this idea"), priority=True),
        Binding("ctrl+n", "offered('suggest')", marked("Another idea"), priority=True),
    ]

    def compose_play(self) -> ComposeResult:
        yield Card(self.session)

    def show_play(self) -> None:
        (given,) = self.board.stage
        self.query_one(Card).show(given, self.session.sketches.get(given.pad))

    def how_to(self) -> str:
        how, idea = tr("Type it, and press Enter."), tr("Or ctrl+f takes this idea.")
        return f"{how} {idea}" if self.session.action("take") else how


class DrawScreen(TelephoneScreen):
    AUTO_FOCUS = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pads = Pads(session)

    def compose_play(self) -> ComposeResult:
        yield self._pads
        yield Label(id="toolbar")

    def guide(self) -> Sequence[Section]:
        return [GUIDE, *super().guide()]

    def show_play(self) -> None:
        self._pads.show()
        pad = self._pads.drawing
        self.query_one("#toolbar", Label).show(*pad.toolbar(self.play_width) if pad else ())
        if self.focused is not pad:
            self.set_focus(pad)

    def label_enter(self) -> str:
        return self.label_offered("done") or ""

    def action_enter(self) -> None:
        """Whatever is on the hidden line can wait."""
        if not self.session.presses.is_mid_word:
            self.action_offered("done")


class Workers(Painted[tuple[Worker, ...]]):
    def paint(self, cells: Cells, workers: tuple[Worker, ...], /) -> None:
        across = min(len(workers), 4 if len(workers) > 9 else 3)
        down = ceil(len(workers) / across)
        width, height = min(30, cells.area.width // across), min(4, cells.area.height // down)
        wall = centred(cells.area, width * across, height * down)
        for at, worker in enumerate(workers):
            x, y = wall.x + at % across * width, wall.y + at // across * height
            place, is_working = Region(x, y, width - 1, height), worker.state == "working"
            style = palette.text(worker.colour if is_working else "quiet", bold=is_working)
            note = {"working": "…", "done": "✓ " + tr("done"), "away": tr("away")}[worker.state]
            if height > 2:
                cells.box(place, style, heavy=is_working)
            lines = [worker.name, note] if height > 3 else [f"{worker.name} {note}"]
            cells.block(place.shrink((0, 1, 0, 1)), lines, style)


class WaitScreen(TelephoneScreen):
    BINDINGS = [Binding("ctrl+z", "offered('reopen')", marked("Take it back"), priority=True)]

    def compose_play(self) -> ComposeResult:
        yield BigText(id="time-left")
        yield Workers()

    def show_play(self) -> None:
        clock = self.session.game.clock
        left = minutes(clock.left) if clock and clock.seconds else ""
        self.query_one(BigText).show(left, "plain")
        self.query_one(Workers).show(self.board.workers)

    def how_to(self) -> str:
        return tr("ctrl+z takes it back.") if self.session.action("reopen") else super().how_to()

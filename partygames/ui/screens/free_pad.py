"""A pad with no game, to warm up on. A drawing can be kept, and is never dropped unasked."""

import os
import time
from collections.abc import Callable

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.translation import marked, tr
from partygames.sketch.ops import Op
from partygames.sketch.sketch import Sketch
from partygames.store.gallery import Picture
from partygames.ui.pad.drawing import GUIDE, DrawingPad
from partygames.ui.screens.dialogs import Item, Menu, Prompt
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span

_UNTITLED = marked("free drawing")


class FreePadScreen(PadScreen):
    HEADING = marked("FREE PAD")
    GUIDE = [GUIDE]
    AUTO_FOCUS = "DrawingPad"
    BINDINGS = [
        Binding("ctrl+s", "keep", marked("Keep in the gallery")),
        Binding("escape,q", "back", marked("Leave")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pad = DrawingPad(session, Sketch(), self._note)
        self._picture_id = f"free-{os.urandom(8).hex()}"
        self._opened_at = session.where.scheduler.now()
        self._timed: list[Op] = []  # So that it replays at its own pace.
        self._kept = 0

    def compose_body(self) -> ComposeResult:
        yield self._pad
        yield Label(id="toolbar")

    def title_spans(self) -> list[Span]:
        return [
            *super().title_spans(),
            Span(" " + tr("Drag to draw, or use the arrows and Space."), "quiet"),
        ]

    def show(self) -> None:
        self._pad.catch_up_soon()
        self.query_one("#toolbar", Label).show(*self._pad.toolbar(self.app.size.width))

    def objects_to_leaving(self, leave: Callable[[], object]) -> bool:
        if self._pad.sketch.is_blank or self._kept == len(self._timed):
            return False

        def keep_and_leave() -> None:
            self._keep(tr(_UNTITLED))
            leave()

        items = [
            Item(tr("Keep it in the gallery"), keep_and_leave),
            Item(tr("Throw it away"), leave),
        ]
        self.ask(Menu(tr("What about this drawing?"), items))
        return True

    def action_back(self) -> None:
        leave = super().action_back if self.is_overlay else self.app.exit
        if not self.objects_to_leaving(leave):
            leave()

    def action_keep(self) -> None:
        if self._pad.sketch.is_blank:
            self.say(tr("Draw something first."))
        else:
            self.ask(Prompt(tr("What is it called?"), 60, self._keep, tr(_UNTITLED)))

    def _note(self, op: Op) -> None:
        elapsed = self.session.where.scheduler.now() - self._opened_at
        self._timed.append(replace(op, t=round(elapsed * 1000)))

    def _keep(self, title: str) -> None:
        width, ops = self._pad.sketch.width, tuple(self._timed)
        picture = Picture(self._picture_id, "1", time.time(), title, "", False, width, ops)
        self.session.store.gallery.put(picture)
        self._kept = len(ops)
        self.say(self.session.store.database.warning or tr("It is in the gallery."))

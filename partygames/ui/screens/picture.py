"""One sketch of the gallery at full size, to replay or export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding

from partygames.core.translation import language, marked, speaking, tr
from partygames.store import exports
from partygames.store.gallery import Picture
from partygames.ui.pad.replay import ReplayView
from partygames.ui.pad.view import ink_for
from partygames.ui.screens.base import BACK, TableScreen
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span


class ExportingScreen(TableScreen):
    HEADING = marked("GALLERY")

    def export(self, write: Callable[[Path], Path]) -> None:
        """Off the screen's thread, since a heavy sketch takes a while."""
        folder = self.session.store.database.path.parent / "exports"

        spoken = language()

        def outcome() -> str:
            with speaking(spoken):  # Each thread has a language of its own.
                try:
                    return tr("Saved as {path}", path=write(folder))
                except OSError as error:
                    return tr(
                        "It could not be written to {folder}: {reason}.",
                        folder=folder,
                        reason=error.strerror,
                    )

        self.session.where.scheduler.aside(
            outcome, lambda text: self.say(text) if self.is_attached else None
        )


class PictureScreen(ExportingScreen, PadScreen):
    BINDINGS = [
        Binding("space,enter", "replay", marked("Replay")),
        Binding("e", "export('txt')", marked("Save as text")),
        Binding("v", "export('svg')", marked("Save as SVG")),
        Binding("i,f3", "ink", marked("Ink")),
        BACK,
    ]

    def __init__(self, session: Session, picture: Picture) -> None:
        super().__init__(session)
        self._picture, self._sketch = picture, picture.sketch()
        self._pad = ReplayView(session)

    def compose_body(self) -> ComposeResult:
        yield Label(id="advice")
        yield self._pad

    def show(self) -> None:
        prompt = Span(self._picture.prompt.upper(), "accent", bold=True)
        self.query_one("#advice", Label).show(prompt, f"  {self._picture.caption}")

    def on_mount(self) -> None:
        self._pad.show(self._sketch)
        if self.session.animates:
            self.action_replay()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "export":
            return self.session.where.store is not None
        return super().check_action(action, parameters)

    def action_replay(self) -> None:
        """During a replay, it skips to the end."""
        if self._pad.is_playing:
            self._pad.skip()
        else:
            self._pad.play(self._sketch)

    def action_export(self, kind: str) -> None:
        if kind == "svg":
            self.export(partial(exports.write_svg, self._picture))
        else:
            ink = ink_for(self.session, self._sketch)
            self.export(partial(exports.write_text, self._picture, ink))

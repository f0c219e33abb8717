"""The top row of every screen."""

from textual.app import ComposeResult

from partygames.core.translation import tr, with_commas
from partygames.protocol import Frame, GameFrame
from partygames.ui.text import fit, minutes
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.label import Label, Span, chip, width_of

WARNING_SECONDS = 10
_WIDE = 110


class TitleBar(HBox):
    def compose(self) -> ComposeResult:
        yield Label(id="title")
        yield Label(id="status")

    def show(self, spans: list[Span], frame: Frame | None) -> None:
        self.query_one("#title", Label).show(*spans)
        status = self.query_one("#status", Label)
        news = _status(frame, self.app.size.width >= _WIDE)
        # With an automatic width, each tick of the clock would lay the screen out again.
        status.styles.width = width_of(news)
        status.show(*news)


def room_for_a_title(frame: Frame, width: int) -> int:
    return width - width_of(_status(frame, width >= _WIDE))


def _status(frame: Frame | None, is_wide: bool) -> list[Span]:
    if frame is None:
        return []
    spans = []
    if frame.you and frame.game and is_wide and (frame.game.role or not _has_a_seat(frame)):
        who = with_commas([frame.you, frame.game.role or tr("watching")])
        spans.append(Span(f" {who} ", "quiet"))
    elif frame.you:
        spans.append(Span(f" {fit(frame.you, 10)} ", "quiet"))
    if frame.kind == "console" and frame.doors_open:
        # Translators: "OPEN" is short for "DOORS OPEN": guests can join. At most 8 cells.
        doors = tr("OPEN")
        spans.append(
            chip(tr("DOORS OPEN") if is_wide else doors, "green", "app.open('invitation')")
        )
    if frame.warning:
        spans.append(chip(tr("NOT SAVED"), "red"))
    return spans + (_clocks(frame.game) if frame.game else [])


def _has_a_seat(frame: Frame) -> bool:
    return any(each.seat for each in frame.people if each.name == frame.you)


def _clocks(game: GameFrame) -> list[Span]:
    spans = []
    for name, dial in (("", game.clock), (tr("Hourglass"), game.hourglass)):
        if dial and dial.seconds:
            state = name if dial.running else tr("PAUSED")
            text = f"{state} {minutes(dial.left)}".lstrip()
            is_late = dial.left <= WARNING_SECONDS
            spans.append(chip(f"{text}!", "red") if is_late else chip(text, "plain"))
    return spans

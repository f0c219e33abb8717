"""Beside the game, in a wide window: the teams, the log and the talk."""

from rich.cells import cell_len
from textual.app import ComposeResult

from partygames.core.translation import marked, tr, with_commas
from partygames.protocol import Frame
from partygames.ui.widgets.cached import VBox
from partygames.ui.widgets.tail import Entry, Tail, log_entries, round_entries

_LINE = 27  # About as many cells as a wrapped line of it holds.


class SidePanel(VBox):
    def compose(self) -> ComposeResult:
        yield Tail(marked("Teams"), id="teams")
        yield Tail(marked("Log"), id="log")
        yield Tail(marked("Talk"), id="side-talk")

    def show(self, frame: Frame) -> None:
        rows = (row for row in frame.openings if row.names)
        entries: list[Entry] = [(f"{x.label}: {with_commas(x.names)}", x.colour, 0) for x in rows]
        if frame.score:
            entries.append((tr("Tonight: {score}", score=frame.score), "accent", 0))
        teams = self.query_one("#teams", Tail)
        teams.display = bool(entries)
        teams.styles.height = 2 + sum(1 + cell_len(text) // _LINE for text, _, _ in entries)
        teams.show(entries)
        self.query_one("#log", Tail).show(log_entries(frame.game.shows.log if frame.game else ()))
        self.query_one("#side-talk", Tail).show(round_entries(frame.feed))

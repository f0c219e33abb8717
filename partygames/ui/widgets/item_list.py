"""An OptionList of things to do, which keeps its place when the table changes it."""

from collections.abc import Callable, Sequence

from textual.widgets import OptionList
from textual.widgets.option_list import Option

from partygames.ui.widgets.label import Span, content

Row = tuple[str | tuple[Span, ...], Callable[[], object] | None]


class ItemList(OptionList, can_focus=False):
    """Its screen keeps the focus, for typing, and steps through it."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, compact=True)
        self._rows: Sequence[Row] = ()

    @property
    def chosen(self) -> Callable[[], object] | None:
        return None if self.highlighted is None else self._rows[self.highlighted][1]

    def show(self, rows: Sequence[Row], first: int | None = 0) -> None:
        """A row with nothing to run is only there to read."""
        old, self._rows = self._rows, rows
        if [(label, run is None) for label, run in old] == [(x, run is None) for x, run in rows]:
            return
        names = [_name(row) for row in rows]
        was = _name(old[self.highlighted]) if self.highlighted is not None else None
        self.set_options(
            Option(content(label) if isinstance(label, str) else content(*label), disabled=not run)
            for label, run in rows
        )
        self.highlighted = names.index(was) if was in names else first if rows else None

    def step(self, by: int) -> None:
        if by > 0:
            self.action_cursor_down()
        else:
            self.action_cursor_up()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_index < len(self._rows) and (run := self._rows[event.option_index][1]):
            run()


def _name(row: Row) -> str:
    return row[0] if isinstance(row[0], str) else row[0][0].text

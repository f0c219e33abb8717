"""Questions, asked over the screen that they are about."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

from partygames.core.translation import tr
from partygames.ui.screens.sized import SizedScreen
from partygames.ui.widgets.field import Field, TypingLine
from partygames.ui.widgets.label import Label, Span, chip, content


class Item(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""  # The key that does the same on the screen beneath.


class Dialog(ModalScreen[None], SizedScreen):
    BINDINGS = [Binding("escape", "close")]
    is_moot: Callable[[], bool] = staticmethod(lambda: False)

    def follow(self) -> None:
        if self.is_moot():
            self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def finish(self, then: Callable[[], object]) -> None:
        if self.app.screen is self:
            self.app.pop_screen()
            then()

    def on_key(self, event: events.Key) -> None:
        """A letter is somebody typing a word, whose Enter must not answer this."""
        if event.is_printable and not isinstance(self.focused, Input):
            event.stop()
            self.finish(partial(self._type_beneath, event.character or ""))

    def _type_beneath(self, character: str) -> None:
        if isinstance(line := self.app.screen.focused, TypingLine):
            line.insert_text_at_cursor(character)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()


class Question(Dialog):
    BINDINGS = [Binding("enter", "confirm")]

    def __init__(self, text: str, label: str, then: Callable[[], object]) -> None:
        super().__init__()
        self._text, self._label, self._then = text, label, then

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(self._text)
            yes = chip(f"Enter: {self._label}", "accent", "screen.confirm")
            no = chip("Esc: " + tr("Cancel"), "line", "screen.close")
            yield Label(yes, "  ", no, classes="buttons")

    def action_confirm(self) -> None:
        self.finish(self._then)


class Menu(Dialog):
    def __init__(self, title: str, items: Sequence[Item], first: int = 0) -> None:
        super().__init__()
        self._title, self._items, self._first = title, items, first

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(self._title)
            rows = [
                content(Span(f"{i.key:>6}  " if any(e.key for e in self._items) else ""), i.label)
                for i in self._items
            ]
            choices = OptionList(*rows, compact=True)
            choices.highlighted = self._first
            yield choices
            yield Label(
                Span(tr("Arrows and Enter choose. Esc goes back."), "quiet"), classes="buttons"
            )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self._items[event.option_index].run)


class Prompt(Dialog):
    """`then` gets the text. It stays open, with the text, for as long as that returns a fault."""

    def __init__(
        self,
        title: str,
        limit: int,
        then: Callable[[str], str | None],
        value: str = "",
        may_be_empty: bool = False,
    ) -> None:
        super().__init__()
        self._title, self._then, self._may_be_empty = title, then, may_be_empty
        self._field = Field(limit, value)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(self._title)
            yield self._field
            yield Label(Span(tr("Enter accepts. Esc goes back."), "quiet"), classes="buttons")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if (text := event.value.strip()) or self._may_be_empty:
            self.finish(lambda: self._submit(text))

    def _submit(self, text: str) -> None:
        if fault := self._then(text):
            self.app.push_screen(Prompt(fault, self._field.limit, self._then, text))

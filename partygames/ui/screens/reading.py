"""Screens that are only read: help, and the log."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from partygames.core.translation import language, marked, tr, tr_in
from partygames.ui.screens.base import TableScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span, on_lines


class ReadingScreen(TableScreen):
    IS_STICKY = True
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("escape,space,enter", "back", marked("Back")),
        Binding("question_mark,f1", "back", show=False, priority=True),
    ]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Label(id="reading")


class HelpScreen(ReadingScreen):
    HEADING = marked("HELP")

    def __init__(self, session: Session, subject: TableScreen) -> None:
        super().__init__(session)
        self._subject = subject
        self._read_subject()

    def _read_subject(self) -> None:
        self._language = language()
        self._keys, self._guide = self._subject.keys_for_help(), self._subject.translated_guide()

    def show(self) -> None:
        if self._language != language() and self._subject.route_is_current():
            self._read_subject()
        labels: dict[str, list[Binding]] = {}
        for binding in self._keys:
            labels.setdefault(binding.description, []).append(binding)
        hint = tr("(^ is ctrl; the arrows scroll)")
        lines = [
            [Span(tr_in("of a keyboard", "Keys"), "accent", bold=True), Span(f"  {hint}", "quiet")]
        ]
        for label, bindings in labels.items():
            keys = " ".join(dict.fromkeys(map(self.app.get_key_display, bindings)))
            lines.append(
                [
                    Span(f"{keys:>14}  ", "accent", action=f"screen.press('{bindings[0].key}')"),
                    Span(label),
                ]
            )
        for section in self._guide:
            lines += [[], [Span(section.heading, "accent", bold=True)]]
            lines += [line for text in section.paragraphs for line in ([Span(text)], [])][:-1]
        self.query_one("#reading", Label).show(*on_lines(lines))

    def action_press(self, key: str) -> None:
        self.action_back()
        self.app.simulate_key(key)


class LogScreen(ReadingScreen):
    HEADING = marked("LOG")

    def show(self) -> None:
        game = self.session.latest_game
        lines = [
            [Span(f"  {line.text}" if line.indented else line.text, line.colour)]
            for line in (game.shows.log if game else ())
        ]
        page = self.query_one(VerticalScroll)
        if page.is_vertical_scroll_end:  # An anchor would push a short log to the bottom.
            page.scroll_end(animate=False)
        spans = on_lines(lines) or [Span(tr("Nothing has happened yet."))]
        self.query_one("#reading", Label).show(*spans)

"""Picking, mixing, pasting and adding word lists."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import SelectionList

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.house_rules import Section
from partygames.core.translation import language, marked, tr, tr_n, with_commas
from partygames.ui.screens.base import BACK, TableScreen
from partygames.ui.screens.dialogs import Item, Menu, Prompt
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, content
from partygames.words.entries import Reading, WordList
from partygames.words.reader import read_text

_GUIDE = Section(
    marked("Word lists"),
    (
        marked(
            "Tick one list, or several to mix them. No word comes again until its list is used up."
        ),
        marked(
            "To bring your own, paste it onto this screen, or add a file: plain lines, commas, a "
            "spreadsheet, JSON or YAML. It is kept under its name."
        ),
        marked(
            "For Pictionary, a category column is optional. Without it, a word serves every "
            "category."
        ),
    ),
)


class WordListsScreen(TableScreen):
    HEADING = marked("WORD LISTS")
    GUIDE = [_GUIDE]
    IS_STICKY = True
    AUTO_FOCUS = "SelectionList"
    BINDINGS = [
        Binding("enter", "use_only", marked("Use only this"), priority=True),
        Binding("space", "mix", marked("Mix"), priority=True),
        Binding("a", "add_file", marked("Add a file")),
        Binding("p", "type_words", marked("Paste")),
        Binding("right,left", "other_game", marked("Other game"), key_display="→", priority=True),
        Binding(
            "pagedown", "scroll_notes(1)", marked("Read on in the notes"), show=False, priority=True
        ),
        Binding("pageup", "scroll_notes(-1)", show=False, priority=True),
        BACK,
    ]

    def __init__(self, session: Session, game: str) -> None:
        super().__init__(session)
        self._library = session.where.dealer.library
        self._game = game
        self._list = SelectionList[str]()
        self._shown: tuple[object, ...] = ()
        self._names: list[str] = []
        self._reports: dict[tuple[str, str], list[str]] = {}  # By list and language.
        self._go_to = ""

    def compose_body(self) -> ComposeResult:
        yield Label(id="advice")
        with Horizontal():
            yield self._list
            with VerticalScroll(id="notes", can_focus=False):
                yield Label(id="report")

    def on_mount(self) -> None:
        self.session.send(p.OpenSetUp(self._game))

    @property
    def _chosen(self) -> tuple[str, ...]:
        return self.session.frame.set_up.lists if self.session.frame.set_up else ()

    def show(self) -> None:
        form = self.session.frame.set_up
        if form is None or form.game != self._game:
            return
        title, lists = tr(self.session.games[self._game].title), " + ".join(form.lists)
        advice = tr("{game} deals from: {lists}", game=title, lists=lists)
        self.query_one("#advice", Label).show(advice)
        if (form.lists, form.lists_on_offer) != self._shown or set(self._list.selected) != set(
            form.lists
        ):
            self._shown, was = (form.lists, form.lists_on_offer), self._go_to or self._at_cursor()
            self._names = list(dict.fromkeys([*form.lists_on_offer, *form.lists]))
            with self.prevent(SelectionList.SelectedChanged):
                self._list.clear_options()
                for name in self._names:
                    is_on = name in form.lists  # Textual's own mark differs only in colour.
                    self._list.add_option((content(f"{name} ✓" if is_on else name), name, is_on))
            self._list.highlighted = self._names.index(was if was in self._names else form.lists[0])
            self._go_to = ""
        self._show_report()

    def on_selection_list_selection_toggled(
        self, event: SelectionList.SelectionToggled[str]
    ) -> None:
        self._toggle(event.selection.value)

    def on_selection_list_selection_highlighted(self) -> None:
        self._show_report()

    def _show_report(self) -> None:
        name = self._at_cursor()
        key = name, language()
        if name and key not in self._reports:
            self._reports[key] = self._report(name)
        self.query_one("#report", Label).show("\n\n".join(self._reports.get(key, [])))

    def on_paste(self, event: events.Paste) -> None:
        if self.session.where.store and (fault := self._read_pasted(event.text)):
            self.warn(fault)

    def take_news(self, event: p.Refused | p.Rang) -> None:
        super().take_news(event)
        self.follow()  # A tick that was refused must go again.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("add_file", "type_words"):
            return self.session.where.store is not None
        return super().check_action(action, parameters)

    def action_back(self) -> None:
        self.session.send(p.OpenSetUp(""), super().action_back)

    def action_use_only(self) -> None:
        self.session.send(p.SetLists(self._game, (self._at_cursor(),)))

    def action_mix(self) -> None:
        self._toggle(self._at_cursor())

    def action_other_game(self) -> None:
        games = list(self.session.games)
        self._game = games[(games.index(self._game) + 1) % len(games)]
        self.session.send(p.OpenSetUp(self._game))

    def action_scroll_notes(self, by: int) -> None:
        self.query_one("#notes").scroll_relative(y=10 * by, animate=False)

    def action_add_file(self) -> None:
        self.ask(Prompt(tr("The file's path (or drop the file here):"), 1000, self._read_file))

    def action_type_words(self) -> None:
        self.say(tr("Paste the words now, with your terminal's own paste key."))

    def _at_cursor(self) -> str:
        at = self._list.highlighted
        return self._names[at] if at is not None and at < len(self._names) else ""

    def _toggle(self, name: str) -> None:
        others = tuple(each for each in self._chosen if each != name)
        self.session.send(
            p.SetLists(self._game, others if name in self._chosen else (*others, name))
        )

    def _report(self, name: str) -> list[str]:
        """A guest reads none of the host's files."""
        if self.session.where.store is None and name not in self._library.shipped_names():
            return [tr("The host has chosen this list.")]
        try:
            return self.session.where.dealer.report(self._library.load(name))
        except PlayerError as error:
            return [str(error)]

    def _read_file(self, typed: str) -> str | None:
        # Terminals quote or escape the path of a file that is dropped on them.
        path = typed.strip("'\"").replace("\\ ", " ")
        return self._read(partial(self._library.load, path), Reading(), self._keep)

    def _read_pasted(self, text: str) -> str | None:
        return self._read(partial(read_text, text, "pasted"), Reading(), self._ask_name)

    def _read(
        self,
        read: Callable[[Reading], WordList],
        reading: Reading,
        then: Callable[[WordList], str | None],
    ) -> str | None:
        """Where the list is ambiguous, the person chooses. Returns what went wrong, if anything."""
        try:
            words = read(reading)
        except PlayerError as error:
            return str(error)
        doubt = next((d for d in words.doubts if getattr(reading, d.option) is None), None)
        if doubt is None:
            return then(words)

        def answer(choice: str) -> None:
            if fault := self._read(read, replace(reading, **{doubt.option: choice}), then):
                self.warn(fault)

        sample = with_commas([entry.text for entry in words.entries[:4]])
        items = [Item(choice, partial(answer, choice)) for choice in doubt.choices]
        self.ask(Menu(f"{doubt.question} " + tr("The first gives: {words}", words=sample), items))
        return None

    def _ask_name(self, words: WordList) -> None:
        question = tr_n(
            "A name for this {count} word:", "A name for these {count} words:", len(words.entries)
        )
        self.ask(Prompt(question, 40, lambda name: self._keep(replace(words, name=name)), "pasted"))

    def _keep(self, words: WordList) -> str | None:
        try:
            name = self._go_to = self._library.keep(words)
        except PlayerError as error:
            return str(error)
        self._reports[name, language()] = self.session.where.dealer.report(words)
        needed = self.session.games[self._game].min_words
        if len(words.entries) >= needed:
            self.session.send(p.SetLists(self._game, (name,)))
            self.say(tr("Kept as {name}, and chosen.", name=name))
        else:
            self.session.send(p.SetLists(self._game, (*self._chosen, name)))
            self.say(
                tr(
                    "Kept as {name}, and mixed in, so its words will be rare. "
                    "Alone it needs {number}.",
                    name=name,
                    number=needed,
                )
            )
        return None

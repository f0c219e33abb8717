"""Picking, mixing, pasting and adding word lists."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from textual.geometry import Region

from partygames.core.errors import PlayerError
from partygames.core.text import counted
from partygames.table.messages import Remember
from partygames.ui.kit.cells import wrap
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.page import Entry, Page, Section
from partygames.ui.screens.reading import Line, ReadingPage
from partygames.ui.session import Session
from partygames.words.entries import WordList
from partygames.words.library import ANY_GAME, Listing
from partygames.words.reader import read_text

_GUIDE = (
    "Tick one list, or several to mix them. A word does not come again until its list is used up.",
    "To bring your own, paste it onto this page, or add a file: plain lines, commas, a "
    "spreadsheet's CSV, or JSON. It is kept under its name.",
    "For Pictionary, a category column is optional. Without it, a word serves every category.",
)


class WordListsPage(Page):
    title = "WORD LISTS"
    footer_rows = 2
    is_sticky = True

    def __init__(
        self,
        session: Session,
        chosen: dict[str, tuple[str, ...]],
        game: str,
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        """`chosen` holds each game's lists, and is changed in place."""
        super().__init__(session)
        self._library = session.where.dealer.library
        self._all = self._library.listings()
        self._chosen, self._game, self._on_change = chosen, game, on_change
        self._menu = Menu()
        self._reports: dict[str, list[str]] = {}

    @classmethod
    def for_next_games(cls, session: Session) -> "WordListsPage":
        chosen = {name: plan.lists for name, plan in session.frame.plans.items()}

        def remember(game: str) -> None:
            session.send(Remember(replace(session.frame.plans[game], lists=chosen[game])))

        return cls(session, chosen, next(iter(chosen)), remember)

    def guide(self) -> list[Section]:
        return [("Word lists", _GUIDE)]

    def keys(self) -> list[Key]:
        name, files = self._at_cursor(), self.session.where.store is not None
        keys = [
            *self._menu.keys(len(self._listings())),
            Key("enter", "Use only this", partial(self._choose, (name,))),
            Key("space", "Mix in or out", partial(self._toggle, name)),
            Key("n", "Notes", lambda: self.session.open(NotesPage(self.session, self._report()))),
        ]
        if files:
            keys += [Key("a", "Add a file", self._ask_path), Key("p", "Paste", self._ask_words)]
        if self._on_change:
            keys.append(Key("right left", "Other game", self._other_game))
        return [*keys, self.back_key()]

    def take_wheel(self, rows: int) -> None:
        self._menu.step(rows, len(self._listings()))

    def take_paste(self, text: str) -> None:
        if self.entry and self.entry.submit != self._read_pasted:
            super().take_paste(text)
        elif self.session.where.store:
            self.entry = None
            self._read_pasted(text)

    def paint_body(self, surface: Surface, area: Region) -> None:
        look, listings = self.look, self._listings()
        area = centred(area, 130, 34)
        game = self.session.where.dealer.games[self._game]
        heading = f"{game.title} deals from: {' + '.join(self._ticked())}"
        surface.centre(row(area, 1), heading, look.text(bold=True))
        left, right = inset(area, top=2).split_vertical(38)
        inside = surface.box(left, look.text("line"), title="Lists").grow((0, 1, 0, 1))
        for index, line in self._menu.rows(surface, inside, len(listings)):
            each = listings[index]
            ticked = each.name in self._ticked()
            box = surface.line(line, [("[✓]" if ticked else "[ ]", look.text("accent"))])
            surface.button(box, partial(self._toggle, each.name))
            surface.put(box.right + 1, line.y, each.name, look.text(bold=ticked), line.width - 11)
            surface.line(line, [(f"{each.count:,}", look.text("quiet"))], align=1)
        rest = surface.box(right, look.text("line"), title=self._at_cursor())
        for note in self._report():
            rest = inset(rest, top=surface.paragraph(rest, note, look.text()) + 1)

    def _listings(self) -> list[Listing]:
        return [each for each in self._all if each.game in (self._game, ANY_GAME)]

    def _at_cursor(self) -> str:
        listings = self._listings()
        return listings[self._menu.at(len(listings))].name

    def _ticked(self) -> tuple[str, ...]:
        return self._chosen[self._game] or (self._game,)

    def _report(self) -> list[str]:
        name = self._at_cursor()
        if name not in self._reports:
            try:
                words = self._library.load(name)
            except PlayerError as error:
                self._reports[name] = [str(error)]
            else:
                self._reports[name] = self._describe(words)
        return self._reports[name]

    def _describe(self, words: WordList) -> list[str]:
        count = len(words.entries)
        short = [
            f"Alone it is too short for {game.title}, which needs {game.min_words}."
            for game in self.session.where.dealer.games.values()
            if count < game.min_words
        ]
        sample = ", ".join(entry.text for entry in words.entries[:8])
        return [f"{counted(count, 'entry', 'entries')}, such as: {sample}", *short, *words.notes]

    def _toggle(self, name: str) -> None:
        ticked = self._ticked()
        self._choose(tuple(n for n in ticked if n != name) if name in ticked else (*ticked, name))

    def _choose(self, names: tuple[str, ...]) -> None:
        at_hand = {each.name for each in self._all}
        self._chosen[self._game] = tuple(name for name in names if name in at_hand)
        if self._on_change:
            self._on_change(self._game)

    def _other_game(self) -> None:
        games = list(self._chosen)
        self._game = games[(games.index(self._game) + 1) % len(games)]

    def _ask_path(self, typed: str = "") -> None:
        self.entry = Entry("File", Field(1000, typed, "its path"), self._add_file, "Add")

    def _ask_words(self) -> None:
        field = Field(5000, placeholder="paste now, or type words with commas between")
        self.entry = Entry("Words", field, self._read_pasted)

    def _add_file(self, path: str) -> None:
        # Terminals quote or escape the path of a file that is dropped on them.
        if not self._keep(lambda: self._library.load(path.strip("'\"").replace("\\ ", " "))):
            self._ask_path(path)

    def _read_pasted(self, text: str) -> None:
        try:
            words = read_text(text, "pasted")
        except PlayerError as error:
            self.warn(str(error))
            return
        self._ask_name(words, "pasted")

    def _ask_name(self, words: WordList, typed: str) -> None:
        def keep(name: str) -> None:
            if not self._keep(lambda: replace(words, name=name)):
                self._ask_name(words, name)

        self.entry = Entry(f"Name these {len(words.entries):,} words", Field(40, typed), keep)

    def _keep(self, read: Callable[[], WordList]) -> bool:
        try:
            words = read()
            name = self._library.keep(words)
        except PlayerError as error:
            self.warn(str(error))
            return False
        self._all = self._library.listings()
        self._reports[name] = self._describe(words)
        self._menu.go_to([each.name for each in self._listings()].index(name))
        needed = self.session.where.dealer.games[self._game].min_words
        alone = len(words.entries) >= needed
        self._choose((name,) if alone else tuple(dict.fromkeys((*self._ticked(), name))))
        mixed = f"mixed in, so its words will be rare. With {needed} it could be played alone"
        self.say(f"Kept as {name}, and {'chosen' if alone else mixed}.")
        return True


class NotesPage(ReadingPage):
    title = "HOW IT WAS READ"

    def __init__(self, session: Session, notes: list[str]) -> None:
        super().__init__(session)
        self._notes = notes

    def lines(self, width: int) -> list[Line]:
        parts = (part for note in self._notes for part in (*wrap(note, width), ""))
        return [[((part, self.look.text()), None)] for part in parts]

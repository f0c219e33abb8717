"""The set-up page, for those who want more than the defaults."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region

from partygames.core.errors import PlayerError
from partygames.table.messages import NewGame
from partygames.ui.game_ui import Setting
from partygames.ui.games import GAME_UIS
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Action, Surface, centred, inset, row
from partygames.ui.page import Page, Section
from partygames.ui.screens.table_form import TableForm
from partygames.ui.screens.word_lists import WordListsPage
from partygames.ui.session import Session

_LABEL = 13


@dataclass(frozen=True)
class _Row:
    """A value to turn, a field to type in, or something to open."""

    label: str
    hint: str
    value: str = ""
    turn: Callable[[int], None] | None = None
    field: Field | None = None
    open: Action | None = None
    colour: str = "text"


class SetUpPage(Page):
    title = "SET UP"
    is_sticky = True

    def __init__(self, session: Session, game: str) -> None:
        super().__init__(session)
        self._form = TableForm(session.where.dealer, session.frame.plans, game)
        self._menu = Menu()
        self._checked: object = None
        self._words_report = ("", "quiet")

    def guide(self) -> list[Section]:
        return list(GAME_UIS[self._form.game].rules)

    def follow(self) -> None:
        form = self._form
        if self._chosen().field is None:
            form.count_names()
        wanted = (form.game, form.lists[form.game], bool(form.options.get("computer")))
        if wanted != self._checked:
            self._checked, self._words_report = wanted, self._check_words()

    def keys(self) -> list[Key]:
        chosen, count = self._chosen(), len(self._rows())
        keys = self._menu.keys(count)
        if chosen.turn:
            keys += [
                Key("left/right", "Change"),
                Key("left -", "", partial(chosen.turn, -1)),
                Key("right space +", "", partial(chosen.turn, 1)),
            ]
        if chosen.field:
            keys.append(Key("enter", "Next", partial(self._menu.step, 1, count)))
        else:
            keys.append(
                Key("enter", chosen.value if chosen.open else "Start", chosen.open or self._start)
            )
        return [*keys, Key("escape", "Back", self.close)]

    def take_key(self, key: str) -> bool:
        field = self._chosen().field
        return field is not None and key != "?" and field.press(key)

    def take_paste(self, text: str) -> None:
        if field := self._chosen().field:
            field.insert(", ".join(text[:2000].strip().splitlines()))

    def paint_body(self, surface: Surface, area: Region) -> None:
        look, people, rules = self.look, self._people_rows(), self._rule_rows()
        gap = 2 if area.height >= 34 else 1
        height = max(len(people), len(rules), 11) * gap + 3 - gap
        area = centred(area, 116, height + 7)
        chosen, index = self._menu.at(len(self._rows())), 0
        halves = row(area, 0, height).split_vertical(area.width // 2)
        for half, title, rows in zip(
            halves, ("Players", "House rules"), (people, rules), strict=True
        ):
            inside = surface.box(half, look.text("line"), title=title).grow((0, 0, 0, 1))
            for y, each in enumerate(rows):
                self._paint_row(surface, row(inside, y * gap), each, index, index == chosen)
                index += 1
        below = inset(area, top=height, sides=2)
        surface.paragraph(row(below, 0, 2), self._chosen().hint, look.text("accent"), 0.5)
        report, colour = self._words_report
        surface.paragraph(row(below, 2, 2), report, look.text(colour), 0.5)
        label = f" Start {self.session.where.dealer.games[self._form.game].title} "
        marked = f"▶{label}◀" if chosen == index else f" {label} "
        style = look.chip("cursor" if chosen == index else "green")
        surface.button(surface.centre(row(below, 5), marked, style), self._start)

    def _paint_row(
        self, surface: Surface, line: Region, each: _Row, index: int, chosen: bool
    ) -> None:
        look = self.look
        Menu.mark(surface, line, chosen)
        surface.put(line.x + 2, line.y, each.label, look.text(each.colour, bold=chosen), _LABEL)
        value = line.shrink((0, 0, 0, _LABEL + 3))
        style = look.chip("cursor") if chosen else look.text(on="panel")
        surface.button(line, partial(self._menu.go_to, index))
        if each.field:
            each.field.paint(surface, value, chosen)
            return
        surface.fill(value, style)
        surface.centre(inset(value, sides=1), each.value, style)
        if each.turn:
            surface.put(value.x, value.y, "‹", style)
            surface.put(value.right - 1, value.y, "›", style)
            for half, by in zip(value.split_vertical(3), (-1, 1), strict=True):
                surface.button(half, partial(self._click, index, partial(each.turn, by)))
        elif each.open:
            surface.button(value, partial(self._click, index, each.open))

    def _click(self, index: int, action: Action) -> None:
        self._menu.go_to(index)
        action()

    def _rows(self) -> list[_Row]:
        start = _Row("", "This table is remembered for next time.", "Start", open=self._start)
        return [*self._people_rows(), *self._rule_rows(), start]

    def _chosen(self) -> _Row:
        rows = self._rows()
        return rows[self._menu.at(len(rows))]

    def _people_rows(self) -> list[_Row]:
        form, ui = self._form, GAME_UIS[self._form.game]
        title = self.session.where.dealer.games[form.game].title
        rows = [
            _Row("Game", ui.pitch, title, form.turn_game),
            _Row(
                "How many",
                f"The number of players picks the teams: {ui.describe(form.options)}.",
                str(form.players),
                lambda by: form.set_players(form.players + by),
            ),
        ]
        for bench, (name, players), (mark, colour) in zip(
            form.benches, form.teams, ui.marks, strict=False
        ):
            if bench.is_team:
                rows.append(_Row(f"{mark} Team name", "Optional.", field=name, colour=colour))
            hint = "Optional. With names, the game says whose turn it is, in this order."
            hint = hint if bench.is_team else "Optional. The one who plays for both teams."
            label = "  Players" if bench.is_team else "  For both"
            rows.append(_Row(label, hint, field=players, colour=colour))
        hint = "Deals the names above into even teams, at random."
        return [*rows, _Row("", hint, "Shuffle teams", open=self._shuffle)]

    def _rule_rows(self) -> list[_Row]:
        form = self._form
        rows = [
            _Row(
                each.label,
                each.hint,
                each.choices[form.choice(each)][0] if form.choice(each) >= 0 else "Custom",
                partial(self._turn_setting, each),
            )
            for each in GAME_UIS[form.game].settings(form.options, form.players)
        ]
        hint = "Pick, mix, paste or add word lists, and see how each was read."
        return [*rows, _Row("Words", hint, "Choose lists", open=self._open_words)]

    def _turn_setting(self, setting: Setting, by: int) -> None:
        """The cursor stays on this rule, though the teams above it may come and go."""
        at = self._menu.at(len(self._rows())) - len(self._people_rows())
        self._form.turn_setting(setting, by)
        self._menu.go_to(len(self._people_rows()) + at)

    def _check_words(self) -> tuple[str, str]:
        try:
            words = self.session.where.dealer.words(self._form.plan)
        except PlayerError as error:
            return str(error), "red"
        notes = " ".join(words.notes)
        return f"Words: {words.name}, {len(words.entries):,} entries. {notes}", "quiet"

    def _shuffle(self) -> None:
        if len(self._form.party.names) < 2:
            self.warn("Type some names first, with commas between them.")
        self._form.shuffle()

    def _open_words(self) -> None:
        self.session.open(WordListsPage(self.session, self._form.lists, self._form.game))

    def _start(self) -> None:
        self._form.count_names()
        if fault := self._form.fault():
            self.warn(fault)
        else:
            self.session.send(NewGame(self._form.plan, remember=True))

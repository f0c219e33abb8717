"""The home page: one key starts either game."""

from dataclasses import replace
from functools import partial

import msgspec
from textual.geometry import Region

from partygames.core.party import Party
from partygames.table.messages import NewGame, Resume
from partygames.table.plan import Plan
from partygames.ui.games import GAME_UIS
from partygames.ui.kit.big_text import big_lines
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.pad.free_pad import FreePadPage
from partygames.ui.page import Page, Section
from partygames.ui.screens.lobby import LobbyPage
from partygames.ui.screens.saves import SavesPage, describe
from partygames.ui.session import Session

_RAINBOW = ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")
_SOLO = "codenames"


class HomePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.where.store is not None
        self._menu = Menu()
        self._saved = session.where.store.games.latest(1)

    def guide(self) -> list[Section]:
        games = self.session.where.dealer.games
        return [
            (f"{games[name].title}: {heading}", text)
            for name, ui in GAME_UIS.items()
            for heading, text in ui.rules
        ]

    def keys(self) -> list[Key]:
        items = self._items()
        chosen = items[self._menu.at(len(items))]
        return [
            *self._menu.keys(len(items)),
            Key("left", "", partial(self._menu.step, -1, len(items))),
            Key("right", "", partial(self._menu.step, 1, len(items))),
            Key("enter", "Open", chosen.action),
            *(replace(item, label=item.label.split(" (")[0], in_footer=False) for item in items),
            Key("F2", "Your own seat", live=self.session.where.popups),
            Key("ctrl+q q", "Quit", self.quit),
        ]

    def news(self) -> tuple[str, str] | None:
        invitation = ("Playing from several terminals? Each presses F2 for a seat.", "accent")
        return super().news() or (invitation if self.session.where.popups else None)

    def paint_title(self, surface: Surface, area: Region) -> None:
        surface.line(area, self.title_right(), align=1)

    def paint_body(self, surface: Surface, area: Region) -> None:
        roomy = area.height >= 30 and area.width >= 100
        area = centred(area, 100 if roomy else 78, 30 if roomy else 20)
        logo, tiles = (7, 13) if roomy else (3 + 2 * self.look.ascii_only, 9)
        self._paint_logo(surface, row(area, 0, logo))
        tagline = "Party games for one laptop, or a room full of terminals"
        if logo == 5:  # ASCII has no half blocks, so its logo takes the tagline's room.
            logo -= 1
        else:
            surface.centre(row(area, logo), tagline, self.look.text("quiet"))
        items, chosen = self._items(), self._menu.at(len(self._items()))
        width = area.width // len(GAME_UIS)
        for index, name in enumerate(GAME_UIS):
            tile = Region(area.x + index * width, area.y + logo + 1 + roomy, width, tiles)
            self._paint_tile(surface, tile, name, items[index], index == chosen)
        rest = inset(area, top=logo + tiles + 2 + roomy, sides=2)
        for index, item in enumerate(items[len(GAME_UIS) :]):
            continues = bool(self._saved)
            column, y = divmod(index - continues, 4)
            line = Region(rest.x + column * width, rest.y + y + continues, width - 3, 1)
            line = row(rest, 0) if continues and index == 0 else line
            Menu.mark(surface, line, index + len(GAME_UIS) == chosen)
            item.paint(surface, line.shrink((0, 0, 0, 2)))

    def _paint_logo(self, surface: Surface, area: Region) -> None:
        height, ascii_only = min(area.height, 5), self.look.ascii_only
        whole = big_lines("PARTYGAMES", area.width, height, ascii_only)
        spot = centred(area, len(whole[0]), len(whole))
        starts = [x for x in range(spot.width) if x == 0 or all(s[x - 1] == " " for s in whole)]
        letters = [x for x in starts if any(line[x] != " " for line in whole)]
        for number, x in enumerate(letters):
            style = self.look.text(_RAINBOW[number % len(_RAINBOW)], bold=True)
            for y, line in enumerate(whole, spot.y):
                surface.put(spot.x + x, y, line[x:], style)

    def _paint_tile(
        self, surface: Surface, area: Region, name: str, key: Key, chosen: bool
    ) -> None:
        look, ui, plan = self.look, GAME_UIS[name], self.session.frame.plans[name]
        inside = surface.box(area, look.text("accent" if chosen else "line"), heavy=chosen)
        title = [
            (f" {key.face} ", look.chip("accent")),
            (f" {key.label.upper()} ", look.text(bold=True)),
        ]
        surface.line(row(area, 0), title, align=0.5)
        ui.paint_emblem(surface, inset(inside, bottom=3))
        surface.paragraph(row(inside, -3, 2), ui.pitch, look.text(), 0.5)
        surface.centre(row(inside, -1), ui.describe(plan.options), look.text("quiet"))
        if key.action:
            surface.button(area, key.action)

    def _items(self) -> list[Key]:
        session, games = self.session, self.session.where.dealer.games
        items = [
            Key(
                ui.key, games[name].title, partial(session.send, NewGame(session.frame.plans[name]))
            )
            for name, ui in GAME_UIS.items()
        ]
        for saved in self._saved[:1]:
            resume = partial(session.send, Resume(saved.id))
            items.append(Key("r", f"Continue {describe(session, saved)}", resume))
        items += [
            Key("u", "Set up names and rules", self._open_set_up),
            Key("a", "Play alone (Codenames)", self._play_alone),
            Key("d", "Draw on a free pad", lambda: session.open(FreePadPage(session))),
            Key("g", "Gallery", self._open_gallery),
            Key("w", "Word lists", self._open_words),
            Key("v", "Seats: play over SSH", lambda: session.open(LobbyPage(session))),
            Key("?", "Rules", self.open_help),
        ]
        if self._saved:
            items.append(Key("m", "All unfinished games", self._open_saves))
        return items

    def _play_alone(self) -> None:
        game, last = self.session.where.dealer.games[_SOLO], self.session.frame.plans[_SOLO]
        options = game.suit(self.session.where.dealer.options(last), 1)
        self.session.send(NewGame(Plan(_SOLO, msgspec.to_builtins(options), last.lists, Party(1))))

    def _open_set_up(self) -> None:
        from partygames.ui.screens.set_up import SetUpPage

        names = list(GAME_UIS)
        self.session.open(SetUpPage(self.session, names[self._menu.at(len(names)) % len(names)]))

    def _open_gallery(self) -> None:
        from partygames.ui.screens.gallery import GalleryPage

        self.session.open(GalleryPage(self.session))

    def _open_words(self) -> None:
        from partygames.ui.screens.word_lists import WordListsPage

        self.session.open(WordListsPage.for_next_games(self.session))

    def _open_saves(self) -> None:
        self.session.open(SavesPage(self.session, self._saved))

"""The home screen: one key starts any game in the register."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Grid, Vertical
from textual.widget import Widget

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.translation import marked, tr
from partygames.ui import palette
from partygames.ui.palette import RAINBOW
from partygames.ui.screens.base import TableScreen, translated
from partygames.ui.screens.dialogs import Item, Menu
from partygames.ui.screens.languages import language_sign
from partygames.ui.screens.saves import describe
from partygames.ui.session import Session
from partygames.ui.text import fit, wrap
from partygames.ui.widgets.big_text import lettering, size_for
from partygames.ui.widgets.label import Label, Span, chip, content, on_lines
from partygames.ui.widgets.painted import Cells, Painted, centred

# After the first they stand two abreast, with the longest on the left.
_LINKS = [
    Binding("r", "resume", marked("Continue"), show=False),
    Binding("i", "invite", marked("Invite players: phones and ssh"), show=False),
    Binding("f", "app.open('free_pad')", marked("Draw on a free pad"), show=False),
    Binding("u", "set_up", marked("Set up names and rules"), show=False),
    Binding("g", "app.open('gallery')", marked("Gallery"), show=False),
    Binding("w", "word_lists", marked("Word lists"), show=False),
    Binding("v", "app.open('people')", marked("Teams and players"), show=False),
    Binding("l", "language", marked("Language"), show=False),
    Binding("m", "app.open('saves')", marked("Unfinished games"), show=False),
]
_COLUMNS = 3  # Of tiles, as in screens.tcss.
_WIDEST = 120  # Of the page, likewise.
_LINES_ON_A_TILE = 4  # Of text.
_ROWS_FOR_EMBLEMS = 36
_ALONE_EMBLEM = (" o      .----.", "/|\\  ?  |o  o|", "/ \\     '-==-'")


class Logo(Painted[str]):
    def paint(self, cells: Cells, word: str, /) -> None:
        size = size_for([word], *cells.area.size, cells.ascii_only)
        letters = [lettering(char, size, cells.ascii_only) if size else (char,) for char in word]
        gap = 2 * int(size) if size and size.isdigit() else 1
        width = sum(len(each[0]) + gap for each in letters) - gap
        spot = centred(cells.area, width, len(letters[0]))
        x = spot.x
        for number, letter in enumerate(letters):
            for y, line in enumerate(letter, spot.y):
                cells.put(x, y, line, palette.text(RAINBOW[number % len(RAINBOW)], bold=True))
            x += len(letter[0]) + gap


class Choice(Label, can_focus=True):
    """A game's tile, or a link."""

    opens = ""

    async def on_click(self) -> None:
        await self.screen.run_action(self.opens)


class HomeScreen(TableScreen):
    AUTO_FOCUS = "Choice"
    BINDINGS = [
        Binding("enter", "enter", marked("Open")),
        Binding("right,tab", "app.focus_next", marked("Choose"), key_display="←→"),
        Binding("left,shift+tab", "app.focus_previous", show=False),
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("a", "alone", marked("Play alone"), show=False),
        *_LINKS,
        Binding("e", "end_evening", marked("End the evening")),
        Binding("q", "app.leave", marked("Quit")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._keys: dict[str, str] = {}
        for name in session.games:
            taken = {*self._keys.values(), "a", "q", *(link.key for link in _LINKS)}
            self._keys[name] = next((char for char in name + "123456789" if char not in taken), "")
        self._chosen = next(iter(self._keys))
        self._cut_pitches: dict[Widget | None, str] = {}  # In full, by tile.

    def compose_body(self) -> ComposeResult:
        with Center(), Vertical(id="home"):
            yield Logo()
            yield Label(id="tagline")
            with Grid(id="tiles"):
                yield from (Choice(id=f"game-{name}", classes="tile") for name in self._keys)
                yield Choice(id="alone", classes="tile")
            yield Choice(id="link-r", classes="link")
            with Grid(id="links"):
                yield from (Choice(id=f"link-{link.key}", classes="link") for link in _LINKS[1:])

    def translated_guide(self) -> Sequence[Section]:
        games = self.session.games.values()
        sections = ((tr(game.title), translated(each)) for game in games for each in game.guide)
        return [replace(each, heading=f"{title}: {each.heading}") for title, each in sections]

    def title_spans(self) -> list[Span]:
        score = self.session.frame.score
        return [Span(" " + tr("Tonight: {score}", score=score) if score else "", bold=True)]

    def on_screen_resume(self) -> None:
        self.follow()

    def show(self) -> None:
        self._show_tiles()
        self._show_links()
        self._show_tagline()
        self.query_one(Logo).show("PARTYGAMES")

    @property
    def _width(self) -> int:
        return min(self.app.size.width, _WIDEST) - 2

    def _show_links(self) -> None:
        session, saved, widths = self.session, self.session.store.games.latest(1), []
        for link in _LINKS:
            choice, label = self.query_one(f"#link-{link.key}", Choice), tr(link.description)
            choice.opens, choice.display = link.action, bool(saved) or link.key not in "rm"
            if link.key == "r" and saved:
                label = tr("Continue {game}", game=describe(session, saved[0]))
            elif link.key == "l":
                label = language_sign(session)
            choice.show(Span(f" {link.key} ", "accent", bold=True), label)
            widths += [cell_len(label) + 3] if choice.display and link.key != "r" else []
        right = min(max(self._width // 2, *widths[1::2]), self._width - max(widths[::2]))
        self.query_one("#links").styles.grid_columns = f"1fr {max(right, self._width // 3)}"

    def _show_tagline(self) -> None:
        """It also has whatever pitch the chosen tile had no room for."""
        session, frame = self.session, self.session.frame
        tagline = tr("Party games for one laptop, a room of phones, or a team on ssh")
        if session.where.popups:
            tagline = tr("Playing from several terminals? Each presses F2 for a seat.")
        news = [line.text for line in frame.feed[-1:] if not line.author]
        tagline = self._cut_pitches.get(self.focused, tagline)
        label = self.query_one("#tagline", Label)
        label.set_class(bool(self._cut_pitches), "-two-lines")
        label.show(frame.warning or next(iter(news), tagline))

    def on_key(self, event: events.Key) -> None:
        for name, key in self._keys.items():
            if event.key == key:
                self.action_start(name)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        name = (event.widget.id or "").removeprefix("game-")
        self._chosen = name if name in self._keys else self._chosen
        self._show_tagline()
        self.refresh_bindings()

    def label_enter(self) -> str:
        chosen = self.focused.id if self.focused else None
        offers = (each for each in self.session.frame.offers if f"game-{each.game}" == chosen)
        return next((tr("Start: {summary}", summary=x.summary) for x in offers), tr("Open"))

    async def action_enter(self) -> None:
        if isinstance(self.focused, Choice):
            await self.run_action(self.focused.opens)

    def action_step(self, by: int) -> None:
        """To the tile above or below, or else to the next link."""
        chain, tiles = self.focus_chain, len(self._keys) + 1
        at = chain.index(self.focused) if self.focused in chain else 0
        to = min(at + by * _COLUMNS, tiles) if at < tiles else at + by
        self.set_focus(chain[max(to, -1) % len(chain)])

    def action_start(self, name: str) -> None:
        self.session.send(p.Start(name))

    def action_resume(self) -> None:
        for saved in self.session.store.games.latest(1):
            self.session.send(p.Resume(saved.id))

    def label_end_evening(self) -> str | None:
        return tr("End the evening") if self.session.command("end-evening") else None

    def action_end_evening(self) -> None:
        if command := self.session.command("end-evening"):
            self.choose(command)

    def action_set_up(self) -> None:
        self.open("set_up", self._chosen)

    def action_word_lists(self) -> None:
        self.open("word_lists", self._chosen)

    def action_alone(self) -> None:
        ways = [way for offer in self.session.frame.offers for way in offer.alone]
        items = [Item(f"{way.label}: {way.question}", partial(self.carry_out, way)) for way in ways]
        self.ask(Menu(tr("Play alone, with the computer"), items))

    def _show_tiles(self) -> None:
        has_emblems = self.app.size.height >= _ROWS_FOR_EMBLEMS
        self.set_class(has_emblems, "-has-emblems")
        tiles = []
        for offer in self.session.frame.offers:
            game, tile = (
                self.session.games[offer.game],
                self.query_one(f"#game-{offer.game}", Choice),
            )
            tile.opens = f"start('{offer.game}')"
            tile.border_subtitle = tr("suggested") if offer.suggested else ""
            words = offer.title, offer.pitch, tr(game.suits_whom)
            tiles.append((tile, self._keys[offer.game], game.emblem, *words))
        alone = self.query_one("#alone", Choice)
        alone.opens = "alone"
        pitch = tr("The computer gives clues, draws, and guesses what you draw.")
        tiles.append((alone, "a", _ALONE_EMBLEM, tr("Play alone"), pitch, tr("1 person")))
        self._cut_pitches, room = {}, max(self._width // _COLUMNS - 4, 4)
        for at, (tile, key, emblem, title, pitch, suits_whom) in enumerate(tiles):
            colour = RAINBOW[at % len(RAINBOW)]
            tile.border_title = content(
                chip(key, "accent"), Span(f" {title.upper()}", colour, bold=True)
            )
            width = max(map(len, emblem), default=0)
            # Trailing spaces would be dropped, and the lines centred apart.
            art = [[Span(line.ljust(width).replace(" ", "\u00a0"), colour)] for line in emblem]
            lines = max(1, _LINES_ON_A_TILE - len(wrap(suits_whom, room, 2)))
            if len(whole := wrap(pitch, room, 99)) > lines:
                self._cut_pitches[tile] = pitch
                pitch = "\n".join([*whole[: lines - 1], fit(" ".join(whole[lines - 1 :]), room)])
            text = [[Span(suits_whom, colour)], [Span(pitch)]]
            tile.show(*on_lines([*art, [], *text] if has_emblems else text))

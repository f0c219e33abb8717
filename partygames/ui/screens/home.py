"""The home screen: one key starts any game in the register."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Grid, Horizontal, Vertical

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.ui import palette
from partygames.ui.palette import RAINBOW
from partygames.ui.screens.base import TableScreen
from partygames.ui.screens.dialogs import Item, Menu
from partygames.ui.screens.saves import describe
from partygames.ui.session import Session
from partygames.ui.text import wrap_clauses
from partygames.ui.widgets.big_text import lettering, size_for
from partygames.ui.widgets.label import Label, Span, chip, on_lines
from partygames.ui.widgets.painted import Cells, Painted, centred

_LINKS = [
    Binding("r", "resume", "Continue", show=False),
    Binding("i", "invite", "Invite players: phones and ssh", show=False),
    Binding("u", "set_up", "Set up names and rules", show=False),
    Binding("a", "alone", "Play alone", show=False),
    Binding("f", "app.open('free_pad')", "Draw on a free pad", show=False),
    Binding("g", "app.open('gallery')", "Gallery", show=False),
    Binding("w", "word_lists", "Word lists", show=False),
    Binding("v", "app.open('people')", "Teams and players", show=False),
    Binding("m", "app.open('saves')", "Unfinished games", show=False),
]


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

    BINDINGS = [Binding("enter", "open", "Open")]
    opens = ""

    async def action_open(self) -> None:
        await self.screen.run_action(self.opens)

    async def on_click(self) -> None:
        await self.action_open()


class HomeScreen(TableScreen):
    AUTO_FOCUS = "Choice"
    BINDINGS = [
        Binding("right,down,tab", "app.focus_next", "Choose", key_display="←→"),
        Binding("left,up,shift+tab", "app.focus_previous", show=False),
        *_LINKS,
        Binding("q", "app.leave", "Quit"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._keys: dict[str, str] = {}
        for name in session.games:
            taken = {*self._keys.values(), "q", *(link.key for link in _LINKS)}
            self._keys[name] = next((char for char in name + "123456789" if char not in taken), "")
        self._chosen = next(iter(self._keys))

    def compose_body(self) -> ComposeResult:
        with Center(), Vertical(id="home"):
            yield Logo()
            yield Label(id="tagline")
            with Horizontal(id="tiles"):
                yield from (Choice(id=f"game-{name}", classes="tile") for name in self._keys)
            yield Choice(id="link-r", classes="link")
            with Grid(id="links"):
                yield from (Choice(id=f"link-{link.key}", classes="link") for link in _LINKS[1:])

    def guide(self) -> Sequence[Section]:
        games = self.session.games.values()
        return [replace(s, heading=f"{g.title}: {s.heading}") for g in games for s in g.guide]

    def title_spans(self) -> list[Span]:
        score = self.session.frame.score
        return [Span(f" Tonight: {score}" if score else "", bold=True)]

    def on_screen_resume(self) -> None:
        self.follow()

    def show(self) -> None:
        session, frame = self.session, self.session.frame
        for offer in frame.offers:
            self._show_tile(offer)
        saved = session.store.games.latest(1)
        for link in _LINKS:
            choice, label = self.query_one(f"#link-{link.key}", Choice), link.description
            choice.opens, choice.display = link.action, bool(saved) or link.key not in "rm"
            if link.key == "r" and saved:
                label = f"Continue {describe(session, saved[0])}"
            choice.show(Span(f" {link.key} ", "accent", bold=True), label)
        tagline = "Party games for one laptop, a room of phones, or a team on ssh"
        if session.where.popups:
            tagline = "Playing from several terminals? Each presses F2 for a seat."
        news = [line.text for line in frame.feed[-1:] if not line.author]
        self.query_one("#tagline", Label).show(frame.warning or next(iter(news), tagline))
        self.query_one(Logo).show("PARTYGAMES")

    def on_key(self, event: events.Key) -> None:
        for name, key in self._keys.items():
            if event.key == key:
                self.action_start(name)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        name = (event.widget.id or "").removeprefix("game-")
        self._chosen = name if name in self._keys else self._chosen

    def action_start(self, name: str) -> None:
        self.session.send(p.Start(name))

    def action_resume(self) -> None:
        for saved in self.session.store.games.latest(1):
            self.session.send(p.Resume(saved.id))

    def action_set_up(self) -> None:
        self.open("set_up", self._chosen)

    def action_word_lists(self) -> None:
        self.open("word_lists", self._chosen)

    def action_alone(self) -> None:
        ways = [way for offer in self.session.frame.offers for way in offer.alone]
        items = [Item(f"{way.label}: {way.question}", partial(self.carry_out, way)) for way in ways]
        self.ask(Menu("Play alone, with the computer", items))

    def _show_tile(self, offer: p.Offer) -> None:
        tile = self.query_one(f"#game-{offer.game}", Choice)
        emblem = self.session.games[offer.game].emblem
        width = max(map(len, emblem), default=0)
        colour = RAINBOW[(3 * list(self._keys).index(offer.game) + 1) % len(RAINBOW)]
        lines = [
            [chip(self._keys[offer.game], "accent"), Span(f" {offer.title.upper()}", bold=True)]
        ]
        room = (min(self.app.size.width, 120) - 2) // len(self._keys) - 4
        if width <= room:
            # Trailing spaces would be dropped, and the lines centred apart.
            lines += [[Span(line.ljust(width).replace(" ", "\u00a0"), colour)] for line in emblem]
        lines += [
            [Span(offer.pitch)],
            [Span("\n".join(wrap_clauses(offer.summary, room)), "quiet")],
        ]
        if self.app.size.height >= 34:
            lines = [lines[0], [], *lines[1:-2], [], lines[-2], [], lines[-1]]
        tile.opens = f"start('{offer.game}')"
        tile.border_subtitle = "suggested" if offer.suggested else ""
        tile.show(*on_lines(lines))

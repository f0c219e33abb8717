"""Telephone's show, and the album that is left at the end."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid

from partygames.core.translation import marked, tr, tr_n, with_commas
from partygames.games.telephone.board import Panel
from partygames.sketch.replay import FRAME_SECONDS, Replay
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.game import key_does
from partygames.ui.screens.picture import ExportingScreen
from partygames.ui.session import Session
from partygames.ui.telephone.base import TelephoneScreen
from partygames.ui.telephone.card import Card
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.label import Label, set_look

_CARDS_A_PAGE = 6
_MOST_HAS = 12


class ShowScreen(TelephoneScreen):
    BINDINGS = [Binding("space", "laugh", marked("Laugh"), priority=True)]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._before = Card(session, "before", is_small=self.app.size.width < 150)
        self._now = Card(session)
        self._replay: Replay | None = None
        self._began = self._seconds = 0.0
        self._next_frame = self.alarm(self._replay_on)

    def compose_play(self) -> ComposeResult:
        yield HBox(self._before, self._now, id="entries")
        yield BigText(id="laughter")

    def show_play(self) -> None:
        board = self.board
        *earlier, now = board.stage
        before = earlier[0] if earlier else None
        set_look(self.query_one("#entries"), "-stacked" if board.replay else "-beside")
        self._before.show(before, self.session.sketches.get(before.pad) if before else None)
        session = self.session
        sketch, clock = session.sketches.get(now.pad), session.game.clock
        if sketch and clock and board.replay and session.animates:
            if self._replay is None or self._replay.original is not sketch:
                self._replay = Replay(sketch)
            self._began, self._seconds = session.dials_read_at - clock.elapsed, board.replay
        else:
            self._replay = None
        self._now.show(now, self._replay.sketch if self._replay else sketch)
        self._replay_on()
        # Translators: one laugh. It is repeated, as in "HA HA HA".
        laughter = " ".join([tr("HA")] * min(now.laughs, _MOST_HAS))
        self.query_one("#laughter", BigText).show(laughter, "yellow")

    def _replay_on(self) -> None:
        """By the table's clock, and no key skips it, so that every screen keeps in step."""
        if self._replay and not self._replay.is_done:
            elapsed = self.session.where.scheduler.now() - self._began
            self._replay.advance_to_share(elapsed / self._seconds)
            self._now.pad.catch_up_soon()
            self._next_frame.set(FRAME_SECONDS)

    def how_to(self) -> str:
        # Translators: the space bar.
        keys = ((tr("Space"), self.session.action("laugh")), ("Enter", self.session.action("next")))
        return "  ".join(key_does(key, action.label) for key, action in keys if action)

    def label_laugh(self) -> str | None:
        """With no laugh left it still takes the key, or a second press would type a space."""
        return None if self.line.value else self.label_offered("laugh") or ""

    def action_laugh(self) -> None:
        self.action_offered("laugh")


class AlbumScreen(TelephoneScreen, ExportingScreen):
    BINDINGS = [
        Binding("left", "leaf(-1)", marked("Turn the page"), priority=True, show=False),
        Binding("right", "leaf(1)", marked("Turn the page"), priority=True),
        Binding("ctrl+e", "save", marked("Save the album"), priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cards = [Card(session, is_small=True) for _ in range(_CARDS_A_PAGE)]
        self._page = 0

    def compose_play(self) -> ComposeResult:
        yield Label(id="page-title")
        yield Grid(*self._cards, id="album")

    def _pages(self) -> Iterator[tuple[str, tuple[Panel, ...]]]:
        board = self.board
        if board.stage:
            yield tr("The biggest laugh"), board.stage
        for strip in board.strips:
            for at in range(0, len(strip.panels), _CARDS_A_PAGE):
                yield strip.title, strip.panels[at : at + _CARDS_A_PAGE]

    def show_play(self) -> None:
        pages = list(self._pages())
        self._page %= len(pages)
        title, panels = pages[self._page]
        place = tr("{number} of {total}", number=self._page + 1, total=len(pages))
        self.query_one("#page-title", Label).show(f"‹ {with_commas([title, place])} ›")
        self.query_one("#album").styles.grid_size_columns = (1, 2, 2, 2, 3, 3)[len(panels) - 1]
        for at, card in enumerate(self._cards):
            panel = panels[at] if at < len(panels) else None
            if panel and panel.laughs:
                laughs = tr_n("{count} laugh", "{count} laughs", panel.laughs)
                panel = replace(panel, caption=with_commas([panel.caption, laughs]))
            card.show(panel, self.session.sketches.get(panel.pad) if panel else None)
        if moment := self.session.take_moment():
            self.celebrate(moment)

    def label_leaf(self, _by: int) -> str | None:
        return None if self.line.value else tr("Turn the page")

    def action_leaf(self, by: int) -> None:
        self._page += by
        self.follow()

    def label_save(self) -> str | None:
        return tr("Save the album") if self.session.where.store and not self.line.value else None

    def action_save(self) -> None:
        from partygames.ui.telephone.export import write_album

        self.export(partial(write_album, self.board.strips, dict(self.session.sketches)))

    def menu_items(self) -> Iterator[Item]:
        if self.session.where.store:
            yield Item(tr("Save the album as a web page"), self.action_save, "^e")
        yield from super().menu_items()

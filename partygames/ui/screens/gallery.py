"""The wall of sketches."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from partygames.core.translation import marked, tr
from partygames.protocol import PICTURES_A_PAGE, AskPictures
from partygames.sketch.sketch import Sketch
from partygames.store import exports
from partygames.store.gallery import Picture
from partygames.ui.pad.view import PadView
from partygames.ui.screens.base import BACK
from partygames.ui.screens.dialogs import Question
from partygames.ui.screens.picture import ExportingScreen, PictureScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span, content

_ACROSS = 3


class Thumbnail(Vertical):
    def __init__(self, session: Session, place: int) -> None:
        super().__init__()
        self.pad = PadView(session, is_thumbnail=True)
        self.picture: Picture | None = None
        self._place = place

    def compose(self) -> ComposeResult:
        yield self.pad

    def show(self, picture: Picture | None, is_chosen: bool) -> None:
        self.visible = picture is not None
        self.set_class(is_chosen, "-chosen")
        if picture != self.picture:
            self.picture = picture
            self.border_subtitle = content(picture.prompt.upper() if picture else "")
            self.pad.show(picture.sketch() if picture else Sketch())

    async def on_click(self) -> None:
        await self.screen.run_action(f"open({self._place})")


class GalleryScreen(ExportingScreen):
    """All that are stored, newest first."""

    IS_STICKY = True
    PAGE = 9
    WHEN_EMPTY = marked("No sketches yet. Every one that is drawn in a game is kept here.")
    BINDINGS = [
        Binding("enter", "open", marked("Replay")),
        Binding("left", "move(-1)", marked("Choose"), key_display="←→↑↓"),
        Binding("right", "move(1)", show=False),
        Binding("up", f"move(-{_ACROSS})", show=False),
        Binding("down", f"move({_ACROSS})", show=False),
        Binding("pageup", "turn(-1)", marked("Newer"), show=False),
        Binding("pagedown", "turn(1)", marked("Older"), show=False),
        Binding("h", "export_evening", marked("Save this evening as a web page")),
        Binding("x", "delete", marked("Delete")),
        BACK,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._thumbnails = [Thumbnail(session, place) for place in range(self.PAGE)]
        self._at = self._count = 0
        self._page: tuple[int, int] | None = None
        self._pictures: Sequence[Picture] = ()

    def compose_body(self) -> ComposeResult:
        yield Label(id="advice")
        wall = Grid(*self._thumbnails, id="wall")
        wall.styles.grid_size_rows = self.PAGE // _ACROSS
        yield wall

    def title_spans(self) -> list[Span]:
        place = tr("{number} of {total}", number=self._at + 1, total=self._count)
        return [*super().title_spans(), Span(f" {place}" if self._count else "", "quiet")]

    @property
    def _chosen(self) -> Picture | None:
        return self._thumbnails[self._at % len(self._thumbnails)].picture

    def count(self) -> int:
        return self.session.store.gallery.count()

    def page_from(self, first: int) -> Sequence[Picture]:
        if self._page != (first, self._count):
            self._page = first, self._count
            self._pictures = self.session.store.gallery.newest(first, self.PAGE)
        return self._pictures

    def show(self) -> None:
        self._count = self.count()
        self._at = max(0, min(self._at, self._count - 1))
        first = self._at - self._at % self.PAGE
        pictures = self.page_from(first)
        for place, thumbnail in enumerate(self._thumbnails):
            picture = pictures[place] if place < len(pictures) else None
            thumbnail.show(picture, first + place == self._at)
        advice = "" if self._count else tr(self.WHEN_EMPTY)
        if self._chosen:
            advice = f"{self._chosen.prompt.upper()}, {self._chosen.caption}"
        self.query_one("#advice", Label).show(advice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("export_evening", "delete"):
            return bool(self._count and self.session.where.store)
        return super().check_action(action, parameters)

    def action_move(self, by: int) -> None:
        self._at += by
        self.follow()

    def action_turn(self, pages: int) -> None:
        self.action_move(pages * self.PAGE)

    def action_open(self, place: int | None = None) -> None:
        if place is not None:
            self.action_move(place - self._at % len(self._thumbnails))
        if self._chosen:
            self.app.push_screen(PictureScreen(self.session, self._chosen))

    def action_delete(self) -> None:
        self.ask(
            Question(tr("Delete this sketch?"), tr("Delete"), partial(self._delete, self._chosen))
        )

    def action_export_evening(self) -> None:
        if picture := self._chosen:
            evening = self.session.store.gallery.evening_of(picture) or [picture]
            self.export(partial(exports.write_page, evening))

    def _delete(self, picture: Picture | None) -> None:
        if picture:
            self.session.store.gallery.delete(picture)
            self.follow()


class TonightsPicturesScreen(GalleryScreen):
    """From the table, a page at a time, so a guest has them too."""

    HEADING = marked("TONIGHT'S PICTURES")
    PAGE = PICTURES_A_PAGE
    WHEN_EMPTY = marked("Nothing has been drawn yet tonight.")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.pictures = None
        self._asked_for: int | None = None

    def count(self) -> int:
        return self.session.pictures.total if self.session.pictures else 0

    def page_from(self, first: int) -> Sequence[Picture]:
        if first != self._asked_for:
            self._asked_for = first
            self.session.send(AskPictures(first))
        page = self.session.pictures
        return page.pictures if page and page.skip == first else ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "delete" and super().check_action(action, parameters)

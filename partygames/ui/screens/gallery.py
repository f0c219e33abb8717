"""The wall of sketches."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical

from partygames.sketch.sketch import Sketch
from partygames.store import exports
from partygames.store.gallery import Picture
from partygames.ui.pad.view import PadView
from partygames.ui.screens.base import BACK
from partygames.ui.screens.dialogs import Question
from partygames.ui.screens.picture import ExportingScreen, PictureScreen
from partygames.ui.session import Session
from partygames.ui.widgets.label import Label, Span, content

_ACROSS, _DOWN = 3, 3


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
    IS_STICKY = True
    BINDINGS = [
        Binding("enter", "open", "Replay"),
        Binding("left", "move(-1)", "Choose", key_display="←→↑↓"),
        Binding("right", "move(1)", show=False),
        Binding("up", f"move(-{_ACROSS})", show=False),
        Binding("down", f"move({_ACROSS})", show=False),
        Binding("pageup", f"move(-{_ACROSS * _DOWN})", "Newer", show=False),
        Binding("pagedown", f"move({_ACROSS * _DOWN})", "Older", show=False),
        Binding("h", "export_evening", "Save this evening as a web page"),
        Binding("x", "delete", "Delete"),
        BACK,
    ]

    def __init__(self, session: Session, pictures: Sequence[Picture] | None = None) -> None:
        """Shows these `pictures`, or else all that are stored, newest first."""
        super().__init__(session)
        self._given = pictures
        self._thumbnails = [Thumbnail(session, place) for place in range(_ACROSS * _DOWN)]
        self._at = self._count = 0
        self._page: tuple[int, int] | None = None
        self._pictures: Sequence[Picture] = ()

    def compose_body(self) -> ComposeResult:
        yield Label(id="advice")
        yield Grid(*self._thumbnails, id="wall")

    def title_spans(self) -> list[Span]:
        place = f" {self._at + 1} of {self._count}" if self._count else ""
        return [*super().title_spans(), Span(place, "quiet")]

    @property
    def _chosen(self) -> Picture | None:
        return self._thumbnails[self._at % len(self._thumbnails)].picture

    def show(self) -> None:
        store, size = self.session.where.store, len(self._thumbnails)
        gallery = store.gallery if store and self._given is None else None
        self._count = gallery.count() if gallery else len(self._given or ())
        self._at = max(0, min(self._at, self._count - 1))
        first = self._at - self._at % size
        if self._page != (first, self._count):
            self._page, given = (first, self._count), (self._given or ())[::-1]
            self._pictures = gallery.newest(first, size) if gallery else given[first : first + size]
        for place, thumbnail in enumerate(self._thumbnails):
            picture = self._pictures[place] if place < len(self._pictures) else None
            thumbnail.show(picture, first + place == self._at)
        advice = "No sketches yet. Every one from a game of Pictionary is kept here."
        if self._chosen:
            advice = f"{self._chosen.prompt.upper()}, {self._chosen.caption}"
        self.query_one("#advice", Label).show(advice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("export_evening", "delete"):
            is_own = action != "delete" or self._given is None
            return bool(self._count and self.session.where.store and is_own)
        return super().check_action(action, parameters)

    def action_move(self, by: int) -> None:
        self._at += by
        self.follow()

    def action_open(self, place: int | None = None) -> None:
        if place is not None:
            self.action_move(place - self._at % len(self._thumbnails))
        if self._chosen:
            self.app.push_screen(PictureScreen(self.session, self._chosen))

    def action_delete(self) -> None:
        self.ask(Question("Delete this sketch?", "Delete", partial(self._delete, self._chosen)))

    def action_export_evening(self) -> None:
        if picture := self._chosen:
            evening = self.session.store.gallery.evening_of(picture) or [picture]
            self.export(partial(exports.write_page, evening))

    def _delete(self, picture: Picture | None) -> None:
        if picture:
            self.session.store.gallery.delete(picture)
            self.follow()

"""Browsing, replaying, exporting and deleting sketches."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from textual.geometry import Region

from partygames.sketch.export import safe_file_name, to_svg, to_text
from partygames.sketch.sketch import Sketch
from partygames.store.gallery import Picture
from partygames.table.timing import Alarm
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Span, Surface, centred, inset, row
from partygames.ui.pad.easel import Easel, ink_key, ink_of
from partygames.ui.pad.replay import FRAME_SECONDS, Replay
from partygames.ui.page import Page
from partygames.ui.session import Session

_REPLAY_SPEED = 3


def caption(picture: Picture) -> str:
    return f"by {picture.picturist}, {'guessed ✓' if picture.guessed else 'not guessed'}"


class GalleryPage(Page):
    title = "GALLERY"
    footer_rows = 2

    def __init__(self, session: Session, pictures: Sequence[Picture] | None = None) -> None:
        """Shows these `pictures`, or else all that are stored, newest first."""
        super().__init__(session)
        self._pictures = pictures
        self._store = session.where.store
        self._easel = Easel(session)
        self._replay: Replay | None = None
        self._started = 0.0
        self._alarm = Alarm(session.where.timing, self._play_on)
        self._go_to(0)

    def stop(self) -> None:
        self._alarm.cancel()

    def keys(self) -> list[Key]:
        if self._picture is None:
            return [self.back_key()]
        keys = [
            Key("left up", "Previous", lambda: self._go_to(self._index - 1), self._count > 1),
            Key("right down", "Next", lambda: self._go_to(self._index + 1), self._count > 1),
            Key("space enter", "Play", self._start_replay),
        ]
        if self._store:
            keys += [
                Key("e", "Save as text", partial(self._export, self._picture, "txt")),
                Key("v", "Save as SVG", partial(self._export, self._picture, "svg")),
            ]
        if self._pictures is None:
            delete = partial(self._delete, self._picture)
            keys.append(
                Key("x", "Delete", partial(self.ask, "Delete this sketch?", "Delete", delete))
            )
        return [*keys, ink_key(self), self.back_key()]

    def title_left(self) -> list[Span]:
        place = f" {self._index + 1} of {self._count}" if self._count else ""
        return [(place, self.look.text("quiet", "panel"))]

    def paint_body(self, surface: Surface, area: Region) -> None:
        if self._picture is None:
            empty = "No sketches yet. Every one from a game of Pictionary is kept here."
            surface.centre(centred(area, area.width, 1), empty, self.look.text("quiet"))
            return
        sketch = self._replay.sketch if self._replay else self._sketch
        paper = self._easel.paint(surface, inset(area, top=1), sketch)
        label = [
            (self._picture.prompt.upper(), self.look.text("accent", bold=True)),
            (f"  {caption(self._picture)}", self.look.text()),
        ]
        surface.line(row(area, paper.y - area.y - 1), label, align=0.5)

    def _go_to(self, index: int) -> None:
        self._alarm.cancel()
        gallery = self._store.gallery if self._store and self._pictures is None else None
        self._count = gallery.count() if gallery else len(self._pictures or ())
        self._index = index % max(self._count, 1)
        held = self._pictures[self._index] if self._pictures else None
        self._picture = gallery.newest(self._index) if gallery else held
        shown = self._picture
        self._sketch = Sketch.from_ops(shown.ops, shown.width) if shown else Sketch()
        self._replay = None

    def _start_replay(self) -> None:
        if self._replay:
            self._go_to(self._index)
        else:
            self._replay, self._started = Replay(self._sketch), self.session.where.timing.now()
            self._play_on()

    def _play_on(self) -> None:
        if self._replay:
            seconds = (self.session.where.timing.now() - self._started) * _REPLAY_SPEED
            self._replay.advance(self._replay.starts_at + seconds)
            if self._replay.is_done:
                self._replay = None
            else:
                self._alarm.set(FRAME_SECONDS)
        self.session.host.touch()

    def _delete(self, picture: Picture) -> None:
        assert self._store is not None
        self._store.gallery.delete(picture)
        self._go_to(min(self._index, self._count - 2))

    def _export(self, picture: Picture, kind: str) -> None:
        assert self._store is not None
        if kind == "svg":
            text = to_svg(self._sketch, picture.prompt, caption(picture).removesuffix(" ✓"))
        else:
            label = f"{picture.prompt}, {caption(picture).removesuffix(' ✓')}"
            text = f"{to_text(self._sketch, ink_of(self.session)).rstrip()}\n\n{label}\n"
        folder, stem = self._store.database.path.parent / "exports", safe_file_name(picture.prompt)
        paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.{kind}" for n in count(1))
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = next(path for path in paths if not path.exists())
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            self.warn(f"The sketch could not be written to {folder}: {error.strerror}.")
        else:
            self.say(f"Saved as {path}")

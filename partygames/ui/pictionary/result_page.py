"""The end of a game: who won, and the sketches that got them there."""

from textual.geometry import Region

from partygames.core.text import counted
from partygames.sketch.ops import HEIGHT, WIDE
from partygames.sketch.sketch import Sketch
from partygames.table.messages import AskPictures
from partygames.ui.kit.big_text import paint_big
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.pad.easel import Easel
from partygames.ui.pictionary.board import paint_track
from partygames.ui.pictionary.common import PictionaryPage
from partygames.ui.screens.gallery import GalleryPage, caption
from partygames.ui.session import Session


class ResultPage(PictionaryPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._skip = 0
        self._per_page = 2
        self._hung: dict[str, tuple[Easel, Sketch]] = {}
        session.send(AskPictures())

    def keys(self) -> list[Key]:
        pictures = self.session.pictures
        more = len(pictures) > self._per_page
        return [
            self.rematch_key(),
            Key("right", "More sketches", lambda: self._turn(1), more),
            Key("left", "", lambda: self._turn(-1)),
            Key("g", "Gallery", self._open_gallery, bool(pictures)),
            self.undo_key(),
            *self.table_keys(),
        ]

    def paint_body(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        team, answer = view.winner or view.turn, " + ".join(view.answer or ()).upper()
        headline = f"{self.team_name(team)} wins!"
        if view.score is not None:
            headline = f"You made it in {counted(view.score, 'card')}!"
        reason = f"They reached FINISH, and then guessed {answer}."
        self.paint_banner(surface, area, self.colour(team), headline, reason)
        large = "YOU WIN!" if view.score else f"{self.game.benches[team - 1].title.upper()} WINS!"
        style = look.text(self.colour(team), bold=True)
        tall = 5 if area.height >= 30 else 3
        paint_big(surface, row(area, 3, tall), large, style)
        surface.centre(
            row(area, 3 + tall + (tall > 3)), self.evening(), look.text("accent", bold=True)
        )
        wall = inset(area, top=5 + tall + (tall > 3))
        if self.session.pictures:
            self._paint_sketches(surface, wall)
        else:
            paint_track(surface, wall, view.track, view.positions)

    def _paint_sketches(self, surface: Surface, area: Region) -> None:
        across = 2 if area.width < 160 else 3
        width = area.width // across
        height = min(area.height, (width - 2) * HEIGHT // (2 * WIDE) + 2)
        down = max(1, area.height // height)
        self._per_page = across * down
        pictures = self.session.pictures[::-1][self._skip : self._skip + self._per_page]
        rows = -(-len(pictures) // across)
        wall = centred(area, width * min(across, len(pictures)), height * rows)
        for index, picture in enumerate(pictures):
            y, x = divmod(index, across)
            tile = Region(wall.x + x * width, wall.y + y * height, width, height)
            if picture.pad not in self._hung:
                sketch = Sketch.from_ops(picture.ops, picture.width)
                self._hung[picture.pad] = Easel(self.session), sketch
            easel, sketch = self._hung[picture.pad]
            easel.paint(surface, inset(tile, bottom=2), sketch)
            label = self.look.text("accent", bold=True)
            surface.centre(inset(row(tile, -2), sides=1), picture.prompt.upper(), label)
            surface.centre(inset(row(tile, -1), sides=1), caption(picture), self.look.text("quiet"))

    def _turn(self, by: int) -> None:
        pages = -(-len(self.session.pictures) // self._per_page) or 1
        self._skip = (self._skip // self._per_page + by) % pages * self._per_page

    def _open_gallery(self) -> None:
        self.session.open(GalleryPage(self.session, self.session.pictures))

"""A moment, made big for a second or two. Any key ends it."""

from textual.geometry import Region

from partygames.core import chance
from partygames.core.presentation import Moment
from partygames.table.scheduler import Alarm
from partygames.ui import palette
from partygames.ui.session import Session
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import biggest
from partygames.ui.widgets.painted import Cells, Painted

BEAT_SECONDS = 0.12
_BEATS = {"miss": 11, "disaster": 22, "win": 25}
_CONFETTI = ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")


class Fanfare(Painted):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._moment: Moment | None = None
        self._beat = 0
        self._alarm = Alarm(session.where.scheduler, self._next_beat)

    def play(self, moment: Moment, after_beats: int = 0) -> None:
        """A hit is only the card's to show, since the guessing goes on."""
        if moment.kind in _BEATS:
            self._moment, self._beat = moment, -after_beats - 1
            self.set_classes(f"-{moment.kind}")
            self._next_beat()

    def stop(self) -> None:
        self._alarm.cancel()
        if self._moment:
            self._moment, self.display = None, False

    def on_unmount(self) -> None:
        self._alarm.cancel()

    def paint(self, cells: Cells) -> None:
        moment, area = self._moment, cells.area
        if moment is None:
            return
        is_flash = moment.kind == "disaster" and self._beat < 12 and self._beat // 3 % 2 == 0
        style = palette.solid("red" if is_flash else moment.colour)
        if moment.kind == "win":
            style = palette.text(moment.colour, bold=True)
            self._scatter_confetti(cells)
        else:
            cells.fill(area, style)
        words = wrap(showable(moment.text), area.width - 4, 2)
        room = min(area.height - len(words) - 3, area.height // 2 + 1)
        title = biggest(moment.title, area.width - 4, room, self._session.ascii_only)
        lines = [*(title or [moment.title]), "", *words]
        cells.block(Region(0, 0, area.width, area.height), lines, style)

    def _scatter_confetti(self, cells: Cells) -> None:
        width, height = cells.area.size
        for piece in range(min(120, width * height // 30)):
            luck = chance.below(2**32, "confetti", piece)
            x, y = luck % width, (luck // 1000 + self._beat * (1 + piece % 2)) % height
            cells.put(x, y, "*●◆★"[piece % 4], palette.text(_CONFETTI[piece % len(_CONFETTI)]))

    def _next_beat(self) -> None:
        self._beat += 1
        if self._moment is None or self._beat >= _BEATS[self._moment.kind]:
            self.stop()
            return
        self._alarm.reset(BEAT_SECONDS)
        if self._beat >= 0:
            self.display = True
            self.repaint()

"""The pads of one round: the one this screen draws on, and those it watches."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from partygames.sketch.ops import Op
from partygames.sketch.sketch import Sketch
from partygames.table.messages import Draw, PadFrame
from partygames.table.timing import Alarm
from partygames.ui.kit.surface import Span, Surface, inset, row
from partygames.ui.pad.drawing import Drawing
from partygames.ui.pad.easel import Easel
from partygames.ui.pad.replay import FRAME_SECONDS, Replay
from partygames.ui.page import Page


class Pads:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.session
        self.drawing: Drawing | None = None
        self._easels: dict[str, Easel] = {}
        self._replays: dict[str, Replay] = {}
        self._alarm = Alarm(page.session.where.timing, self._replay_on)

    @property
    def shown(self) -> list[PadFrame]:
        """Whoever draws gets the whole screen, unless the pads were made to stand side by side."""
        pads = [each for each in self._session.game.pads if each.pad.id in self._session.sketches]
        own = [each for each in pads if each.mine and not each.pad.half]
        return own[:1] or pads

    def follow(self) -> None:
        session, clock = self._session, self._session.game.clock
        own = next((each.pad for each in self.shown if each.mine), None)
        if own is None:
            self.drawing = None
        elif self.drawing is None or self.drawing.stylus.sketch is not session.sketches[own.id]:
            self.drawing = Drawing(
                self._page, session.sketches[own.id], partial(self._send, own.id)
            )
        if self.drawing and own:
            if clock and not clock.running:
                self.drawing.stylus.lift()
            self.drawing.is_frozen = bool(clock and not clock.running)
            self.drawing.easel.hides_ink = own.blind and not session.frame.borrows
        self._easels = {
            each.pad.id: self._easels.get(each.pad.id) or Easel(session)
            for each in self.shown
            if each.pad != own
        }
        replayed = {
            each.pad.id: session.sketches[each.pad.id] for each in self.shown if each.pad.replay
        }
        self._replays = {
            pad: known
            if (known := self._replays.get(pad)) and known.original is sketch
            else Replay(sketch)
            for pad, sketch in replayed.items()
        }
        self._advance_replays()

    def stop(self) -> None:
        self._alarm.cancel()

    def catch_up(self) -> None:
        for easel in self._easels.values():
            easel.catch_up()

    def paint(self, surface: Surface, area: Region, label: Callable[[int], Span]) -> Region:
        """`label` names a bench's pad, where there are several. Returns the room they took."""
        pads = self.shown
        across, down = min(len(pads), 2), -(-len(pads) // 2)
        papers = []
        for index, each in enumerate(pads):
            width, height = area.width // across, area.height // down
            tile = Region(area.x + index % 2 * width, area.y + index // 2 * height, width, height)
            tile = inset(tile, top=len(pads) > 1, sides=len(pads) == 1)
            if each.pad.id in self._easels:
                paper = self._easels[each.pad.id].paint(surface, tile, self._sketch(each.pad.id))
            else:
                assert self.drawing is not None
                paper = self.drawing.paint(surface, tile)
            if len(pads) > 1:
                text, style = label(each.pad.bench)
                note = " (replay)" if each.pad.replay else ""
                surface.centre(row(paper, 0).translate((0, -1)), f" {text}{note} ", style)
            papers.append(paper)
        return Region.from_union(papers) if papers else area

    def _sketch(self, pad: str) -> Sketch:
        return self._replays[pad].sketch if pad in self._replays else self._session.sketches[pad]

    def _send(self, pad: str, op: Op) -> None:
        self._session.send(Draw(pad, op))

    def _advance_replays(self) -> None:
        session = self._session
        clock = session.frame.game.clock if session.frame.game else None
        for replay in self._replays.values() if clock else ():
            assert clock is not None
            since = (session.where.timing.now() - session.dials_read_at) * clock.running
            replay.advance(clock.elapsed + since)
            if clock.running and not replay.is_done:
                self._alarm.set(FRAME_SECONDS)

    def _replay_on(self) -> None:
        self._advance_replays()
        if not self._session.overlays:
            self._page.take_ink()

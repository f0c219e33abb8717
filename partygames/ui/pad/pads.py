"""The pads of one round, side by side: the one that this screen draws on, and those it watches."""

from functools import partial
from math import ceil, sqrt

from textual.containers import Grid

from partygames.core.translation import tr
from partygames.protocol import Draw, PadFrame
from partygames.scheduler import Alarm
from partygames.sketch.ops import Op
from partygames.sketch.replay import FRAME_SECONDS, Replay
from partygames.ui.pad.drawing import DrawingPad
from partygames.ui.pad.view import PadView
from partygames.ui.session import Session
from partygames.ui.widgets.cached import HBox, Unpainted, VBox
from partygames.ui.widgets.label import Label, Span, chip

_BACKINGS = 6


def _credit(frame: PadFrame) -> Span:
    if frame.pad.replay:
        return chip(tr("Replay of {name}", name=frame.picturist), frame.colour)
    return chip(tr("Drawn by {name}", name=frame.picturist), frame.colour)


class PadBacking(Unpainted):
    """It lies beneath a pad, since Textual writes a changed row from the last widget's edge."""


class Pads(Grid, Unpainted):
    def __init__(self, session: Session, always_labelled: bool = False) -> None:
        super().__init__()
        self._session = session
        self._always_labelled = always_labelled
        self._shape: object = None
        self._views: dict[str, PadView] = {}
        self._credits: dict[str, Label] = {}
        self._replays: dict[str, Replay] = {}
        self._alarm = Alarm(session.where.scheduler, self._replay_on)

    @property
    def drawing(self) -> DrawingPad | None:
        return next((view for view in self._views.values() if isinstance(view, DrawingPad)), None)

    def on_unmount(self) -> None:
        self._alarm.cancel()

    def show(self) -> None:
        session = self._session
        pads = [each for each in session.game.pads if each.pad.id in session.sketches]
        # Whoever draws gets the whole screen, unless the pads were made to stand side by side.
        pads = [each for each in pads if each.mine and not each.pad.half][:1] or pads
        if (shape := [(each.pad.id, each.mine, each.picturist) for each in pads]) != self._shape:
            self._shape = shape
            self._lay_out(pads)
        for each in pads:
            sketch, view = session.sketches[each.pad.id], self._views[each.pad.id]
            self._credits[each.pad.id].show(_credit(each))
            replay = self._replays.pop(each.pad.id, None)
            if not each.pad.replay:
                replay = None
            elif replay is None or replay.original is not sketch:
                replay = Replay(sketch)
            if replay:
                self._replays[each.pad.id] = replay
            is_blind = each.mine and each.pad.blind and session.frame.kind == "seat"
            view.show(replay.sketch if replay else sketch, hides_ink=is_blind)
            if isinstance(view, DrawingPad):
                self._follow_clock(view, each)
        self._replay_on()

    def catch_up(self) -> None:
        for view in self._views.values():
            view.catch_up_soon()

    def _lay_out(self, pads: list[PadFrame]) -> None:
        self.remove_children()
        self._views, self._credits = {}, {}
        self.styles.grid_size_columns = max(1, ceil(sqrt(len(pads))))
        if len(pads) == 1:
            self.mount(HBox(*(PadBacking() for _ in range(_BACKINGS))))
        for each in pads:
            sketch = self._session.sketches[each.pad.id]
            view = PadView(self._session)
            if each.mine:
                view = DrawingPad(self._session, sketch, partial(self._send, each.pad.id))
            self._views[each.pad.id] = view
            label = self._credits[each.pad.id] = Label(_credit(each))
            label.display = view.hangs_from_the_top = self._always_labelled or len(pads) > 1
            self.mount(VBox(label, view))

    def _follow_clock(self, pad: DrawingPad, frame: PadFrame) -> None:
        clock = self._session.game.clock
        is_stopped = bool(clock and not clock.running)
        if is_stopped:
            pad.stylus.lift()
        pad.is_frozen, pad.keeps_the_mouse = is_stopped, frame.pad.blind and not is_stopped
        if is_stopped and self.app.mouse_captured is pad:
            pad.release_mouse()

    def _send(self, pad: str, op: Op) -> None:
        self._session.send(Draw(pad, (op,)))

    def _replay_on(self) -> None:
        session = self._session
        clock = session.latest_game.clock if session.latest_game else None
        if clock is None:
            return
        for pad, replay in self._replays.items():
            since = session.where.scheduler.now() - session.dials_read_at if clock.running else 0
            replay.advance(clock.elapsed + since)
            if pad in self._views:
                self._views[pad].catch_up_soon()
            if clock.running and not replay.is_done:
                self._alarm.set(FRAME_SECONDS)

"""A pad that draws a finished sketch again."""

from partygames.scheduler import Alarm
from partygames.sketch.replay import FRAME_SECONDS, Replay
from partygames.sketch.sketch import Sketch
from partygames.ui.pad.view import PadView
from partygames.ui.session import Session

_SPEED = 3


class ReplayView(PadView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._scheduler = session.where.scheduler
        self._next_frame = Alarm(self._scheduler, self._play_on)
        self._replay: Replay | None = None
        self._started = 0.0
        self._seconds: float | None = None

    @property
    def is_playing(self) -> bool:
        return self._replay is not None

    def play(self, sketch: Sketch, seconds: float | None = None) -> None:
        """Evenly over so many seconds, or else in its own rhythm at three times the speed."""
        self._replay, self._seconds = Replay(sketch), seconds
        self._started = self._scheduler.now()
        self._play_on()

    def skip(self) -> None:
        if replay := self._replay:
            self._replay = None
            self.show(replay.original)

    def on_unmount(self) -> None:
        self._next_frame.cancel()

    def _play_on(self) -> None:
        if not (replay := self._replay):
            return
        elapsed = self._scheduler.now() - self._started
        if self._seconds:
            replay.advance_to_share(elapsed / self._seconds)
        else:
            replay.advance(replay.starts_at + elapsed * _SPEED)
        if replay.is_done:
            self.skip()
        else:
            self.show(replay.sketch)
            self._next_frame.set(FRAME_SECONDS)

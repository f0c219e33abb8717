"""A sketch drawn again."""

from partygames.sketch.sketch import Sketch

FRAME_SECONDS = 0.08


class Replay:
    def __init__(self, original: Sketch) -> None:
        self.original = original
        self.sketch = Sketch(original.width, original.one_line)
        self._played = 0

    @property
    def starts_at(self) -> float:
        return self.original.ops[0].t / 1000 if self.original.ops else 0.0

    @property
    def is_done(self) -> bool:
        return self._played >= len(self.original.ops)

    def advance(self, seconds: float) -> None:
        while not self.is_done and self.original.ops[self._played].t <= seconds * 1000:
            self._step()

    def advance_to_share(self, share: float) -> None:
        """At an even pace, from 0 to 1. It suits strokes that came all at once, as a bot's do."""
        while not self.is_done and self._played < share * len(self.original.ops):
            self._step()

    def _step(self) -> None:
        self.sketch.apply(self.original.ops[self._played])
        self._played += 1

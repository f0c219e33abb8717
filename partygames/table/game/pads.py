"""The sketches of one game: those being drawn, and those that are finished."""

import time
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.scene import Exhibit, Pad
from partygames.sketch.ops import HALF, WIDE, End, Op
from partygames.sketch.sketch import Sketch
from partygames.store.gallery import Picture
from partygames.table.game.clock import Clocks


class Sheet(Struct):
    """A pad's shape and owner, as they were when it was opened."""

    pad: Pad
    picturist: str


def blank_sketch(pad: Pad) -> Sketch:
    return Sketch(HALF if pad.half else WIDE, pad.one_line)


class Pads:
    def __init__(self, game_id: str, sheets: dict[str, Sheet]) -> None:
        self._game_id = game_id
        self.sheets = sheets
        self.sketches = {id_: blank_sketch(sheet.pad) for id_, sheet in sheets.items()}
        self.pictures: dict[str, Picture] = {}

    def open(self, pad: Pad, picturist: str) -> None:
        """An open pad may change hands; a closed one keeps its picturist."""
        if pad.id not in self.sheets:
            self.sheets[pad.id] = Sheet(pad, picturist)
            self.sketches[pad.id] = blank_sketch(pad)
        elif pad.open:
            self.sheets[pad.id].picturist = picturist

    def put_away(self) -> None:
        self.sheets.clear()
        self.sketches.clear()

    def draw(self, pad: Pad, ops: Iterable[Op], clocks: Clocks) -> list[Op]:
        """Those that the sketch took, up to the first that it did not."""
        taken = []
        for op in ops:
            timed = replace(op, t=round(clocks.elapsed * 1000))
            in_time = not clocks.is_stopped or isinstance(op, End)
            if not (in_time and self.sketches[pad.id].apply(timed)):
                break
            taken.append(timed)
        return taken

    def hang(self, exhibits: Iterable[Exhibit]) -> None:
        for exhibit in exhibits:
            sketch = self.sketches.get(exhibit.pad)
            if sketch and (ops := sketch.ops_worth_keeping()):
                self.pictures[exhibit.pad] = Picture(
                    self._game_id,
                    exhibit.pad,
                    time.time(),
                    exhibit.prompt,
                    self.sheets[exhibit.pad].picturist,
                    exhibit.guessed,
                    sketch.width,
                    ops,
                )

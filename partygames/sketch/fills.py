"""What each fill of a sketch covers. It is worked out once, for every window size and ink."""

from bisect import bisect_left
from weakref import WeakKeyDictionary

from partygames.sketch.areas import COLS, PIXEL, ROWS, STRIDE, Area, Lookup, runs
from partygames.sketch.brush import FILL, SOLID, Brush, CellInk, Sheet
from partygames.sketch.flood import Rooms
from partygames.sketch.ops import UNSIZED
from partygames.sketch.painter import Painter, Stage
from partygames.sketch.path import Piece
from partygames.sketch.sketch import Sketch, Stroke
from partygames.sketch.trace import Grid
from partygames.sketch.viewport import Viewport
from partygames.sketch.work import Job

OVERLAP = 14.5  # how far a fill reaches under a wide line, so that no paper shows between them
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def filled_area(sketch: Sketch, index: int) -> Job[Area]:
    """What the fill at `sketch.strokes[index]` covers. The job may be dropped after any step."""
    if sketch not in _fills:
        _fills[sketch] = _Fills()
    return _fills[sketch].area(sketch, index)


class FillBrush:
    """Colours the cells whose middles a fill covers."""

    def __init__(self, sketch: Sketch, ink: CellInk) -> None:
        self._sketch, self._ink = sketch, ink
        view = ink.viewport
        middles = [view.to_canvas(col, 0)[0] // PIXEL for col in range(view.cols)]
        self._col_from = [bisect_left(middles, pixel) for pixel in range(COLS + 1)]

    def paint(self, stage: Stage, fill: Stroke) -> Job[None]:
        area = Lookup((yield from filled_area(self._sketch, stage.count - 1)))
        ink, paint, places = self._ink, fill.colour + 1 + SOLID, self._ink.solid_bytes
        if fill.size == UNSIZED:
            paint, places = fill.colour + 1, ((FILL, 0.5),)
        cost, rows = 30, ink.viewport.rows
        for row in range(stage.steps, rows):
            for byte, down in places:
                for first_pixel, end_pixel in runs(area.row(int((row + down) * ROWS / rows))):
                    first, end = self._col_from[first_pixel], self._col_from[end_pixel]
                    if first < end:
                        ink.set_run(stage.sheet, row, first, end, byte, paint)
                    cost += 2
            stage.steps += 1
            yield cost
            cost = 2


class _Walls(Brush):
    """Marks each pixel that a line passes through."""

    depth = 1

    def __init__(self) -> None:
        super().__init__(Viewport(STRIDE * PIXEL, STRIDE, ROWS))
        self._grid = Grid(COLS * PIXEL, range(COLS), range(0, ROWS * STRIDE, STRIDE))

    def draw(self, sheet: Sheet, piece: Piece, colour: int, radius: float) -> int:
        cells, pixels = sheet.cells, self._grid.squares(piece)
        for pixel in pixels:
            cells[pixel] = 1
        cost = 5 * len(piece.points) + len(pixels) // 5
        if self._grid.is_wide(radius - OVERLAP):
            for row, first, end in self._grid.swept(piece, radius - OVERLAP):
                self.set_run(sheet, row, first, end, 0, 1)
                cost += 3
        return cost


class _Fills:
    """It holds no reference to its sketch, so that both can be freed."""

    def __init__(self) -> None:
        self._areas: dict[Stroke, Area] = {}
        self._floods: dict[Stroke, Job[None]] = {}  # those under way
        self._painter = Painter(_WALLS)
        self._walls = b""  # as they were for the last fill, with their rooms
        self._rooms: Rooms | None = None

    def area(self, sketch: Sketch, index: int) -> Job[Area]:
        fill = sketch.strokes[index]
        if fill not in self._areas:
            if fill not in self._floods:
                walls = yield from self._painter.paint(sketch.strokes, index)
                self._floods[fill] = self._flood(fill, bytes(walls.cells), sketch.width)
            # Not `yield from`, which would close the flood when this job is dropped.
            while (cost := next(self._floods[fill], None)) is not None:
                yield cost
            del self._floods[fill]
        return self._areas[fill]

    def _flood(self, fill: Stroke, walls: bytes, width: int) -> Job[None]:
        rooms = self._rooms
        if not rooms or walls != self._walls or rooms.grain != fill.grain:
            rooms = Rooms(int(walls.translate(_AS_DIGITS)[::-1], 2), width, fill.grain)
            self._walls, self._rooms = walls, rooms
            yield 300 + rooms.cost
        x, y, _ = fill.points[0]
        self._areas[fill] = yield from rooms.flood(x, y)


_WALLS = _Walls()
_fills: WeakKeyDictionary[Sketch, _Fills] = WeakKeyDictionary()

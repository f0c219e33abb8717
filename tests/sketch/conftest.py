import pytest

from partygames.sketch.export import to_text
from partygames.sketch.ops import WIDE
from partygames.sketch.raster import Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.stylus import Stylus
from partygames.sketch.viewport import Viewport


class Pad(Stylus):
    """A stylus on a sketch of its own, with ways to see the result."""

    def __init__(self, cols=76, rows=18, one_line=False, shared=False):
        sketch = Sketch(one_line=one_line)
        super().__init__(sketch, Viewport.fit(WIDE, cols, rows), sketch.apply, shared)

    def drag(self, *cells, tool=None):
        if tool:
            self.select(tool)
        self.press(*cells[0])
        for cell in cells[1:]:
            self.move(*cell, held=True)
        self.release(*cells[-1])
        return self

    def cells(self, ink="ascii", viewport=None):
        raster = Raster(self.sketch, viewport or self.viewport, ink)
        return {
            (col, row): cell
            for row in range(raster.viewport.rows)
            for col, cell in enumerate(raster.row(row))
            if cell[0] != " "
        }

    def inked(self, ink="ascii"):
        return set(self.cells(ink))

    def picture(self):
        return to_text(self.sketch).rstrip().splitlines()


@pytest.fixture
def new_pad():
    return Pad


@pytest.fixture
def pad():
    return Pad()

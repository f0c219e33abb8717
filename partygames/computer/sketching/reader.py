"""Says what a sketch may show, in English. Importing it imports NumPy."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from partygames.computer.sketching.ink import lines_of
from partygames.computer.sketching.network import Network
from partygames.computer.sketching.picture import Lines, pictures
from partygames.sketch.ops import Op
from partygames.sketch.sketch import Sketch

# It looks at the drawing and at its mirror image. Each is how much x is stretched.
VIEWS = (1, -1)


def read(ink: Sketch | Iterable[Op]) -> dict[str, float]:
    """Each label with its probability, likeliest first; nothing if no line is on the pad."""
    sketch = ink if isinstance(ink, Sketch) else Sketch.from_ops(ink)
    lines = lines_of(sketch.strokes)
    if not lines:
        return {}
    drawing = Lines.of([lines] * len(VIEWS))
    drawing.points.real *= np.array(VIEWS)[drawing.drawing]
    scores = network().scores(pictures(drawing)).mean(axis=0, dtype=np.float64)
    odds = np.exp(scores - scores.max())
    ranked = zip(network().words, (odds / odds.sum()).tolist(), strict=True)
    return dict(sorted(ranked, key=lambda each: -each[1]))


@cache
def network() -> Network:
    return Network()

"""The trained network, run with NumPy. `scripts/sketch_reader` trains it and writes its file."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from threadpoolctl import threadpool_limits

from partygames.computer.sketching.picture import Floats

WEIGHTS = Path(__file__).parent / "data" / "reader.npz"


class Network:
    """Convolutions, a mean over the picture, and one layer that scores each word.

    The file has `words`, `strides`, and for layer n its `weights{n}` as bytes
    ([y, x, in, out]), with `scale{n}` and `bias{n}` for each output.
    """

    def __init__(self, path: Path = WEIGHTS) -> None:
        # For the whole process. On a busy machine, NumPy's threads make a look 20 times slower.
        threadpool_limits(1, "blas")
        with np.load(path) as file:
            self.words: tuple[str, ...] = tuple(file["words"].tolist())
            self._strides: list[int] = file["strides"].tolist()
            *self._layers, self._last = (
                (file[f"weights{n}"] * file[f"scale{n}"], file[f"bias{n}"])
                for n in range(len(self._strides) + 1)
            )

    def scores(self, pictures: Floats) -> Floats:
        """For each picture and word, the logarithm of its odds."""
        seen = pictures
        for (weights, bias), stride in zip(self._layers, self._strides, strict=True):
            found = np.maximum(_convolve(seen, weights, stride) + bias, 0)
            seen = seen + found if found.shape == seen.shape else found
        weights, bias = self._last
        scores: Floats = seen.mean(axis=(1, 2)) @ weights + bias
        return scores


def _convolve(seen: Floats, weights: Floats, stride: int) -> Floats:
    side, edge = len(weights), len(weights) // 2
    padded = np.pad(seen, ((0, 0), (edge, edge), (edge, edge), (0, 0)))
    windows = sliding_window_view(padded, (side, side), axis=(1, 2))
    found: Floats = np.tensordot(windows[:, ::stride, ::stride], weights, ((4, 5, 3), (0, 1, 2)))
    return found

"""The network as PyTorch trains it, and its export for `computer/sketching/network.py`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from partygames.computer.sketching.picture import CHANNELS

# Each layer's outputs, the side of its window, and its stride.
LAYERS = (
    (48, 3, 2),
    (48, 3, 1),
    (112, 3, 2),
    (112, 3, 1),
    (112, 3, 1),
    (256, 3, 2),
    (256, 3, 1),
    (768, 1, 1),
)
DROPOUT = 0.25


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, side: int, stride: int) -> None:
        super().__init__()
        self.shape, self.stride = (outputs, side, side, inputs), stride
        # Kept as a matrix, since Muon takes nothing else.
        self.weights = nn.Linear(side * side * inputs, outputs).weight
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, seen: Tensor) -> Tensor:
        window = self.weights.view(self.shape).permute(0, 3, 1, 2)
        found = functional.conv2d(seen, window, None, self.stride, self.shape[1] // 2)
        found = self.norm(found).relu_()
        return seen + found if found.shape == seen.shape else found


class Model(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        inputs = [CHANNELS, *(outputs for outputs, _, _ in LAYERS)]
        self.layers = nn.Sequential(*(Layer(inputs[n], *layer) for n, layer in enumerate(LAYERS)))
        self.last = nn.Linear(inputs[-1], words)

    def forward(self, pictures: Tensor) -> Tensor:
        found = self.layers(pictures.permute(0, 3, 1, 2))
        found = functional.avg_pool2d(found, found.shape[2]).flatten(1)
        return self.last(functional.dropout(found, DROPOUT, self.training))


@torch.no_grad()
def export(model: Model, words: Sequence[str], sharpness: float, path: Path) -> None:
    """Folds each norm into its layer, and rounds the weights to one byte each."""
    layers = []
    for layer in model.layers:
        gain = layer.norm.weight / (layer.norm.running_var + layer.norm.eps).sqrt()
        weights = layer.weights.view(layer.shape).permute(1, 2, 3, 0) * gain
        layers.append((weights, layer.norm.bias - layer.norm.running_mean * gain))
    layers.append((model.last.weight.T * sharpness, model.last.bias * sharpness))
    arrays = {"words": np.array(words), "strides": np.array([stride for *_, stride in LAYERS])}
    for n, (weights, bias) in enumerate(layers):
        scale = weights.abs().flatten(0, -2).amax(0).clamp(1e-12) / 127
        arrays[f"weights{n}"] = (weights / scale).round().to(torch.int8).contiguous().numpy()
        arrays[f"scale{n}"], arrays[f"bias{n}"] = scale.numpy(), bias.numpy()
    np.savez_compressed(path, **arrays)

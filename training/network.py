"""The value network in floating point, for fitting: the twin of the compiled one in search/network/_evaluator.pyx."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.search.network._evaluator import (
    ACTIVATION_CAP,
    FEATURE_COUNT,
    INPUT_SCALE,
    SPARSE_COUNT,
    WEIGHT_CAP,
    WEIGHT_SCALE,
)
from shipadventure.search.network.weights import Layer, Network
from shipadventure.training.embedding import Embedding, Tensor

with needs_extra("train", "Training"):
    import torch


class Inputs(NamedTuple):
    """Of many positions with one number of seats."""

    features: Tensor
    sparse: NDArray[np.uint16]
    starts: NDArray[np.int64]
    """Of the sparse features of each position's each seat, and then their end."""

    @classmethod
    def of(cls, features: NDArray[np.int16], sparse: NDArray[np.uint16], counts: NDArray[np.uint16]) -> "Inputs":
        return cls(torch.from_numpy(features), sparse, np.append(0, np.cumsum(counts, dtype=np.int64)))


class ValueNetwork:
    def __init__(self, start: Network | None, units: Sequence[int], seed: int = 1) -> None:
        """Random, or giving the values of `start`. A smaller start is grown, by units that at first change nothing."""
        torch.manual_seed(seed)  # which also orders the fitting's steps
        if start is not None and len(start.layers) > len(units) + 1:
            units = [len(layer.biases) for layer in start.layers[:-1]]
        elif start is not None:
            old = [len(layer.biases) for layer in start.layers[:-1]]
            units = [max(count, old[min(index, len(old) - 1)]) for index, count in enumerate(units)]
        shapes = zip([FEATURE_COUNT, 2 * units[0], *units[1:]], [*units, 1], strict=True)
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*shape) for shape in shapes)
        self.sparse = Embedding(SPARSE_COUNT, units[0], INPUT_SCALE)
        if start is not None:
            self._take_over(start)

    def _take_over(self, start: Network) -> None:
        stored = [
            (
                torch.tensor(layer.weights).reshape(len(layer.biases), -1) / WEIGHT_SCALE,
                torch.tensor(layer.biases) / (WEIGHT_SCALE * INPUT_SCALE),
            )
            for layer in start.layers
        ]
        while len(stored) < len(self.layers):
            width = len(stored[-2][1])
            stored.insert(-1, (torch.eye(width), torch.zeros(width)))
        for number, (linear, (weights, biases)) in enumerate(zip(self.layers, stored, strict=True)):
            halves = 2 if number == 1 else 1
            rows = linear.weight.data[: len(biases)].view(len(biases), halves, -1).zero_()
            rows[:, :, : weights.shape[1] // halves] = weights.view(len(biases), halves, -1)
            linear.bias.data[: len(biases)] = biases
        self.sparse.load(start.sparse)

    def log_odds(self, inputs: Inputs, picks: Tensor) -> Tensor:
        """By picked position and seat. A solo position gets a second column, for losing."""
        features = inputs.features[picks]
        seats = features.shape[1]
        bags = (picks[:, None] * seats + torch.arange(seats)).flatten().numpy()
        added = self.sparse.sums(inputs.sparse, inputs.starts, bags)
        units = _clipped(self.layers[0](features.float() / INPUT_SCALE) + added.view(len(picks), seats, -1))
        rivals = torch.zeros_like(units) if seats == 1 else units.roll(1, 1)
        for shift in range(2, seats):
            rivals = torch.maximum(rivals, units.roll(shift, 1))
        units = torch.cat([units, rivals], 2)
        for linear in self.layers[1:-1]:
            units = _clipped(linear(units))
        return torch.nn.functional.pad(self.layers[-1](units).squeeze(2), (0, int(seats == 1)))

    def clamp(self) -> None:
        self.sparse.clamp()
        for parameter in self.layers.parameters():
            parameter.data.clamp_(-WEIGHT_CAP, WEIGHT_CAP)

    def quantised(self) -> Network:
        def integers(values: Tensor, scale: int) -> Tensor:
            return (values.detach() * scale).round().int().flatten()

        layers = [
            Layer(
                integers(linear.weight, WEIGHT_SCALE).tolist(),
                integers(linear.bias, WEIGHT_SCALE * INPUT_SCALE).tolist(),
            )
            for linear in self.layers
        ]
        sparse = self.sparse.quantised()
        return Network(layers, sparse[: max(np.flatnonzero(sparse.any(axis=1)), default=-1) + 1].tobytes())


def _clipped(units: Tensor) -> Tensor:
    return torch.nn.functional.hardtanh(units, 0, ACTIVATION_CAP)

"""The value network in floating point, for fitting: the twin of the compiled one in search/network/_evaluator.pyx."""

from typing import Any

from shipadventure.engine.errors import needs_extra
from shipadventure.search.network._evaluator import ACTIVATION_CAP, FEATURE_COUNT, INPUT_SCALE, WEIGHT_CAP, WEIGHT_SCALE
from shipadventure.search.network.weights import Layer, Network

with needs_extra("train", "Training"):
    import torch

Tensor = Any  # PyTorch is optional, so the type checker does not see it
_UNITS = (64, 32)  # twice as many in the first layer fitted no better


class ValueNetwork:
    def __init__(self, network: Network | None = None) -> None:
        """Starts from random weights, or from a compiled network, which gives no weight yet to newer features."""
        seat_units, table_units = _UNITS if network is None else (len(layer.biases) for layer in network[:2])
        shapes = ((FEATURE_COUNT, seat_units), (2 * seat_units, table_units), (table_units, 1))
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*shape) for shape in shapes)
        for linear, layer in zip(self.layers, network or (), strict=False):
            weights = torch.tensor(layer.weights).reshape(linear.out_features, -1) / WEIGHT_SCALE
            linear.weight.data = torch.nn.functional.pad(weights, (0, linear.in_features - weights.shape[1]))
            linear.bias.data = torch.tensor(layer.biases) / (WEIGHT_SCALE * INPUT_SCALE)

    def log_odds(self, features: Tensor) -> Tensor:
        """By position and seat, from integer features. A solo position gets a second column, for losing."""
        seat_layer, table_layer, output = self.layers
        units = torch.nn.functional.hardtanh(seat_layer(features.float() / INPUT_SCALE), 0, ACTIVATION_CAP)
        seats = units.shape[1]
        rivals = torch.zeros_like(units) if seats == 1 else units.roll(1, 1)
        for shift in range(2, seats):
            rivals = torch.maximum(rivals, units.roll(shift, 1))
        table = torch.nn.functional.hardtanh(table_layer(torch.cat([units, rivals], 2)), 0, ACTIVATION_CAP)
        return torch.nn.functional.pad(output(table).squeeze(2), (0, int(seats == 1)))

    def clamp(self) -> None:
        for parameter in self.layers.parameters():
            parameter.data.clamp_(-WEIGHT_CAP, WEIGHT_CAP)

    def quantised(self) -> Network:
        def integers(values: Tensor, scale: int) -> list[int]:
            return list((values.detach() * scale).round().int().flatten().tolist())

        return [
            Layer(integers(linear.weight, WEIGHT_SCALE), integers(linear.bias, WEIGHT_SCALE * INPUT_SCALE))
            for linear in self.layers
        ]

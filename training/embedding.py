"""A table with a row of weights for each sparse feature, in floating point."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.training._rows import add_rows

with needs_extra("train", "Training"):
    import torch

Tensor = Any  # PyTorch is optional, so the type checker does not see it


class Embedding:
    def __init__(self, count: int, units: int, scale: int) -> None:
        """It is stored in signed bytes, of which `scale` make 1."""
        self.rows, self._scale = torch.nn.Parameter(torch.zeros(count, units)), scale
        self.rows.grad = torch.zeros_like(self.rows)

    def load(self, stored: bytes) -> None:
        values = torch.from_numpy(np.frombuffer(stored, np.int8) / np.float32(self._scale))
        self.rows.data.view(-1)[: len(values)] = values

    def sums(self, sparse: NDArray[np.uint16], starts: NDArray[np.int64], bags: NDArray[np.int64]) -> Tensor:
        """Of each bag's rows. Bag b is sparse[starts[b]:starts[b + 1]]."""
        sums = torch.zeros(len(bags), self.rows.shape[1])
        add_rows(self.rows.detach().numpy(), sparse, starts, bags, sums.numpy(), backwards=False)
        if torch.is_grad_enabled():
            slopes = self.rows.grad.numpy()
            sums.requires_grad_().register_hook(
                lambda slope: add_rows(slopes, sparse, starts, bags, slope.contiguous().numpy(), backwards=True)
            )
        return sums

    def clamp(self) -> None:
        self.rows.data.clamp_(-127 / self._scale, 127 / self._scale)

    def quantised(self) -> NDArray[np.int8]:
        return np.asarray((self.rows.detach() * self._scale).round().numpy(), np.int8)

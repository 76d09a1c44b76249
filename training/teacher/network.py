"""Attention over the things on the board, in which each sees how far off the others are."""

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.training.embedding import Tensor
from shipadventure.training.teacher.scenes import DISTANCES, Scenes

with needs_extra("train", "The teacher"):
    import torch
    from torch import nn

_WIDTH = 64
_HEADS = 4
_BLOCKS = 3
_SUMMARY_WIDTH = 256
_RELATIONS = 3 * DISTANCES
_SURE = 1e-3


def _two_layers(inputs: int, units: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, units), nn.ReLU(), nn.Linear(units, outputs))


def _block() -> nn.ModuleDict:
    return nn.ModuleDict(
        {
            "norm": nn.LayerNorm(_WIDTH),
            "asks": nn.Linear(_WIDTH, 3 * _WIDTH),
            "nearness": nn.Linear(_RELATIONS, _HEADS, bias=False),
            "hears": nn.Linear(_WIDTH + _HEADS * _RELATIONS, _WIDTH),
            "thinks": nn.Sequential(nn.LayerNorm(_WIDTH), _two_layers(_WIDTH, 2 * _WIDTH, _WIDTH)),
        }
    )


def _attend(block: nn.ModuleDict, things: Tensor, relations: Tensor) -> Tensor:
    """Each thing learns both what it attends to, and how far off that lies."""
    queries, keys, values = block["asks"](block["norm"](things)).unflatten(2, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
    liking = (queries @ keys.mT).transpose(1, 2) / keys.shape[-1] ** 0.5 + block["nearness"](relations).mT
    attention = liking.softmax(3)
    heard = (attention.transpose(1, 2) @ values).transpose(1, 2)
    things = things + block["hears"](torch.cat([heard.flatten(2), (attention @ relations).flatten(2)], 2))
    return things + block["thinks"](things)


class Teacher:
    def __init__(self, example: Scenes, sees_board: bool, sees_features: bool) -> None:
        """One that sees the engine's features starts from the engine's value, and learns what that misses."""
        self._sees_board, self._sees_features = sees_board, sees_features
        summary = example.counts.shape[1] + sees_features * example.features.shape[1]
        self.layers = nn.ModuleDict(
            {
                "summary": _two_layers(summary, _SUMMARY_WIDTH, _WIDTH),
                "things": nn.Linear(example.things.shape[2], _WIDTH),
                "blocks": nn.ModuleList(_block() for _ in range(_BLOCKS * sees_board)),
                "value": _two_layers(_WIDTH * (1 + 2 * sees_board), _SUMMARY_WIDTH, 1),
            }
        )
        self.layers["value"][-1].weight.data.zero_()
        self.layers["value"][-1].bias.data.zero_()

    def log_odds(self, scenes: Scenes, picks: NDArray[np.intp]) -> Tensor:
        def picked(values: NDArray[np.generic]) -> Tensor:
            return torch.from_numpy(values[picks])

        known = picked(scenes.counts).float().log1p()
        if self._sees_features:
            known = torch.cat([known, picked(scenes.features).float()], 1)
        summary = self.layers["summary"](known)
        if self._sees_board:
            routes = picked(scenes.routes)
            steps = torch.stack([routes[:, 0], routes[:, 0].mT, routes[:, 1]], 3)
            relations = (steps[..., None] <= torch.arange(DISTANCES, dtype=torch.uint8)).flatten(3).float()
            things = self.layers["things"](picked(scenes.things).float()) + summary[:, None]
            for block in self.layers["blocks"]:
                things = _attend(block, things, relations)
            summary = torch.cat([summary, things.mean(1), things.amax(1)], 1)
        start = picked(scenes.engines_chance).logit(_SURE) if self._sees_features else 0
        return start + self.layers["value"](summary)[:, 0]

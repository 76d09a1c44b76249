"""Fitting the network to TD(lambda) returns, which are worked out afresh for each pass over the games."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.search.network.weights import Network
from shipadventure.training.network import Tensor, ValueNetwork
from shipadventure.training.selfplay import Positions

with needs_extra("train", "Training"):
    import torch

_TRACE = 0.8
"""Lambda: how much of a position's target comes from beyond the next position."""
_STEP_POSITIONS = 1024
_LEARNING_RATE = 3e-3
_WEIGHT_DECAY = 0.02
_FORWARD_POSITIONS = 8192


def returns(positions: Positions, values: NDArray[np.float32], discount: float) -> NDArray[np.float32]:
    """Each position's target, given the network's values. What follows a choice by lot says nothing of good play.

    Luck averages to nothing, so taking it out leaves the targets' means alone and removes most of their noise.
    """
    seats = positions.shares.shape[1]
    results = positions.shares if seats > 1 else np.hstack([positions.shares, 1 - positions.shares])
    even = np.float32(1 / seats) if seats > 1 else np.array([0, 1], np.float32)
    luck = positions.luck if seats > 1 else np.hstack([positions.luck, -positions.luck])
    targets = np.where(positions.explored[:, None], values, results - luck)
    # All games step back from their ends together.
    later = np.flatnonzero(positions.is_last)
    while len(later := later[(later > 0) & ~positions.is_last[later - 1]]):
        here = later - 1
        onward = (1 - _TRACE) * values[later] + _TRACE * targets[later]
        kept = np.exp(-discount * (positions.rounds[later] - positions.rounds[here]))[:, None]
        onward = even + (onward - even) * kept - luck[here]
        targets[here] = np.where(positions.explored[here, None], values[here], onward)
        later = here
    return targets


def _values(network: ValueNetwork, features: Tensor) -> NDArray[np.float32]:
    with torch.no_grad():
        parts = [network.log_odds(part).softmax(1) for part in features.split(_FORWARD_POSITIONS)]
    return np.asarray(torch.cat(parts).numpy())


def fit(
    start: Network | None,
    data: list[Positions],
    *,
    passes: int,
    discount: float,
    seed: int,
    on_pass: Callable[[], None],
) -> Network:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # the optimiser's moments for unused inputs decay into slow numbers
    torch.set_num_threads(1)  # the network is too small to gain from more, and sums stay in one order
    network = ValueNetwork(start)
    features = [torch.from_numpy(positions.features) for positions in data]
    usable = [torch.from_numpy(np.flatnonzero(~positions.explored)) for positions in data]
    total = sum(map(len, usable))
    steps = max(total // _STEP_POSITIONS, 1)
    optimiser = torch.optim.AdamW(network.layers.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, passes * steps + 1, pct_start=0.1)
    for _ in range(passes):
        targets = [
            torch.from_numpy(returns(positions, _values(network, rows), discount))
            for positions, rows in zip(data, features, strict=True)
        ]
        picks = [indices[torch.randperm(len(indices))].tensor_split(steps) for indices in usable]
        for step in zip(*picks, strict=True):
            losses = [
                torch.nn.functional.cross_entropy(network.log_odds(rows[pick]), wanted[pick], reduction="sum")
                for rows, wanted, pick in zip(features, targets, step, strict=True)
            ]
            optimiser.zero_grad()
            (torch.stack(losses).sum() * (steps / total)).backward()
            optimiser.step()
            schedule.step()
        network.clamp()
        on_pass()
    return network.quantised()

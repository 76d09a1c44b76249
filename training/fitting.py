"""Fitting the network to the search's values and to TD(lambda) returns, which are worked out afresh for each pass."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.training.curriculum import Recipe
from shipadventure.training.examples import Positions
from shipadventure.training.network import Inputs, ValueNetwork

with needs_extra("train", "Training"):
    import torch
    from torch.nn.functional import cross_entropy

_FORWARD_POSITIONS = 2048
_RISING_SHARE = 0.1
_FEWEST_RISING = 2  # PyTorch divides by this less one


def one_cycle(
    optimiser: torch.optim.Optimizer, peaks: float | list[float], steps: int
) -> torch.optim.lr_scheduler.OneCycleLR:
    """How the learning rate rises and falls."""
    total = max(steps, _FEWEST_RISING) + 1
    return torch.optim.lr_scheduler.OneCycleLR(
        optimiser, peaks, total, pct_start=max(_RISING_SHARE, _FEWEST_RISING / total)
    )


def _with_losing(values: NDArray[np.float32], whole: float) -> NDArray[np.float32]:
    return values if values.shape[1] > 1 else np.hstack([values, whole - values])


def _steps_back(positions: Positions) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Positions, and the next ones in their games. All games step back from their ends together."""
    later = np.flatnonzero(positions.is_last)
    while len(later := later[(later > 0) & ~positions.is_last[later - 1]]):
        yield later - 1, later
        later = later - 1


def returns(positions: Positions, values: NDArray[np.float32], discount: float, recipe: Recipe) -> NDArray[np.float32]:
    """Each position's target, given the network's values.

    Luck averages to nothing, so taking it out leaves the targets' means alone and removes most of their noise.
    """
    seats = positions.shares.shape[1]
    even = np.float32(1 / seats) if seats > 1 else np.array([0, 1], np.float32)
    luck, searched = _with_losing(positions.luck, 0), _with_losing(positions.searched, 1)
    trust = np.where(positions.strays, 1, recipe.search_share * ~np.isnan(searched[:, 0])).astype(np.float32)[:, None]
    searched = np.nan_to_num(searched) * trust
    targets = searched + (1 - trust) * (_with_losing(positions.shares, 1) - luck)
    for here, later in _steps_back(positions):
        onward = (1 - recipe.trace) * values[later] + recipe.trace * targets[later]
        kept = np.exp(-discount * (positions.rounds[later] - positions.rounds[here]))[:, None]
        targets[here] = searched[here] + (1 - trust[here]) * (even + (onward - even) * kept - luck[here])
    return targets


def inputs_of(positions: Positions) -> Inputs:
    return Inputs.of(positions.features, positions.sparse, positions.sparse_counts)


def values_of(network: ValueNetwork, inputs: Inputs) -> NDArray[np.float32]:
    with torch.no_grad():
        picks = torch.arange(len(inputs.features)).split(_FORWARD_POSITIONS)
        return np.asarray(torch.cat([network.log_odds(inputs, part).softmax(1) for part in picks]).numpy())


def fit(
    network: ValueNetwork,
    data: list[Positions],
    recipe: Recipe,
    passes: int,
    discount: float,
    on_step: Callable[[int, int], None],
) -> None:
    """`on_step` hears how many steps are done, and how many there are."""
    torch.set_flush_denormal(True)  # the optimiser's moments for unused inputs decay into slow numbers
    torch.set_num_threads(1)  # the network is too small to gain from more, and sums stay in one order
    inputs = [inputs_of(positions) for positions in data]
    total = sum(len(positions.rounds) for positions in data)
    steps = max(total // recipe.step_positions, 1)
    groups = [
        {"params": list(network.layers.parameters()), "weight_decay": recipe.weight_decay},
        {"params": [network.sparse.rows], "weight_decay": recipe.sparse_decay, "eps": 1e-6},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    rates = [recipe.learning_rate, recipe.sparse_rate]
    schedule = one_cycle(optimiser, rates, passes * steps)
    for _ in range(passes):
        targets = [
            torch.from_numpy(returns(positions, values_of(network, each), discount, recipe))
            for positions, each in zip(data, inputs, strict=True)
        ]
        for step in zip(*(torch.randperm(len(each)).tensor_split(steps) for each in targets), strict=True):
            optimiser.zero_grad(set_to_none=False)
            for each, wanted, picks in zip(inputs, targets, step, strict=True):
                for part in picks.split(_FORWARD_POSITIONS // 2) if len(picks) else ():  # which stay in the cache
                    loss = cross_entropy(network.log_odds(each, part), wanted[part], reduction="sum")
                    (loss * (steps / total)).backward()
            optimiser.step()
            schedule.step()
            on_step(schedule.last_epoch, passes * steps)
        network.clamp()

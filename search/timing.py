"""From a Limit to a budget of simulations and seconds."""

import math
from typing import NamedTuple

from shipadventure.search.limit import Limit

UNLIMITED_NODES = 2**62
DEFAULT_MS = 1000
_LONGEST_MS = 1e12
_NODES_AT_DEPTH_ONE = 1000
# What a decision costs beyond its search, on both ends of the wire. A game can have thousands.
_DECISION_COST_MS = 0.8


class Budget(NamedTuple):
    nodes: int
    seconds: float


def _share_of_clock(clock: float, increment: float, usual_decisions: float, most_decisions: float) -> float:
    """An even share among the decisions that are usually left, and most of the increment. Never over half the clock."""
    clock, increment = min(clock, _LONGEST_MS), min(increment, _LONGEST_MS)
    reserve = most_decisions * max(_DECISION_COST_MS - increment, 0)
    share = (clock - reserve) / (usual_decisions + 1) + 0.9 * increment - _DECISION_COST_MS
    return min(share, clock / 2)


def nodes_for_depth(depth: int) -> int:
    return _NODES_AT_DEPTH_ONE << min(depth - 1, 50) if depth > 0 else 0


def budget_for(limit: Limit, player: int, overhead: float, pace: tuple[float, float]) -> Budget:
    """`player` counts from 1. `pace` is how many decisions it has left: usually, and at most."""
    if limit.infinite and limit.nodes is None and limit.depth is None and limit.movetime is None:
        return Budget(UNLIMITED_NODES, math.inf)
    nodes, times = [], []
    if limit.nodes is not None:
        nodes.append(limit.nodes)
    if limit.depth is not None:
        nodes.append(nodes_for_depth(limit.depth))
    if limit.movetime is not None:
        times.append(limit.movetime)
    if player in limit.clocks:
        increment = max(limit.increments.get(player, 0), 0)
        times.append(_share_of_clock(limit.clocks[player] - overhead, increment, *pace))
    if not nodes and not times:
        times.append(DEFAULT_MS)
    seconds = min(times, default=math.inf) / 1000
    return Budget(max(min([*nodes, UNLIMITED_NODES]), 0) if seconds > 0 else 0, seconds)

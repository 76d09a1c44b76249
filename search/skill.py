"""Playing below full strength: a short search, and then a choice by lot that favours its better moves."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from shipadventure.engine._random import Generator
from shipadventure.search.lines import Candidate

FULL_SKILL = 10


class Handicap(NamedTuple):
    nodes: int
    """Counted in simulations, so that a level plays the same on any machine."""
    carelessness: float
    """A move that loses this much of the chance to win is played 1/e as often."""


HANDICAPS = {level: Handicap(4 << level, 0.3 * 0.55 ** (level - 1)) for level in range(1, FULL_SKILL)}


def choose(ranked: Sequence[Candidate], handicap: Handicap, seed: int) -> Candidate:
    tried = [candidate for candidate in ranked if candidate.own_visits] or ranked[:1]
    if len(tried) == 1:
        return tried[0]
    best = max(candidate.value for candidate in tried)
    weights = [candidate.prior * math.exp((candidate.value - best) / handicap.carelessness) for candidate in tried]
    lot = Generator(seed).below(2**30) / 2**30 * sum(weights)
    for candidate, weight in zip(tried, weights, strict=True):
        lot -= weight
        if lot < 0:
            return candidate
    return tried[0]

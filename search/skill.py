"""Playing below full strength: a short search, and now and then a move that only looks good.

Both are counted, in simulations and by lot, so that a level plays the same on any machine.
"""

from collections.abc import Sequence
from typing import NamedTuple

from shipadventure.engine._random import Generator
from shipadventure.search.lines import Candidate

FULL_SKILL = 10
PLAUSIBLE = 0.15
"""A move looks good if its prior is at least this share of the highest. Only the heuristic's purposeful moves do."""
_LOTS = 2**30


class Handicap(NamedTuple):
    nodes: int
    lapse: float
    """How often it draws among the moves that look good, in place of playing the search's best."""


# Spaced by `shipadventure bench ladder`.
HANDICAPS = {
    1: Handicap(8, 0.85),
    2: Handicap(8, 0.65),
    3: Handicap(8, 0.45),
    4: Handicap(10, 0.25),
    5: Handicap(20, 0.13),
    6: Handicap(36, 0.08),
    7: Handicap(64, 0.05),
    8: Handicap(150, 0.03),
    9: Handicap(512, 0.015),
}


def choose(ranked: Sequence[Candidate], handicap: Handicap, seed: int) -> Candidate:
    """`ranked` has the search's best first."""
    lots = Generator(seed)
    if lots.below(_LOTS) >= handicap.lapse * _LOTS:
        return ranked[0]
    least = PLAUSIBLE * max(candidate.prior for candidate in ranked)
    plausible = [candidate for candidate in ranked if candidate.prior >= least]
    return plausible[lots.below(len(plausible))]

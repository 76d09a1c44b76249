"""Playing below full strength: a short search, and now and then a move that only looks good.

Both are counted, in simulations and by lot, so that a level plays the same on any machine.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from shipadventure.engine._random import Generator
from shipadventure.search.lines import Candidate
from shipadventure.search.tuning import Tuning

FULL_SKILL = 10
PLAUSIBLE = 0.1
"""A move looks good if the heuristic gives it this share of what it gives the best."""
_PRIOR_FLOOR = 0.2
_STEP = re.compile(r"(?P<start>\w+)-(?P<end>\w+):(?P<group>\w+)")
_LOTS = 2**30


class Handicap(NamedTuple):
    nodes: int
    lapse: float
    """How often it draws among the moves that look good, in place of playing the search's best."""


# Spaced by `shipadventure bench ladder`.
HANDICAPS = {
    1: Handicap(8, 0.95),
    2: Handicap(8, 0.68),
    3: Handicap(8, 0.45),
    4: Handicap(10, 0.25),
    5: Handicap(20, 0.13),
    6: Handicap(32, 0.09),
    7: Handicap(70, 0.05),
    8: Handicap(170, 0.03),
    9: Handicap(512, 0.015),
}


def blunted(tuning: Tuning) -> Tuning:
    """The heuristic's order stands, since it says which moves look good, and few others are tried."""
    return Tuning(temperature=tuning.temperature, root_width=tuning.root_width, prior_floor=_PRIOR_FLOOR)


def choose(ranked: Sequence[Candidate], handicap: Handicap, seed: int, recent: Sequence[str] = ()) -> Candidate:
    """`ranked` has the search's best first. `recent` holds the last events, so that a lapse never retraces a step."""
    lots = Generator(seed)
    if lots.below(_LOTS) >= handicap.lapse * _LOTS:
        return ranked[0]
    floor = _PRIOR_FLOOR / ranked[0].workers[0].line_count
    least = floor + PLAUSIBLE * (max(candidate.prior for candidate in ranked) - floor)
    steps = (_STEP.fullmatch(event) for event in takewhile(lambda event: event != "end", reversed(recent)))
    left = {(step["start"], step["group"]) for step in steps if step}
    plausible = [each for each in ranked if each.prior >= least and not _returns(each.event, left)]
    return plausible[lots.below(len(plausible))] if plausible else ranked[0]


def _returns(event: str, left: set[tuple[str, str]]) -> bool:
    step = _STEP.fullmatch(event)
    return step is not None and (step["end"], step["group"]) in left

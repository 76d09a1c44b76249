"""Playing below full strength: a short search, and now and then a move that only looks good.

The search is counted in simulations and the draws are seeded, so that a level plays the same on any machine.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from shipadventure.engine._random import Generator
from shipadventure.narration.game import Game
from shipadventure.search._evaluation import heuristic_scores, retraces
from shipadventure.search._workspace import Workspace
from shipadventure.search.tuning import Tuning

FULL_SKILL = 10
_PLAUSIBLE_GAP = {"treasure": 13.8, "conquest": 0.69}
"""A move looks good if the heuristic scores it within this of its best."""
_MOST_CANDIDATES = 160
_UNPLANNED_GUIDANCE = {"conquest-large": 0.02}
"""On a large board, one mission changes too little for the network to judge it alone."""
_RESOLUTION = 2**30


class Handicap(NamedTuple):
    nodes: int
    lapse: float
    """How often it draws among the moves that look good, in place of playing the search's best."""
    breadth: int = 3
    """The heuristic's candidates that it searches."""


# Each level is about as strong as in the first release, and `shipadventure bench ladder` shows their spacing.
HANDICAPS = {
    "treasure": {
        1: Handicap(8, 0.99),
        2: Handicap(8, 0.73),
        3: Handicap(8, 0.54),
        4: Handicap(10, 0.38),
        5: Handicap(20, 0.24),
        6: Handicap(32, 0.16, 4),
        7: Handicap(50, 0.12, 5),
        8: Handicap(120, 0.06, 8),
        9: Handicap(250, 0.03, 14),
    },
    "conquest": {
        1: Handicap(8, 0.92),
        2: Handicap(8, 0.67),
        3: Handicap(8, 0.47),
        4: Handicap(10, 0.28),
        5: Handicap(20, 0.13),
        6: Handicap(32, 0.08, 4),
        7: Handicap(70, 0.05, 7),
        8: Handicap(150, 0.04, 12),
        9: Handicap(360, 0.02, 20),
    },
}


def blunted(tuning: Tuning, model: str, handicap: Handicap) -> Tuning:
    """Only the heuristic's first few candidates are tried, and no turn is planned."""
    narrow = replace(tuning, breadth=min(handicap.breadth, 8), root_breadth=handicap.breadth, proposals=0)
    return replace(narrow, plan_effort=0, guesses=1, guidance=_UNPLANNED_GUIDANCE.get(model, tuning.guidance))


def lapse(workspace: Workspace, view: Game, only: Sequence[str], handicap: Handicap, seed: int) -> list[str]:
    """Nothing, or the events that look good, with the one that is drawn first. None retraces a step of this turn."""
    generator = Generator(seed)
    if generator.below(_RESOLUTION) >= handicap.lapse * _RESOLUTION:
        return []
    scores = heuristic_scores(workspace, view, _MOST_CANDIDATES)
    scores = {event: score for event, score in scores.items() if not only or event in only}
    least = max(scores.values(), default=0) - _PLAUSIBLE_GAP[view.name]
    plausible = [event for event, score in scores.items() if score >= least and not retraces(workspace, view, event)]
    return [plausible.pop(generator.below(len(plausible))), *plausible] if plausible else []

"""Playing below full strength: a short search, and now and then a turn with a beginner's faults.

The search is counted in simulations and the draws are seeded, so that a level plays the same on any machine.
"""

import math
import zlib
from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from shipadventure.engine._random import Generator
from shipadventure.narration.game import Game
from shipadventure.search.characters import Character
from shipadventure.search.outlook import Idea, Outlook
from shipadventure.search.tuning import Tuning

FULL_SKILL = 10
_UNPLANNED_GUIDANCE = {"conquest-large": 0.02}
"""On a large board, one mission changes too little for the network to judge it alone."""
_RESOLUTION = 2**30


class Fault(Enum):
    GREED = auto()
    SHORT_SIGHT = auto()
    THRIFT = auto()
    CARELESSNESS = auto()


class Handicap(NamedTuple):
    nodes: int
    lapse: float
    """The chance of each fault in a turn. With any, it plays its first idea in place of the search's best."""
    breadth: int = 3
    """The heuristic's candidates that it searches."""


# Each level is about as strong as in the first release, and `shipadventure bench ladder` shows their spacing.
HANDICAPS = {
    "treasure": {
        1: Handicap(8, 0.48),
        2: Handicap(8, 0.29),
        3: Handicap(8, 0.18),
        4: Handicap(10, 0.125),
        5: Handicap(20, 0.075),
        6: Handicap(32, 0.05, 4),
        7: Handicap(50, 0.035, 5),
        8: Handicap(120, 0.02, 8),
        9: Handicap(250, 0.01, 14),
    },
    "conquest": {
        1: Handicap(8, 0.84),
        2: Handicap(8, 0.61),
        3: Handicap(8, 0.4),
        4: Handicap(10, 0.23),
        5: Handicap(20, 0.11),
        6: Handicap(32, 0.055, 4),
        7: Handicap(70, 0.025, 7),
        8: Handicap(150, 0.015, 12),
        9: Handicap(360, 0.008, 20),
    },
}


def blunted(tuning: Tuning, model: str, handicap: Handicap) -> Tuning:
    """Only the heuristic's first few candidates are tried, and no turn is planned."""
    narrow = replace(tuning, breadth=min(handicap.breadth, 8), root_breadth=handicap.breadth, proposals=0)
    return replace(narrow, plan_effort=0, guesses=1, guidance=_UNPLANNED_GUIDANCE.get(model, tuning.guidance))


def faults_in_turn(view: Game, handicap: Handicap, seed: int) -> set[Fault]:
    """They last for the seat's whole turn, so that its orders fit together."""
    generator = Generator(seed ^ zlib.crc32(f"{view.board} {view.round} {view.turn}".encode()))
    return {fault for fault in Fault if generator.below(_RESOLUTION) < handicap.lapse * _RESOLUTION}


def considered(
    outlook: Outlook, only: Sequence[str], handicap: Handicap, character: Character, faults: set[Fault]
) -> list[str]:
    """The events among which the search may choose: one or more, and within `only` unless that is empty."""
    is_careless = Fault.CARELESSNESS in faults and not character.is_watchful
    ideas = outlook.ideas(character.overlooked._replace(gold=Fault.THRIFT in faults, threats=is_careless))
    if only:
        ideas = [*(idea for idea in ideas if idea.event in only), *(Idea((event,), -math.inf) for event in only)]
    if outlook.is_irresistible(ideas[0]) and outlook.makes_sense(ideas[0]):
        ideas = outlook.preferring(ideas, outlook.is_irresistible)
    ideas = character.habit(outlook, ideas)
    if Fault.SHORT_SIGHT in faults:
        ideas = outlook.short_sighted(ideas)
    if Fault.GREED in faults:
        ideas = outlook.greedy(ideas)
    count = 1 if faults else handicap.breadth
    chosen = list(islice(filter(outlook.makes_sense, ideas), count)) or ideas[:count]
    return list(dict.fromkeys(idea.event for idea in chosen))

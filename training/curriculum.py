"""The games that each network learns from."""

import random
from typing import NamedTuple

from msgspec.structs import replace

from shipadventure.search.tuning import TUNINGS, Tuning

# Matches and tests use small deals, or ones drawn from all 63 bits; training keeps to a range of its own.
_FIRST_DEAL = 2**40


class Course(NamedTuple):
    games_per_deal: int
    """Tables for a large board cost as much as a game."""
    exploration: float
    """How often a choice is made by lot, so that the network also meets the positions that bad moves lead to."""
    test_setup: str
    """Where a new network must beat the best one so far."""
    tuning: Tuning
    """For self-play, which has few simulations to spend."""


COURSES = {
    "treasure": Course(6, 0.06, "game=treasure seats=rb", replace(TUNINGS["treasure"], root_breadth=48)),
    "conquest": Course(3, 0.1, "game=conquest seats=rb", replace(TUNINGS["conquest"], plan_effort=48)),
    "conquest-large": Course(6, 0.02, "game=conquest seats=rb boxes=4 limit=20", TUNINGS["conquest-large"]),
}


def draw_setup(model: str, lots: random.Random) -> str:
    """Mostly two seats. Short limits are common, since a limit changes how the last rounds should be played."""
    seat_count = lots.choices((1, 2, 3, 4), (8, 70, 9, 13) if model == "treasure" else (0, 72, 12, 16))[0]
    words = f"seats={''.join(lots.sample('rbyg', seat_count))} deal={_FIRST_DEAL + lots.getrandbits(40)}"
    if model == "conquest-large":
        boxes = lots.choices((4, 9), (70, 30))[0]
        return f"game=conquest {words} boxes={boxes} limit={lots.choice((8, 15, 20, 30, 30, 30, 45))}"
    if model == "conquest":
        return f"game=conquest {words} limit={lots.randint(2, 12) if lots.random() < 0.12 else 50}"
    is_short = lots.random() < (0.75 if seat_count == 1 else 0.1)
    return f"game=treasure {words} limit={lots.randint(8, 18) if is_short else 60}"

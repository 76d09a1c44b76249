import math

import pytest

from shipadventure import Limit
from shipadventure.search.limit import UNLIMITED_NODES, budget_for

PACE = (40, 200)


def budget(**limit):
    return budget_for(Limit(**limit), 1, 20, PACE)


def test_a_bare_limit_is_one_second():
    assert budget() == (UNLIMITED_NODES, 1)


def test_the_first_limit_reached_counts():
    assert budget(nodes=5000, depth=3, movetime=70) == (4000, 0.07)
    assert budget(nodes=7) == (7, math.inf)


def test_overhead_comes_off_a_clock_and_never_off_movetime():
    assert budget(movetime=10).seconds == 0.01
    assert budget(clocks={1: 20}, increments={1: 1000}).nodes == 0


def test_only_the_deciding_players_clock_counts():
    assert budget(clocks={1: 60_000, 2: 5}) == budget(clocks={1: 60_000})


@pytest.mark.parametrize(
    ("clock", "increment", "per_round", "rounds", "usual"),
    [(2000, 0, 3, 100, 15), (2000, 20, 3, 100, 15), (10_000, 0, 14, 300, 180)],
)
def test_a_clock_lasts_a_game_that_runs_to_its_limit(clock, increment, per_round, rounds, usual):
    """Each decision costs half a millisecond beyond its search."""
    for left in range(rounds, 0, -1):
        for _ in range(per_round):
            limit = Limit(clocks={1: clock}, increments={1: increment})
            seconds = budget_for(limit, 1, 20, (per_round * min(left, usual), per_round * left)).seconds
            clock -= 1000 * max(seconds, 0) + 0.5
            assert clock > 0
            clock += increment

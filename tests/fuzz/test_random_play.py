"""Random games and short searches in every mode."""

import pytest
from fuzz.exercise import exercise
from support.random_games import SETUPS

from shipadventure.engine._invariants import InvariantError, checked_games
from shipadventure.engine.game import Game


@pytest.mark.parametrize("setup", SETUPS)
def test_random_games_keep_the_invariants(setup):
    assert checked_games(Game(setup), 50, seed=1) > 50


def test_a_broken_invariant_is_reported():
    state = Game().state() | {"supply": [1, 2, 3]}
    with pytest.raises(InvariantError, match="map piece"):
        checked_games(Game.from_state(state), 1, seed=1)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("setup", SETUPS[::3])
def test_short_searches_through_a_game(setup, threads):
    exercise(Game(setup), threads, events=80, nodes=60, threads=threads)

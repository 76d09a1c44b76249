"""Random games and short searches in every mode."""

import pytest
from fuzz.exercise import exercise
from support.positions import army, conquest
from support.random_games import SETUPS

from shipadventure.engine.components import parse_components
from shipadventure.engine.walks._invariants import InvariantError, checked_games
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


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


@pytest.mark.parametrize("nodes", [1, 20_000])
def test_a_plan_has_room_for_the_longest_and_richest_turn(nodes):
    box = parse_components("""
    conquest = { movement = 30, stack = 7, ship_price = 1, crew_price = 1, ships_per_box = 8, crews_per_box = 16 }
    cards = { cannonball.limit = 9, cutlass.limit = 9, pistol.limit = 9 }
    """)
    red = army(["a1", "g11", "e11"], gold=900, a2="sc", f9="s")
    game, searcher = conquest(components=box, r=red, b=army(["e3"], e3="ccc", e4="ss")), Searcher()
    while game.turn == "r":
        game.play(searcher.search(game, Limit(nodes=nodes)).bestmove)
        nodes = 1
    assert any(event.startswith("buy:") for event in game.events())

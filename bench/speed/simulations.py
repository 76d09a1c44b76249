"""The search's speed on some positions. Its imports are light, so that they stay out of a flame graph."""

import time
from collections.abc import Sequence

from shipadventure.engine.game import Game
from shipadventure.search.limit import UNLIMITED_NODES, Limit
from shipadventure.search.searcher import Searcher

GAME_TITLES = {"treasure": "Treasure Map", "conquest": "Conquest"}


def simulations_per_second(games: Sequence[Game], seconds: float, threads: int = 1) -> float:
    """At the default settings, with the time shared evenly among the positions. Each `go` pays for its set-up."""
    searcher = Searcher(threads=threads)
    nodes, elapsed = 0, 0.0
    for game in games:
        searcher.new_game()
        searcher.prepare(game)
        started = time.perf_counter()
        # A node limit makes it search even where the heuristic offers only one candidate.
        nodes += searcher.search(game, Limit(movetime=1000 * seconds / len(games), nodes=UNLIMITED_NODES)).nodes
        elapsed += time.perf_counter() - started
    return nodes / elapsed

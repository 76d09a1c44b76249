"""The fixed benchmark: both games, every seat count and every board size, in the middle of a game."""

import hashlib
import threading
import time
from collections.abc import Iterator

from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

NODES = 20_000
# A set-up, and the round to which `greedy` plays it.
POSITIONS = (
    ("game=treasure seats=r deal=1 dice=1", 4),
    ("game=treasure seats=rb deal=2 dice=2", 3),
    ("game=treasure seats=rb deal=3 dice=3", 8),
    ("game=treasure seats=rby deal=4 dice=4", 6),
    ("game=treasure seats=rbyg deal=5 dice=5", 6),
    ("game=conquest seats=rb deal=6 dice=6", 3),
    ("game=conquest seats=rby deal=7 dice=7", 3),
    ("game=conquest seats=rbyg deal=8 dice=8", 3),
    ("game=conquest seats=rb boxes=4 deal=9 dice=9", 8),
    ("game=conquest seats=rb boxes=9 deal=10 dice=10", 12),
    ("game=conquest seats=rbyg boxes=9 deal=11 dice=11", 12),
)


def play_to_round(game: Game, round_number: int) -> Game:
    """Lets `greedy` play a game with dice to the first decision of this round, or to its end."""
    greedy = Searcher(kind="greedy", hash_mb=1)
    while game.turn is not None and game.round < round_number:
        game.play(greedy.search(game, Limit()).bestmove)
    return game


def run_benchmark(nodes: int = NODES, stop: threading.Event | None = None) -> Iterator[str]:
    """A line for each position, then a signature of the searches, then the total speed. It always uses one thread."""
    searcher = Searcher(multipv=3)
    signature = hashlib.sha256()
    total_nodes, total_seconds = 0, 0.0
    for setup, round_number in POSITIONS:
        game = play_to_round(Game(setup), round_number)
        searcher.prepare(game)
        started = time.perf_counter()
        report = searcher.search(game, Limit(nodes=nodes), stop=stop)
        total_seconds += time.perf_counter() - started
        total_nodes += report.nodes
        signature.update(repr(report.lines).encode())
        yield f"{setup} round {game.round}: {report.bestmove}, {report.nps} nps"
    yield f"signature {signature.hexdigest()[:16]}"
    yield f"{total_nodes} nodes {round(total_nodes / total_seconds)} nps"

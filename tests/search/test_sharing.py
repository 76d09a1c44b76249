"""One searcher, used from threads, callbacks and signal handlers."""

import subprocess
import sys
import threading

import pytest

from shipadventure import Game, Limit, Searcher

POOL = """
from concurrent.futures import ThreadPoolExecutor
from shipadventure import Game, Limit, Searcher

games = [Game(f"game={name} deal={deal} dice=1") for deal in range(8) for name in ("treasure", "conquest")]
limit, shared = Limit(nodes=3000), Searcher()
wanted = [(Searcher().search(game, limit).lines, Searcher().winprob(game)) for game in games]
with ThreadPoolExecutor(2) as pool:
    assert list(pool.map(lambda game: (shared.search(game, limit).lines, shared.winprob(game)), games)) == wanted
"""

INTERRUPTS = """
import signal
from shipadventure import Game, Limit, Searcher

searcher = Searcher(threads=2)
games = [Game(f"game={name} deal=7 dice=1") for name in ("treasure", "conquest")]
left = 0

def interrupt(*_):
    global left
    if left:
        left -= 1
        raise KeyboardInterrupt

signal.signal(signal.SIGALRM, interrupt)
for attempt in range(12):
    try:
        try:
            searcher.prepare(games[attempt % 2])
            left = 2
            signal.setitimer(signal.ITIMER_REAL, 0.05, 0.01)
            searcher.search(games[attempt % 2], Limit(infinite=True))
        finally:
            left = 0
    except KeyboardInterrupt:
        left = 0
    other = games[1 - attempt % 2]
    assert searcher.search(other, Limit(nodes=500)).bestmove in other.legal()
signal.setitimer(signal.ITIMER_REAL, 0)
"""


@pytest.mark.parametrize("program", [POOL, INTERRUPTS], ids=["a pool of threads", "Ctrl-C twice"])
def test_it_gives_right_answers(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=100)
    assert done.returncode == 0, done.stderr


def test_a_report_callback_may_use_the_searcher():
    searcher, stop, heard = Searcher(), threading.Event(), []
    game, other = Game("deal=7 dice=1"), Game("game=conquest deal=8 dice=1")

    def report(_):
        heard.append((searcher.winprob(other), searcher.search(other, Limit(nodes=200)).lines))
        searcher.new_game()
        stop.set()

    final = searcher.search(game, Limit(infinite=True), report=report, stop=stop)
    assert final.bestmove in game.legal()
    assert heard == [(Searcher().winprob(other), Searcher().search(other, Limit(nodes=200)).lines)]

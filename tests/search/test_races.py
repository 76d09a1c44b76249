"""Many threads on one small tree. A race shows only now and then, so each search is repeated."""

import pytest

from shipadventure import Game, Limit, Searcher
from shipadventure.bench.play.tactics.suite import load_suite
from shipadventure.search.benchmark import play_to_round

PROVABLE = ("seize-the-last-piece-1000", "overtake-2013", "stop-the-map-carrier-3004", "close-an-area-8008")


@pytest.mark.parametrize("name", PROVABLE)
def test_threads_prove_the_value_that_one_thread_proves(name):
    [tactic] = (each for each in load_suite() if each.name == name)
    game, limit = tactic.game(tactic.questions[0]), Limit(nodes=1500, searchmoves=tactic.questions[0].best[:1])
    proven, searcher = Searcher().search(game, limit).lines[0].winprob, Searcher(threads=4, hash_mb=1)
    for _ in range(25):
        searcher.new_game()  # the new nodes then lie where the forgotten ones did
        assert searcher.search(game, limit).lines[0].winprob == pytest.approx(proven, abs=1e-6)


def test_threads_that_share_a_few_deep_lines_fill_the_pool_again_and_again():
    game = play_to_round(Game("seats=rb deal=3 dice=3"), 3)
    narrow = {"extension": 16, "proposals": 1, "width": 1, "breadth": 1, "root_width": 2}
    report = Searcher(hash_mb=1, threads=8, tuning=narrow).search(game, Limit(nodes=100_000))
    assert (report.nodes, report.hashfull) == (100_000, 1000)
    game.play_all(report.lines[0].pv)

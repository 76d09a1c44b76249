"""What a search reports can be believed."""

import subprocess
import sys
from fractions import Fraction

import pytest

from shipadventure import Game, Limit, Searcher
from shipadventure.bench.play.tactics.suite import load_suite
from shipadventure.search.benchmark import POSITIONS, play_to_round


def test_orders_that_reach_the_same_end_of_turn_show_the_same_chance():
    game = Game.from_position(
        "fen game=conquest deal=12 moves spin:gb c9-b10:s d9-d10:c d10-d11:c d11-d12:c end b6-b5:cc b5-c5:scc c5-c7:scc"
    )
    lines = Searcher(multipv=4).search(game, Limit(nodes=3000)).lines
    chances = [line.winprob["r"] for line in lines if line.pv[2:4] and line.pv[2].endswith("-b10:scc")]
    assert len(chances) >= 2
    assert max(chances) - min(chances) < 0.03


@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:9])
def test_each_line_agrees_with_a_search_of_its_own(setup, round_number):
    game = play_to_round(Game(setup), round_number)
    nodes = 12_000 if game.name == "conquest" else 3000  # planning a turn for each line is counted too
    lines = Searcher(multipv=4).search(game, Limit(nodes=nodes)).lines
    chances = [line.winprob[game.turn] for line in lines]
    assert chances == sorted(chances, reverse=True)
    for line, chance in zip(lines, chances, strict=True):
        [alone] = Searcher(seed=2).search(game, Limit(nodes=nodes // 4, searchmoves=line.pv[:1])).lines
        assert line.visits >= 150
        assert chance == pytest.approx(alone.winprob[game.turn], abs=0.1)


@pytest.mark.parametrize("name", ["seize-the-last-piece-1000", "overtake-2013", "close-an-area-8008"])
def test_a_line_that_can_be_proven_shows_the_exact_chance(name):
    [tactic] = (each for each in load_suite() if each.name == name)
    game = tactic.game(question := tactic.questions[0])
    best = Searcher(multipv=4, tuning={"discount": 0}).search(game, Limit(nodes=3000)).lines[0]
    assert best.winprob[game.turn] == pytest.approx(float(Fraction(question.value)), abs=1e-5)


def test_a_report_does_not_depend_on_how_python_adds_floats():
    """From 3.12 on, `sum` is compensated, and the signature of `bench` hashes the reports."""
    program = """
import builtins, functools, math, operator, sys
def plain(items, start=0): return functools.reduce(operator.add, items, start)
def compensated(items, start=0):
    items = list(items)
    return math.fsum([start, *items]) if any(isinstance(item, float) for item in items) else plain(items, start)
from shipadventure.bench.play.tactics.suite import load_suite
from shipadventure.search.benchmark import run_benchmark
for builtins.sum in (plain, compensated):
    print(*[line for line in run_benchmark(500) if line.startswith("signature")])
"""
    first, second = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert first == second


def test_a_simulated_rival_ranks_its_moves_without_the_searchers_dig_site():
    """Red waits on a temple that it has looted. Blue's first reply in the tree is the one that it ranks best."""

    def ambushes(zone):
        game = Game.from_position(f"fen deal=9 moves spin:rr a2/a3 token:{zone} die:2 end")
        game.play_all([game.state()["players"]["b"]["ship"], "spin:rr"])
        limit = Limit(nodes=3, searchmoves=["a2/a3"])
        replies = [Searcher(seed=seed, hash_mb=1).search(game, limit).lines[0].pv[2] for seed in range(100)]
        return replies.count("e11/d10")

    assert abs(ambushes(3) - ambushes(4)) < 25

"""What is shipped plays well. Every search here is limited by nodes, so the results never vary."""

from functools import partial
from statistics import fmean

import pytest
from msgspec.structs import asdict

from shipadventure import Game
from shipadventure.arena.sets import share
from shipadventure.search._workspace import Workspace
from shipadventure.search.benchmark import run_benchmark
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.tables import tables_for
from shipadventure.search.tree._tree import Tree
from shipadventure.search.tuning import retuned
from shipadventure.training._selfplay import play_game
from shipadventure.training.habits.player import play_habit


def test_the_benchmark_has_its_signature():
    """A change that is meant to alter the search gives the new signature here, and its match in its commit."""
    *_, signature, speed = run_benchmark()
    assert signature == "signature 2eeb820d00de147c"
    assert speed.split()[1::2] == ["nodes", "nps"]


@pytest.mark.parametrize(
    ("model", "setup", "deals"),
    [
        ("treasure", "game=treasure", 10),
        ("conquest", "game=conquest", 20),
        ("conquest-large", "game=conquest boxes=4 limit=12", 4),
    ],
)
def test_each_network_and_its_policy_beat_greedy_with_no_search(model, setup, deals):
    """The network picks among the heuristic's first choice and only two of the policy's, so both must be good."""
    tree, evaluator, tuning = Tree(1 << 20), load_evaluators(None)[model], asdict(retuned(model, {"proposals": 3}))
    shares = []
    for deal in range(deals):
        start = Game(f"{setup} deal={deal}")
        tables = tables_for(start._rulebook)
        assert tables.model == model
        workspace = Workspace(tables, evaluator, tuning)
        for number, (seat, rival) in enumerate(["rb", "br"] * 6):
            game, rivals = start.copy(), {rival: partial(play_habit, "greedy")}
            play_game(tree, workspace, game, rivals, 100 * deal + number // 2, nodes=1, searched=0, explored=0)
            shares.append(share(game, seat))
    assert fmean(shares) >= 0.82

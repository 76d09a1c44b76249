"""The quick ways to a network's answer give the slow way's: vectors, the first layer's changes, and the cache."""

import random

import pytest
from msgspec.structs import asdict

from shipadventure import Game
from shipadventure.search import _evaluation
from shipadventure.search._evaluation import roll_out
from shipadventure.search._workspace import Workspace
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.network._evaluator import Evaluator
from shipadventure.search.network.weights import BUILT_IN, read_weights
from shipadventure.search.tables import tables_for
from shipadventure.search.tuning import TUNINGS

NETWORKS = read_weights(BUILT_IN)
EVALUATORS = {(model, fast): Evaluator(NETWORKS[model], fast) for model in NETWORKS for fast in (False, True)}


def workspace_for(game, vectorised=True, leader=None):
    tables = tables_for(game._rulebook)
    return Workspace(tables, EVALUATORS[tables.model, vectorised], asdict(TUNINGS[tables.model]), leader)


@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:9])
def test_vectors_and_plain_loops_play_the_same_games(setup, round_number):
    game = play_to_round(Game(setup), round_number)
    view = game.view(game.turn)
    plain, vectors = (roll_out(workspace_for(game, fast), view, [], 1, range(2), 2) for fast in (False, True))
    assert plain == vectors


@pytest.mark.parametrize("setup", ["seats=rby limit=12", "game=conquest limit=6", "game=conquest boxes=4 limit=3"])
def test_what_was_judged_before_changes_no_answer(setup):
    game = play_to_round(Game(f"{setup} deal=3 dice=3"), 99)
    moments, used = [game.at(count) for count in range(game.event_count)], workspace_for(game)
    fresh = [_evaluation.static_values(workspace_for(game), moment, 1) for moment in moments]
    assert [_evaluation.static_values(used, moment, 1) for moment in moments + moments[::-1]] == fresh + fresh[::-1]
    assert used.counts()["cache_hits"] > used.counts()["evaluations"] / 2


@pytest.mark.parametrize("board", ["seats=rb", "seats=rbyg", "seats=rby boxes=4", "seats=rb boxes=9"])
def test_a_description_from_a_siblings_notes_is_a_fresh_one(board):
    game, lots = Game(f"game=conquest {board} deal=5 dice=5 limit=14"), random.Random(5)
    used, judged = workspace_for(game), 0
    while play_to_round(game, game.round + 1).turn is not None:
        for _ in range(40):
            sibling = game.copy()
            while sibling.turn == game.turn and lots.random() < 0.85:
                sibling.play(lots.choice(sibling.legal()))
            fresh = _evaluation.static_values(workspace_for(game), sibling, 1)
            assert _evaluation.static_values(used, sibling, 1) == fresh
            judged += 1
    assert used.counts()["network_runs"] > judged / 4 >= 20


def test_threads_share_one_cache_and_only_with_one_network():
    game = Game("dice=1")
    leader = workspace_for(game)
    follower = workspace_for(game, leader=leader)
    assert _evaluation.static_values(leader, game, 1) == _evaluation.static_values(follower, game, 1)
    assert (leader.counts()["cache_hits"], follower.counts()["cache_hits"]) == (0, 1)
    with pytest.raises(ValueError, match="another board or network"):
        workspace_for(game, vectorised=False, leader=leader)

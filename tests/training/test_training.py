import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from shipadventure import Game, Searcher
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.network._evaluator import FEATURE_COUNT, INPUT_SCALE
from shipadventure.search.network.weights import BUILT_IN, read_weights
from shipadventure.search.tables import tables_for
from shipadventure.training.fitting import returns
from shipadventure.training.network import ValueNetwork
from shipadventure.training.selfplay import Batch, Positions, play_batch, read_batches

NETWORKS = read_weights(BUILT_IN)


@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:9])
def test_the_compiled_network_agrees_with_the_one_that_is_fitted(setup, round_number):
    game = play_to_round(Game(setup), round_number)
    evaluation = Searcher().evaluate(game)
    rows = [[*terms.values(), *[0] * (FEATURE_COUNT - len(terms))] for terms in evaluation.terms.values()]
    network = ValueNetwork(NETWORKS[tables_for(game._rulebook).model])
    for layer in network.layers[:2]:  # the compiled one rounds each unit down
        layer.register_forward_hook(lambda _, __, units: (units * INPUT_SCALE + 1e-4).floor() / INPUT_SCALE)
    chances = network.log_odds(torch.tensor([rows]) * INPUT_SCALE).softmax(1)[0].tolist()
    assert list(evaluation.winprob.values()) == pytest.approx(chances[: len(game.seats)], abs=1e-4)


def test_quantising_gives_back_the_integers():
    assert ValueNetwork(NETWORKS["treasure"]).quantised() == NETWORKS["treasure"]


def two_games(explored, luck=(0, 0, 0, 0, 0)):
    return Positions(
        features=np.zeros((5, 2, 1), np.int16),
        rounds=np.array([1, 1, 2, 1, 1], np.int16),
        explored=np.array(explored),
        luck=np.array([[gain, -gain] for gain in luck], np.float32),
        is_last=np.array([False, False, True, False, True]),
        shares=np.array([[1, 0]] * 3 + [[0, 1]] * 2, np.float32),
    )


VALUES = np.array([[0.5, 0.5], [0.6, 0.4], [0.7, 0.3], [0.5, 0.5], [0.4, 0.6]], np.float32)


def test_returns_run_back_through_each_game_alone():
    second = 0.2 * 0.7 + 0.8 * 1
    assert returns(two_games([False] * 5), VALUES, 0)[:, 0] == pytest.approx(
        [0.2 * 0.6 + 0.8 * second, second, 1, 0.08, 0]
    )


def test_a_choice_by_lot_cuts_the_return_and_a_round_discounts_it():
    assert returns(two_games([False, True, False, False, False]), VALUES, 0)[:2, 0] == pytest.approx([0.6, 0.6])
    assert returns(two_games([False] * 5), VALUES, np.log(2))[1, 0] == pytest.approx(0.5 + 0.44 / 2)


def test_luck_is_taken_out_of_a_return_and_of_those_before_it():
    plain, lucky = (returns(two_games([False] * 5, luck), VALUES, 0) for luck in ([0] * 5, [0, 0, 0.25, 0.1, 0]))
    assert (plain - lucky)[:, 0] == pytest.approx([0.16, 0.2, 0.25, 0.1, 0], abs=1e-6)


@pytest.mark.parametrize("model", ["treasure", "conquest"])
def test_luck_averages_to_nothing_and_explains_much_of_a_result(tmp_path, model):
    (tmp_path / "games.npz").write_bytes(play_batch(Batch(model, NETWORKS[model], 400, 1, "seed")))
    (positions,) = (each for each in read_batches([tmp_path / "games.npz"]) if each.shares.shape[1] == 2)
    luck = np.diff(positions.luck[:, 0].cumsum()[positions.is_last], prepend=0)
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert np.corrcoef(luck, positions.shares[positions.is_last, 0])[0, 1] > 0.4


@pytest.mark.parametrize("model", NETWORKS)
def test_a_batch_holds_whole_games_and_repeats(tmp_path, model):
    batch, paths = Batch(model, NETWORKS[model], 4, 4, "seed"), [tmp_path / "one.npz", tmp_path / "two.npz"]
    for path in paths:
        path.write_bytes(play_batch(batch))
    first, again = (read_batches([path]) for path in paths)
    assert sum(positions.is_last.sum() for positions in first) == 4
    assert all(np.array_equal(one.features, other.features) for one, other in zip(first, again, strict=True))


FROM_SCRATCH = "--model conquest --from-scratch --games 480 --nodes 4 --passes 8 --test-games 20 --test-nodes 60"


def train(folder, generations, settings=FROM_SCRATCH):
    command = [sys.executable, "-m", "shipadventure", "train", "--out", folder, "--generations", str(generations)]
    return subprocess.run([*command, *settings.split()], capture_output=True, text=True, check=True).stdout


def test_a_run_learns_to_beat_greedy_and_goes_on_where_it_stopped(tmp_path):
    first = train(tmp_path, 1)
    assert re.search(r"generation 1: scored .*\), promoted", first)
    candidate = (tmp_path / "conquest-001" / "candidate.weights").read_bytes()
    assert (tmp_path / "best.weights").read_bytes() == candidate

    kept = tmp_path / "conquest-001" / "games-00000000.npz"
    written = kept.stat().st_mtime_ns
    for lost in ("games-00000240.npz", "candidate.weights", "verdict.json"):
        (tmp_path / "conquest-001" / lost).unlink()
    second = train(tmp_path, 2)
    assert second.splitlines()[0] == first.splitlines()[0]
    assert (tmp_path / "conquest-001" / "candidate.weights").read_bytes() == candidate
    assert kept.stat().st_mtime_ns == written

    is_promoted = "not promoted" not in second.splitlines()[1]
    assert ((tmp_path / "best.weights").read_bytes() != candidate) == is_promoted


def test_a_run_of_the_first_release_goes_on(tmp_path, request):
    folder = shutil.copytree(request.config.rootpath / "tests/released/data/run", tmp_path / "run")
    stored = {path: path.read_bytes() for path in folder.rglob("*.*")}
    settings = "--model treasure --games 2 --nodes 4 --passes 1 --test-games 2 --test-nodes 4"
    assert "generation 2: scored" in train(folder, 2, settings)
    assert {path: path.read_bytes() for path in stored} == stored

import subprocess
import sys

import numpy as np
import pytest

from shipadventure import Game, Searcher
from shipadventure.training.corpus import SCALE, label_games, read_corpus


def replayed(labelled):
    return Game.from_position(f"fen {labelled.setup} moves {labelled.events}")


@pytest.fixture(scope="module", params=["treasure", "conquest"])
def games(request):
    return list(label_games(request.param, 2, 120, "seed"))


def test_each_game_is_whole_on_a_board_of_its_own_and_some_have_a_random_opening(games):
    assert [replayed(each).result["winners"] for each in games] == [each.winners for each in games]
    assert len({replayed(each).board for each in games}) == len(games)
    assert 0.3 < np.mean([each.rounds[:1] == [1] for each in games]) < 0.7


def test_the_values_are_the_networks_at_the_stored_positions(games):
    labelled, network = next(each for each in games if each.ats), Searcher(hash_mb=1)
    positions = [replayed(labelled).at(at) for at in labelled.ats]
    assert [position.round for position in positions] == labelled.rounds
    values = [list(network.winprob(position).values()) for position in positions]
    assert np.transpose(labelled.values) / SCALE == pytest.approx(np.array(values), abs=1e-3)


def test_a_return_has_the_mean_of_the_result_and_lies_far_nearer_to_the_value(games):
    labelled = [each for each in games if each.ats]
    results = np.array([(replayed(each).seats[0] in each.winners) / len(each.winners) for each in labelled])
    returns, values = np.array([(each.returns[0][0], each.values[0][0]) for each in labelled]).T / SCALE
    luck = results - returns
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert np.std(returns - values) < 0.7 * np.std(results - values)


def test_the_command_goes_on_where_it_stopped(tmp_path):
    def fill(games):
        command = [sys.executable, "-m", "shipadventure.training.corpus", tmp_path, "--model", "treasure"]
        subprocess.run([*command, "--games", str(games), "--concurrency", "1"], check=True)
        return sorted(tmp_path.iterdir())

    [first] = fill(240)
    written = first.stat().st_mtime_ns
    assert len({each.setup for path in fill(480) for each in read_corpus(path)}) == 480
    assert first.stat().st_mtime_ns == written

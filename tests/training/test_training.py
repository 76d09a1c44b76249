import random
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from msgspec.structs import asdict, replace
from support.record_files import write_records

from shipadventure import Game, Searcher
from shipadventure.bench.play.ruler.labels import Kind, read_labels
from shipadventure.engine.setup_line import parse_setup
from shipadventure.records.format import read_records, record_game, replay
from shipadventure.search._workspace import Workspace
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.network._evaluator import INPUT_SCALE, Evaluator
from shipadventure.search.network.weights import BUILT_IN, MODELS, read_weights
from shipadventure.search.tables import tables_for
from shipadventure.search.tuning import TUNINGS
from shipadventure.training._examples import describe_game
from shipadventure.training.curriculum import COURSES, DEALS, Recipe, draw_setup
from shipadventure.training.examples import Positions, read_lessons, read_positions
from shipadventure.training.fitting import fit, inputs_of, one_cycle, returns, values_of
from shipadventure.training.habits.player import HELD_OUT
from shipadventure.training.network import ValueNetwork
from shipadventure.training.policy import PolicyNetwork
from shipadventure.training.selfplay import Batch, play_batch

NETWORKS = read_weights(BUILT_IN)
RECIPE = Recipe(trace=0.8)


def built_in(model):
    return ValueNetwork(NETWORKS[model], COURSES[model].recipe.units)


def positions_of(game, model, folder):
    write_records(folder / "game.jsonl", [record_game(game)])
    [positions] = read_positions(model, folder / "game.jsonl")
    return positions


@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:9])
def test_the_compiled_network_agrees_with_the_one_that_is_fitted(setup, round_number, tmp_path):
    game = play_to_round(Game(f"{setup} limit={round_number}"), 99)
    model = tables_for(game._rulebook).model
    network = built_in(model)
    for layer in network.layers[1:]:  # the compiled one rounds each unit down
        layer.register_forward_pre_hook(lambda _, units: (units[0] * INPUT_SCALE + 1e-3).floor() / INPUT_SCALE)
    workspace = Workspace(tables_for(game._rulebook), Evaluator(NETWORKS[model]), asdict(TUNINGS[model]))
    ats = describe_game(workspace, game)[3]
    fitted = values_of(network, inputs_of(positions_of(game, model, tmp_path)))[:, : len(game.seats)]
    compiled = [list(Searcher(hash_mb=1).winprob(game.at(at)).values()) for at in ats]
    assert np.abs(compiled - fitted).max() < 1e-3


def test_a_game_on_one_of_the_rulers_boards_teaches_nothing(tmp_path):
    boards = Game.from_position(read_labels(Kind("treasure").path())[-1].position).board, Game("deal=1").board
    for board, is_learned in zip(boards, (False, True), strict=True):
        write_records(tmp_path / "game.jsonl", [record_game(play_to_round(Game(f"board={board} dice=1 limit=3"), 99))])
        assert bool(read_positions("treasure", tmp_path / "game.jsonl")) == is_learned


@pytest.mark.parametrize("model", MODELS)
def test_self_play_keeps_to_its_own_deals(model):
    assert all(parse_setup(draw_setup(model, random.Random(seed))).deal in DEALS for seed in range(200))


def test_quantising_gives_back_the_integers():
    assert built_in("treasure").quantised() == replace(NETWORKS["treasure"], policy=None)
    assert PolicyNetwork(NETWORKS["treasure"].policy).quantised() == NETWORKS["treasure"].policy


def test_a_network_of_the_first_release_grows_without_changing_its_values(request, tmp_path):
    old = read_weights(request.config.rootpath / "tests/released/data/run/treasure-001/candidate.weights")["treasure"]
    game = play_to_round(Game("seats=rb deal=1 dice=1 limit=6"), 99)
    inputs = inputs_of(positions_of(game, "treasure", tmp_path))
    grown, plain = ValueNetwork(old, RECIPE.units), ValueNetwork(old, (32, 32))
    assert (len(grown.layers), len(plain.layers)) == (4, 3)
    assert values_of(grown, inputs) == pytest.approx(values_of(plain, inputs), abs=1e-5)


def test_the_gradient_of_the_sparse_features_is_that_of_the_loss(tmp_path):
    game = play_to_round(Game("game=conquest deal=1 dice=1 limit=3"), 99)
    inputs, network = inputs_of(positions_of(game, "conquest", tmp_path)), built_in("conquest")
    picks = torch.arange(len(inputs.features))
    before = network.log_odds(inputs, picks)[:, 0].sum()
    before.backward()
    step = 0.01 / network.sparse.rows.grad.square().sum()
    network.sparse.rows.data += step * network.sparse.rows.grad
    assert (network.log_odds(inputs, picks)[:, 0].sum() - before).item() == pytest.approx(0.01, rel=0.2)


def test_a_single_pass_tells_its_progress(tmp_path):
    positions, heard = positions_of(play_to_round(Game("deal=1 dice=1 limit=6"), 99), "treasure", tmp_path), []
    recipe = Recipe(step_positions=len(positions.rounds) // 3)
    fit(built_in("treasure"), [positions], recipe, 1, 0, lambda *told: heard.append(told))
    assert heard == [(1, 3), (2, 3), (3, 3)]


def test_the_learning_rate_is_within_its_peak_for_any_number_of_steps():
    for steps in range(1, 50):
        optimiser = torch.optim.AdamW([torch.nn.Parameter(torch.zeros(1))])
        schedule = one_cycle(optimiser, 0.01, steps)
        for _ in range(steps):
            assert 0 < schedule.get_last_lr()[0] <= 0.01
            optimiser.step()
            schedule.step()


def two_games(luck=(0,) * 5, searched=(np.nan,) * 5, strays=(False,) * 5):
    return Positions(
        features=np.zeros((5, 2, 1), np.int16),
        sparse=np.zeros(0, np.uint16),
        sparse_counts=np.zeros((5, 2), np.uint16),
        rounds=np.array([1, 1, 2, 1, 1], np.int16),
        luck=np.array([[gain, -gain] for gain in luck], np.float32),
        searched=np.array([[chance, 1 - chance] for chance in searched], np.float32),
        strays=np.array(strays),
        is_last=np.array([False, False, True, False, True]),
        shares=np.array([[1, 0]] * 3 + [[0, 1]] * 2, np.float32),
    )


VALUES = np.array([[0.5, 0.5], [0.6, 0.4], [0.7, 0.3], [0.5, 0.5], [0.4, 0.6]], np.float32)
SECOND = 0.2 * 0.7 + 0.8 * 1


def targets(positions, discount=0):
    return returns(positions, VALUES, discount, RECIPE)[:, 0]


def test_returns_run_back_through_each_game_alone_and_a_round_discounts_them():
    assert targets(two_games()) == pytest.approx([0.2 * 0.6 + 0.8 * SECOND, SECOND, 1, 0.08, 0])
    assert targets(two_games(), np.log(2))[1] == pytest.approx(0.5 + 0.44 / 2)


def test_the_searchs_value_is_half_of_a_target_and_all_of_it_where_play_strayed():
    searched = [np.nan, 0.3, np.nan, np.nan, np.nan]
    assert targets(two_games(searched=searched))[1] == pytest.approx((0.3 + SECOND) / 2)
    strayed = two_games(searched=searched, strays=[False, True, False, False, False])
    assert targets(strayed)[:2] == pytest.approx([0.2 * 0.6 + 0.8 * 0.3, 0.3])


def test_luck_is_taken_out_of_a_return_and_of_those_before_it():
    gained = targets(two_games()) - targets(two_games(luck=[0, 0, 0.25, 0.1, 0]))
    assert gained == pytest.approx([0.16, 0.2, 0.25, 0.1, 0], abs=1e-6)


@pytest.mark.parametrize("model", ["treasure", "conquest"])
def test_luck_averages_to_nothing_and_explains_much_of_a_result(tmp_path, monkeypatch, model):
    monkeypatch.setitem(COURSES, model, COURSES[model]._replace(with_rivals=0.1))  # so that a small batch has some
    (path := tmp_path / "games.jsonl").write_bytes(play_batch(Batch(model, BUILT_IN, 300, 1, "seed")))
    (positions,) = (each for each in read_positions(model, path) if each.shares.shape[1] == 2)
    luck = np.diff(positions.luck[:, 0].cumsum()[positions.is_last], prepend=0)
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert np.corrcoef(luck, positions.shares[positions.is_last, 0])[0, 1] > 0.4
    rivals = {engine.name for record in read_records(path) for engine in record.engines.values()}
    assert rivals
    assert rivals.isdisjoint(HELD_OUT)


@pytest.mark.parametrize("model", MODELS)
def test_a_batch_holds_whole_games_with_their_searches_and_repeats(tmp_path, model):
    batch = Batch(model, BUILT_IN, 4, 16, "seed")
    (path := tmp_path / "games.jsonl").write_bytes(play_batch(batch))
    assert path.read_bytes() == play_batch(batch)
    records = list(read_records(path))
    assert [replay(record).turn for record in records] == [None] * 4
    searches = [(record, thought) for record in records for thought in record.thoughts if thought.options]
    assert searches
    for record, thought in searches:
        best = thought.options[0][0].split()
        assert not thought.is_followed or record.events[thought.at :][: len(best)] == best


def places_of_the_choices(policy, lessons):
    """For each decision, how many candidates the policy puts before the search's choice."""
    starts = np.append(0, np.cumsum(lessons.sparse_counts, dtype=np.int64))
    scores = policy.scores(lessons.sparse, starts, np.arange(len(lessons.liking))).detach().numpy()
    ends = np.cumsum(lessons.candidate_counts)[:-1]
    decisions = zip(np.split(scores, ends), np.split(lessons.liking, ends), strict=True)
    return np.array([(each > each[liking.argmax()]).sum() for each, liking in decisions])


@pytest.mark.parametrize("model", ["treasure", "conquest"])
def test_a_policy_learns_the_choices_of_searches_that_it_has_not_seen(tmp_path, model):
    for name, games in (("taught", 200), ("unseen", 40)):
        (tmp_path / name).write_bytes(play_batch(Batch(model, BUILT_IN, games, 8, name)))
    taught, unseen, policy = *(read_lessons(model, tmp_path / name) for name in ("taught", "unseen")), PolicyNetwork()
    assert taught.liking.sum() == pytest.approx(len(taught.candidate_counts), rel=1e-3)
    policy.fit(taught, 20)
    at_random = (unseen.candidate_counts.mean() - 1) / 2
    assert places_of_the_choices(policy, unseen).mean() < at_random / 2


FROM_SCRATCH = (
    "--model conquest --from-scratch --games 480 --nodes 4 --passes 8 --test-games 24 --test-nodes 8 --test-decisions 2"
)


def train(folder, generations, settings=FROM_SCRATCH):
    command = [sys.executable, "-m", "shipadventure", "train", "--out", folder, "--generations", str(generations)]
    return subprocess.run([*command, *settings.split()], capture_output=True, text=True, check=True).stdout


@pytest.mark.timeout(900)
def test_a_run_learns_to_beat_greedy(tmp_path):
    first = train(tmp_path, 1)
    assert re.search(r"generation 1: scored .* as one of four .* points a decision .*, promoted", first)
    assert (tmp_path / "conquest.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "best.weights").read_bytes() == (tmp_path / "conquest-001" / "candidate.weights").read_bytes()


def test_a_run_goes_on_where_it_stopped(tmp_path):
    settings = "--model conquest --games 244 --nodes 2 --passes 2 --test-games 4 --test-nodes 2 --test-decisions 0"
    first, folder = train(tmp_path, 1, settings), tmp_path / "conquest-001"
    candidate, kept = (folder / "candidate.weights").read_bytes(), folder / "games-00000000.jsonl"
    written = kept.stat().st_mtime_ns
    for lost in ("games-00000240.jsonl", "candidate.weights", "verdict.json"):
        (folder / lost).unlink()
    assert train(tmp_path, 1, settings).splitlines()[0] == first.splitlines()[0]
    assert (folder / "candidate.weights").read_bytes() == candidate
    assert kept.stat().st_mtime_ns == written


@pytest.mark.parametrize(("stored_run", "model"), [("run", "treasure"), ("0.2.0/run", "conquest")])
def test_a_run_of_each_release_goes_on(tmp_path, request, stored_run, model):
    folder = shutil.copytree(request.config.rootpath / "tests/released/data" / stored_run, tmp_path / "run")
    stored = {path: path.read_bytes() for path in folder.rglob("*.*")}
    settings = f"--model {model} --games 2 --nodes 4 --passes 1 --test-games 2 --test-nodes 4 --test-decisions 0"
    assert "generation 2: scored" in train(folder, 2, settings)
    assert {path: path.read_bytes() for path in stored} == stored


def test_a_run_plays_with_the_components_that_it_is_given(tmp_path):
    (tmp_path / "box.toml").write_text("die = [1, 1, 1, 2, 2, 7]")
    settings = "--model conquest --games 4 --nodes 1 --passes 1 --test-games 2 --test-nodes 1 --test-decisions 0"
    assert "generation 1: scored" in train(tmp_path, 1, f"{settings} --components {tmp_path / 'box.toml'}")
    games = [replay(record) for record in read_records(tmp_path / "conquest-001" / "games-00000000.jsonl")]
    assert [list(game.components.die) for game in games] == [[1, 1, 1, 2, 2, 7]] * 4


def test_a_match_file_is_learned_from(tmp_path):
    write_records(tmp_path / "match.jsonl", [record_game(play_to_round(Game("dice=1 limit=5"), 99))])
    settings = "--model treasure --games 2 --nodes 1 --passes 1 --test-games 2 --test-nodes 1 --test-decisions 0"
    train(tmp_path / "plain", 1, settings)
    train(tmp_path / "fed", 1, f"{settings} --records {tmp_path / 'match.jsonl'}")
    plain, fed = (read_weights(tmp_path / name / "treasure-001" / "candidate.weights") for name in ("plain", "fed"))
    assert plain != fed

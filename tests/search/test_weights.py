import json
import random
import zlib
from pathlib import Path

import msgspec
import pytest
from support.weights import FIXED_WEIGHTS

from shipadventure import Game, Limit, Searcher, WeightsError
from shipadventure.search import _evaluation as _evaluation
from shipadventure.search._workspace import Workspace
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.network._evaluator import (
    FEATURE_COUNT,
    INPUT_SCALE,
    SPARSE_COUNT,
    WEIGHT_CAP,
    WEIGHT_SCALE,
    Evaluator,
)
from shipadventure.search.network.weights import (
    BUILT_IN,
    LAYOUT,
    MODELS,
    Layer,
    Network,
    encode_weights,
    load_evaluators,
    read_weights,
)
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.search.tuning import TUNINGS, Tuning
from shipadventure.training._examples import describe_game


def shapes(inputs=FEATURE_COUNT, seat_units=64, table_units=32):
    return (inputs, seat_units), (2 * seat_units, table_units), (table_units, 1)


def indifferent(**sizes):
    return [Layer([0] * (inputs * outputs), [0] * outputs) for inputs, outputs in shapes(**sizes)]


INDIFFERENT = indifferent()


def treasure_file(layers, sparse=b""):
    return encode_weights({"treasure": Network(layers, sparse)})


def framed(contents):
    body = msgspec.msgpack.encode(contents)
    return b"SHIPNET\n" + zlib.crc32(body).to_bytes(4, "big") + body


def test_the_built_in_file_has_every_network_in_under_two_megabytes():
    assert tuple(read_weights(BUILT_IN)) == MODELS
    assert BUILT_IN.stat().st_size < 2_000_000


def test_a_file_replaces_only_the_networks_that_it_holds(tmp_path):
    (tmp_path / "own.weights").write_bytes(treasure_file(INDIFFERENT))
    own, built_in = Searcher(eval_file=tmp_path / "own.weights"), Searcher()
    treasure, conquest = (play_to_round(Game(f"game={name} dice=1"), 3) for name in ("treasure", "conquest"))
    assert own.winprob(treasure) == {"r": 0.5, "b": 0.5} != built_in.winprob(treasure)
    assert own.search(conquest, Limit(nodes=50)).lines == built_in.search(conquest, Limit(nodes=50)).lines


GOOD = treasure_file(INDIFFERENT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Ship Adventure weights file"),
        (GOOD[:-1], "checksum"),
        (GOOD[:500] + b"\x01" + GOOD[501:], "checksum"),
        (GOOD + bytes(9 << 20), "larger than the limit"),
        (framed({"format": 4, "other": 1}), "format is 4"),
        (encode_weights({"treasure": Network(INDIFFERENT, layout=LAYOUT + 1)}), f"layout {LAYOUT + 1}"),
        (framed({"format": 1, "networks": {"chess": []}}), "'chess' is none of"),
        (treasure_file(INDIFFERENT, bytes(65)), "weights have the wrong number"),
        (treasure_file(INDIFFERENT, bytes(64 * SPARSE_COUNT + 64)), "weights have the wrong number"),
        (treasure_file(INDIFFERENT, bytes(20 << 20)), "weights have the wrong number"),
        (framed({"format": 2, "networks": {"treasure": {"layers": [], "marks": b"raw"}}}), "decompressing"),
        (treasure_file(INDIFFERENT[:2]), "layers, not 2"),
        (treasure_file([*INDIFFERENT[:2], INDIFFERENT[0]]), "wrong number of values"),
        (treasure_file(indifferent(seat_units=160)), "160 units"),
        (treasure_file(indifferent(table_units=0)), "0 units"),
        (treasure_file(indifferent(inputs=FEATURE_COUNT + 2)), f"{FEATURE_COUNT + 2} inputs"),
        (treasure_file(indifferent(inputs=7)), "7 inputs"),
        (treasure_file([*INDIFFERENT[:2], Layer([-(2**40)] * 32, [0])]), "weight is out of range"),
        (treasure_file([*INDIFFERENT[:2], Layer([0] * 32, [2**31])]), "bias is out of range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.weights").write_bytes(content)
    with pytest.raises(WeightsError, match=rf"bad\.weights.*{cause}"):
        Searcher(eval_file=tmp_path / "bad.weights")


@pytest.mark.parametrize("sizes", [(), (FEATURE_COUNT, 128, 64), (2, 32, 32)])
@pytest.mark.parametrize("largest", [WEIGHT_SCALE // 4, WEIGHT_CAP * WEIGHT_SCALE])
@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:8])
def test_vector_and_portable_code_agree_exactly(setup, round_number, largest, sizes):
    generator, game = random.Random(setup), play_to_round(Game(setup), round_number)
    layers = [
        Layer(
            [generator.randint(-largest, largest) // (16 if outputs == 1 else 1) for _ in range(inputs * outputs)],
            [generator.randint(-largest, largest) * INPUT_SCALE // 16 for _ in range(outputs)],
        )
        for inputs, outputs in shapes(*sizes)
    ]
    network = Network(layers, generator.randbytes(SPARSE_COUNT * len(layers[0].biases)))
    board_tables = tables_for(game._rulebook)
    tuning = msgspec.structs.asdict(TUNINGS[board_tables.model])
    values = [
        _evaluation.static_values(Workspace(board_tables, Evaluator(network, vectorised), tuning), game, 8)
        for vectorised in (True, False)
    ]
    assert values[0] == values[1]


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_the_features_begin_with_those_of_weights_format_one(name):
    stored = json.loads(Path(__file__).with_name("features-v1.json").read_text())[name]
    features = list(Searcher().evaluate(Game(f"game={name} dice=1")).terms["r"])
    assert features[: len(stored)] == stored
    assert len(features) <= FEATURE_COUNT


@pytest.mark.parametrize(
    ("setup", "round_number", "chance"),
    [
        ("seats=rb deal=1 dice=1", 3, 0.3476),
        ("seats=rb deal=2 dice=2", 9, 0.2660),
        ("seats=rby deal=3 dice=3", 12, 0.0027),
        ("game=conquest deal=6 dice=6", 2, 0.1413),
        ("game=conquest seats=rby deal=7 dice=7", 4, 0.1990),
    ],
)
def test_the_stored_weights_still_mean_what_they_did(setup, round_number, chance):
    searcher = Searcher(eval_file=FIXED_WEIGHTS)
    assert searcher.winprob(play_to_round(Game(setup), round_number))["r"] == pytest.approx(chance, abs=0.001)


def test_a_file_says_which_layout_each_network_was_fitted_on(request, tmp_path):
    stored = request.config.rootpath / "tests/released/data"
    first = read_weights(stored / "run/treasure-001/candidate.weights")
    second = read_weights(stored / "0.2.0/run/conquest-001/candidate.weights")
    (tmp_path / "both.weights").write_bytes(encode_weights(first | second))
    assert read_weights(tmp_path / "both.weights") == first | second
    assert [network.layout for network in (first | second).values()] == [1, 2]


@pytest.mark.parametrize(
    ("setup", "digest"),
    [
        ("seats=rb limit=30", 1474810177),
        ("seats=rbyg limit=15", 2406440271),
        ("game=conquest seats=rby limit=8", 2227385576),
        ("game=conquest boxes=4 limit=12", 1384667873),
        ("game=conquest seats=rby boxes=9 limit=6", 1244451411),
    ],
)
def test_the_inputs_are_those_that_stored_networks_were_fitted_on(setup, digest):
    """Only a new layout may change these, and only by adding inputs."""
    game = play_to_round(Game(f"{setup} deal=1 dice=1"), 99)
    dense, sparse, *_ = describe_game(workspace_for(tables_for(game._rulebook), load_evaluators(None)), game)
    assert zlib.crc32(dense + sparse) == digest


def test_a_network_of_fewer_inputs_plays_as_if_the_rest_had_no_weight(tmp_path):
    first, *rest = read_weights(BUILT_IN)["treasure"].layers
    rows = [first.weights[start : start + 40] for start in range(0, len(first.weights), FEATURE_COUNT)]
    game, chances = play_to_round(Game("dice=1"), 4), []
    for padding in ([], [0] * (FEATURE_COUNT - 40)):
        layer = Layer([weight for row in rows for weight in row + padding], first.biases)
        (tmp_path / "own.weights").write_bytes(treasure_file([layer, *rest]))
        chances.append(Searcher(eval_file=tmp_path / "own.weights").winprob(game))
    assert chances[0] == chances[1] != Searcher().winprob(game)


@pytest.mark.parametrize("model", MODELS)
def test_each_tuning_lies_within_its_declared_ranges(model):
    assert msgspec.convert(msgspec.structs.asdict(TUNINGS[model]), Tuning) == TUNINGS[model]

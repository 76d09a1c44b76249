import random
import zlib

import msgspec
import pytest

from shipadventure import Game, Limit, Searcher, WeightsError
from shipadventure.search import _judgement
from shipadventure.search._evaluator import INPUT_SCALE, SHAPES, WEIGHT_CAP, WEIGHT_SCALE, Evaluator
from shipadventure.search._worker import Worker
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.charts import charts_for
from shipadventure.search.tuning import TUNINGS, Tuning
from shipadventure.search.weights import BUILT_IN, MODELS, Layer, encode_weights, read_weights

INDIFFERENT = [Layer([0] * (inputs * outputs), [0] * outputs) for inputs, outputs in SHAPES]


def framed(contents):
    body = msgspec.msgpack.encode(contents)
    return b"SHIPNET\n" + zlib.crc32(body).to_bytes(4, "big") + body


def test_the_built_in_file_has_every_network_in_under_two_megabytes():
    assert tuple(read_weights(BUILT_IN)) == MODELS
    assert BUILT_IN.stat().st_size < 2_000_000


def test_a_file_replaces_only_the_networks_that_it_holds(tmp_path):
    (tmp_path / "own.weights").write_bytes(encode_weights({"treasure": INDIFFERENT}))
    own, built_in = Searcher(eval_file=tmp_path / "own.weights"), Searcher()
    treasure, conquest = (play_to_round(Game(f"game={name} dice=1"), 3) for name in ("treasure", "conquest"))
    assert own.winprob(treasure) == {"r": 0.5, "b": 0.5} != built_in.winprob(treasure)
    assert own.search(conquest, Limit(nodes=50)).lines == built_in.search(conquest, Limit(nodes=50)).lines


GOOD = encode_weights({"treasure": INDIFFERENT})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Ship Adventure weights file"),
        (GOOD[:-1], "checksum"),
        (GOOD[:500] + b"\x01" + GOOD[501:], "checksum"),
        (GOOD + bytes(3 << 20), "larger than the limit"),
        (framed({"format": 2, "other": 1}), "format is 2"),
        (framed({"format": 1, "networks": {"chess": []}}), "'chess' is none of"),
        (encode_weights({"treasure": INDIFFERENT[:2]}), "3 layers"),
        (encode_weights({"treasure": INDIFFERENT[::-1]}), "wrong number of values"),
        (encode_weights({"treasure": [*INDIFFERENT[:2], Layer([-(2**40)] * 32, [0])]}), "weight is out of range"),
        (encode_weights({"treasure": [*INDIFFERENT[:2], Layer([0] * 32, [2**31])]}), "bias is out of range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.weights").write_bytes(content)
    with pytest.raises(WeightsError, match=rf"bad\.weights.*{cause}"):
        Searcher(eval_file=tmp_path / "bad.weights")


@pytest.mark.parametrize("largest", [WEIGHT_SCALE // 4, WEIGHT_CAP * WEIGHT_SCALE])
@pytest.mark.parametrize(("setup", "round_number"), POSITIONS[:8])
def test_vector_and_portable_code_agree_exactly(setup, round_number, largest):
    lots, game = random.Random(setup), play_to_round(Game(setup), round_number)
    network = [
        Layer(
            [lots.randint(-largest, largest) // (16 if outputs == 1 else 1) for _ in range(inputs * outputs)],
            [lots.randint(-largest, largest) * INPUT_SCALE // 16 for _ in range(outputs)],
        )
        for inputs, outputs in SHAPES
    ]
    worker, charts, values = Worker(0), charts_for(game._rulebook), []
    for vectorised in (True, False):
        worker.equip(charts, Evaluator(network, vectorised), msgspec.structs.asdict(TUNINGS[charts.model]))
        values.append(_judgement.static_values(worker, game, 8))
    assert values[0] == values[1]


@pytest.mark.parametrize(("name", "count"), [("treasure", 88), ("conquest", 84)])
def test_the_features_are_those_of_weights_format_one(name, count):
    assert len(Searcher().evaluate(Game(f"game={name} dice=1")).terms["r"]) == count <= SHAPES[0][0]


@pytest.mark.parametrize("model", MODELS)
def test_each_tuning_lies_within_its_declared_ranges(model):
    assert msgspec.convert(msgspec.structs.asdict(TUNINGS[model]), Tuning) == TUNINGS[model]

"""A training run of release 0.2.0, with weights of format 2. That release wrote data/0.2.0: never write it anew."""

import json
import zlib
from pathlib import Path

import msgspec
import pytest

from shipadventure import Game, Searcher
from shipadventure.records.format import encode_record, read_records
from shipadventure.search.network.weights import read_weights
from shipadventure.training.examples import read_lessons, read_positions
from shipadventure.training.verdict import read_verdict

DATA = Path(__file__).with_name("data") / "0.2.0"
GENERATION = DATA / "run" / "conquest-001"
EXPECTED = json.loads((DATA / "network.json").read_bytes())


def test_its_network_gives_the_values_that_it_gave_and_keeps_its_policy():
    game, weights = Game.from_state(EXPECTED["state"]), GENERATION / "candidate.weights"
    assert Searcher(eval_file=weights).winprob(game) == pytest.approx(EXPECTED["winprob"], abs=1e-6)
    assert Searcher().winprob(game) != pytest.approx(EXPECTED["winprob"], abs=1e-4)
    policy = read_weights(weights)["conquest"].policy
    assert {"crc": zlib.crc32(policy.sparse), "weights": policy.weights} == EXPECTED["policy"]


def test_its_games_lose_no_field_and_can_be_learned_from():
    path = GENERATION / "games-00000000.jsonl"
    lines = path.read_bytes().splitlines()
    assert [json.loads(encode_record(record)) for record in read_records(path)] == list(map(json.loads, lines))
    assert sum(positions.is_last.sum() for positions in read_positions("conquest", path)) == len(lines) == 3
    assert len(read_lessons("conquest", path).candidate_counts) > 0


def test_its_verdict_loses_no_field():
    path = GENERATION / "verdict.json"
    assert json.loads(msgspec.json.encode(read_verdict(path))) == json.loads(path.read_bytes())

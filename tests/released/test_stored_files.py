"""What users stored with the first release opens, whole. That release wrote all of data/: never write it anew."""

import json
import pickle
from pathlib import Path

import pytest

from shipadventure import Game, Searcher
from shipadventure.records.format import amended, decode_record, encode_record, read_records, replay

DATA = Path(__file__).with_name("data")
EXPECTED = json.loads((DATA / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_a_pickled_game_keeps_its_events_state_components_and_dice(name):
    game, expected = pickle.loads((DATA / "games.pickle").read_bytes())[name], EXPECTED["games"][name]
    assert (game.events(), game.state()) == (expected["events"], expected["state"])
    for _ in range(15):
        if game.turn:
            game.play(game.legal()[-1])
    assert game.events() == expected["later_events"]


@pytest.mark.parametrize("name", ["treasure.jsonl", "conquest.jsonl"])
def test_records_replay_to_their_result_and_lose_no_field(name):
    lines = (DATA / name).read_bytes().splitlines()
    for record, line in zip(read_records(DATA / name), lines, strict=True):
        assert json.loads(encode_record(record)) == json.loads(line)
        assert replay(record).result["winners"] == json.loads(line)["result"]["winners"]


def test_a_trained_network_gives_the_values_that_it_gave():
    game = Game.from_state(EXPECTED["games"]["treasure"]["state"])
    searcher = Searcher(eval_file=DATA / "run" / "treasure-001" / "candidate.weights")
    assert searcher.winprob(game) == pytest.approx(EXPECTED["winprob"], abs=1e-6)
    assert Searcher().winprob(game) != pytest.approx(EXPECTED["winprob"], abs=1e-3)


def test_a_game_that_went_on_after_a_resignation_and_a_mended_board_opens_as_it_was_played():
    path = DATA / "resigned-then-mended.jsonl"
    records = list(read_records(path))
    for record, line in zip(records, path.read_bytes().splitlines(), strict=True):
        assert replay(record).events() == json.loads(line)["events"]
        assert record.people == {"r": "Ann", "b": "Bob"}
        assert decode_record(amended(line, record)) == record
    assert [record.result and record.result.reason for record in records] == [None, "limit", "forfeit"]
    assert [list(record.resigned) for record in records] == [[], [], ["b"]]

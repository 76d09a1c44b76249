"""Model-generated games: a separate, plain model of the rules played them and wrote down every position."""

import gzip
import json
from pathlib import Path

import pytest

from shipadventure.narration.game import Game

with gzip.open(Path(__file__).parent / "data" / "reference-games.jsonl.gz", "rt", encoding="utf-8") as lines:
    GAMES = [json.loads(line) for line in lines]


def assert_agrees(state, expected):
    assert {key: state[key] for key in expected} == expected


@pytest.mark.parametrize("reference", GAMES, ids=lambda reference: reference["name"])
def test_the_engine_agrees_at_every_step(reference):
    game = Game.from_position(reference["position"])
    for step in reference["steps"]:
        assert game.legal() == step["legal"].split()
        chances = [f"{event} {chance.numerator}/{chance.denominator}" for event, chance in game.chances().items()]
        assert " ".join(chances) == step["chances"]
        assert_agrees(game.state(), step["state"])
        for seat, view in step.get("views", {}).items():
            assert_agrees(game.state(seat), view)
        if step["event"]:
            game.play(step["event"])

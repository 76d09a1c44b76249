"""Every JSON answer is what the schema says, and holds no key that the schema lacks."""

import json
import random

import pytest
from jsonschema import Draft202012Validator
from support.practice import missed_win
from support.random_games import random_game
from support.served import FULL_SIZE

from shipadventure import schema
from shipadventure.records.format import encode_record


def closed(document):
    for described in document["$defs"].values():
        if "properties" in described:
            described.setdefault("additionalProperties", False)
    return document


VALIDATOR = Draft202012Validator(closed(schema()))


def setup_for(number):
    if number % 2:
        boxes, limit = (4, 1) if number % 20 == 19 else (1, 3)
        return f"game=conquest seats={('rb', 'ryg', 'rbyg')[number % 3]} boxes={boxes} deal={number} limit={limit}"
    return f"seats={('rb', 'g', 'byg', 'rbyg')[number // 2 % 4]} deal={number} limit={(8, 8, 24)[number % 3]} lull=3"


def questions(game, lots):
    yield from ("state", "prompt", "standings", f"log {lots.choice(game.seats)} {max(game.event_count - 1, 0)}")
    if game.turn is None or lots.random() < 0.1:
        yield from ("epilogue", *(f"{word} {lots.choice(game.seats)}" for word in ("recap", "threats", "alarms")))
    if game.turn not in (None, "chance"):
        event = lots.choice(game.legal())
        if lots.random() < 0.1:
            yield lots.choice(("hint nodes 16", "hint nodes 16", f"judge {event} nodes 16"))
        if "-" in event and lots.random() < 0.05:
            yield f"marches {event.removeprefix('fire:').partition('-')[0]}"


@pytest.mark.parametrize("number", range(200 if FULL_SIZE else 2))
def test_the_answers_of_a_random_game_are_valid(shared, number):
    lots, setup, told, valid = random.Random(number), setup_for(number), set(), set()

    def check(*commands):
        for line in shared.ask(*commands):
            if not line.startswith("info progress"):
                word, text = line.split(maxsplit=1)
                told.add(word)
                answer = json.loads(text)
                if word == "prompt":  # most options come again and again, and validating is slow
                    answer["options"] = [option for option in answer["options"] if repr(option) not in valid]
                    valid.update(map(repr, answer["options"]))
                VALIDATOR.validate({word: answer})

    check(f"position fen {setup}", "rules", "components", "marches a1", "refusal end")
    for game in random_game(setup):
        if game.event_count:
            check(f"moves {game.events()[-1]}")
        check(*questions(game, lots), f"state {lots.choice(game.seats)}")
        if game.turn not in (None, "chance") and "rollout" not in told:
            event = game.legal()[0]
            check(
                "hint nodes 16",
                f"judge {event} nodes 16",
                f"rollout candidates 0 games 8 rounds 1 move {event}",
                "record",
            )
    check("record", "analyse nodes 16 worst 1")
    [study] = json.loads(
        shared.ask(f"study {encode_record(missed_win('Anna')).decode().strip()}")[-1].split(maxsplit=1)[1]
    )
    VALIDATOR.validate({"study": [study]})
    told.add("study")
    check("puzzles winning", f"progress {json.dumps([study])}", f"attempt {json.dumps(study['puzzles'][0])} f7/g7")
    assert told == schema()["properties"].keys()


def test_the_schema_is_one_and_refuses_wrong_answers(shared):
    Draft202012Validator.check_schema(schema())
    assert json.loads(shared.one("schema")) == schema()
    [entry, *_] = json.loads(shared.one("log r"))
    spin = next(record for record in entry["records"] if record["type"] == "spin")
    assert VALIDATOR.is_valid({"log": [entry]})
    del spin["first"]
    assert not VALIDATOR.is_valid({"log": [entry]})
    assert not VALIDATOR.is_valid({"prompt": json.loads(shared.one("prompt")) | {"options": [{"event": "c5"}]}})

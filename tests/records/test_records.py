import json
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.record_files import write_records

from shipadventure._cli import cli
from shipadventure.engine.components import parse_components
from shipadventure.narration.game import Game
from shipadventure.records import format as records
from shipadventure.records.format import RecordError, encode_record, parse_entries, record_game, replay, sound

SAMPLE = Path(__file__).with_name("records-v1.jsonl")
DICE = 2**63 - 1


def parse_records(data):
    return [sound(entry).record for entry in parse_entries(data)]


def play(game, decisions=10**6):
    while game.turn and decisions:
        game.play(random.Random(game.event_count).choice(game.legal()))
        decisions -= 1
    return game


@pytest.fixture(scope="module")
def line():
    return encode_record(record_game(play(Game("limit=3 dice=1")), people={"r": "Zoë"}))


def edited(line, **fields):
    return json.dumps(json.loads(line) | fields).encode()


def test_the_version_1_sample_always_loads():
    loaded = list(records.read_records(SAMPLE))
    assert [replay(record).name for record in loaded] == ["treasure", "conquest", "treasure", "treasure"]
    assert [record.result and record.result.reason for record in loaded] == ["eldorado", "limit", "forfeit", None]


@pytest.mark.parametrize("setup", ["seats=rby limit=20", "game=conquest limit=5"])
def test_an_unfinished_game_resumes_with_the_same_dice(tmp_path, setup):
    game = play(Game(f"{setup} dice={DICE}"), 15)
    write_records(tmp_path / "game.jsonl", [record_game(game, dice=DICE)])
    assert json.loads((tmp_path / "game.jsonl").read_text())["dice"] == str(DICE)
    [record] = records.read_records(tmp_path / "game.jsonl")
    assert record.result is None
    assert play(replay(record, resume=True)).events() == play(game).events()


def test_only_other_components_are_stored(line):
    assert "components" not in json.loads(line)
    components = parse_components("die = [1, 2, 3, 4, 5, 7]")
    [record] = parse_records(encode_record(record_game(play(Game("limit=3 dice=1", components=components)))))
    assert replay(record).components == components


def test_files_as_people_save_them(line):
    shouted = {key.upper(): value for key, value in json.loads(line).items()}
    shouted["EVENTS"] = [event.upper() for event in shouted["EVENTS"]]
    untidy = b"\xef\xbb\xbf\r\n" + line.replace(b"\n", b"\r\n") + b"  \r\n" + json.dumps(shouted).encode()
    assert parse_records(untidy) == parse_records(line * 2)


def test_seats_may_be_capitals():
    shouted = re.sub(rb'"[rbyg]"', lambda seat: seat[0].upper(), SAMPLE.read_bytes())
    assert b'"seat":"R"' in shouted
    assert parse_records(shouted) == list(records.read_records(SAMPLE))


def test_unreadable_files_name_their_cause(line):
    for data, cause in [
        (b"", "holds no game"),
        (line.decode().encode("utf-16"), "not UTF-8"),
        (line.decode().encode("latin-1"), "not UTF-8"),
        (line + line[:50], "line 2: not a game record"),
        (b'{"a":' + b"[" * 10**6, "not a game record"),
        (edited(line, version=2), "version 2"),
        (edited(line, events=[1]), r"\$.events\[0\]"),
        (edited(line, dice="1 moves"), r"\$.dice"),
        (edited(line, SETUP=""), "letter case"),
        (line.replace(b"{", b'{"events":[],', 1), "'events' is given twice"),
        (line.replace(b'"people":{', b'"people":{"r":"Ann",'), "'r' is given twice"),
        (b"x" * (records.MAX_LINE_BYTES + 1), "longer than 4 MiB"),
        (b"\n" * (records.MAX_UPLOAD_BYTES + 1), "larger than 16 MiB"),
    ]:
        with pytest.raises(RecordError, match=cause):
            parse_records(data)


def test_wrong_games_are_found(line):
    events = json.loads(line)["events"]
    for fields, cause in [
        ({"events": [events[0], "fire", *events[2:]]}, "fire"),
        ({"events": events[:3]}, "its events give null"),
        ({"result": {"winners": "r", "reason": "eldorado"}}, "its events give"),
        ({"people": {"g": "nobody"}}, "seat 'g'"),
        ({"setup": "game=chess"}, "chess"),
    ]:
        with pytest.raises(RecordError, match=cause):
            replay(parse_records(edited(line, **fields))[0])


def test_the_replay_command(tmp_path, line):
    path = tmp_path / "games.jsonl"
    path.write_bytes(edited(line, people={"r": "\x1b[2J[bold]"}) + b"\n" + edited(line, events=["end"]))
    listed = CliRunner().invoke(cli, ["replay", str(path)])
    assert listed.exit_code == 1
    assert "Game 1: \\x1b[2J[bold] (red), blue: " in listed.stdout
    assert "Game 2 is wrong" in listed.stderr
    shown = CliRunner().invoke(cli, ["replay", str(path), "--game", "1"])
    assert shown.exit_code == 0
    assert all(event in shown.stdout for event in json.loads(line)["events"])
    assert "there is no game 3" in CliRunner().invoke(cli, ["replay", str(path), "--game", "3"]).stderr

"""Records as people pass them on, and the ways in which a game can end early."""

import gzip
import json

import pytest
from support.positions import player, treasure
from support.random_games import finished_game

from shipadventure import RecordError, read_records, record_game, replay, resign
from shipadventure.records.format import decode_record, encode_record, parse_entries
from shipadventure.records.retelling import headline
from shipadventure.records.secrecy import as_its_people_know_it

RECORD = record_game(finished_game("seats=rb deal=7 limit=2"), people={"r": 'A "}" {name\\'})


@pytest.mark.parametrize(("indent", "ending"), [(2, "\n"), (0, "\r\n"), ("\t", "\r")])
def test_pretty_printed_records_open_beside_plain_ones(tmp_path, indent, ending):
    pretty = json.dumps(json.loads(encode_record(RECORD)), indent=indent)
    text = f"\ufeff{pretty}\n\n{encode_record(RECORD).decode()}{pretty}".replace("\n", ending)
    (path := tmp_path / "games.json").write_bytes(text.encode())
    assert list(read_records(path)) == [RECORD] * 3
    assert [entry.line.count(b"\n") for entry in parse_entries(path.read_bytes())][::2] == [1, 1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(encode_record(RECORD)), "is compressed with gzip; unpack it first"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a PNG picture"),
        (b'{\n "version": 1,\n', "line 1: not a game record.*truncated"),
        (b"{\n" + (b'"%s",\n' % (b"x" * 1024)) * 4096, "longer than 4 MiB"),
    ],
    ids=["gzip", "png", "cut", "endless"],
)
def test_what_is_no_record_is_named(content, cause):
    with pytest.raises(RecordError, match=cause):
        parse_entries(content)


@pytest.mark.parametrize(("seats", "winners"), [("r", ""), ("rb", "b"), ("rby", None)])
def test_a_resignation_is_recorded_and_ends_a_game_of_one_or_two(seats, winners):
    game = finished_game(f"seats={seats} limit=3").at(3)
    record = decode_record(encode_record(resign(record_game(game, people={"r": "Person"}), "r")))
    assert (record.result and record.result.winners) == winners
    assert (record.resigned["r"].at, record.resigned["r"].name) == (3, "Person")
    assert ("r" in record.engines) == (winners is None) != ("r" in record.people)
    assert "red resigned" in headline(record, replay(record))
    with pytest.raises(RecordError, match=r"is over|already"):
        resign(record, "r")


def test_a_game_from_a_state_is_recorded_and_keeps_its_secrets_while_unfinished():
    game = treasure(r=player("f6"), b=player("h4", tokens=["t1"]), zones=[7])
    game.play("f6")
    record = decode_record(encode_record(record_game(game, dice=3, people={"r": "Person"})))
    assert replay(record).state() == game.state()
    assert replay(record, resume=True).turn != "chance"
    assert replay(as_its_people_know_it(record)).state() == game.state("r")


@pytest.mark.parametrize("table", [{"links": {"r": "key"}}, {"is_covered": True}, {"lent": {"b": ""}}, {"lent": 1}, 7])
def test_a_table_at_which_others_may_be_looking_shows_no_back_of_its_only_person(table):
    record = record_game(treasure(r=player("f6", tokens=["t1"]), b=player("h4"), zones=[7]), people={"r": ""})
    assert replay(as_its_people_know_it(record, {"name": "Sunday"})).sites("r")
    assert not replay(as_its_people_know_it(record, table)).sites("r")

"""How an ending is told, and what is never written."""

import json

import msgspec
import pytest
from click.testing import CliRunner
from support.random_games import finished_game

from shipadventure import Game, RecordError, record_game, replay, resign
from shipadventure._cli import cli
from shipadventure.records.format import Forfeit, Result, amended, encode_record, parse_entries
from shipadventure.records.retelling import Ending, ending

BEGUN = finished_game("seats=rb deal=7 limit=3").at(3)
RESIGNED = resign(record_game(BEGUN, people={"r": "Ann"}), "r")


def told(record):
    return ending(record, replay(record))


def test_a_game_that_was_broken_off_is_never_a_plain_win():
    assert told(record_game(BEGUN)) is None
    assert told(RESIGNED) == Ending("Blue wins by resignation", "Red has resigned: the win goes to blue.", "b")
    assert told(record_game(BEGUN, forfeit=Forfeit(seat="b", reason="crash", detail=""))) == Ending(
        "Red wins by forfeit", "Blue has forfeited, since its engine crashed: the win goes to red.", "r"
    )
    assert told(record_game(BEGUN, adjudicated="r")).headline == "Red wins by adjudication"
    assert told(resign(record_game(Game("seats=r dice=1")), "r")).text == "Red has resigned: the game is lost."


def test_a_person_who_resigned_is_not_announced_as_the_winner():
    game = finished_game("game=conquest seats=rby deal=7 limit=3")
    [winner] = game.result["winners"]
    assert told(record_game(game)).text == game.prompt()["question"]
    left = resign(record_game(game.at(1), people={winner: "Ann"}), winner)
    end = told(record_game(game, resigned=left.resigned, engines=left.engines))
    assert end.winners == ""
    assert end.headline.startswith("The AI in ")
    assert "seat wins." in end.text
    assert end.text.endswith(" had resigned.")


@pytest.mark.parametrize(
    "change",
    [
        {"result": None},
        {"forfeit": None},
        {"result": Result("r", "forfeit")},
        {"dice": "-1"},
        {"people": {"g": "Ann"}},
        {"people": {"r": "\udc80"}},
        {"people": {"r": "x" * (4 << 20)}},
        {"luck": {"r": float("nan")}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_what_would_not_read_back_is_not_written(change):
    wrong = msgspec.structs.replace(RESIGNED, **change)
    with pytest.raises(RecordError, match="would not read back"):
        encode_record(wrong)
    if change.keys() <= {"result", "forfeit", "dice"}:
        with pytest.raises(RecordError, match="would not read back"):
            amended(encode_record(RESIGNED), wrong)


def test_a_tables_private_state_is_read_but_never_passed_on(tmp_path):
    state = {"links": {"r": "SECRET"}}
    line = amended(encode_record(RESIGNED), RESIGNED, table=state)
    [entry] = parse_entries(line.replace(b'"table"', b'"Table"'))
    assert (entry.record, entry.table) == (RESIGNED, state)
    assert json.loads(amended(entry.line, RESIGNED, table=[1]))["table"] == [1]
    (path := tmp_path / "game.jsonl").write_bytes(line)
    copies = [repr(entry), amended(entry.line), amended(line, RESIGNED), amended(line, without=["people"])]
    for command in ("replay --referee", "analyse --nodes 16 --worst 1 --json"):
        run = CliRunner().invoke(cli, [*command.split(), str(path)])
        assert run.exit_code == 0
        copies.append(run.output)
    assert "SECRET" not in repr(copies)

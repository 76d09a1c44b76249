"""Anything wrong gets one error line, and the engine goes on."""

import json
import os
import random
import subprocess

import psutil
import pytest
from support.wire import ENGINE, codes, run_script

from shipadventure.narration.game import Game

NO_MOVE = ["info depth 0 score cp 0", "bestmove none"]
MIB = 2**20
HUGE = "9" * 5000

LEAVES_THE_POSITION = [
    ("ahoy", "unknown-command"),
    (b"\xff\xfe\x00l\x00e\x00", "unknown-command"),
    ("\x1b[2Jlegal", "unknown-command"),
    ("legal now", "bad-argument"),
    ("state y", "bad-argument"),
    ("state rb", "bad-argument"),
    ("history pink", "bad-argument"),
    ("log", "bad-argument"),
    ("log r -1", "bad-argument"),
    ("log r 1 2", "bad-argument"),
    ("undo", "bad-argument"),
    ("undo -1", "bad-argument"),
    ("undo 1_0", "bad-argument"),
    (f"undo {HUGE}", "bad-argument"),
    ("perft", "bad-argument"),
    ("perft 30", "bad-argument"),
    ("perft 999999999", "bad-argument"),
    ("go nodes", "bad-argument"),
    ("go nodes many", "bad-argument"),
    ("go movetime nan", "bad-argument"),
    ("go p5time 100", "bad-argument"),
    ("go searchmoves", "bad-argument"),
    ("go nodes 1 searchmoves z99", "illegal-event"),
    ("moves ahoy", "illegal-event"),
    ("moves end", "illegal-event"),
    ("moves a1\x00", "illegal-event"),
    (b"moves \xc3", "illegal-event"),
    (f"moves a{HUGE}", "illegal-event"),
    ("setoption", "bad-option"),
    ("setoption name Rum value 1", "bad-option"),
    ("setoption name Hash", "bad-option"),
    ("setoption name Hash value 0", "bad-option"),
    ("setoption name Threads value 65", "bad-option"),
    ("setoption name Skill value 2.5", "bad-option"),
    (f"setoption name Seed value {HUGE}", "bad-option"),
    ("setoption name Searcher value minimax", "bad-option"),
    ("setoption name Components value no such file.toml", "bad-option"),
    ("setoption name Components value .", "bad-option"),
    ("setoption name Components value a\x00b", "bad-option"),
    (f"setoption name Components value {__file__}", "bad-option"),
    (f"setoption name EvalFile value {__file__}", "bad-option"),
]
CLEARS_THE_POSITION = [
    ("position", "bad-argument"),
    ("position here", "bad-argument"),
    ("position fen seats=pink", "bad-setup"),
    (f"position fen deal={HUGE}", "bad-setup"),
    (b"position fen board=\xff\x00", "bad-setup"),
    ("position state {", "bad-state"),
    ("position state {}", "bad-state"),
    ("position state " + '{"a":' * 100_000 + "1" + "}" * 100_000, "bad-state"),
    ("position state " + "[" * 100_000, "bad-state"),
    ("position startpos moves z99", "illegal-event"),
]


def short(value):
    return ascii(value[:36])


@pytest.mark.parametrize(("line", "code"), LEAVES_THE_POSITION, ids=short)
def test_a_refused_command_changes_nothing(shared, line, code):
    before = shared.one("history")
    answer = shared.ask(line)
    assert codes(answer) == [code, *(NO_MOVE if line[:2] == "go" else [])]
    assert answer[0].isprintable()
    assert len(answer[0]) < 1500
    assert "the command failed" not in answer[0]
    assert shared.one("history") == before


@pytest.mark.parametrize(("line", "code"), CLEARS_THE_POSITION, ids=short)
def test_a_refused_position_leaves_none(shared, line, code):
    assert codes(shared.ask(line, "legal")) == [code, "no-position"]


def test_with_no_position_a_runner_still_gets_its_answers(shared):
    shared.ask("position fen seats=pink")
    for line in ("moves a1", "undo", "chances", "state", "history", "prompt", "log r", "perft 1", "d", "eval"):
        assert codes(shared.ask(line)) == ["no-position"]
    for subject, response in {"gameover": "true", "p1turn": "false", "turn": "none", "result": "none"}.items():
        assert codes(shared.ask(f"query {subject}")) == ["no-position", f"response {response}"]
    assert codes(shared.ask("go")) == ["no-position", "info depth 0 score cp 0", "bestmove none"]
    assert shared.one("position startpos", "query gameover") == "false"


@pytest.mark.parametrize("line", ["query", "query weather", "query turn now"])
def test_a_bad_query_gets_a_response_too(shared, line):
    assert codes(shared.ask(line)) == ["bad-argument", "response none"]


def test_a_refused_list_names_the_event_and_plays_none_of_it(shared):
    before, event = shared.one("history"), shared.one("legal").split()[0]
    (error,) = shared.ask(f"moves {event} spin:zz")
    assert "spin:zz" in error
    assert "2" in error
    assert shared.one("history") == before


def test_untidy_input_is_fine():
    game = Game("seats=ry deal=7")
    game.play("spin:rr")
    event = game.legal()[0]
    game.play(event)
    script = f"\ufeffPosition\tFEN  seats=ry \t deal=7 MOVES SPIN:RR\r\n\r\n \t\n  Moves {event.upper()} \r\nHISTORY"
    assert run_script(script) == [f"history {game.history()}"]


def test_an_over_long_line_is_skipped_without_being_held(wire):
    wire.ask("legal")
    before = psutil.Process(wire.process.pid).memory_info().rss
    wire.process.stdin.write(b"moves ")
    for _ in range(200):
        wire.process.stdin.write(b"a" * MIB)
    assert psutil.Process(wire.process.pid).memory_info().rss - before < 64 * MIB
    assert codes(wire.ask("", "query gameover")) == ["too-long", "response false"]


def test_the_limit_on_a_line_is_16_mib(shared):
    assert shared.ask("query gameover".ljust(16 * MIB) + "\r") == ["response false"]
    assert codes(shared.ask("position startpos".ljust(16 * MIB + 1), "legal")) == ["too-long", "no-position"]


def test_a_flood_of_commands_is_answered_in_order():
    lines = run_script("go movetime 200\n" + "query gameover\nahoy\n" * 10_000)
    assert codes(lines[-20_000:]) == ["response false", "unknown-command"] * 10_000
    assert lines[-20_001].startswith("bestmove ")


def test_a_closed_output_ends_the_engine_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with subprocess.Popen(ENGINE, stdin=subprocess.PIPE, stdout=writer, stderr=subprocess.PIPE) as engine:
        os.close(writer)
        engine.stdin.write(b"go infinite\nisready\n")
        engine.stdin.flush()
        assert (engine.wait(), engine.stderr.read()) == (0, b"")


def test_scrambled_commands_never_break_the_engine():
    state = json.dumps(Game("dice=1").state(), separators=(",", ":"))
    heads = ["position fen", "position startpos", f"position state {state}", "moves", "undo", "log", "state", "query"]
    heads += ["history", "prompt", "chances", "d", "eval", "setoption name MultiPV value", "go nodes 2"]
    words = ["moves", "dice", "dice=2", "game=conquest", "seats=g", "limit=1", "spin:rr", "token:?", "end", "r", "0"]
    words += ["-1", "1", "turn", "searchmoves", "{", "\x00", "é", "=", "board=", "c5/d6", "²"]
    generator = random.Random(1)
    lines = [" ".join([generator.choice(heads), *generator.sample(words, generator.randrange(3))]) for _ in range(1500)]
    output = run_script("\n".join([*lines, "ugi"]))
    assert [line for line in output if "the command failed" in line] == []
    assert output[-1] == "ugiok"


def test_components_come_from_a_path_with_spaces(wire, tmp_path):
    path = tmp_path / "my  own box.toml"
    path.write_text("\ufeff[treasure]\r\nsteps = 1\r\n", encoding="utf-8", newline="")
    usual = wire.one("legal").split()
    fewer = wire.one(f"setoption NAME components VALUE {path}", "legal").split()
    assert set(fewer) < set(usual)
    assert codes(wire.ask(f"setoption name Components value {path}.missing")) == ["bad-option"]
    assert wire.one("position startpos", "legal").split() == fewer
    assert wire.one("setoption name Components value <empty>", "position startpos", "legal").split() == usual


@pytest.mark.parametrize("words", [" searchmoves" + " end" * 2**16, " nodes 1" * (2**15 + 1)], ids=short)
def test_a_go_of_too_many_words_is_refused(shared, words):
    assert shared.ask(f"go{words}") == ["info string error bad-argument: go takes at most 65,536 words", *NO_MOVE]


def test_a_refused_searchmove_is_named_by_its_place_as_written(shared):
    event = shared.one("legal").split()[0]
    error, *_ = shared.ask(f"go searchmoves {event} {event} bribe")
    assert "event 3, " in error


@pytest.mark.parametrize(
    "line",
    ["legal".encode("utf-16"), "legal".encode("utf-16-le"), "setoption name Components value é".encode("latin-1")],
    ids=short,
)
def test_another_encoding_is_named_as_the_cause(shared, line):
    (error,) = shared.ask(line)
    assert "not plain UTF-8" in error
    assert "UTF-8" not in shared.ask("légal")[0]

"""What has gone wrong on Windows. `make test-platforms` runs these there, under Wine."""

import sys
import threading

import pytest

from shipadventure import Engine, Game, Limit
from shipadventure.records import files


def test_a_bot_may_import_numpy_while_the_input_thread_waits_on_its_pipe():
    bot = "from shipadventure import run_bot; run_bot(lambda game: game.legal()[int(__import__('numpy').zeros(1)[0])])"
    game = Game("dice=1")
    with Engine([sys.executable, "-c", bot]) as engine:
        assert engine.play(game, Limit(movetime=60_000)).bestmove == game.legal()[0]


def test_the_engine_answers_over_its_pipes_with_two_threads():
    game = Game("game=conquest dice=1")
    with Engine(options={"Threads": 2}) as engine:
        assert engine.play(game, Limit(nodes=500)).bestmove in game.legal()


def test_a_file_that_a_reader_has_open_for_a_moment_is_replaced(tmp_path):
    (path := tmp_path / "game.jsonl").write_bytes(b"old")
    closing = threading.Timer(0.2, path.open("rb").close)
    closing.start()
    files.replace_file(path, b"new")
    closing.join()
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
def test_a_file_that_stays_open_is_kept_and_the_error_says_why(tmp_path):
    (path := tmp_path / "game.jsonl").write_bytes(b"old")
    with path.open("rb"), pytest.raises(files.WriteError, match="another program has it open"):
        files.replace_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]

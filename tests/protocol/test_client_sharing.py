"""The client never gives one question's answer to another, and leaves nothing behind."""

import copy
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest
from support.matches import wait_until

from shipadventure import CommandError, Engine, EngineError, Game, Limit

QUICK = Limit(nodes=20)
COUNTER = """
import sys, time
count = 0
for line in sys.stdin:
    word = line.split()[0]
    count += word in ("go", "query")
    answers = {"ugi": "ugiok", "isready": "readyok", "go": f"bestmove m{count}", "query": f"response {count}"}
    print(answers.get(word, ""), flush=True)
    if word == sys.argv[1]:
        time.sleep(0.02)
        print(sys.argv[2], flush=True)
"""


@pytest.fixture
def engine():
    with Engine() as started:
        yield started


@contextmanager
def ctrl_c_after(seconds):
    timer = threading.Timer(seconds, os.kill, (os.getpid(), signal.SIGINT))
    with suppress(KeyboardInterrupt):
        timer.start()
        yield
        signal.pause()


@pytest.mark.parametrize(
    "interrupted",
    [
        lambda engine: engine.set_position("fen game=conquest boxes=9 deal=3 dice=1"),
        lambda engine: engine.ask("perft 5"),
        lambda engine: engine.go(Limit(infinite=True)),
    ],
    ids=["position", "ask", "go"],
)
def test_after_ctrl_c_each_question_gets_its_own_answer(engine, interrupted):
    with ctrl_c_after(0.02):
        interrupted(engine)
    assert engine.ask("query gameover") == "false"
    assert engine.ask_json("state")["round"] == 1
    assert engine.go(QUICK).report.nodes == 20


@pytest.mark.parametrize(("after", "extra"), [("go", "bestmove stale"), ("query", "debug 0"), ("isready", "readyok")])
def test_lines_too_many_answer_nothing(after, extra):
    with Engine([sys.executable, "-c", COUNTER, after, extra]) as engine:
        for count in range(1, 9):
            with suppress(CommandError):  # no answer is better than a wrong one
                answer = engine.go(QUICK).bestmove[1:] if count % 4 < 2 else engine.ask("query turn")
                assert answer == str(count)


def test_commands_that_would_put_it_out_of_step_do_not(engine):
    assert engine.run("isready") == []
    with pytest.raises(CommandError, match="method `go`"):
        engine.run("GO nodes 1")
    with pytest.raises(CommandError, match="is searching"):
        engine.go(QUICK, on_info=lambda _: engine.ask("legal"))
    assert engine.ask("query gameover") == "false"


def test_threads_take_turns(engine):
    games = [Game(f"game={name} deal={deal} dice=1") for deal in range(8) for name in ("treasure", "conquest")]
    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(lambda game: engine.play(game, QUICK, timeout=20).bestmove, games))
    assert all(move in game.legal() for move, game in zip(moves, games, strict=True))


def test_an_engine_that_is_dropped_leaves_nothing():
    process = psutil.Process()
    before = set(process.children()), set(threading.enumerate()), process.num_fds()
    for _ in range(3):
        Engine().play(Game("dice=1"), QUICK)
    assert set(process.children()) <= before[0]
    wait_until(lambda: set(threading.enumerate()) <= before[1] and process.num_fds() <= before[2], 20)


def test_a_fork_neither_uses_nor_ends_its_parents_engine():
    program = """
import os, sys
from shipadventure import Engine, EngineError
engine = Engine(timeout=5)
if not os.fork():
    try:
        engine.ask("legal")
    except EngineError as error:
        print(error, flush=True)
    engine.close()
    sys.exit()
os.wait()
print(engine.ask("query gameover"))
"""
    refusal, answer = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert "belongs to the process that started it" in refusal
    assert answer == "false"


def test_it_cannot_be_copied(engine):
    with pytest.raises(TypeError, match="start another"):
        copy.copy(engine)


def test_a_closed_engine_says_so(engine):
    engine.close()
    with pytest.raises(EngineError, match="no longer running"):
        engine.go()

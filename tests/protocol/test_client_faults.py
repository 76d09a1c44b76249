"""The client against engines that are minimal, untidy or broken."""

import pickle
import shutil
import subprocess
import sys
import time

import psutil
import pytest
from support import scripted_engine
from support.scripted_engine import command

from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.errors import (
    CommandError,
    EngineCrashError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.protocol.option import Option
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line


def ends(pid):
    """Whether the process is soon gone. An orphan may stay a zombie where nothing reaps it."""
    for _ in range(500):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


def test_a_minimal_engine_is_enough():
    with Engine(command(), options={"rum ration": 2}) as engine:
        engine.new_game()
        engine.set_position("fen seats=rb")
        engine.push(["spin:rr"])
        result = engine.go(Limit(nodes=9, clocks={1: 50.4, 2: 70}, increments={1: 5}, searchmoves=["a1"]))
        assert engine.name == "Scripted"
        assert engine.options == {"Rum Ration": Option("Rum Ration", "spin", "1", 0, 3)}
        assert "> setoption name Rum Ration value 2" in engine.last_lines
        assert "> go nodes 9 p1time 50 p2time 70 p1inc 5 searchmoves a1" in engine.last_lines
    assert result.bestmove == "a1"
    assert result.report.lines == (Line(pv=("a1", "end"), winprob={"r": 0.25, "b": 0.75}, cp=-7, visits=5),)
    assert not engine.running


def test_untidy_output_is_understood():
    with Engine(command("untidy")) as engine:
        result = engine.go()
    assert (result.bestmove, result.infos[0].pv, result.infos[0].nodes) == ("a1", ("a1",), None)


def test_a_quoted_path_may_hold_spaces(tmp_path):
    script = shutil.copy(scripted_engine.__file__, tmp_path / "my engine #2.py")
    with Engine(f'"{sys.executable}" "{script}" none') as engine:
        assert engine.name == "Scripted"


@pytest.mark.parametrize(
    ("text", "cause"), [("./no-such-engine --fast", "no-such-engine"), ("'unclosed", "quotation"), (" ", "empty")]
)
def test_a_wrong_command_names_its_cause(text, cause):
    with pytest.raises(EngineStartError, match=cause):
        Engine(text)


@pytest.mark.parametrize(
    ("options", "cause"), [({"Rum": 1}, "no option 'Rum'.*Rum Ration"), ({"Rum Ration": 4}, "from 0 to 3, not '4'")]
)
def test_a_wrong_option_names_its_cause(options, cause):
    with Engine(command()) as engine:
        with pytest.raises(CommandError, match=cause) as caught:
            engine.configure(options)
        assert pickle.loads(pickle.dumps(caught.value)).code == "bad-option"
        assert engine.go().bestmove == "a1"


def test_text_cannot_smuggle_in_a_second_command():
    with Engine(command()) as engine, pytest.raises(CommandError, match="one line"):
        engine.set_position("startpos\nquit")


@pytest.mark.parametrize(
    ("fault", "error", "timeout"),
    [
        ("crash", EngineCrashError, 60),
        ("crash-leaving-helper", EngineCrashError, 60),
        ("closes-output", EngineCrashError, 60),
        ("hang", EngineTimeoutError, 0.2),
        ("chatter", EngineTimeoutError, 0.2),
        ("flood", EngineFloodError, 60),
        ("endless-line", EngineFloodError, 60),
        ("stderr-flood", EngineFloodError, 60),
    ],
)
def test_each_fault_has_its_error_and_ends_the_engine(fault, error, timeout):
    with Engine(command(fault)) as engine:
        with pytest.raises(error) as caught:
            engine.go(Limit(nodes=1), timeout=timeout)
        assert not engine.running
        assert 0 < sum(map(len, caught.value.last_lines)) < 20_000
        with pytest.raises(EngineCrashError, match="no longer running"):
            engine.new_game()


def test_a_crash_keeps_standard_error_with_no_terminal_escapes():
    with Engine(command("crash")) as engine, pytest.raises(EngineCrashError, match=r"code 3.*rum") as caught:
        engine.go()
    assert caught.value.last_lines[-2:] == ["> go", r"! out of \x1b[31mrum"]


def test_an_engine_that_never_introduces_itself_times_out():
    with pytest.raises(EngineTimeoutError, match="ugiok"):
        Engine(command("mute"), timeout=0.3)


def test_an_engine_that_never_reads_cannot_block_a_write():
    with Engine(command("deaf")) as engine, pytest.raises(EngineTimeoutError):
        engine.run("moves " + "a1 " * 10**6, timeout=0.3)


@pytest.mark.parametrize("fault", ["helper", "detached-helper", "stubborn"])
def test_closing_leaves_no_process(fault):
    before = set(psutil.Process().children())
    with Engine(command(fault)) as engine:
        helper = int(engine.author)
        assert psutil.pid_exists(helper)
    assert ends(helper)
    assert set(psutil.Process().children()) <= before


def test_no_process_outlives_a_killed_client():
    program = (
        "from shipadventure.protocol.client.engine import Engine\n"
        f"engine = Engine({command('stubborn')!r})\n"
        "print(engine.pid, engine.author, flush=True)\n"
        "input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:
        engine, helper = map(int, client.stdout.readline().split())
        client.kill()
    assert ends(engine)
    assert ends(helper)

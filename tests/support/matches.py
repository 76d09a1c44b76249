"""Running `shipadventure match` as its users do."""

import json
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from click.testing import CliRunner

from shipadventure._cli import cli
from shipadventure.arena.settings import Control, Entrant

BOT = Path(__file__).with_name("arena_bot.py")
COMMAND = [sys.executable, "-m", "shipadventure"]
GREEDY = "name=greedy option.Searcher=greedy"
RANDOM = "name=random option.Searcher=random"
ONE_NODE = Control(nodes=1)


def bot_command(*flags, script=BOT):
    return shlex.join([sys.executable, str(script), *map(str, flags)])


def bot(name, *flags, script=BOT):
    """As a value for --engine."""
    return f"name={name} cmd={shlex.quote(bot_command(*flags, script=script))}"


def bot_entrant(name, *flags, control=ONE_NODE):
    return Entrant(name=name, control=control, cmd=bot_command(*flags))


def match_command(engines, *flags):
    return [*COMMAND, "match", *(word for engine in engines for word in ("--engine", engine)), *map(str, flags)]


def invoke(engines, *flags):
    """In this process, which saves importing the statistics again."""
    return CliRunner().invoke(cli, match_command(engines, *flags)[len(COMMAND) :], catch_exceptions=False)


def summary_of(engines, *flags):
    done = subprocess.run(match_command(engines, *flags, "--json"), capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_constant=lambda word: 1 / 0)  # NaN and Infinity are not JSON


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def games_in(path):
    """What must be the same however a match was run."""
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [
        (record["match"]["game"], record["setup"], record["events"], record["result"], record["engines"])
        for record in records
    ]


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def alive(processes):
    running = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                running.append(process)
    return running

"""One seed gives the same games, however the match is run, stopped or resumed; and no process outlives it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest
from click.testing import CliRunner
from support.matches import (
    BOT,
    GREEDY,
    alive,
    bot,
    games_in,
    invoke,
    lines_in,
    match_command,
    started,
    wait_until,
)

from shipadventure._cli import cli

pytestmark = pytest.mark.long

ENGINES = ["name=search", GREEDY, bot("bot", "--think", 0.005)]
GAMES = 24
FLAGS = "--nodes", 30, "--games", GAMES, "--setup", "limit=10", "--seed", 7


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    path = tmp_path_factory.mktemp("reference") / "games.jsonl"
    assert invoke(ENGINES, *FLAGS, "--out", path).exit_code == 0
    assert [game[0] for game in games_in(path)] == list(range(1, GAMES + 1))
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "games.jsonl"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_match_resumes(reference, out, stop):
    command = match_command(ENGINES, *FLAGS, "--out", out, "--concurrency", 2, "--json")
    with started(command, start_new_session=True) as match:
        wait_until(lambda: lines_in(out) >= 3)
        family = psutil.Process(match.pid).children(recursive=True)
        os.killpg(match.pid, stop)  # to the whole group, as a terminal sends it
        stdout, stderr = match.communicate()
    wait_until(lambda: not alive(family))
    assert lines_in(out) < GAMES
    if stop == signal.SIGINT:
        assert (match.returncode, json.loads(stdout)["stopped"]) == (130, "interrupted")
        assert "--resume" in stderr
        assert "Traceback" not in stderr
    resumed = invoke(ENGINES, *FLAGS, "--out", out, "--resume", "--concurrency", 3, "--json")
    assert json.loads(resumed.stdout)["games"] == GAMES
    assert games_in(out) == games_in(reference)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_not_even_a_hung_engine_or_its_child_outlives_the_match(tmp_path, out, stop):
    engines = [bot("stuck", "--fault", "hang", "--child", "--once", tmp_path / "hung"), bot("sound")]
    flags = "--nodes", 1, "--timeout", 500, "--out", out
    with started(match_command(engines, *flags)) as match:
        wait_until((tmp_path / "hung").exists)
        if stop == signal.SIGINT:
            assert "is writing to" in invoke(engines, *flags, "--resume").stderr
        family = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(stop)
        match.wait()
    assert len(family) >= 4
    wait_until(lambda: not alive(family))


@pytest.mark.parametrize("cut", [1, 200, -4])
def test_a_cut_last_line_loses_no_game(reference, out, cut):
    *whole, last, _ = reference.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join(whole) + last[:-cut])
    assert invoke(ENGINES, *FLAGS, "--out", out, "--resume").exit_code == 0
    assert games_in(out) == games_in(reference)


def test_resuming_refuses_other_settings_and_damage(reference, out):
    lines = reference.read_bytes().splitlines(keepends=True)
    for content, flags, cause in [
        (lines[0] + lines[1][:99], ["--seed", 8], "seed was 7, and is now 8"),
        (lines[0], ["--nodes", 31], "nodes=31"),
        (b"".join(lines), ["--games", 6], "holds game 7"),
        (lines[0] * 2, [], "twice"),
        (lines[0][:99] + b"\n" + lines[1], [], "line 1"),
        (b"a letter home", [], "not a game record"),
    ]:
        out.write_bytes(content)
        done = invoke(ENGINES, *FLAGS, *flags, "--out", out, "--resume")
        assert (done.exit_code, out.read_bytes()) == (1, content)
        assert cause in done.stderr


def test_resuming_refuses_a_changed_build_but_takes_more_games(tmp_path, out):
    script = shutil.copy(BOT, tmp_path / "bot.py")
    arguments = [bot("bot", script=script)], "--nodes", 1, "--setup", "seats=r limit=2", "--out", out, "--resume"
    for games in (1, 2):
        invoke(*arguments, "--games", games)
        assert lines_in(out) == games
    script.write_text(script.read_text() + "# improved")
    assert "engine 1 build was" in invoke(*arguments, "--games", 3).stderr


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers, each a process of its own, and all on loopback."""
    info = tmp_path / "scheduler.json"
    local = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"
    with ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "dask", *map(str, words), *local]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return psutil.Process(process.pid)

        start("scheduler", "--port", 0, "--scheduler-file", info)
        wait_until(lambda: info.exists() and info.read_text().endswith("}"))
        address = json.loads(info.read_text())["address"]
        flags = "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path
        yield address, [start("worker", address, *flags) for _ in range(2)]


def test_a_cluster_that_loses_a_worker_and_then_a_match(reference, tmp_path, out, cluster):
    address, (victim, survivor) = cluster
    with started(match_command(ENGINES, *FLAGS, "--out", out, "--scheduler", address)) as match:
        wait_until(lambda: lines_in(out) >= 2 and victim.children())
        orphans = victim.children(recursive=True)
        victim.kill()
        assert lines_in(out) < GAMES
        _, stderr = match.communicate()
    assert match.returncode == 0, stderr
    assert games_in(out) == games_in(reference)
    wait_until(lambda: not alive([*orphans, *survivor.children(recursive=True)]))

    logs = tmp_path / "logs"
    logs.mkdir()
    endless = [bot("slow", "--think", 1, "--log", logs), bot("slower", "--think", 2)]
    with started(match_command(endless, "--nodes", 1, "--setup", "limit=1000", "--scheduler", address)):
        wait_until(lambda: any("go nodes" in log.read_text() for log in logs.iterdir()))
    wait_until(lambda: not alive(survivor.children(recursive=True)))


def test_tuning_and_analysis_on_a_cluster_give_what_they_give_here(reference, out, cluster):
    out.write_bytes(b"".join(reference.read_bytes().splitlines(keepends=True)[:2]))
    for words in (
        ["tune", "Tune_width", "--setup", "limit=3", "--nodes", "20", "--games", "4", "--seed", "1", "--json"],
        ["analyse", str(out), "--nodes", "16", "--worst", "1", "--json"],
    ):
        here, there = (
            CliRunner().invoke(cli, [*words, *where]) for where in (["--concurrency", "1"], ["--scheduler", cluster[0]])
        )
        assert json.loads(there.stdout) == json.loads(here.stdout)

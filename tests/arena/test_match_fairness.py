"""No engine can know the dice, and none is blamed for what is not its fault."""

import json
import os
import re
import shlex
import signal
import time

import pytest
from click.testing import CliRunner
from support import minimal_engine
from support.matches import GREEDY, RANDOM, bot, games_in, invoke, match_command, started, wait_until
from support.random_games import random_game
from support.record_files import write_records
from support.redrawn import redrawn

from shipadventure._cli import cli
from shipadventure.records.format import record_game

pytestmark = pytest.mark.long

SHORT = "--nodes", 1, "--setup", "limit=2"


def test_each_match_has_a_fresh_long_seed_that_no_engine_is_shown(tmp_path):
    engines = [bot("spy", "--log", tmp_path), RANDOM]
    seeds = [json.loads(invoke(engines, *SHORT, "--games", 2, "--json").stdout)["seed"] for _ in range(2)]
    assert seeds[0] != seeds[1]
    assert min(map(len, seeds)) > 30
    assert not any(seed in log.read_text() for seed in seeds for log in tmp_path.iterdir())


def test_resuming_takes_the_seed_from_the_file(tmp_path):
    out, again = tmp_path / "games.jsonl", tmp_path / "again.jsonl"
    invoke([GREEDY, RANDOM], *SHORT, "--games", 2, "--seed", 77, "--out", out)
    assert "seed 77" in invoke([GREEDY, RANDOM], *SHORT, "--games", 4, "--out", out, "--resume").stdout
    invoke([GREEDY, RANDOM], *SHORT, "--games", 4, "--seed", 77, "--out", again)
    assert games_in(out) == games_in(again)


def test_no_process_meets_the_same_dice_twice(tmp_path):
    invoke([bot("spy", "--log", tmp_path), RANDOM], *SHORT, "--games", 8)
    heard = [log.read_text().split("uginewgame")[1:] for log in tmp_path.iterdir()]
    boards = [[re.search(r"board=\S+", game)[0] for game in games] for games in heard if games]
    assert [len(set(each)) for each in boards] == [len(each) for each in boards] == [4, 4]


def test_an_engine_that_knows_only_position_plays_a_match():
    plain = f"name=plain cmd={shlex.quote(shlex.join(minimal_engine.command('ignores-moves')))}"
    summary = json.loads(invoke([plain, RANDOM], "--nodes", 1, "--setup", "limit=6", "--games", 4, "--json").stdout)
    assert (summary["games"], summary["forfeits"]) == (4, {})


@pytest.mark.parametrize("limit", [("--nodes", 1, "--timeout", 2), ("--tc", "2+0.3")])
def test_a_suspended_match_blames_no_engine(tmp_path, limit):
    flags = *limit, "--setup", "seats=r limit=3", "--games", 1, "--json"
    command = match_command([bot("sound", "--think", 0.3, "--log", tmp_path)], *flags)
    with started(command, start_new_session=True) as match:
        wait_until(lambda: any("go " in log.read_text() for log in tmp_path.iterdir()))
        os.killpg(match.pid, signal.SIGSTOP)  # the engines have groups of their own, so Ctrl-Z does not reach them
        time.sleep(3)
        os.killpg(match.pid, signal.SIGCONT)
        assert json.loads(match.communicate()[0])["forfeits"] == {}


def test_the_sequential_tests_model_is_spelt_either_way():
    done = invoke([GREEDY, RANDOM], *SHORT, "--games", 2, "--sprt", "0,5", "--sprt-model", "normalized", "--json")
    assert json.loads(done.stdout)["sprt"]["model"] == "normalised"


@pytest.mark.parametrize("people", ["r", "rb", ""])
@pytest.mark.parametrize("command", [["replay"], ["analyse", "--nodes", 16], ["analyse", "--nodes", 16, "--json"]])
def test_an_unfinished_game_is_shown_as_its_people_know_it(tmp_path, people, command):
    game = next(game for game in random_game("seats=rb deal=7") if game.sites("b") and game.decision == "move")
    path, shown = tmp_path / "game.jsonl", []
    words = [command[0], str(path), *map(str, command[1:])]
    for twin, dice in ((game, 123456789), (redrawn(game, "r"), 987654321)):
        write_records(path, [record_game(twin, dice=dice, people=dict.fromkeys(people, "Person"))])
        shown.append(CliRunner().invoke(cli, words).stdout)
    assert shown[0] == shown[1] != ""
    assert "987654321" in CliRunner().invoke(cli, [*words, "--referee"]).stdout

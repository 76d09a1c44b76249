"""The `match` command, from start to end."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support.matches import BOT, COMMAND, GREEDY, RANDOM, bot, invoke, lines_in, match_command, summary_of

from shipadventure.records.format import read_records, replay


def test_a_match_its_records_and_its_plot(tmp_path):
    out, plot = tmp_path / "games.jsonl", tmp_path / "match.svg"
    engines = ["name='[b]$\\x$' cmd='shipadventure engine' nodes=20", GREEDY]
    summary = summary_of(
        engines, "--games", 6, "--movetime", 5, "--seed", 1, "--concurrency", 2, "--out", out, "--plot", plot
    )
    records = list(read_records(out))
    assert [replay(record).result["winners"] for record in records] == [record.result.winners for record in records]
    assert [record.engines["r"].limit for record in records] == ["nodes=20", "movetime=5"] * 3
    assert records[0].engines["b"].options == {"Searcher": "greedy"}
    assert "board=" in records[0].setup
    points = [(seat in r.result.winners) / len(r.result.winners) for r, seat in zip(records, "rb" * 3, strict=True)]
    pairs = [points[game] + points[game + 1] for game in (0, 2, 4)]
    [pairing] = summary["pairings"]
    assert pairing["score"] == summary["engines"][0]["score"] == pytest.approx(sum(points) / 6)
    assert pairing["pentanomial"] == [pairs.count(halves / 2) for halves in range(5)]
    assert sum(summary["endings"].values()) == sum(summary["wins_by_seat"].values()) == summary["games"] == 6
    assert summary["rounds"]["longest"] == max(replay(record).round for record in records)
    assert summary["referee"]["ms_per_decision"] > 0
    assert summary["warnings"] == []
    assert ElementTree.parse(plot).getroot().tag.endswith("svg")


@pytest.mark.parametrize(("engines", "verdict"), [((GREEDY, RANDOM), "better"), ((RANDOM, GREEDY), "worse")])
def test_the_sequential_test_stops_the_match(tmp_path, engines, verdict):
    flags = "--setup", "game=conquest limit=4", "--nodes", 1, "--seed", 1, "--sprt", "0,200", "--json"
    flags += "--out", tmp_path / "games.jsonl"
    summary = json.loads(invoke(engines, *flags, "--plot", tmp_path / "p.png").stdout)
    assert (summary["stopped"], summary["sprt"]["verdict"]) == ("sprt", verdict)
    assert lines_in(tmp_path / "games.jsonl") == summary["games"] < 100
    assert json.loads(invoke(engines, *flags, "--resume").stdout)["games"] == summary["games"]


def test_a_clean_sweep_is_valid_json():
    summary = summary_of([bot("sound"), bot("faulty", "--fault", "illegal")], "--nodes", 1, "--games", 4)
    assert (summary["pairings"][0]["score"], summary["pairings"][0]["elo"]) == (1, None)
    assert summary["forfeits"] == {"illegal": 4}


def test_output_in_a_narrow_code_page(tmp_path):
    """As on Windows, where the output is a file. A clean sweep's Elo is ∞."""
    out, engines = tmp_path / "games.jsonl", [bot("船"), bot("faulty", "--fault", "illegal")]
    for command, shown in [
        (match_command(engines, "--nodes", 1, "--games", 2, "--out", out), b"? against faulty: Elo +?"),
        ([*COMMAND, "replay", out], b"? (red) won"),
    ]:
        done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
        assert shown in done.stdout


@pytest.mark.parametrize(
    ("setup", "games", "shown"),
    [
        ("seats=g limit=15", 5, "Win rate"),
        ("seats=rby limit=15", 5, "Rating"),
        ("game=conquest seats=rbyg limit=2", 3, "Rating"),
    ],
)
def test_other_numbers_of_seats(tmp_path, setup, games, shown):
    done = invoke(
        [GREEDY, RANDOM, bot("[bold]bot")],
        "--nodes",
        1,
        "--games",
        games,
        "--setup",
        setup,
        "--plot",
        tmp_path / "p.png",
    )
    assert done.exit_code == 0
    assert shown in done.stdout
    assert "[bold]bot" in done.stdout
    assert "to make whole sets" in done.stderr
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG")


def test_five_forfeits_in_a_row_stop_the_match(tmp_path):
    done = invoke([bot("faulty", "--fault", "crash"), RANDOM], "--nodes", 1, "--out", tmp_path / "games.jsonl")
    assert done.exit_code == 1
    assert "5 forfeits in a row" in done.stderr
    assert "faulty forfeits (crash)" in done.stderr
    assert lines_in(tmp_path / "games.jsonl") == 5


def test_warnings_of_identical_entrants_and_repeated_games():
    engines = ["name=a cmd='shipadventure engine' option.hash=64", "name=b"]
    done = invoke(engines, "--nodes", 5, "--games", 4, "--setup", "deal=1 dice=1 limit=2")
    assert "a and b are identical" in done.stderr
    assert "games may repeat" in done.stderr
    assert "2 of 4 games repeated" in done.stderr


def test_paths_with_spaces(tmp_path):
    folder = tmp_path / "my engines"
    folder.mkdir()
    script = shutil.copy(BOT, folder / "the bot.py")
    program = folder / "old build"
    program.write_text(f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m shipadventure engine\n")
    program.chmod(0o755)
    engines = [bot("script", script=script), f"name=program cmd='{program}'"]
    summary = json.loads(invoke(engines, "--nodes", 5, "--games", 2, "--setup", "limit=2", "--json").stdout)
    assert summary["endings"] == {"limit": 2}


def test_components_reach_the_referee_and_the_engines(tmp_path):
    (tmp_path / "my box.toml").write_text("die = [1, 1, 1, 2, 2, 7]")
    flags = "--nodes", 1, "--games", 2, "--seed", 1, "--components", tmp_path / "my box.toml"
    assert "there is no option 'Components'" in invoke([GREEDY, bot("bot")], *flags).stderr
    assert invoke([GREEDY, RANDOM], *flags, "--out", tmp_path / "games.jsonl").exit_code == 0
    records = list(read_records(tmp_path / "games.jsonl"))
    assert not any(record.forfeit for record in records)
    assert any("die:1" in replay(record).events() for record in records)


@pytest.mark.parametrize(
    ("engine", "flags", "cause"),
    [
        ("cmd=/no/such/engine", [], "cannot start the engine `/no/such/engine`"),
        ("option.Sercher=greedy", [], "no option 'Sercher'"),
        ("option.Searcher=gredy", [], "not 'gredy'"),
        (bot("bot", "--fault", "crash", "--at", "ugi"), [], "last words"),
        (RANDOM, [], "two engines are named"),
        (GREEDY, ["--setup", "seats=rx"], "seats"),
        (GREEDY, ["--movetime", "5"], "one limit"),
        (GREEDY, ["--sprt", "10,0"], "lower bound first"),
        (GREEDY, ["--sprt", "10"], "two numbers"),
        (GREEDY, ["--sprt", "0,10", "--setup", "seats=r"], "two seats or more"),
        (GREEDY, ["--plot", "match.txt"], ".png"),
        (GREEDY, ["--plot", "/no/such/match.png"], "no folder"),
    ],
)
def test_mistakes_abort_before_the_first_game(tmp_path, engine, flags, cause):
    done = invoke([RANDOM, engine], "--nodes", 1, "--out", tmp_path / "games.jsonl", *flags)
    assert done.exit_code
    assert cause in done.stderr
    assert not (tmp_path / "games.jsonl").exists()


@pytest.mark.parametrize("flag", ["--out", "--plot"])
def test_a_file_is_replaced_only_on_request(tmp_path, flag):
    path = tmp_path / "precious.svg"
    path.write_text("precious")
    arguments = [GREEDY, RANDOM], "--nodes", 1, "--games", 2, "--setup", "limit=2", flag, path
    assert "exists already" in invoke(*arguments).stderr
    assert path.read_text() == "precious"
    assert invoke(*arguments, "--overwrite").exit_code == 0
    assert "precious" not in path.read_text()

"""Each command as its user runs it, at a tiny size. No figure that depends on the clock is judged."""

import json
import random
import shlex
import subprocess
import sys
from functools import partial
from itertools import count
from statistics import fmean
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from support.record_files import write_records

from shipadventure._cli import cli
from shipadventure.bench.peers import engines
from shipadventure.bench.peers import speed as peers
from shipadventure.bench.positions import BenchError
from shipadventure.bench.speed import playouts
from shipadventure.engine.walks._walks import random_games
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import THIS_ENGINE
from shipadventure.records.format import record_game
from shipadventure.search._sampler import FUNCTIONS
from shipadventure.search.benchmark import play_to_round


def run(*arguments):
    return CliRunner().invoke(cli, ["bench", *map(str, arguments)], catch_exceptions=False)


def output(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def as_json(*arguments):
    return json.loads(output(*arguments, "--json"))


def figures(*arguments):
    return {figure["name"]: figure["value"] for figure in as_json(*arguments)}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """An ordinary game, one that has a lull, and an unfinished one."""
    path = tmp_path_factory.mktemp("records") / "games.jsonl"
    idle = Game("lull=1 limit=3 dice=2")
    while idle.turn:
        idle.play(idle.state()["players"][idle.turn]["ship"])
    games = play_to_round(Game("lull=0 limit=5 dice=1"), 99), idle, play_to_round(Game("game=conquest dice=3"), 2)
    write_records(path, map(record_game, games))
    return path


def test_playouts_count_whole_games(monkeypatch):
    monkeypatch.setattr(playouts, "time", SimpleNamespace(perf_counter=partial(next, count(step=2))))
    monkeypatch.setattr(playouts, "random_games", lambda start, games, seed: (30 * games, None))
    result = as_json("playouts", "--seconds", 7)  # four batches of one game, two seconds each
    assert (result["games"], result["events"], result["seconds"]) == (4, 120, 8)
    assert (result["events_per_s"], result["games_per_s"], result["mean_length"]) == (15, 0.5, 30)
    assert "events_per_s 15" in output("playouts", "--seconds", 7)


def test_playouts_are_as_long_as_random_games_played_from_python():
    setup, generator, lengths = "game=conquest limit=1", random.Random(1), []
    for _ in range(200):
        game = Game(setup)
        while game.turn:
            game.play(generator.choice(game.legal()))
        lengths.append(len(game.events()))
    assert random_games(Game(setup), 2000, 1)[0] / 2000 == pytest.approx(fmean(lengths), rel=0.05)


@pytest.mark.parametrize("setup", ["game=treasure seats=r", "game=conquest boxes=4"])
def test_a_profile_accounts_for_every_stage_and_simulation(setup):
    profile = as_json("profile", "--setup", setup, "--round", 2, "--nodes", 5000, "--runs", 2)
    assert set(profile["seconds"]) == {"set_up", *(stage for stage, _ in FUNCTIONS.values())}
    assert [(each["stage"], each["name"]) for each in profile["functions"]] == list(FUNCTIONS.values())
    assert profile["simulations"] == sum(visits for _, visits in profile["root_visits"]) == 5000
    assert 0 < profile["tree"]["cache_hits"] < 1
    assert 0 <= profile["tree"]["reuse"] <= 1
    assert profile["tree"]["reuse"] or "treasure" in setup  # where the next search may guess other backs
    assert profile["tree"]["bytes"] >= profile["tree"]["nodes"] * profile["tree"]["bytes_per_node"] > 0


def test_a_profile_of_a_full_tree_stays_within_the_memory_that_it_was_allowed():
    tree = as_json("profile", "--nodes", 60_000, "--hash", 1, "--runs", 1)["tree"]
    assert tree["hashfull"] == 1000
    assert 0 < tree["bytes"] <= 2**20


def test_a_profile_is_compared_with_a_saved_one_and_drawn(tmp_path):
    old, picture = tmp_path / "old.json", tmp_path / "profile.png"
    saved = as_json("profile", "--nodes", 300)
    saved["tree"]["nodes"] *= 2
    old.write_text(json.dumps(saved, indent=1), encoding="utf-8-sig", newline="\r\n")
    text = output("profile", "--nodes", 300, "--compare", old, "--plot", picture)
    assert next(line for line in text.splitlines() if line.split()[:1] == ["nodes"]).split()[-1] == "-50.0%"
    assert "another search" not in text
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_a_profile_of_version_1_still_loads(request):
    text = output("profile", "--nodes", 100, "--compare", request.path.with_name("profile-v1.json"))
    assert next(line for line in text.splitlines() if "simulations/s" in line).split()[-2] == "209,231"


def test_a_profile_takes_any_position_with_threads_a_time_weights_and_options(request):
    weights = request.config.rootpath / "tests/released/data/run/treasure-001/candidate.weights"
    flags = "--threads", 2, "--movetime", 100, "--eval-file", weights, "--option", "Tune_root_width=3", "--runs", 1
    profile = as_json("profile", "--position", "fen seats=rby dice=4", *flags)
    assert (profile["threads"], profile["tree"]["root_candidates"]) == (2, 3)
    theirs, ours = (as_json("profile", "--nodes", 300, "--runs", 1, *more) for more in (["--eval-file", weights], []))
    assert theirs["root_visits"] != ours["root_visits"]


def test_a_profile_is_compared_with_another_builds_and_shows_the_noise():
    other = shlex.join([sys.executable, "-m", "shipadventure"])
    text = output("profile", "--setup", "seats=rby", "--nodes", 2000, "--runs", 1, "--against", other)
    assert next(line for line in text.splitlines() if "simulations/s" in line).count("±") == 3
    assert next(line for line in text.splitlines() if line.split()[:1] == ["nodes"]).split()[-1] == "+0.0%"


def test_a_profile_takes_its_position_from_a_record(records):
    profile = as_json("profile", "--record", records, "--game", 3, "--event", 1, "--nodes", 100)
    assert {event for event, _ in profile["root_visits"]} <= set(Game("game=conquest dice=3").legal())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("playouts --seconds nan", "not a number of seconds"),
        ("playouts --setup game=chess", "chess"),
        ("profile --setup limit=1 --round 5", "ends in round 1"),
        ("profile --event 3", "--event needs --record"),
        ("profile --record RECORDS", "--record needs --event"),
        ("profile --record RECORDS --event 1 --round 2", "--round does not go with --record"),
        ("profile --record RECORDS --event 0", "the next is at --event 1"),
        ("profile --record RECORDS --event 99999", "no position after 99999"),
        ("profile --record RECORDS --event 1 --game 4", "fewer than 4 games"),
        ("profile --compare RECORDS", "not the output of `bench profile --json`"),
        ("profile --position startpos --round 2", "--round does not go with --position"),
        ("profile --position fen", "no seat has a choice"),
        ("profile --option Depth=3", "there is no option 'Depth'"),
        ("profile --option Searcher=greedy", "nothing is searched"),
        ("profile --eval-file RECORDS", "not a Ship Adventure weights file"),
        ("profile --against no-such-build", "cannot run no-such-build"),
        ("profile --plot picture.bmp", "must end in"),
        ("peers --games 2", "--games needs --match"),
        ("inference --setup game=conquest", "only Treasure Map"),
        ("selfplay RECORDS --games 3", "--games does not go with"),
        ("selfplay missing.jsonl", "missing.jsonl"),
    ],
)
def test_bad_input_is_refused_with_its_cause(records, arguments, message):
    result = run(*(records if word == "RECORDS" else word for word in arguments.split()))
    assert result.exit_code != 0
    assert message in result.stderr


def stand_in_for_stockfish(monkeypatch, script):
    stockfish, gnubg = engines.PEERS
    installed = stockfish._replace(program=sys.executable, arguments=("-c", script))
    monkeypatch.setattr(peers, "PEERS", [installed, gnubg._replace(program="no-such-gnubg")])


def test_an_engine_is_compared_only_where_it_is_installed(monkeypatch):
    stand_in_for_stockfish(monkeypatch, "import sys; print('Nodes/second    : 400', file=sys.stderr)")
    monkeypatch.setattr(peers, "evaluations_per_second", lambda *_: 100)
    assert [each.value for each in peers.engine_figures(1)] == [400, 100, 0.25, 100, 0.25]


def test_an_engine_that_gives_no_speed_is_quoted(monkeypatch):
    stand_in_for_stockfish(monkeypatch, "print('The network file is missing')")
    with pytest.raises(BenchError, match=r"printed no speed.*The network file is missing"):
        list(peers.engine_figures(1))


def test_every_peer_is_measured(monkeypatch):
    monkeypatch.setattr(peers, "PEERS", [])  # their benchmarks take seconds
    found = figures("peers", "--seconds", 0.02)
    assert found["treasure_evaluations_per_s"] > 0
    assert {"treasure_two_threads", "conquest_ten_times_as_long", "bytes_per_node"} <= found.keys()


def test_our_speeds_are_divided_by_those_of_the_right_peer(monkeypatch):
    monkeypatch.setattr(peers, "maedn_steps_per_second", lambda _: 1000)
    monkeypatch.setattr(peers, "maedn_simulations_per_second", lambda _: 20)
    monkeypatch.setattr(peers, "oh_hell_simulations_per_second", lambda _: 50)
    monkeypatch.setattr(peers, "measure_playouts", lambda *_: SimpleNamespace(events_per_s=3000))
    monkeypatch.setattr(peers, "simulations_per_second", lambda *_: 100)
    monkeypatch.setattr(peers, "search_figures", lambda _: [])
    monkeypatch.setattr(peers, "engine_figures", lambda _: [])
    found = figures("peers")
    assert found["conquest_nine_events_to_maedn"] == 3
    assert (found["treasure_search_to_maedn"], found["treasure_search_to_oh_hell"]) == (5, 2)
    assert found["conquest_middle_games_to_oh_hell"] == 2


def test_an_infinite_search_keeps_to_its_memory_and_loses_no_visit():
    found = figures("scaling", "--seconds", 0.01, "--infinite", 0.5, "--hash", 1)
    assert 1 < found["peak_mib"] < 151
    assert found["simulations"] > found["lost_visits"] == 0


def test_the_tactics_suite_gives_the_same_verdicts_here_and_over_the_protocol():
    here = as_json("tactics", "--nodes", 100)
    assert here == as_json("tactics", "--nodes", 100, "--engine", shlex.join(THIS_ENGINE))
    assert here["positions"] >= here["solved"] > here["positions"] / 2


def test_an_engine_that_does_not_think_fails_the_tactics_suite():
    bot = "from shipadventure import run_bot; run_bot(lambda game: game.legal()[0])"
    text = output("tactics", "--engine", shlex.join([sys.executable, "-c", bot]))
    assert int(text.splitlines()[-1].split()[1]) < 8
    assert "worth at most" in text


def test_inference_reports_what_the_truth_gains():
    printed = output("inference", "--setup=limit=12", "--nodes=20", "--sets=12")
    assert "In 12 sets, a search that is told the truth" in printed
    assert "Less luck: " in printed


def test_self_play_is_read_from_records(records):
    summary = as_json("selfplay", records, "--nodes", 20)
    assert (summary["games"], summary["endings"]["unfinished"], summary["lull_share"]) == (3, 1, 0.5)
    assert summary["usual_rounds"] == summary["longest_rounds"] == 5
    # Each forecast is for both seats, so forecasts and outcomes alike average a half.
    forecasts = sum(tenth["forecasts"] for tenth in summary["calibration"])
    for key in ("winprob", "outcome"):
        assert sum(tenth[key] * tenth["forecasts"] for tenth in summary["calibration"]) == pytest.approx(forecasts / 2)


def test_self_play_is_the_same_in_several_processes():
    arguments = ("selfplay", "--setup", "game=conquest limit=3", "--nodes", 20, "--games", 3)
    assert output(*arguments) == output(*arguments, "--concurrency", 2)


def test_the_help_imports_nothing_heavy():
    code = "import sys, shipadventure.bench.commands; print({'scipy', 'matplotlib', 'pyspiel'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"

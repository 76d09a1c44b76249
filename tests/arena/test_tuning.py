import json
import random
import shlex
import sys

import pytest
from click.testing import CliRunner

from shipadventure import ShipAdventureError
from shipadventure._cli import cli
from shipadventure.arena.settings import Control, parse_entrants
from shipadventure.arena.statistics.strength import expected_score
from shipadventure.arena.tuning.course import Course, CourseFile, Point
from shipadventure.arena.tuning.display import print_course
from shipadventure.arena.tuning.parameters import parse_parameters
from shipadventure.arena.tuning.spsa import Spsa, usual_rate
from shipadventure.protocol.option import Option

OPTIONS = {
    option.name: option
    for option in (Option("Greed", "spin", "10", 0, 1000), Option("Bias", "string", "0.5"), Option("Book", "check"))
}
# It plays as the scripted player does, but passes with a chance of Sloth in 100.
SLOTHFUL = """
import random
from shipadventure import Searcher, run_bot
greedy = Searcher(kind="greedy", hash_mb=1)
def choose(game, turn):
    passes = "end" in game.legal() and random.Random(game.history()).randrange(100) < turn.options["Sloth"]
    return "end" if passes else greedy.search(game).bestmove
run_bot(choose, options={"Sloth": (0, 0, 100)})
"""


def tune(*words):
    return CliRunner().invoke(cli, ["tune", *map(str, words)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("greed", (10, 0, 1000, 5)),
        ("Greed=900", (900, 0, 1000, 100)),
        ("Greed=0,0,4", (0, 0, 4, 1)),
        ("Greed=,,,7", (10, 0, 1000, 7)),
        ("Bias=,-1,1", (0.5, -1, 1, 0.2)),
    ],
)
def test_a_parameter_is_completed_from_its_option(word, expected):
    [each] = parse_parameters([word], OPTIONS, {})
    assert (each.start, each.least, each.most, each.step) == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Fear"], "no option 'Fear'"),
        (["Book"], "only numbers"),
        (["Bias"], "no usable range"),
        (["Greed=1,2"], "write NAME"),
        (["Greed=nan"], "not a number"),
        (["Greed=5,0,2000"], "from 0 to 1000"),
        (["Greed=50,0,20"], "between them"),
        (["Greed=,,,0"], "STEP must be above 0"),
        (["Greed", "greed"], "twice"),
    ],
)
def test_a_wrong_parameter_is_refused(words, cause):
    with pytest.raises(ShipAdventureError, match=cause):
        parse_parameters(words, OPTIONS, {})


def test_spsa_climbs_to_a_known_best_through_the_noise_of_games():
    def elo(side):
        return -(((int(side["Greed"]) - 300) / 40) ** 2) - (20 * (float(side["Bias"]) + 0.2)) ** 2

    parameters, generator = parse_parameters(["Greed=700", "Bias=,-1,1"], OPTIONS, {}), random.Random(1)
    spsa, values = Spsa(parameters, 4000, usual_rate(4000), seed=1), [each.start for each in parameters]
    for number in range(1, 4001):
        first, second = spsa.sides(values, number)
        wins = sum(generator.random() < expected_score(elo(first) - elo(second)) for _ in range(2))
        values = spsa.moved(values, number, wins - 1)
    assert values == [pytest.approx(300, abs=120), pytest.approx(-0.2, abs=0.15)]


def test_it_mends_a_spoiled_option_of_a_bot_and_resumes_to_the_same_end(tmp_path, monkeypatch):
    script, out, plot = tmp_path / "bot.py", tmp_path / "run.json", tmp_path / "run.png"
    script.write_text(SLOTHFUL)
    engine = f"cmd={shlex.quote(shlex.join([sys.executable, str(script)]))}"
    words = "Sloth=50,0,100,25", "--engine", engine, "--setup", "game=conquest limit=3", "--nodes", 1, "--games", 48
    whole = json.loads(tune(*words, "--seed", 1, "--json").stdout)
    assert int(whole["options"]["Sloth"]) < 25

    def save_and_stop(file, course, save=CourseFile.save):
        save(file, course)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(CourseFile, "save", save_and_stop)
        stopped = tune(*words, "--seed", 1, "--out", out, "--overwrite")
    assert "with --resume in place of --overwrite" in stopped.stderr
    assert (stopped.exit_code, stopped.stdout.split(":")[0]) == (130, "16 of 48 games")
    assert "exists already" in tune(*words, "--out", out).output
    assert "batch was 8" in tune(*words, "--out", out, "--resume", "--batch", 2).output
    resumed = tune(*words, "--out", out, "--resume", "--concurrency", 2, "--plot", plot)
    assert f"option.Sloth={whole['options']['Sloth']}" in resumed.stdout
    assert json.loads(out.read_text()) == whole
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_the_printed_result_is_read_back_as_an_entrants_options(capsys):
    options = {"a": Option("Move Overhead", "spin", "10", 0, 99), "b": Option("Bias", "string", "0")}
    parameters = parse_parameters(["Move Overhead", "Bias=0,0,0.12345678"], options, {})
    settings = {"setup": "", "seed": "1"}
    print_course(Course(settings=settings, parameters=parameters, planned_games=2, points=[Point(2, [7, 0.12345678])]))
    [entrant] = parse_entrants([capsys.readouterr().out.splitlines()[-1]], Control(nodes=1))
    assert entrant.options == {"Move Overhead": "7", "Bias": "0.12345678"}


def test_a_file_that_is_no_run_is_left_alone(tmp_path):
    (out := tmp_path / "notes.txt").write_text("mine")
    assert "not a file of `tune`" in tune("Skill", "--nodes", 1, "--out", out, "--resume").output
    assert out.read_text() == "mine"


def test_without_a_name_it_lists_this_engines_constants():
    assert "Tune_exploration" in tune("--setup", "game=conquest").stdout

"""`bench errors` and `bench label`, as their user runs them."""

import json
import shlex
import sys

import pytest
from click.testing import CliRunner

from shipadventure import Game, Limit, Searcher
from shipadventure._cli import cli
from shipadventure.bench.play.candidate import network_of
from shipadventure.bench.play.ruler.labels import Kind, Label, Sibling, packed, read_labels

TREASURE = Kind("treasure")
THOUGHTLESS = "from shipadventure import run_bot; run_bot(lambda game: game.legal()[0])"


def run(*arguments):
    return CliRunner().invoke(cli, ["bench", *map(str, arguments), "--concurrency", "1"], catch_exceptions=False)


def output(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def scores(*arguments):
    return json.loads(output("errors", "--json", *arguments))["scores"]


def test_an_engine_that_does_not_think_loses_clearly_more(tmp_path):
    common = "--game", "treasure", "--part", "all", "--decisions", 64, "--nodes", 200
    (saved := tmp_path / "ours.json").write_text(output("errors", "--json", *common))
    [ours] = json.loads(saved.read_text())["scores"]
    [theirs] = scores(*common, "--compare", saved, "--engine", shlex.join([sys.executable, "-c", THOUGHTLESS]))
    change = theirs["change"]["lost"]
    assert change["mean"] == pytest.approx(theirs["lost"]["mean"] - ours["lost"]["mean"])
    assert change["mean"] > change["error"]
    assert theirs["lost"]["mean"] > 2 * ours["lost"]["mean"] + 0.01
    assert 0 < ours["network_error"]["mean"] < 0.2
    assert theirs["network_error"] is theirs["search_error"] is None


def test_the_figures_are_those_of_the_labels_and_a_miss_is_a_position_line(tmp_path):
    position = read_labels(TREASURE.path())[0].position
    view = Game.from_position(position)
    searcher = Searcher(hash_mb=1)
    played = searcher.search(view, Limit(nodes=1)).bestmove
    better = next(move for move in view.legal() if move != played)
    siblings = [Sibling((better,), [90] * 4), Sibling((played,), [60] * 4)]
    labels = [Label(number=number, position=position, siblings=siblings) for number in range(3)]
    TREASURE.path(tmp_path).write_bytes(packed(labels))

    [score] = scores("--labels", tmp_path, "--nodes", 1)
    assert [(each["number"], each["is_new"]) for each in score["readings"]] == [(0, False), (2, False)]
    assert (score["game"], score["seats"], score["decisions"]) == ("treasure", 2, 2)
    assert score["lost"] == pytest.approx({"mean": 0.3, "error": 0})
    assert score["network_error"]["mean"] == pytest.approx(0.9 - searcher.winprob(view)[view.turn])

    lines = output("errors", "--labels", tmp_path, "--nodes", 1, "--part", "test").splitlines()
    assert lines[:2] == [f"{played} is about 30 points behind {better} in", f"position {position}"]
    assert next(line for line in lines if "treasure, 2 seats" in line).split()[3:5] == ["1", "30.00"]


def test_the_network_that_is_scored_is_the_one_that_plays(request):
    weights, game = request.config.rootpath / "tests/released/data/run/treasure-001/candidate.weights", Game("dice=1")
    found = network_of(None, {"evalfile": str(weights)})(game)
    assert found == Searcher(hash_mb=1, eval_file=weights).winprob(game) != network_of(None, {})(game)
    assert network_of(None, {"Searcher": "greedy"}) is network_of("another engine", {}) is None


def test_labels_are_made_in_a_new_folder_and_then_posed(tmp_path):
    folder = tmp_path / "new" / "labels"
    printed = output("label", folder, "--game", "conquest", "--positions", 1)
    assert printed == f"{folder / 'conquest-2-1.jsonl.gz'} holds 1 position\n"
    assert [(each["game"], each["decisions"]) for each in scores("--labels", folder, "--nodes", 1)] == [("conquest", 1)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("errors --labels FOLDER", "has no labels of treasure or conquest"),
        ("errors --compare FOLDER/old.json", "is not what `bench errors --json` prints"),
        ("label FOLDER --boxes 4", "--boxes needs --game conquest"),
        ("label FOLDER/old.json/labels", "cannot make the folder"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, arguments, message):
    (tmp_path / "old.json").write_text('{"version": 1, "scores": [{"game": "treasure", "seats": null}]}')
    result = run(*(word.replace("FOLDER", str(tmp_path)) for word in arguments.split()))
    assert result.exit_code != 0
    assert message in result.stderr

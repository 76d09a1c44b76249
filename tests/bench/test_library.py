import json

from click.testing import CliRunner

from shipadventure.bench.commands import library
from shipadventure.bench.speed.library import FIGURES, GAMES


def test_every_figure_is_measured():
    result = CliRunner().invoke(library, ["--seconds", "0.01", "--json"], catch_exceptions=False)
    report = json.loads(result.output)
    rows = report["games"]
    assert report["version"] == 1
    assert [row["setup"] for row in rows] == list(GAMES.values())
    assert all(row[figure] > 0 for row in rows for figure in FIGURES)


def test_the_table_names_every_game():
    output = CliRunner().invoke(library, ["--seconds", "0.01"], env={"COLUMNS": "120"}, catch_exceptions=False).output
    assert all(name in output for name in GAMES)

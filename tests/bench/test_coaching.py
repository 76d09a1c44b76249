import re

from click.testing import CliRunner

from shipadventure._cli import cli


def bench(words):
    result = CliRunner().invoke(cli, ["bench", *words], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def test_the_ladder_plays_every_rung():
    printed = bench(["ladder", "--setup", "limit=3", "--sets", "1", "--nodes", "20"])
    rungs = re.findall(r"(\d+) against (\w+) +[\d.]+% \(", printed)
    assert rungs == [("1", "random"), *((str(n + 1), str(n)) for n in range(1, 10)), ("10", "1")]


def test_follies_and_habits_are_counted_for_each_level_and_character():
    printed = bench(["follies", "--setup", "game=conquest limit=2", "--games", "1", "--nodes", "20"])
    assert re.findall(r"^ (\d+) +\d+ ", printed, re.MULTILINE) == [str(level) for level in range(1, 11)]
    printed = bench(["characters", "--setup", "limit=2", "--sets", "1"])
    assert re.findall(r"^ (\w+) +4 ", printed, re.MULTILINE) == ["none", "hoarder", "brawler", "timid"]


def test_coaching_measures_each_part():
    printed = bench(["coaching", "--setup", "seats=rb", "--blunders=2", "--sets=6", "--timed=1", "--nodes=300"])
    assert re.search(r"ranked worst in [12] of 2 games", printed)
    assert all(part in printed for part in ("mean luck over 12 games", "luck-corrected", "analysed in"))

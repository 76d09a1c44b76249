from click.testing import CliRunner
from endurance.kills import main


def test_a_few_kills_lose_nothing():
    done = CliRunner().invoke(main, ["--kills", "6"], catch_exceptions=False)
    assert done.output.count("2 kills") == done.output.count("none lost") == 3

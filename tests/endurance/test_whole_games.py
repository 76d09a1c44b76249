import pytest
from click.testing import CliRunner
from endurance.whole_games import main

pytestmark = pytest.mark.long


def test_some_games_with_the_front_ends_own_engines_finish_and_a_run_goes_on(tmp_path):
    log = tmp_path / "games.jsonl"
    for games in (10, 25):
        done = CliRunner().invoke(main, ["--games", games, "--log", log], catch_exceptions=False)
        assert (done.exit_code, done.output.splitlines()[-1]) == (0, f"{games} games, 0 stuck")

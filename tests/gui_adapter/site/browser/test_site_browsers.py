"""The site in the browsers that Playwright does not drive."""

import shutil

import pytest
from click.testing import CliRunner
from endurance.site_games import main


@pytest.mark.parametrize(
    ("name", "programs"), [("firefox", ["firefox-esr"]), ("webkit", ["WebKitWebDriver", "xvfb-run"])]
)
def test_a_round_of_each_game(server, name, programs):
    if not all(map(shutil.which, programs)):
        pytest.skip(f"it needs {' and '.join(programs)}")
    flags = ["--site", str(server.folder), "--browser", name, "--limit", "1"]
    done = CliRunner().invoke(main, flags, catch_exceptions=False)
    assert (done.exit_code, done.output.count("ended by")) == (0, 2)

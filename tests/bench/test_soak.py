import json

from click.testing import CliRunner

from shipadventure.bench import commands
from shipadventure.bench.speed import soak


def test_a_soak_plays_the_games_asked_for_in_every_mode(monkeypatch):
    monkeypatch.setattr(soak, "MODES", dict.fromkeys(soak.MODES, 2))
    result = json.loads(CliRunner().invoke(commands.soak, ["--games", "55", "--json"]).stdout)
    assert sum(mode["games"] for mode in result["modes"]) == 55
    assert all(mode["events"] > mode["games"] > mode["deals"] > 1 for mode in result["modes"])
    assert result["warm_mib"] > 0


def test_a_short_soak_claims_nothing_about_growth():
    printed = CliRunner().invoke(commands.soak, ["--games", "3"]).stdout
    assert "3 games" in printed
    assert "after the first" not in printed

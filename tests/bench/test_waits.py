from click.testing import CliRunner

from shipadventure.bench.play import waits


def test_each_wait_is_sorted_by_its_own_intervals(monkeypatch):
    found = [waits.Wait(0.75, 0.5, 0.05, -0.1, 0.05), waits.Wait(0.7, 0.68, 0.05, 0.2, 0.05), None]
    monkeypatch.setattr(waits, "first_wait", lambda limit, rollouts, seed, number: found[number - 1])
    lines = CliRunner().invoke(waits.waits, ["--games", "3"], catch_exceptions=False).stdout.splitlines()
    assert lines[0] == "2 of 3 games had a wait"
    assert lines[1].startswith("forecast less rollouts: +13.5%")
    assert lines[3:] == ["clearly pay: 1", "clearly lose: 1", "imagined: 1"]


def test_patient_play_has_waits_by_a_leader():
    games = (waits.first_wait(waits.Limit(nodes=20), 8, 1, number) for number in range(1, 100))
    wait = next(filter(None, games))
    assert wait.forecast >= 0.55
    assert wait.chance_margin > 0

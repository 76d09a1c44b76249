import pytest
from scipy.stats import sem

from shipadventure.analysis.mean import mean_over_games
from shipadventure.bench.play.selfplay import Forecast, Story, sum_up


def test_repeating_an_observation_within_its_game_adds_no_certainty():
    outcomes = [0, 1, 1, 0, 1]
    for repeats in (1, 50):
        estimate = mean_over_games([[outcome] * repeats for outcome in outcomes])
        assert (estimate.mean, estimate.error) == pytest.approx((0.6, 1.96 * sem(outcomes)), rel=1e-3)


def test_one_game_gives_no_interval():
    assert mean_over_games([[], [0, 1]]).error is None


def test_forecasts_are_set_against_outcomes_in_their_own_tenth():
    summary = sum_up(
        [
            Story("eldorado", 10, False, [Forecast(0.72, 1), Forecast(1.0, 1)]),
            Story("eldorado", 30, True, [Forecast(0.78, 0)]),
            Story("areas", 5, None, []),
        ]
    )
    assert (summary.endings, summary.mean_rounds, summary.lull_share) == ({"eldorado": 2, "areas": 1}, 15, 0.5)
    rows = [(tenth.low, tenth.forecasts, tenth.winprob, tenth.outcome, tenth.gap.mean) for tenth in summary.calibration]
    assert rows == [pytest.approx((0.7, 2, 0.75, 0.5, -0.25)), pytest.approx((0.9, 1, 1, 1, 0))]

from types import SimpleNamespace

import pytest

from shipadventure.analysis.mean import Estimate
from shipadventure.arena.statistics.correction import Corrected
from shipadventure.arena.summary import Standing
from shipadventure.training.gate import Errors, Findings, Trial
from shipadventure.training.verdict import Verdict


def trial(seats, lead=0.0, verdict="undecided"):
    score = 1 / seats + lead
    return Trial(seats, 100, score, (score - 0.02, score + 0.02), verdict)


def errors(more):
    return Errors(Estimate(mean=0.01, error=0.002), Estimate(mean=more, error=0.001))


@pytest.mark.parametrize(
    ("two", "four", "erring", "promoted", "built_on"),
    [
        (trial(2, 0.03, "better"), trial(4), errors(0.0005), True, True),
        (trial(2, 0.03), trial(4), None, True, True),
        (trial(2, 0.01), trial(4), None, False, True),
        (trial(2, -0.01, "worse"), trial(4), None, False, True),
        (trial(2, -0.03, "worse"), trial(4), None, False, False),
        (trial(2, 0.03, "better"), trial(4, -0.01, "worse"), None, False, False),
        (trial(2, 0.03, "better"), trial(4), errors(0.002), False, False),
    ],
)
def test_only_a_shown_gain_is_promoted_and_only_a_shown_loss_is_dropped(two, four, erring, promoted, built_on):
    found = Findings(two, four, erring)
    verdict = Verdict(1, 1, 1, two.score, two.interval, found.is_better, found)
    assert (verdict.promoted, verdict.is_built_on) == (promoted, built_on)


def test_a_few_sets_that_happen_to_agree_drop_no_generation():
    four_sets = Trial(4, 16, 0.125, (0.003, 0.247), "undecided")
    assert not Findings(trial(2, 0.03), four_sets, None).is_worse
    assert Findings(trial(2, 0.03), trial(4, -0.03), None).is_worse


@pytest.mark.parametrize(
    ("fair", "expected"),
    [(Corrected(score=0.52, interval=(0.51, 0.53), narrower=0.8), (0.52, (0.51, 0.53))), (None, (0.45, (0.4, 0.5)))],
)
def test_a_trial_is_scored_less_luck_where_the_match_could_tell_it(fair, expected):
    engines = [Standing(name="old"), Standing(name="new", score=0.45, score_interval=(0.4, 0.5), luck_corrected=fair)]
    played = Trial.of(SimpleNamespace(seats="rb", games=100, sprt=None, engines=engines))
    assert (played.score, played.interval) == expected
